## Refusals, by their codes

online-refused = { $meaning }
online-detail = ({ $detail })
refusal-bad-message = El servidor no ha podido leer el mensaje.
refusal-bad-version = El servidor tiene otra versión del juego. Hace falta la misma en los dos lados.
refusal-bad-match = El servidor no puede jugar este encuentro.
refusal-bad-origin = Desde un navegador solo puede conectarse la página de este servidor.
refusal-bad-host = El servidor no responde a este nombre. Usa su dirección, o arráncalo con --host y el nombre.
refusal-too-big = El mensaje pasa de 64 KiB. Puede que una plantilla o un equipo tuyo sea demasiado grande para enviarlo.
refusal-too-slow = El primer mensaje ha tardado demasiado en llegar al servidor.
refusal-too-fast = El servidor ha recibido demasiadas peticiones desde aquí. Espera un poco.
refusal-server-full = El servidor está lleno, o tiene demasiadas conexiones desde esta dirección.
refusal-room-full = En la sala no caben más espectadores.
refusal-no-room = Esa sala no existe. Puede que el enlace esté mal copiado o que la sala haya cerrado.
refusal-seat-in-use = Tu asiento en esta sala está en uso en otra ventana.
refusal-replaced = Has ocupado tu asiento desde otra ventana.
refusal-no-seat = Eso solo puede hacerlo quien juega.
refusal-stale-id = Ese id no es el de una pregunta que espere tu respuesta.
refusal-illegal-choice = Esa elección no está permitida.
refusal-not-now = Ahora mismo no se puede.
refusal-not-saved = El servidor no puede escribir en su disco, así que no ha cambiado nada.

## What is wrong with a message or a file

online-versions = El servidor es Jumble Jab { $game }, con el protocolo { $ours }. El cliente es { $version }, con el protocolo { $found }.
online-bad-token = Un token tiene { $digits } cifras hexadecimales.
online-bad-lineup = Una alineación lleva una vez cada número del 1 al 6.
online-taken = Esa opción no está disponible.
online-draft-with-team = Un equipo dado no se puede combinar con un draft.
online-not-text = Un mensaje tiene que ser texto, en UTF-8.
online-watch-needs-room = Para mirar hace falta el enlace de una sala, no solo la dirección de un servidor.
online-damaged-room = Esto no encaja con el resto de la sala.
online-out-of-step = Lo que ha enviado el servidor no sigue al combate hasta ahora.
online-not-understood = Puede que el servidor tenga otra versión del juego.
problem-online-file = Es una sala de un servidor, o una entrada para un asiento en ella. Contiene secretos, así que solo lo lee el servidor o el juego que lo escribió.

## Connecting

online-bad-link = «{ $link }» no es el enlace de una sala ni de un servidor. El de una sala es como http://192.168.1.20:7520/#room=7GQ2M4XD.
online-lost = Se ha perdido la conexión con el servidor.
online-retrying = Reintentando… No se pierde nada.
online-nobody-there = No hay nada escuchando en { $server }. Puede que el juego del anfitrión esté cerrado.
online-no-answer = { $server } no responde. Puede que estéis en redes distintas, o que haya un cortafuegos en medio.
online-unreachable = No se puede llegar a { $server }: { $cause }.
online-not-secure = No se ha podido establecer una conexión segura con { $server }: { $cause }.
online-not-a-game = { $server } responde «{ $status }». Puede que su servidor de juego esté parado, o que no tenga.
online-page-cannot-connect = Ningún servidor de juego responde en { $server }. Puede que esté parado o lleno.

## serve

serve-port-taken = Ya hay otro programa escuchando en { $address }.
serve-not-ours = { $address } no es una dirección de esta máquina.
serve-cannot-listen = No se puede escuchar en { $address }: { $cause }.
serve-folder-taken = Otro servidor guarda sus salas en esta carpeta. Dale a cada uno la suya.
serve-misnamed = El archivo de una sala tiene que llamarse como su código, en mayúsculas.
serve-no-site = Esta carpeta no es la versión del juego para navegador, que tiene index.html y una carpeta game-….
serve-data-in-site = Los archivos de las salas contienen secretos, así que no pueden estar en la carpeta que se publica.
serve-rooms-in = Las salas se guardan en { $folder }. Ctrl-C para el servidor sin perder ninguna.
serve-without-site = Aquí no hay versión para navegador, así que los invitados necesitan el juego. --web indica una.
serve-page = Este es un servidor de Jumble Jab sin la versión del juego para navegador. Abre el juego en tu ordenador, elige Dos jugadores y luego Unirse, y pega el enlace que te han enviado.
reach-machine = Solo este ordenador puede llegar a él.
reach-network = Cualquiera en tu red puede llegar a él. Desde internet nadie puede, salvo que tu router lo permita.
reach-internet = Cualquiera en internet puede llegar a él, salvo que lo impida un cortafuegos.

## join

join-role-a = Tienes la esquina roja. Envía el enlace a tu rival.
join-role-b = Tienes la esquina azul.
join-role-watcher = Estás mirando.
join-battle = Turno { $turns }: { $how }
online-match-won = { $name } gana el encuentro.
online-match-drawn = El encuentro acaba en empate.
join-interrupted = Detenido. Para recuperar el asiento, únete a { $link } con el mismo bot.
join-match-is-set = Quien abrió la sala ha fijado el encuentro. Con un enlace solo puedes dar tu equipo, con --team-a.
join-team-in-window = En la ventana eliges entre tus equipos guardados. Importa antes el archivo en Equipos.
join-team-unused = Esta sala no pide tu equipo, así que no se usa.

## Hosting and joining in the window

place-here = Una pantalla
place-host = Crear
place-join = Unirse
set-up-you = Tú
set-up-timer = Reloj
set-up-seconds = { $seconds } s
set-up-timer-blurb = Con reloj, quien no da su orden a tiempo pierde el combate.
teams-own = Cada cual el suyo
host-where = ¿Dónde está la sala?
host-here = En este ordenador
host-on-server = En un servidor
host-server-blurb = La dirección de un servidor tuyo o de tu centro. En este ordenador no escucha nada.
host-on-this-site = En el servidor del que viene esta página, { $server }. Tiene que ser un servidor de juego, no un sitio que solo tenga la página. Quien pueda abrir esta página podrá usar tu enlace.
host-for-machine = Solo este ordenador
host-for-network = Tu red
host-for-internet = Internet
host-while-open = Para entrar en tu sala hace falta el enlace, y el juego deja de escuchar cuando te vas.
host-open = Abrir la sala
host-again = ¿Volver a abrir esta sala?
host-needs-same-address = El enlace de la sala lleva esa dirección, así que no se puede abrir en otra.
join-link = El enlace que te han enviado
join-paste = Pegar
join-blurb = Ocupas la esquina libre. Si las dos están ocupadas, miras.
join-play = Tomar asiento
join-watch = Solo mirar
join-no-room = { $link } es la dirección de un servidor, sin sala. El enlace de una sala acaba en #room= y un código.
seats-room = Un encuentro en dos pantallas
seats-against = Un encuentro contra { $name }, en dos pantallas

## In a room

room-title = Dos pantallas
room-connecting = Conectando con { $server }…
room-failed = No se ha podido entrar en la sala
room-elsewhere = Estás jugando en otro sitio
room-retry = Reintentar
room-play-here = Jugar aquí
room-as-another = Entrar como otra persona
room-forget = Olvidar esta sala
room-send-link = Envía este enlace a tu rival
room-link-for-watchers = Quien más tenga este enlace podrá mirar
room-how-to-open = Se abre en un navegador, o se pega en Dos jugadores, Unirse.
room-needs-game = Se pega en Dos jugadores, Unirse. Esta copia del juego no trae la versión para navegador.
room-empty-seat = Esperando a que alguien abra el enlace…
room-you = { $name } (tú)
room-here = { $name } está aquí.
room-waiting-for-return = Esperando a que vuelva { $name }…
room-timer-seconds = { $seconds } s por orden
room-choose-team = Elige tu equipo. Tu rival no lo verá hasta que hayáis elegido los dos.
room-no-teams = Cada cual puede traer su equipo, pero no has guardado ninguno para este juego.
room-deal-me = Equipo al azar
room-choosing-teams = Se están eligiendo los equipos.
room-waiting-for = Esperando a { $name }…
room-waiting-for-both = Esperando a { $a } y a { $b }…
room-waiting-for-server = Esperando al servidor…
room-watching = Estás mirando.
room-away = { $name } no tiene conexión.
room-claim-in = En { $time } podrás reclamar la victoria, o seguir esperando.
room-claim = Reclamar la victoria
room-your-time = Te queda { $time }
room-their-time = Reloj: { $time }
room-hurry = Casi se te acaba el tiempo.
room-goes-on = El combate no se pausa. Espectadores: { $watchers }.
room-timer-on = Cronometrar a los dos
room-timer-off = Retirar mi reloj
room-copy-for-watchers = Copiar el enlace para mirar
room-rematch-offered = Esperando a que { $name } acepte la revancha…
room-wants-rematch = { $name } quiere la revancha.
room-has-left = { $name } ha dejado la sala.
room-walkover = { $loser } se ha ido, así que { $winner } gana el encuentro.
room-leave-title = ¿Dejar la sala?
room-leave-kept = Si sales por ahora, se te guarda el asiento, y Continuar te trae de vuelta.
room-leave-hosting = La sala está en este ordenador, así que queda cerrada hasta entonces.
room-leave-claim = Si tu rival te espera dos minutos, puede reclamar la victoria.
room-concede = Abandonar el encuentro
room-leave-for-good = Irse del todo
