## The battle screen.

turn = Turno
turn-number = Turno { $turn }
rage-amount = { $rage } de furia
battle-thinking = { $name } está pensando…
battle-skip = { $key } o clic para saltar
hint-says = Pista: { $choice }. El asesor { $plan }.

aim-trainer = Directo al entrenador
aim-pokemon = Directo al trasto
aim-defend = Defender
reply-trainer = Directo a ti
reply-pokemon = Directo a tu trasto
reply-defend = Se defiende
reply-pass = Pasa

switch = Cambiar
pp-left = quedan { $pp }
plate-speed = Vel. { $speed }
effectiveness-immune = Inofensivo
effectiveness-weak = Solo un rasguño
effectiveness-neutral = Daño normal
effectiveness-super = Punto débil

## Over the stage

banner-rumble = ¡Liquidación total!
banner-fight = ¡LUCHA!
banner-knock-out = ¡K.O.!
banner-double-knock-out = ¡DOBLE K.O.!
banner-draw = EMPATE
banner-forfeit = ABANDONO
pop-blocked = Bloqueado
pop-counter = ¡Contraataque!
pop-critical = ¡De lleno!
pop-cured = Curado
pop-flinched = Descolocado
pop-miss = Fallo
pop-nothing = No pasa nada
pop-recharging = Sin aliento

## Team order and hot-seat

locked-in = Confirmado
hand-over-next = Elige { $name }
hand-over-look-away = { $name }, no mires.
hand-over-ready = Soy { $name }: mostrar
hand-over-both-in = Ambos han confirmado
hand-over-both-look = Ya pueden mirar los dos.

## Pausing and leaving

paused = Pausa
resume = Seguir
leave = Salir
leave-title = ¿Salir del combate?
leave-saved = Está guardado: retómalo con «Continuar», en el menú principal.
leave-unsaved = No se guardará.
leave-stay = Seguir
leave-for-now = Salir por ahora
leave-give-up = Rendirse
leave-abandon = Descartarlo
benches-title = Los equipos
benches-order-hidden = La alineación que queda está oculta

## Watching

play = Ver
viewer-non-stop = Sin parar
viewer-odds = Probabilidades: { $name }
viewer-position = Momento del combate
viewer-take-over = Jugar desde aquí
viewer-take-over-text = ¿En qué esquina quieres jugar? El combate no contará para tu historial.
viewer-win-chance = Opciones de ganar

## The first battle


## Result

result-wins = Gana { $name }
result-draw = Empate
result-double-knock-out = Los dos golpes llegaron a la vez, así que nadie gana. En Campeonato golpea primero el trasto más rápido, y esto rara vez ocurre.
result-goal-met = ¡Objetivo logrado!
result-goal-missed = Objetivo no logrado
result-series-won = { $name } gana la serie { $wins }–{ $losses }
result-score = { $draws ->
    [0] { $first } { $a } – { $b } { $second }
    [one] { $first } { $a } – { $b } { $second } ({ $draws } empate)
   *[other] { $first } { $a } – { $b } { $second } ({ $draws } empates)
}
result-next-battle = Otro combate
result-rematch = Revancha
result-swap-teams = Cambiar equipos
result-try-championship = Probar Campeonato
result-against-improved = Contra Mejorada
last-turn = Turno anterior: { $choice }
last-turn-reason = Por qué: { $reason }
power-ready = A toda potencia
power-at = Potente con { $cost }
aim-trainer-power = Potente al entrenador
aim-pokemon-power = Potente al trasto
replies-if = ¿Y si…?
reply-trainer-power = Potente a ti
reply-pokemon-power = Potente a tu trasto
replies-out = K.O.
replies-unhurt = ileso
replies-heals = +{ $amount } PS
replies-loses = −{ $damage } PS
log-title = El combate hasta ahora
result-grade = Turnos: { $turns } (par { $par }) · Pistas: { $hints }
tips-off = No más consejos
tips-done = Entendido
tip-order = Tus seis pelean de uno en uno, desde la izquierda. Cada uno sigue hasta quedar K.O., y el rival no sabe quién viene.
tip-orders = Deja K.O. al otro entrenador para ganar. Cada uno elige una carta en secreto, y luego se cumplen las dos órdenes.
tip-power = Ganas furia cada turno, y ya te llega para el ataque potente: las franjas 4 y 5.
tip-foe-power = Su ataque potente está listo. Defiéndete el turno en que vaya a por ti, y casi todo se perderá.
tip-backlash = Cuando un trasto queda K.O., su entrenador también pierde PS. Es el rebote, y ninguna defensa lo evita.
tip-speed = El trasto más rápido golpea primero. El que cae antes de su turno no hace nada.
tip-types = El tipo de un ataque puede doblar su daño a un trasto, o dejarlo en la mitad. Todas las cifras lo tienen en cuenta.
tip-moves = Deja K.O. a todos sus trastos para ganar. Cada uno elige un movimiento en secreto, y el trasto más rápido va primero.
tip-switch = Cambiar gasta tu turno, y el recién llegado recibe el golpe. Compensa si resiste lo que viene.
tip-stages = Una característica ha cambiado: mira la placa del trasto. +2 la dobla y −2 la deja en la mitad, mientras siga en el ring.
tip-replace = Elige quién entra; no cuesta turno. Cada carta muestra el daño que haría al trasto rival, y el que recibiría.
quirk-named = { $name }: { $line }
pop-hp = { $change } PS
pop-rage = { $change } furia
tip-quirks = Cada trasto tiene una manía, que actúa sola. Las cifras también la tienen en cuenta.
tip-keepsakes = Tus recuerdos están en tu esquina. Son como manías, y saltan al actuar.
pop-boost = Próximo golpe { $change }
pop-shield = Escudo { $change }
pop-padding = Acolchado { $change }
pop-fresh-legs = ¡Piernas frescas!
plate-fresh-legs = Piernas frescas
tip-fresh-legs = Piernas frescas: un relevo actúa primero en su primer turno. Si los dos son nuevos, decide la velocidad.
hint-expects = Espera «{ $reply }» del rival el { $percent } % de las veces.
pop-no-blow = Sin golpe
banner-double-forfeit = Doble abandono
replies-out-backlash = K.O., rebote { $backlash }
tip-inspect = Para saber más de una carta o una placa, pulsa { $inspect } sobre ella, haz clic derecho o mantén el dedo encima.

## The line-up

lineup-title = ¿Quién sale primero?
lineup-title-of = { $name }, ¿quién sale primero?
lineup-their-six = Sus seis, mano a mano contra { $scrapper }
lineup-help = El n.º 1 sale primero. Arrastra una carta, o púlsala y luego pulsa su sitio.
lineup-put-first = { $scrapper }, primero
lineup-beats = Mano a mano, { $scrapper } vence a { $count } de sus 6 y pierde con { $losses }.
lineup-best = Abre con { $scrapper }: vence a { $count } de sus 6 y pierde con { $losses }. Cualquiera puede salir primero.
lineup-score = Gana { $count }, pierde { $losses }
lineup-best-tag = Mejor inicio
lineup-own-keys = Pulsa tus teclas en la secuencia que quieras. Esta baraja el resto:
lineup-placed = Colocados: { $count } de 6
lineup-waiting = Esperando a la otra esquina…
lock-in = Confirmar
verdict-wins = Ganas
verdict-close = Igualado
verdict-loses = Pierdes
attack-jab-short = Directo
attack-power-short = Potente

## Results

result-badge = ¡Una insignia por vencer a { $name }! Queda colgada en el Historial.
result-practice = Práctica: este combate no cuenta
tool-teams = Equipos
lineup-power-cost = Su ataque potente cuesta { $cost } de furia.
