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

rival-organist-name = Sor Fuelle
rival-organist-stall = Cantorales, poco cantados
rival-organist-before = Empezaremos bajito. No era una sugerencia.
rival-organist-won = Tanto dar la nota, y has acabado en un silencio.
rival-organist-lost = Ay, que me han tocado un órgano vital.

rival-ice-cream-name = Tito Barquillo
rival-ice-cream-stall = Helados, o eso eran
rival-ice-cream-before = Sin empujar. Aquí cobra antes quien sabe esperar.
rival-ice-cream-won = ¡Vaya corte! ¿Te lo pongo de dos sabores?
rival-ice-cream-lost = Me he quedado helado. El género, no.

rival-taxidermist-name = Doc Serrín
rival-taxidermist-stall = Búhos, más o menos
rival-taxidermist-before = A los míos ya no les duele caerse. No se mueva.
rival-taxidermist-won = Sí. Creo que le voy a conservar en esa postura.
rival-taxidermist-lost = Vaya. Esta vez cargo yo con el mochuelo.

## Each rival's tell, as the note describes the pose, and what they say on changing a habit

rival-jogger-tell = Mira el reloj.
rival-jogger-changed = Vale. ¡Cambio de ruta!
rival-skater-tell = Alza los brazos.
rival-skater-changed = ¿Te sabes mi número? Pues improviso.
rival-beekeeper-tell = Acuden las abejas.
rival-beekeeper-changed = Lo hemos votado en la colmena: cambio de planes.
rival-smith-tell = Se escupe las manos.
rival-smith-changed = Esa ya no corta. Forjaré otra.
rival-organist-tell = Estira los dedos.
rival-organist-changed = ¿Conque te lo sabes? Cambio de salmo.
rival-dj-tell = Un disco echa a girar.
rival-dj-changed = ¿Te suena? Pues vamos con la cara B.
rival-mechanic-tell = Se rasca la cabeza.
rival-mechanic-changed = Esa pieza está gastada. Espera, tengo recambio.
rival-ninja-tell = Suenan las tijeras.
rival-ninja-changed = Me has visto. Seré otro arbusto.
rival-wrestler-tell = Saca bíceps.
rival-wrestler-changed = ¿Quién te ha pasado el guion? ¡Otro!
rival-ice-cream-tell = Da un buen lametón.
rival-ice-cream-changed = De ese sabor no queda. Prueba este.
rival-magician-tell = Se mira la manga.
rival-magician-changed = ¿Has visto el truco? ¡Pues la otra manga!
rival-captain-tell = Tantea el viento.
rival-captain-changed = Nos han visto el rumbo. ¡Todo a babor!
rival-collector-tell = Se sacude la solapa.
rival-collector-changed = Esa maniobra ya la tiene cualquiera. Adquiriré otra.
rival-auctioneer-tell = Alza el mazo.
rival-auctioneer-changed = Lote retirado. ¡Siguiente!
rival-taxidermist-tell = El búho se gira y mira.
rival-taxidermist-changed = Qué viveza la suya. Cambiaré de postura.

## The stallholders who play for the four AIs

rival-tombola-name = Pepe Papeleta
rival-tombola-stall = Tómbola, siempre toca
rival-tombola-before = Yo nunca planeo. ¡Saco una papeleta del bombo y listo!
rival-tombola-won = ¡Papeleta rosa, el nueve! El primer sorprendido soy yo.
rival-tombola-lost = Qué le vamos a hacer. Toma, melocotón en almíbar.

rival-knitter-name = Yaya Ovillo
rival-knitter-stall = Bufandas, todas iguales
rival-knitter-before = Solo sé un punto, cielo, y nunca me ha fallado.
rival-knitter-won = Vuelta tras vuelta tras vuelta. Al final se llega.
rival-knitter-lost = Encontraste el hilo suelto, y tiraste.

rival-clockmaker-name = Nora Enpunto
rival-clockmaker-stall = Relojes, en hora dos veces al día
rival-clockmaker-before = Te he reservado once minutos.
rival-clockmaker-won = Y me sobran cuarenta segundos.
rival-clockmaker-lost = A algo se le ha saltado un muelle. Creo que a mí.

rival-valuer-name = Señora Quilates
rival-valuer-stall = Tasaciones sin rodeos
rival-valuer-before = Haz algo dos veces, y sabré lo que vales.
rival-valuer-won = Una monada, pero es una copia.
rival-valuer-lost = Cielos. Una pieza auténtica.
