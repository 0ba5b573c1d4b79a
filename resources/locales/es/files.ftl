## Where in a file a problem lies.

problem-at = { $place }: { $what }
place-line = línea { $line }
place-line-column = línea { $line }, columna { $column }
place-entry = entrada { $number }
place-named-entry = entrada { $number } ({ $name })
place-field = campo { $path }
place-move = movimiento { $number }
place-question = pregunta { $number }
place-side = bando { $side }
place-turn = turno { $number }
problem-counts-rows = Ese número cuenta también los relevos: la fila va después del turno { $turn } del combate.

## Files that can't be read or written.

problem-not-found = No existe ese archivo o carpeta.
problem-denied = El sistema deniega el acceso.
problem-read-only = El disco es de solo lectura.
problem-disk-full = El disco está lleno.
problem-system = El sistema informa: { $error }.
problem-folder = Se esperaba un archivo, no una carpeta.
problem-too-big = Supera el límite de { $most } MiB.
problem-not-text = No es texto en UTF-8. Guárdalo como texto sin formato, con la codificación UTF-8.
problem-empty = Está vacío.

## Broken JSON.

problem-too-deep = Las listas y los objetos se anidan más allá del límite de { $most } niveles.
problem-cut-short = El JSON termina antes de tiempo. Falta cerrar unas comillas, un corchete o una llave.
problem-json-comma = Se esperaba una coma, o un corchete o una llave de cierre, antes de «{ $found }».
problem-json-colon = Se esperaban dos puntos antes de «{ $found }».
problem-json-key = Se esperaba una clave entre comillas dobles rectas, no «{ $found }».
problem-json-end = No se esperaba nada tras el final del JSON, pero hay «{ $found }».
problem-json-quote = Se esperaban comillas de cierre, no un salto de línea, un tabulador o un carácter de control.
problem-json-value = Se esperaba JSON (un número, texto entre comillas dobles rectas, true, false, una lista o un objeto), no «{ $found }».

## Values and keys.

problem-number = Se esperaba un número entero de { $least } a { $most }, no { $found }.
problem-flag = Se esperaba true o false, no { $found }.
problem-text = Se esperaba texto entre comillas dobles, no { $found }.
problem-no-name = Se esperaba un nombre, no un texto vacío.
problem-list = Se esperaba una lista entre corchetes, no { $found }.
problem-object = Se esperaba un objeto entre llaves, no { $found }.
problem-length = Se esperaban de { $least } a { $most } entradas, no { $found }.
problem-pair = Se esperaban 2 entradas, una por bando, no { $found }.
problem-one-of = Se esperaba un valor entre { $known }; no «{ $found }».
problem-nearest = El nombre conocido más parecido es «{ $name }».
problem-missing = Falta la clave «{ $key }».
problem-typo = ¿Hay una errata en «{ $found }»?
problem-twice = La clave «{ $key }» aparece dos veces con valores distintos. Deja solo una.
problem-unknown-key = Clave desconocida «{ $key }». Se esperaba una de estas: { $known }.
problem-unknown-type = Se esperaba uno de los 18 tipos, no «{ $name }».
problem-unknown-species = Este juego no tiene ninguna especie llamada «{ $name }».
problem-unknown-move = Este juego no tiene ningún movimiento llamado «{ $name }».
problem-trick = No se puede leer el truco: { $error }.

## Formats.

problem-no-format = Se esperaba un archivo con "format": "{ $format }".
problem-format = Se esperaba el formato { $format }, no { $found }.
problem-newer = Viene de un Jumble Jab más reciente: tiene la versión { $found } y este juego lee hasta la versión { $known }. Actualiza el juego para abrirlo.

## Rosters, teams and replays.

problem-roster-short = No hay trastos suficientes para un equipo: se esperaban al menos { $least }, no { $found }.
problem-roster-long = Demasiados trastos: se esperaban como mucho { $most }, no { $found }.
problem-not-in-roster = La plantilla no tiene ningún trasto llamado «{ $name }».
problem-team-exact = Se esperaba un equipo de { $size } trastos, no de { $found }.
problem-team-size = Se esperaba un equipo de { $least } a { $most } trastos, no de { $found }.
problem-other-game = Se esperaba un equipo para { $game }, no para { $found }.
problem-set-in-free-fight = Se esperaba una entrada de plantilla de Free Fight o un nombre, no un trasto del modo Clásico.
problem-entry-in-classic = Se esperaba un trasto del modo Clásico o el nombre de una especie, no una entrada de plantilla de Free Fight.
problem-illegal = «{ $found }» no está permitido aquí. Se esperaba una de estas opciones: { $legal }.
problem-after-end = El combate ya ha terminado, así que no se esperaba nada más.

## Showdown's text.

problem-not-a-team = Se esperaba JSON, o un equipo en el texto de Showdown que empiece por una especie.
problem-showdown-in-free-fight = Se esperaba una lista JSON de entradas de plantilla o de nombres. El texto de Showdown solo sirve en el modo Clásico.
problem-showdown-line = Se esperaba una línea como «Level: 50» o «- Boil Over», no «{ $found }».
problem-level = Se esperaba un nivel de 1 a { $most }, no «{ $found }».
problem-move-count = Se esperaban de 1 a { $most } movimientos, cada uno en una línea como «- Boil Over», no { $found }.
problem-lacking = A este juego le falta parte de lo que usa el equipo.
problem-lacking-species = Línea { $line }: la especie «{ $name }».
problem-lacking-move = Línea { $line }: el movimiento «{ $name }» de { $species }.
ignored-abilities = Se han ignorado las habilidades.
ignored-items = Se han ignorado los objetos equipados.
ignored-evs = Se han ignorado los EV.
ignored-ivs = Se han ignorado los IV.
ignored-natures = Se han ignorado las naturalezas.
ignored-nicknames = Se han ignorado los motes.
ignored-genders = Se han ignorado los géneros.
ignored-details = Se han ignorado los demás detalles.

## What a file holds.

holds-roster = Una plantilla de Free Fight con { $count } { $count ->
    [one] trasto
   *[other] trastos
}.
holds-roster-and-team = También sirve como equipo.
holds-team = Un equipo { $game ->
    [classic] del modo Clásico
   *[free-fight] de Free Fight
} con { $count } { $count ->
    [one] trasto
   *[other] trastos
}.
holds-team-of-names = Un equipo de { $count } { $count ->
    [one] trasto
   *[other] trastos
}, para cualquiera de los dos juegos.
holds-showdown = Un equipo del modo Clásico con { $count } { $count ->
    [one] trasto
   *[other] trastos
}, en el texto de Showdown.
holds-saved-team = Un equipo guardado { $game ->
    [classic] del modo Clásico
   *[free-fight] de Free Fight
} con { $count } { $count ->
    [one] trasto
   *[other] trastos
}, llamado «{ $name }».
holds-unfinished-team = Necesita más trastos para poder combatir.
holds-members = Miembros: { $names }.
holds-rule-set = Unas reglas de Free Fight: { $hp } PS por entrenador, contragolpe de { $backlash }, final en el turno { $turns }.
holds-types = Los tipos cuentan.
holds-no-types = Los tipos no cuentan.
holds-speed = El trasto más rápido actúa primero.
holds-no-speed = Los dos trastos actúan a la vez.
holds-replay = Una repetición { $game ->
    [classic] del modo Clásico
   *[free-fight] de Free Fight
}: { $a } contra { $b }, { $turns } { $turns ->
    [one] turno
   *[other] turnos
}.
holds-save = Una partida guardada { $game ->
    [classic] del modo Clásico
   *[free-fight] de Free Fight
}: { $a } contra { $b }, { $turns } { $turns ->
    [one] turno
   *[other] turnos
}.
holds-win = Gana { $name }.
holds-forfeit = { $name } pierde por abandono.
holds-draw = Es un empate.
holds-unfinished = El combate no ha terminado.
holds-challenge = El desafío «{ $id }» del modo Clásico.
holds-species = Una lista de especies del modo Clásico: { $count } en total.
holds-moves = Una lista de movimientos del modo Clásico: { $count } en total.
holds-sets = Una lista de { $count } { $count ->
    [one] trasto
   *[other] trastos
} del modo Clásico, demasiados para un equipo.
holds-settings = Los ajustes del juego.
holds-progress = El progreso de un jugador: { $records } { $records ->
    [one] historial
   *[other] historiales
} contra las IA y { $badges } { $badges ->
    [one] medalla
   *[other] medallas
}.

## The user's folders.

store-kept = El archivo se deja como está.
store-stand-in = Hasta que se pueda leer, el juego usa { $name }, a su lado, y después une los dos.
store-not-saved = No se ha guardado nada.
problem-trick-lacks = El truco pide «{ $name }», que el equipo del jugador no tiene.
problem-several-teams = El texto tiene { $count } equipos: { $names }. Indica solo uno.
problem-packed-team = Es la forma compacta de un equipo, que no se lee. Exporta el equipo como texto, con una línea por movimiento.
ignored-other-moves = La línea { $line } ofrece varios movimientos, y se ha tomado el primero: { $name }.
problem-question-lines = Es una pregunta de daño, que debe ir en una sola línea.
holds-questions = Preguntas de daño para calc: { $count } en total.
holds-no-notes = Las razones de los bots eran demasiado largas para guardarlas.
problem-slip = Clave desconocida: «{ $key }». ¿Es una errata de «{ $meant }»? Corrígela o quítala.
problem-misplaced = La clave «{ $key }» no tendría efecto aquí. Ponla en su sitio o quítala.
problem-old-order = La clave «{ $key }» es solo para combates empezados antes de la versión 0.2. Quítala para jugar otros nuevos.
problem-game-and-rules = Se esperaba free-fight o classic, seguido de sus reglas, no «{ $found }».
problem-level-twice = Este trasto tiene dos niveles distintos. Deja uno.
problem-team-text-long = El texto pasa de { $most } líneas, demasiadas para un equipo de { $size } trastos como máximo. Da un solo equipo.
problem-unknown-file = No conozco este tipo de archivo. Se esperaba una plantilla, unas reglas, un equipo, una repetición o un archivo guardado por el juego.
store-set-aside = Solo se aparta lo que está dañado.
store-copy = Antes de volver a guardar, el juego conserva el archivo entero como { $name }.
