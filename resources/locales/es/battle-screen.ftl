## The battle screen.

turn = Turno
turn-number = Turno { $turn }
rage-amount = Furia { $rage }
rain-turns = Lluvia: { $turns } más
battle-thinking = { $name } está pensando…
battle-skip = { $key } o clic para saltar
hint-says = Pista: { $choice }
warning-power-ready = { $scrapper } tiene listo su ataque potente.
warning-replace = Elige quién sube al ring.

aim-trainer = Atacar al entrenador
aim-pokemon = Atacar al trasto
aim-defend = Defender
preview-if = Si el rival
preview-take = Recibes
preview-deal = Causas
reply-trainer = te ataca
reply-pokemon = va al trasto
reply-defend = defiende
reply-pass = pasa
plate-basic = Base { $damage }
plate-power = Potente { $damage } ({ $cost } furia)

switch = Cambiar
pp-left = PP { $pp }/{ $max }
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
order-own-keys = Pulsa tus teclas en el orden en que deben luchar tus trastos. { $key } deja el resto como está.
order-lock-in = Confirmar
order-waiting = Esperando a la otra esquina…
locked-in = Confirmado
hand-over-next = Ahora elige { $name }
hand-over-look-away = { $name }, no mires.
hand-over-ready = Soy { $name }: mostrar
hand-over-both-in = Ambos han confirmado
hand-over-both-look = Ya pueden mirar los dos.
hand-over-reveal = Revelar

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
viewer-odds = Probab.
viewer-position = Momento del combate
viewer-take-over = Jugar desde aquí
viewer-take-over-text = ¿En qué esquina quieres jugar? El combate no contará para tu historial.
viewer-win-chance = Opciones de ganar

## The first battle

tutorial-step = Consejo { $step }/{ $steps }
tutorial-trainer = Noquea al otro entrenador para ganar. Atacarlo es la vía directa. Cada carta muestra el daño que recibes y causas según su respuesta secreta.
tutorial-scrapper = Atacar al trasto supera la defensa, y un entrenador sin trastos no puede responder.
tutorial-defend = Al defender, tu entrenador solo recibe un cuarto del ataque, y contraatacas. Hazlo cuando esperes un golpe fuerte.
tutorial-rage = Ganas furia cada turno. Cuando tengas bastante, elige aquí tu ataque potente y da una orden. «45/80» es el ataque básico o potente del rival.
tutorial-skip = Saltar consejos
tutorial-done = Vale

## Result

result-wins = Gana { $name }
result-draw = Empate
result-decisive = El golpe decisivo: { $blow }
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
