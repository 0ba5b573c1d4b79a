## The window's menus.

back = Atrás
cancel = Cancelar
close = Cerrar
fight = ¡Lucha!
menu = Menú
next = Siguiente
off = No
ok = Vale
on = Sí
open-file = Abrir archivo…
percent = { $value } %
previous = Anterior
search = Buscar
problem-title = Algo va mal
notice-play-goes-on = Puedes seguir jugando.
corner-a = Esquina roja
corner-b = Esquina azul
key-space = Espacio
key-escape = Esc

files-up = Carpeta superior
files-type-path = O escribe una ruta
files-use-folder = Usar esta carpeta

## Title

title-continue = Continuar
title-play = Jugar
title-two-players = Dos jugadores
title-watch = Mirar
title-challenges = Desafíos
title-replays = Repeticiones
title-teams = Equipos
title-catalogue = Catálogo
title-records = Historial
title-how-to-play = Cómo jugar
title-settings = Ajustes
title-quit = Salir
continue-program-title = ¿Iniciar un programa?
continue-program =
    Este combate se jugaba contra un programa. Al continuar, se ejecutará este comando en tu ordenador:

    { $command }
continue-program-start = Ejecutar

## Set-up

set-up-title = Prepara el combate
set-up-video-game = Movimientos y cambios
set-up-teams = Equipos
set-up-length = Duración
set-up-secrecy = Órdenes secretas
set-up-roster = Plantilla
set-up-items = Objetos del rival
set-up-items-blurb = Una IA rival lleva este número de Parches y de latas de Betún.
set-up-open-rules = Abrir reglas
set-up-open-roster = Abrir plantilla
blurb-original = Órdenes secretas y furia. Acaba con los 500 PS del otro entrenador.
blurb-championship = 800 PS. Cuentan tipos y velocidad, y cada baja daña a su entrenador.
blurb-classic = Seis contra seis: movimientos, características, estados y cambios.
blurb-custom = Free Fight con las reglas de tu propio archivo.
rules-figures = { $hp } PS, rebote: { $backlash }, tipos: { $types }, velocidad: { $speed }, máx. { $turns } turnos.
seat-person = Persona
seat-program = Programa
seat-program-missing = Escribe el comando que inicia tu bot, por ejemplo: python3 my_bot.py
blurb-random = Hace cualquier cosa permitida. Para calentar.
blurb-simple = Tiene un plan y no lo suelta. Busca el fallo.
blurb-improved = Tiene oficio y es difícil de predecir.
blurb-master = Calcula jugadas y aprende tus costumbres.
teams-dealt = Al azar
teams-drafted = Draft
teams-saved = Propios
teams-dealt-at-random = Repartido al azar
length-single = Un combate
length-best-of-three = Al mejor de tres
secrecy-hand-over = Por turnos
secrecy-own-keys = Teclas o mandos
secrecy-hand-over-blurb = Cada cual mira la pantalla por turnos, y entre medias se tapa.
secrecy-own-keys-blurb = Más rápido: cada cual tiene sus teclas o su mando, y en pantalla solo se ve «Confirmado».
roster-built-in = De serie

draft-title = Draft
draft-turn = Elige { $name }
draft-done = Los equipos están listos
draft-too-few = Un draft necesita { $needed } trastos, y esta plantilla tiene { $found }.

## Trastos

fainted = K.O.
hp-amount = { $hp } PS
pp-amount = Usos: { $pp }.
level = Nivel { $level }
level-and-speed = Nivel { $level } · Velocidad { $speed }
attack-basic = Directo
attack-power = Ataque potente
damage-for-rage = { $damage } ({ $cost } de furia)
damage-and-cost = { $cost ->
    [0] { $damage } de daño · gratis
   *[other] { $damage } de daño · { $cost } de furia
}
catalogue-number = N.º { $number }
catalogue-search = Nombre o número
catalogue-nothing = Ningún trasto coincide.

## Teams

teams-none = Aún no hay equipos. Crea uno o impórtalo.
teams-new = Nuevo equipo
teams-default-name = Equipo { $number }
teams-import = Importar archivo
teams-paste = Pegar equipo
teams-paste-hint-free-fight = Pega una lista JSON de seis nombres o entradas de plantilla.
teams-paste-hint-classic = Pega un equipo en el formato de Showdown o en JSON.
teams-read = Importar
teams-edit = Editar
teams-export = Exportar
teams-exported = El equipo está en el portapapeles y en { $path }
builder-title = Editor de equipo
builder-name = Nombre
builder-save = Guardar
builder-missing = Añade { $count } { $count ->
    [one] trasto
   *[other] trastos
} más
builder-earlier = Adelantar
builder-remove = Quitar
builder-add-move = + Movimiento
builder-choose-move = Elige movimiento
builder-forget-move = Olvidar movimiento
builder-imported = Importado, con algunas omisiones
builder-unsaved = ¿Salir sin guardar?
builder-unsaved-text = Se perderán los cambios de este equipo.
builder-stay = Seguir editando
builder-discard = Descartarlos

## Challenges

briefing-flaw = El fallo
briefing-hint = Pista
briefing-team-a = Tu equipo
briefing-team-b = El equipo rival
challenge-rival-ai = La IA del rival
challenge-watch-trick = Ver el truco
challenge-watch = Ver a las IA
debrief = Balance
debrief-title = Balance: { $rival }
debrief-against = Contra la IA { $ai }
debrief-simulating = Jugando 1000 combates…
debrief-trick-wins = Victorias del truco, en combates recién simulados
debrief-stand-in-wins = Victorias de la IA mejorada en tu lugar, recién simuladas
debrief-out-of = { $wins } de { $battles }
debrief-per-battle = De media, por combate
debrief-turns = Turnos
debrief-faints = Trastos que pierde el rival
debrief-items = El rival usa: { $item }
debrief-done = Volver a los desafíos

## Replays and records

replays-open = Abrir repetición
replays-none = Aquí se guardan todos los combates que termines.
replays-versus = { $a } vs. { $b }
replays-damaged = Ilegible: pulsa para ver por qué
replays-unfinished = Sin terminar
turn-count = { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}
ago-minutes = { $count ->
    [0] Ahora mismo
   *[other] Hace { $count } min
}
ago-hours = Hace { $count } h
ago-days = { $count ->
    [one] Ayer
   *[other] Hace { $count } días
}
records-wins = Victorias
records-draws = Empates
records-losses = Derrotas

## Review

review-title = Análisis
review-chance-of = Opciones de ganar de { $name }
review-thinking = El asesor está repasando el combate…
review-nothing = Ni errores caros ni vuelcos repentinos.
review-watch = Ver desde aquí
review-retry = Jugar desde aquí

## How to play

how-title-aim = Noquea al entrenador
how-aim = Cada entrenador está detrás de seis trastos, que salen en un orden secreto. Deja al otro entrenador a 0 PS para ganar.
how-title-secret = Órdenes secretas
how-secret = En cada turno, cada cual da una orden sin ver la del otro, y ambas se cumplen a la vez. No hay azar: solo tu intuición.
how-title-rage = Furia
how-rage = Ganas 1 de furia por turno, y 1 más si noquean a tu trasto. Gástala en ataques potentes, al entrenador o al trasto.
table-head-yours = Tu orden, si el rival…
table-head-trainer = ataca a tu entrenador
table-head-pokemon = ataca a tu trasto
table-head-defend = defiende
table-trainer-trainer = Todo el daño a su entrenador
table-trainer-pokemon = Todo el daño a su entrenador
table-trainer-defend = Un cuarto del daño a su entrenador
table-pokemon-trainer = Todo el daño a su trasto
table-pokemon-pokemon = Todo el daño a su trasto
table-pokemon-defend = Tres cuartos del daño a su trasto
table-defend-trainer = Contraatacas: la mitad de tu directo a su trasto
table-defend-pokemon = No haces daño
table-defend-defend = Tu trasto recupera un décimo de los PS perdidos
how-title-classic-aim = Noquéalos a todos
how-classic-aim = Cada bando tiene hasta seis trastos, que luchan de uno en uno. Pierde quien se queda sin ninguno. Los dos equipos están a la vista.
how-title-classic-turn = Un turno
how-classic-turn = Ambos eligen en secreto. Primero van los cambios, luego los objetos y después los movimientos: por prioridad y luego por velocidad.
how-title-classic-types = Tipos
how-classic-types = Según su tipo y el del objetivo, un movimiento causa el doble de daño, la mitad o nada, y un 50 % más si es del tipo de quien lo usa. Cada carta muestra el resultado.
how-title-classic-switch = Cambios
how-classic-switch = Cambiar gasta tu turno, y el ataque rival golpea al que entra. Anula los cambios de características y la confusión. Sustituir a un trasto K.O. es gratis.
how-title-classic-conditions = Estados
how-classic-conditions = Sueño y congelación hacen perder turnos. La parálisis deja la Velocidad en un cuarto e impide un movimiento de cada 4. Veneno y quemadura dañan cada turno, y esta reduce el daño físico a la mitad.
how-title-classic-rivals = Rivales
how-classic-rivals = La IA simple tiene malas costumbres, y la mejorada las corrige. Ambas explican lo que eligen. Los desafíos muestran la diferencia.
how-controls = Haz clic en una carta o pulsa su tecla. Las flechas, Intro y el mando sirven siempre. { $inspect } o un clic derecho examina, { $skip } o un clic salta una animación, y Esc pausa o vuelve atrás.

## Settings

settings-language = Idioma
settings-speed = Velocidad de animación al jugar
settings-music = Música
settings-effects = Efectos de sonido
settings-mute = Silenciar
settings-hints = Ofrecer pistas contra una IA
settings-full-screen = Pantalla completa
settings-scale = Escala de interfaz
settings-reduced-motion = Menos movimiento: sin temblores ni destellos
settings-sprites = Imágenes de trastos
settings-keys = Teclas
settings-change-keys = Cambiar las teclas
speed-instant = Inmediato
sprites-built-in = De serie
sprites-choose = Carpeta de sprites…
sprites-folder = Elige una carpeta de archivos PNG
keys-general = Para todos
keys-side-a = Esquina roja, o en solitario
keys-side-b = Esquina azul, con sus teclas
keys-pick = Opción { $number }
keys-press = Pulsa la tecla que quieras.
keys-reset = Restablecer las teclas
keys-note = Las teclas van por su posición y se nombran como en QWERTY. Las predeterminadas son las mismas en AZERTY y QWERTZ.
action-skip = Saltar la animación
action-pause = Pausa
action-step-forward = Paso adelante
action-step-back = Paso atrás
action-teams = Los equipos
action-hint = Pista
action-mute = Silencio
action-full-screen = Pantalla completa
action-type-chart = Tabla de tipos
action-replies = Tabla de respuestas
action-log = Registro del combate
type-chart-attack = Ataque
type-chart-double = Daño ×2 a
type-chart-half = Daño ×½ a
type-chart-none = Sin efecto en
type-chart-note = Contra un trasto de dos tipos, los dos efectos se multiplican.
delete = Eliminar
delete-question = ¿Eliminar «{ $name }» para siempre?
saves-title = Combates guardados
saves-none = Un combate que dejas para luego te espera aquí.
saves-challenge = Desafío
saves-practice = Práctica
saves-series = Al mejor de tres, combate { $battle }
saves-turns = { $turns ->
    [0] Sin empezar
    [one] 1 turno jugado
   *[other] { $turns } turnos jugados
}
set-up-more = Más opciones
set-up-fewer = Menos opciones
set-up-name = Tu nombre
set-up-item-count = El rival tiene { $count } de cada objeto
stallholder-baker = Doña Magdalena
stallholder-bookseller = Don Prólogo
stallholder-gardener = Rosa Mantillo
stallholder-tinker = Paco Chispas
catalogue-all-types = Todos los tipos
catalogue-choose-type = Mostrar un solo tipo
match-up-strong = Fuerte contra
match-up-weak = Débil ante
match-up-even = Sin ventaja de tipo
builder-full = El equipo está completo
builder-full-text = ¿Poner a { $new } en lugar de { $old }? Para sustituir a otro trasto, selecciónalo primero.
builder-replace = Sustituir
briefing-quote = «{ $line }»
briefing-par = La marca es de { $turns } turnos. Tardar más cuesta una estrella.
briefing-open-flaw = Ver el fallo (cuesta una estrella)
briefing-open-hint = Ver la pista (cuesta una estrella)
challenge-passed = Superado
challenge-stars = { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
spoiler-title = Esto desvela la solución
spoiler-text = Se abrirán el fallo y la pista, así que tu próxima victoria en este desafío valdrá una sola estrella.
spoiler-go-on = Verlo de todos modos
replays-both-games = Ambos juegos
replays-all = Todos
replays-played = Jugados
replays-exhibitions = Exhibiciones
replays-no-match = Ningún combate coincide.
review-position = Posición en el combate
table-order-trainer = Atacar al entrenador
table-order-pokemon = Atacar al trasto
table-order-defend = Defender
settings-watching-speed = Velocidad de animación al mirar
settings-tips = Consejos durante los combates
blurb-league = Corto y vivo. Cuentan tipos, velocidad y manías, y pelea todo el equipo.
how-title-league = Liga
how-league = Cada K.O. daña a su entrenador, cuentan los tipos y cada uno tiene su manía. Un relevo va primero una vez; luego, el más rápido. Campeonato: K.O., tipos y velocidad. Original: nada.
rules-figures-league = PS de equipo { $percent } %, manías: { $quirks }.
not-saved = Sin guardar
rules-figures-fresh-legs = Piernas frescas.
action-inspect = Examinar
catalogue-elsewhere = Estas son las cifras de Liga. En Originales y Campeonato tiene { $hp } PS y ninguna manía, y su ataque potente cuesta { $cost } de furia.
briefing-team-with-items = El equipo rival, con { $items }
briefing-item = { $item } ×{ $count }
records-badges = Una insignia premia una victoria en la que ambos equipos vienen, sin cambios, de la plantilla del juego.
replays-with-ai = { $name } ({ $ai })
review-as-played = Se jugó: { $choice }
review-better = Mejor: { $choice }
review-line-note = Las dos líneas siguen con las elecciones más probables del asesor.
letters-title = Letra a letra
letters-rub-out = Borrar
review-turning-point = Momento clave
