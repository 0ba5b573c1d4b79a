## Los rivales de la Carrera.

rival-beekeeper-name = Don Panal
rival-beekeeper-stall = Miel, velas y pomada
rival-beekeeper-before = Sin movimientos bruscos, que te miramos cuarenta mil.
rival-beekeeper-won = Solo escuece una semana. ¿Has probado con vinagre?
rival-beekeeper-lost = Ay, madre. ¿Y ahora quién se lo cuenta a la reina?

rival-magician-name = Mago Casicasi
rival-magician-stall = Trucos, alguno con instrucciones
rival-magician-before = ¡Elige un trasto, el que quieras! No, ese no.
rival-magician-won = ¡Tachán! ¿Ha salido? Digo: ¡ha salido!
rival-magician-lost = Y para mi próximo truco, me voy a sentar en el coche.

rival-captain-name = Capitana Boya
rival-captain-stall = Latón, cabos y batallitas
rival-captain-before = Cuarenta años en el mar sin perder un ferri. No mucho rato.
rival-captain-won = ¡A pique antes de merendar! Tu bocadillo, para la gaviota.
rival-captain-lost = No me hundo. Estoy inspeccionando el fondo.

rival-mechanic-name = Nadia Bujías
rival-mechanic-stall = Recambios y piezas que sobraron
rival-mechanic-before = Uf. ¿Quién te ha montado ese equipo? Barato no va a ser.
rival-mechanic-won = Ya sé de dónde venían los golpes. Era yo.
rival-mechanic-lost = Qué raro. En el taller no lo hacía.

rival-collector-name = Marqués Pátina
rival-collector-stall = Antigüedades. No tocar
rival-collector-before = Los míos son antiguos. Los suyos, simplemente viejos.
rival-collector-won = Me lo temía: un valor puramente sentimental.
rival-collector-lost = Esta derrota es falsa. Muy bien imitada, lo admito.

rival-auctioneer-name = Doña Remate
rival-auctioneer-stall = Todo, al mejor postor
rival-auctioneer-before = Último lote: un entrenador, algo gastado. ¿Quién da menos?
rival-auctioneer-won = A la una, a las dos... Mozo, barra eso, por favor.
rival-auctioneer-lost = ¡Superada en mi propia sala! Tenga el mazo. Ojo con el barniz.
