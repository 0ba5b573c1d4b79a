## Halls, boxes and tiers

career-hall-village = El centro social
career-hall-car-boot = El mercadillo
career-hall-auction = La casa de subastas
career-box-kitchen = Restos de cocina
career-box-kitchen-line = Mucho genio, y algo para las quemaduras.
career-box-shed = Del cobertizo
career-box-shed-line = Currantes que pegan fuerte con poca furia.
career-box-toys = Juguetes olvidados
career-box-toys-line = Seis tipos, y cuentas pendientes.
career-box-seaside = Recuerdos de la playa
career-box-seaside-line = Dos que se hunden y cuatro que flotan.
career-box-games = Armario de juegos
career-box-games-line = Muy rápidos o muy duros. Ninguno sabe perder.
career-box-dressing-up = Baúl de disfraces
career-box-dressing-up-line = Guardan la furia para el gran final.
career-box-attic = Fondo del desván
career-box-attic-line = Polvorientos, raros y todavía encendidos.
career-tier = Nivel { $tier }
career-handicap-1 = Sin desventajas.
career-handicap-2 = Todos los rivales traen un recuerdo.
career-handicap-3 = Un K.O. deja dos abolladuras.
career-handicap-4 = Cada equipo rival tiene dos estrellas más.
career-handicap-5 = Una sola derrota acaba la gira.
career-stakes-easy = Combate asequible
career-stakes-easy-line = Premio: una rebusca normal.
career-stakes-hard = Combate difícil
career-stakes-hard-line = Premio: un recuerdo raro, un trasto mejorado o una puesta a punto.
career-stakes-boss = Quien manda aquí
career-stakes-boss-line = No hay otra forma de salir de aquí.

## Rummaging

career-dents = Un trasto que cae se abolla, y cada abolladura le quita un { $percent } % de sus PS. Si pasa un combate en la caja, pierde una.
career-find-line = Ocupa el lugar de uno de tus trastos.
career-repair = Cola y cinta
career-repair-line = Quita todas las abolladuras de tu equipo.
career-upgrade-line = Un trasto pierde sus abolladuras y gana { $gain }.
career-overhaul = Puesta a punto: { $upgrade }
career-overhaul-line = Quita todas las abolladuras de tu equipo, y un trasto gana { $gain }.
career-upgrade-padding = Relleno
career-upgrade-padding-gain = +{ $amount } % de PS
career-upgrade-weights = Plomos
career-upgrade-weights-gain = +{ $amount } % de daño
career-upgrade-castors = Ruedecitas
career-upgrade-castors-gain = +{ $amount } de velocidad
career-upgrade-spring = Muelle nuevo
career-upgrade-spring-gain = un ataque potente que cuesta hasta { $amount } menos

## Results

career-habit-count = { $shown ->
    [0] No llegó a pasar. Se responde { $answer }.
    [one] Pasó una vez. Respondiste { $answer }: { $answered } de 1.
   *[other] Pasó { $shown } veces. Respondiste { $answer }: { $answered } de { $shown }.
}
career-answer-defend = defendiendo
career-answer-scrapper = atacando al trasto
career-answer-trainer = atacando al entrenador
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
reason-out-of-habit = La fuerza de la costumbre

## The command and the save

career-cleared = Giras que { $name } superó en el nivel { $tier }: { $cleared } de { $runs }
career-rate = Tasa: { $rate } %, con un intervalo de confianza del 95 % de { $low } % a { $high } %
career-bouts = Combates ganados: { $won }, empatados: { $drawn }, perdidos: { $lost }
career-endings = Giras que acabaron con 0 a 9 victorias: { $counts }
career-interrupted = Interrumpido tras { $played } de { $planned } giras.
career-rival-in-classic = Los rivales de la Carrera solo juegan a Free Fight.
holds-career = La Carrera de un jugador. Nivel más alto abierto: { $tier }. Giras pasadas: { $runs }.
holds-run = La gira { $code } está en curso. Victorias: { $wins }. Derrotas: { $defeats }.
problem-career-id = La Carrera no tiene nada llamado «{ $id }» que encaje aquí.
problem-career-run = Su paso, su equipo y sus resultados no concuerdan.
problem-habits = No se pueden leer las costumbres: { $error }.

## Scouting notes, and each habit in plain words

rival-jogger-note = Izquierda, derecha. Va a por ti en los turnos 1, 3, 5: defiende. Se cubre en los turnos 2, 4, 6: ataca a su trasto.
rival-jogger-habit-1 = Te ataca en los turnos impares.
rival-jogger-habit-2 = Defiende en los turnos pares.
rival-skater-note = Te lanza su gran final en cuanto tiene furia, y luego se resguarda tras una larga reverencia.
rival-skater-habit-1 = Defiende tras un ataque potente.
rival-skater-habit-2 = Te ataca cuando tiene listo el ataque potente.
rival-beekeeper-note = Toca su colmena y el enjambre va directo a por ti. Tras cada picotazo se baja el velo.
rival-beekeeper-habit-1 = Te ataca después de que ataques a su trasto.
rival-beekeeper-habit-2 = Si no, defiende después de atacarte.
rival-smith-note = Un trasto recién forjado sale a darte a ti. Un rasguño, y cierra la fragua para arreglarlo.
rival-smith-habit-1 = Defiende cuando su trasto está herido.
rival-smith-habit-2 = Te ataca cuando su trasto está intacto.
rival-dj-note = Su sesión es un vals: tras los platos en el uno, lo que sea en el dos, y todo el volumen contra ti en el tres.
rival-dj-habit-1 = Te ataca en los turnos 3, 6, 9…
rival-dj-habit-2 = Defiende en los turnos 1, 4, 7…
rival-mechanic-note = En cuanto oye rugir tu furia, se mete bajo el capó. Luego sale con la factura, para ti.
rival-mechanic-habit-1 = Te ataca después de defender.
rival-mechanic-habit-2 = Si no, defiende cuando tienes listo el ataque potente.
rival-ninja-note = Con el trasto más rápido, este arbusto salta sobre ti. Tras cada salto, vuelve al seto.
rival-ninja-habit-1 = Defiende después de atacarte.
rival-ninja-habit-2 = Si no, te ataca cuando tu trasto es más lento.
rival-wrestler-note = No puede ver un trasto intacto sin aplastarlo. Tras cada llave posa, de brazos cruzados.
rival-wrestler-habit-1 = Defiende después de atacar a tu trasto.
rival-wrestler-habit-2 = Si no, ataca a tu trasto cuando está intacto.
rival-magician-note = Todo es cosa de espejos, con un turno de retraso: cúbrete y se cubrirá. Cuando sale del baúl, es para serrarte en dos.
rival-magician-habit-1 = Defiende después de que defiendas.
rival-magician-habit-2 = Si no, te ataca después de defender.
rival-captain-note = Puntual como la marea: andanada contra tu trasto, escotillas cerradas para recargar, y otra andanada.
rival-captain-habit-1 = Defiende después de atacar a tu trasto.
rival-captain-habit-2 = Ataca a tu trasto después de defender.
rival-collector-note = Cada dos turnos, el puesto cierra para quitar el polvo. Entre medias, todo trasto tuyo desportillado sufre una tasación a golpes.
rival-collector-habit-1 = Defiende en los turnos pares.
rival-collector-habit-2 = Si no, ataca a tu trasto cuando está herido.
rival-auctioneer-note = No tiene manías. Irá apuntando las tuyas.
