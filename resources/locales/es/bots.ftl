## Naming and starting a bot

bot-unknown = No hay ningún bot llamado «{ $name }». Usa random, simple, improved, master, exploit, o "cmd:" y un comando, como "cmd:python3 my_bot.py".
bot-misspelt = No hay ningún bot llamado «{ $name }». ¿Querías decir { $nearest }?
bot-bad-budget = «{ $name }» necesita tras los dos puntos un tiempo, como master:20ms o master:2s, o un entero de 1 a { $most } seguido de %, como master:10%.
bot-no-trick = exploit juega el truco de un desafío, así que necesita un desafío que lo tenga, como --challenge harmless-move.
bot-empty-command = "cmd:" necesita un comando detrás, como "cmd:python3 my_bot.py".
bot-open-quote = Hay unas comillas sin cerrar en el comando del bot: { $command }
bot-not-found = No se puede iniciar el bot: no existe el programa «{ $program }». Un script necesita su intérprete, como en "cmd:python3 my_bot.py", y un programa de esta carpeta necesita ./ delante.
bot-cannot-start = No se puede iniciar el bot «{ $program }»: { $cause }
bot-no-script = No se puede iniciar el bot: no existe el archivo «{ $script }».
bot-starved = A la máquina no le quedaba tiempo o memoria para un bot.
bot-no-shared-memory = Esta máquina no permite espacios de nombres de usuario, sin los cuales una entrega aislada no puede usar el multiprocessing de Python. Permítelos, retira la entrega o sigue con --unconfined.
bot-not-blamed = No es culpa de { $name }, así que no se anota nada en su contra. Arréglalo y repite el mismo comando.

## check-bot

checkup-passed = El bot cumple el protocolo.
checkup-no-bot = No hay ningún archivo ni carpeta «{ $name }». Indica la carpeta, el archivo comprimido o el script que vas a entregar, o un comando como "cmd:python3 my_bot.py".
checkup-entry = En una clase se ejecutaría así: { $command }
checkup-advice-over-limit = Una clase no permite más. Busca una lista, un archivo o un número de procesos que crezca en cada turno.
checkup-failed = El bot aún no cumple el protocolo.
checkup-one-game = El bot solo cumple el protocolo en un juego. Si es solo para ese, añade --game { $game }.
checkup-right = bien  { $ask } (×{ $times })
checkup-wrong = MAL   { $ask }: el bot { $fault }.
checkup-slowest = Su respuesta más lenta tardó { $slowest } ms de los { $limit } ms permitidos.
checkup-ask-team-order = team-order
checkup-ask-action = action
checkup-ask-replacement = action, para sustituir a un trasto K.O.
checkup-ask-next-battle = end, y luego el start del siguiente combate
checkup-ask-unknown = una petición que no conoce
checkup-advice-unflushed =
    Su respuesta solo llegó al cerrarse su entrada: no vació el búfer de salida.
    Termina cada respuesta con un salto de línea y vacía el búfer: print(answer, flush=True) en Python, fflush(stdout) en C.
    Lee además línea a línea, en vez de toda la entrada.
checkup-advice-timed-out =
    Leyó la petición y nunca respondió. Responde con una línea a cada petición que tenga "id", y vacía el búfer.
    Si solo necesita pensar más, sube --move-time.
checkup-advice-crashed =
    Terminó o cerró su salida. Lo que escribió en su salida de errores está más arriba.
    Debe seguir leyendo hasta que se cierre su entrada, y solo las peticiones con "id" tienen "view".
checkup-advice-not-reading =
    Las peticiones llegan por la entrada estándar, una por línea. Léelas en bucle hasta que se cierre.
    Si solo tarda en arrancar, sube --move-time.
checkup-advice-flooded-output = Escribe una línea de 1 MiB como mucho por cada petición que tenga "id", y nada más.
checkup-advice-flooded-errors = Escribe menos de 1 MiB en la salida de errores entre dos respuestas.
checkup-advice-not-json =
    La salida estándar es solo para respuestas, cada una un objeto JSON en una línea: json.dumps(answer) en Python.
    Escribe todo lo demás en la salida de errores.
checkup-advice-wrong-id = El "id" de la respuesta debía ser el número { $id }. Cópialo de la petición, responde una sola vez y no respondas a start ni a end.
checkup-advice-team-order = "choice" debe listar los puestos del 1 al 6, una vez cada uno, como [3, 1, 2, 6, 5, 4].
checkup-advice-illegal-choice = "choice" debe ser una de las cadenas de "legal". Eran: { $legal }.
checkup-advice-unknown = Las próximas versiones pueden añadir peticiones. Ignora las que no conozcas, sin escribir nada.
checkup-other-game = --rules y --game nombran juegos distintos. Indica solo uno.
bot-no-rival = No hay ningún bot llamado «{ $name }». Tras rival: va uno de estos: { $known }.
bot-not-found-on-windows = No se puede iniciar el bot: no hay ningún programa «{ $program }» en esta carpeta ni en el PATH. Un script necesita su intérprete, como en "cmd:python my_bot.py".
bot-no-python = No se puede iniciar el bot: en esta máquina no funciona ningún Python. Instala Python desde python.org y abre una consola nueva.
bot-in-browser = Un navegador no puede ejecutar un programa como jugador. El juego de escritorio sí.
