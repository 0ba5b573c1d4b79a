## Halls, tiers and past runs

career-hall-village = El centro social
career-hall-car-boot = El mercadillo
career-hall-auction = La casa de subastas
career-tier = Nivel { $tier }
career-handicap-1 = Sin desventajas.
career-handicap-2 = Las costumbres se cumplen un { $percent }%, y todo rival trae un recuerdo.
career-handicap-3 = Las costumbres se cumplen un { $percent }%, y todo rival pillado puede cambiar una.
career-handicap-4 = Cada rival oculta una costumbre y calcula como un mandamás.
career-handicap-5 = Empiezas con una vida.
career-past-cleared = { $defeats ->
    [0] Superada, sin derrotas
    [one] Superada, con una derrota
   *[other] Superada, con { $defeats } derrotas
}
career-past-ended = { $wins ->
    [0] Acabó sin victorias
    [one] Acabó tras una victoria
   *[other] Acabó tras { $wins } victorias
}
career-result-line = Jumble Jab { $code } · Nivel { $tier } · { $result } · Puntos: { $score }
career-code-malformed = Un código tiene doce letras y cifras, en tres grupos de cuatro.
career-code-mistyped = Ese código no cuadra. Tiene mal una letra o una cifra.
career-code-old = Ese código es anterior a la versión 0.2, o está incompleto. La Carrera ha cambiado, y un código antiguo ya no da la misma gira.

## Habits and house rules

habit = { $when }, { $does }
habit-odds = { $habit } ({ $percent } %)
habit-resting = { $habit } (no este turno)
habit-aim-trainer = te ataca
habit-aim-scrapper = ataca a tu trasto
habit-aim-defend = defiende
habit-hidden = { $left ->
    [one] Costumbre oculta: falta verla una vez
   *[other] Costumbre oculta: falta verla 2 veces
}
habit-count = { $habit }: pillaste { $read } de { $shown }.
tell-odd-turn = En turno impar
tell-even-turn = En turno par
tell-first-of-three = En turnos 1, 4, 7…
tell-power-ready = Con potente listo
tell-foe-power-ready = Con tu potente listo
tell-after-scrapper = Tras atacar a tu trasto
tell-foe-unhurt = Si el tuyo está ileso
tell-hurt = Con su trasto herido
tell-entering = Al estrenar trasto
tell-foe-entering = Si estrenas trasto
house-rule-tough = Todos los trastos tienen un 50 % más de PS.
house-rule-quiet-start = Sin potentes antes del turno { $turn }.
house-rule-double-backlash = El rebote se dobla.
house-rule-slower-first = El trasto más lento va primero.
house-rule-no-types = Los tipos no cuentan.
house-rule-no-fresh-legs = Un relevo no pega primero: solo cuenta la velocidad.
reason-out-of-habit = La fuerza de la costumbre
reason-bluff = Un farol
say-read = { $reader } ha pillado a { $other }: ¡ese golpe vale doble!
say-habit-spotted = A { $trainer } se le escapa una costumbre oculta.
say-habit-changed = A { $trainer } le pillan tres seguidas, y cambia de costumbre.

## Scrappers and upgrades

career-stars = { $stars ->
    [one] Una estrella
   *[other] { $stars } estrellas
}
career-stars-note = Cada estrella suma un { $percent } % de sus PS y daño normales. Compra su gemelo y gana otra.
career-room = Origen
career-dents = Abolladuras: { $dents }
career-dents-note = Cada K.O. deja una abolladura, que le quita un { $percent } % de PS. Un combate en el banquillo arregla una.
career-tired = Cansancio: { $steps }
career-tired-note = { $turns } turnos en un combate suman un grado, que le quita un { $percent } % de daño y velocidad. Solo se va con un combate entero en el banquillo.
career-repair = Cola y cinta
career-upgrade-padding = Relleno
career-upgrade-padding-gain = +{ $amount } % de PS
career-upgrade-weights = Plomos
career-upgrade-weights-gain = +{ $amount } % de daño
career-upgrade-castors = Ruedecitas
career-upgrade-castors-gain = +{ $amount } de velocidad
career-upgrade-spring = Muelle nuevo
career-upgrade-spring-gain = un ataque potente que cuesta hasta { $amount } menos

## Keepsakes and boxes. A line is a quirk's sentence, whose "it" is the scrapper.

keepsake-for-room-trio = Con tres del mismo origen: { $line }
keepsake-for-type-pair = Con dos del mismo tipo: { $line }
keepsake-most-pennies = Cuentan { $most } como mucho.
keepsake-when-read = Cuando logras una pillada
keepsake-when-enter = Cuando entra un trasto tuyo
keepsake-when-turn-start = Al empezar un turno
keepsake-when-defend = Cuando tu trasto defiende
keepsake-when-attack = Cuando tu trasto ataca
keepsake-when-counter = Cuando tu trasto contraataca
keepsake-when-hit = Cuando pegan a tu trasto
keepsake-when-trainer-hit = Cuando te pegan
keepsake-when-faint = Cuando tu trasto queda K.O.
keepsake-when-knock-out = Cuando su trasto queda K.O.
keepsake-when-turn-end = Tras cada turno
keepsake-do-rage = ganas { $amount } de furia
keepsake-do-steal = robas { $amount } de furia
keepsake-do-heal = tu trasto recupera { $amount } PS
keepsake-do-heal-trainer = recuperas { $amount } PS
keepsake-do-shield = ganas { $amount } de escudo
keepsake-do-first = tu trasto actúa primero
keepsake-do-cushion = recibes { $amount } menos de rebote
keepsake-each-penny = { $every ->
    [one] Eso, por cada céntimo que lleves al combate.
   *[other] Eso, por cada { $every } céntimos que lleves al combate.
}
keepsake-each-keepsake = { $every ->
    [one] Eso, por cada recuerdo que tengas.
   *[other] Eso, por cada { $every } recuerdos que tengas.
}
keepsake-each-dent = { $every ->
    [one] Eso, por cada abolladura suya.
   *[other] Eso, por cada { $every } abolladuras suyas.
}
keepsake-each-read = { $every ->
    [one] Eso, por cada pillada en combates previos de la gira.
   *[other] Eso, por cada { $every } pilladas en combates previos de la gira.
}
keepsake-now = Ahora eso da { $most }.
keepsake-now-carried = Ahora son { $count } de tus seis.
modifier-hp = Tus trastos tienen { $change } % de PS.
modifier-damage = Tus trastos causan { $change } % de daño.
modifier-speed = Tus trastos tienen { $change } de velocidad.
modifier-read-pay = { $amount ->
    [one] Cada pillada da un céntimo más.
   *[other] Cada pillada da { $amount } céntimos más.
}
modifier-win-pay = Cada victoria da { $amount } céntimos más.
modifier-interest = Tras cada combate ganas un céntimo por cada { $every } ahorrados, hasta { $most }.
modifier-discount = { $amount ->
    [one] En el puesto, todo cuesta un céntimo menos.
   *[other] En el puesto, todo cuesta { $amount } céntimos menos.
}
modifier-free-rummages = Tus { $amount } primeras rebuscas en cada puesto son gratis.
modifier-shelf = { $amount ->
    [one] Te cabe un recuerdo más.
   *[other] Te caben { $amount } recuerdos más.
}
modifier-twins = El puesto solo vende gemelos de tus seis, y un gemelo refuerza a su trasto.
modifier-no-dents = Un K.O. nunca abolla a tus trastos.
modifier-tireless = Tus trastos no se cansan en el ring.
modifier-foresight = Los rivales no van de farol, ni ocultan o cambian costumbres.

## Feats

feat-first-win = Primera venta
feat-regular = Cliente fijo
feat-old-hand = Perro viejo
feat-fixture = Parte del mobiliario
feat-mind-reader = Te veo venir
feat-well-read = Aquí te pillo
feat-rattled = De los nervios
feat-nest-egg = Bajo el colchón
feat-deep-digger = Hasta los codos
feat-star-turn = Cinco estrellas
feat-tinkerer = Manitas
feat-one-horse-race = Trasto orquesta
feat-close-shave = Por los pelos
feat-all-hands = Todos a una
feat-well-loved = Mucho trote
feat-full-shelf = No cabe un alfiler
feat-hard-bargain = Duro regateo
feat-mint-condition = Como nuevo
feat-sold-out = Todo vendido
feat-going-up = ¿Quién da más?
goal-wins = { $goal ->
    [one] Gana un combate.
   *[other] Gana { $goal } combates entre todas tus giras.
}
goal-tier-cleared = Supera el nivel { $goal }.
goal-run-reads = Logra { $goal } pilladas en una gira.
goal-hard-wins = Gana { $goal } combates difíciles en una gira.
goal-pennies = Junta { $goal } céntimos.
goal-keepsakes = Junta { $goal } recuerdos.
goal-rummages = Rebusca { $goal } veces en un puesto.
goal-dents = Ten { $goal } abolladuras en tu equipo.
goal-stars = Ten un trasto de { $goal } estrellas.
goal-upgrades = Pon { $goal } mejoras a un trasto.
goal-bout-reads = Logra { $goal } pilladas en un combate.
goal-habits-changed = Haz que un rival cambie de costumbre.
goal-knock-outs = Noquea a { $goal } rivales con un trasto en un combate.
goal-scrappers-used = Gana un combate en el que peleen { $goal } trastos tuyos.
goal-hp-left = Gana un combate con el { $goal } % de tus PS.
goal-hp-lost = Gana un combate tras perder el { $goal } % de tus PS.

## The command and the save

career-cleared = Giras que { $name } superó en el nivel { $tier }: { $cleared } de { $runs }
career-rate = Tasa: { $rate } %, con un intervalo de confianza del 95 % de { $low } % a { $high } %
career-bouts = Combates ganados: { $won }, empatados: { $drawn }, perdidos: { $lost }
career-means = En un combate medio: salieron { $used } de sus trastos y logró { $reads } pilladas
career-endings = Giras que acabaron con 0 a 9 victorias: { $counts }
career-interrupted = Interrumpido tras { $played } de { $planned } giras.
career-rival-in-classic = Los rivales de la Carrera solo juegan a Free Fight.
holds-career = La Carrera de un jugador. Nivel más alto abierto: { $tier }. Giras pasadas: { $runs }.
holds-run = La gira { $code } está en curso. Victorias: { $wins }. Derrotas: { $defeats }.
problem-career-id = La Carrera no tiene nada llamado «{ $id }» que encaje aquí.
problem-career-run = Su paso, su equipo y sus resultados no concuerdan.
problem-career-content = No se puede leer: { $error }.
