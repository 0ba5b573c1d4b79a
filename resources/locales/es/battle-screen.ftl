## The battle screen.

turn = Turno
turn-number = Turno { $turn }
rage-amount = { $rage } de furia
rain-turns = Lluvia: { $turns } más
battle-thinking = { $name } está pensando…
battle-skip = { $key } o clic para saltar
hint-says = Pista: { $choice }
warning-power-ready = { $scrapper } tiene listo su ataque potente.

aim-trainer = Al entrenador
aim-pokemon = Al trasto
aim-defend = Defender
reply-trainer = te ataca
reply-pokemon = ataca a tu trasto
reply-defend = defiende
reply-pass = pasa
plate-basic = Base { $damage }
plate-power = Potente { $damage } ({ $cost } furia)

switch = Cambiar
pp-left = quedan { $pp }
move-damage = Daño { $low }–{ $high }
move-damage-fatal = { $low }–{ $high }: K.O.
plate-healthy = Sano
plate-speed = Vel. { $speed }
effectiveness-immune = Inofensivo
effectiveness-weak = Solo un rasguño
effectiveness-neutral = Daño normal
effectiveness-super = Punto débil
stat-short-atk = Atq
stat-short-def = Def
stat-short-spa = AtE
stat-short-spd = DfE
stat-short-spe = Vel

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
pop-too-slow = ¡Muy lento!

## Team order and hot-seat

order-title = Orden de salida
order-yours = { $name }: tu orden de salida, en secreto
order-theirs = Los seis de { $name }, en un orden que no sabrás
order-help = Arrastra una carta para moverla, o púlsala y luego pulsa su nuevo sitio.
order-own-keys = Pulsa tus teclas en el orden de combate. { $key } baraja el resto.
order-lock-in = Confirmar
order-waiting = Esperando a la otra esquina…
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
benches-order-hidden = El orden de salida está oculto

## Watching

play = Ver
viewer-non-stop = Sin parar
viewer-odds = Probabilidad de cada opción de { $name }
viewer-position = Momento del combate
viewer-take-over = Jugar desde aquí
viewer-take-over-text = ¿En qué esquina quieres jugar? El combate no contará para tu historial.
viewer-win-chance = Opciones de ganar

## The first battle


## Result

result-wins = Gana { $name }
result-draw = Empate
result-double-knock-out = Los dos golpes llegaron a la vez, así que nadie gana. En Campeonato golpea primero el trasto más rápido, y esto rara vez ocurre.
result-health = Evolución de PS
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
result-swap-teams = Cruzar equipos
result-try-championship = Probar Campeonato
result-against-improved = Contra Mejorada
last-turn = Turno anterior: { $choice }
power-ready = Potente listo
aim-trainer-power = Potente: entrenador
aim-pokemon-power = Potente: trasto
card-damage = { $damage } de daño
card-knock-out = { $damage }: K.O.
card-block = Bloquea ¾
card-guarded = { $damage } si se defiende
card-counter = de un golpe a ti, y contraataca
card-needs-rage = Pide { $cost } de furia
help-trainer = { $scrapper } va a por el otro entrenador con { $attack }. Si llega a 0 PS, ganas.
help-pokemon = { $scrapper } va a por su trasto con { $attack }. Una defensa solo para un cuarto.
help-defend = { $scrapper } se pone delante de ti. Si el rival también se defiende, ambos trastos se reponen un poco.
help-trainer-power = Por { $cost } de furia, { $scrapper } suelta { $attack } contra el otro entrenador.
help-pokemon-power = Por { $cost } de furia, { $scrapper } suelta { $attack } contra su trasto.
help-move = { $name } ({ $figures }): { $description }
replies-if = Si el rival…
reply-trainer-power = usa el potente contra ti
reply-pokemon-power = usa el potente contra tu trasto
replies-out = −{ $damage }, K.O.
replies-unhurt = ileso
replies-heals = +{ $amount } PS
replies-loses = −{ $damage } PS
replies-backlash = La pérdida de un entrenador incluye { $backlash } de rebote si su trasto queda K.O.
bench-takes = Recibe hasta { $factor }
log-title = El combate hasta ahora
order-placed = { $count } de 6 colocados
result-grade = Turnos: { $turns } (par { $par }) · Pistas: { $hints }
tips-off = No más consejos
tips-done = Entendido
tip-order = Tus seis pelean de uno en uno, desde arriba. Cada uno sigue hasta quedar K.O., y el rival no sabe quién viene.
tip-orders = Deja K.O. al otro entrenador para ganar. Cada uno elige una carta en secreto, y las dos órdenes se juegan a la vez.
tip-power = Ganas furia cada turno, y ya te llega para el ataque potente: las dos cartas naranjas. Una defensa lo frenaría.
tip-foe-power = Su ataque potente está listo. Defiéndete el turno en que vaya a por ti, y casi todo se perderá.
tip-replies = Señala la tablita de una carta para ver qué hace contra cada respuesta. { $replies } la deja fija.
tip-backlash = Con estas reglas, un entrenador pierde PS cuando su trasto queda K.O., y ninguna defensa lo evita.
tip-speed = El trasto más rápido golpea primero. El que cae antes de su turno no hace nada.
tip-types = El tipo de un ataque puede doblar o reducir su daño a un trasto. Las cartas ya lo cuentan, y { $chart } abre la tabla.
tip-moves = Deja K.O. a todos sus trastos para ganar. Elegís en secreto, y el más rápido va primero. Señala un golpe para leer qué hace.
tip-switch = Cambiar gasta tu turno, y el recién llegado recibe el golpe. Compensa si resiste lo que viene.
tip-stages = Una característica ha cambiado: mira la placa del trasto. +2 la dobla y −2 la deja en la mitad, mientras siga en el ring.
tip-replace = Elige quién entra; no cuesta turno. ×2 junto a un golpe significa doble daño al trasto rival.
move-see-below = Sin daño. Señálalo para leer qué hace.
level-short = Nv. { $level }
quirk-named = { $name } — { $line }
quirk-heading = Manía, en Liga
pop-hp = { $change } PS
pop-rage = { $change } furia
tip-quirks = Cada trasto tiene una manía, en rosa junto a su placa. Actúa sola, y las cartas ya la cuentan.
tip-keepsakes = Tu recuerdo actúa como una manía, esté quien esté en el ring. La ficha de equipos muestra los tuyos y los suyos.
pop-boost = Próximo golpe { $change }
pop-shield = Escudo { $change }
pop-padding = Acolchado { $change }
move-harmless = Sin daño
pop-fresh-legs = ¡Piernas frescas!
plate-fresh-legs = Piernas frescas
tip-fresh-legs = Piernas frescas: un relevo actúa primero en su primer turno. Si los dos son nuevos, decide la velocidad.
