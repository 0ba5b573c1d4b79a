## Los seis desafíos.

challenge-lorelei-rival = Lorelei
challenge-lorelei-title = La siesta sin fin
challenge-lorelei-goal = Vence a dos Pokémon que sacan veinte niveles a los tuyos.
challenge-lorelei-flaw = La IA simple elige cualquier movimiento de un tipo supereficaz, aunque no haga daño. Descanso es de tipo Psíquico, y Heracross es de tipo Lucha.
challenge-lorelei-hint = Mientras Dewgong duerme, Heracross tiene todo el tiempo del mundo para bailar.
challenge-lorelei-mended = La IA mejorada calcula el daño real y solo descansa por debajo del 30 % de PS.

challenge-blaine-rival = Blaine
challenge-blaine-title = Pociones a mansalva
challenge-blaine-goal = Vence a cuatro Pokémon de tipo Fuego y a una bolsa llena de medicinas.
challenge-blaine-flaw = La IA simple usa una Poción Máxima uno de cada cuatro turnos, incluso con todos los PS, y nunca usa sus Curas Totales.
challenge-blaine-hint = Paraliza a cada rival nuevo con Onda Trueno y ataca mientras él malgasta sus turnos.
challenge-blaine-mended = La IA mejorada guarda las pociones hasta bajar del 30 % de PS y cura la parálisis mientras tiene salud.

challenge-joserra-rival = Ninja Joserra
challenge-joserra-title = El golpe de gracia
challenge-joserra-goal = Gana un duelo que dura dos turnos.
challenge-joserra-flaw = La IA simple siempre recurre al movimiento supereficaz, aunque uno más débil golpearía antes y bastaría.
challenge-joserra-hint = Milotic es más rápido y le basta con usar Rayo Hielo dos veces. Confía en que se olvide de Ataque Rápido.
challenge-joserra-mended = La IA mejorada busca primero un movimiento con prioridad que debilite al rival.

challenge-jorge-rival = Jorge
challenge-jorge-title = Jorge y su perro
challenge-jorge-goal = Derriba a un Lickitung de nivel 100 con tres Pokémon pequeños.
challenge-jorge-flaw = La IA simple apunta al Pokémon que tiene delante y nunca nota que cambias en cada turno.
challenge-jorge-hint = Primero, Tóxico. Rayo no afecta a Steelix, y Terremoto no afecta a Gyarados.
challenge-jorge-mended = Tras tres cambios seguidos, la IA mejorada apunta al Pokémon que está a punto de volver.

challenge-miku-rival = Hatsune Miku
challenge-miku-title = El último bis
challenge-miku-goal = Este no se puede ganar: debilita a tres de sus Pokémon.
challenge-miku-flaw = La IA simple saca a sus Pokémon en el orden del equipo, por perdido que esté el duelo.
challenge-miku-hint = Su estrella cierra el cartel. Despeja el escenario antes de que salga Arceus.
challenge-miku-mended = La IA mejorada puntúa a cada Pokémon frente al tuyo y saca a Arceus a la primera ocasión.

challenge-sans-rival = Sans
challenge-sans-title = Un mal rato
challenge-sans-goal = Gana el combate final: seis contra seis, y él lleva objetos.
challenge-sans-flaw = Este equipo no esconde ningún fallo: es fuerte, equilibrado y va bien provisto.
challenge-sans-hint = No hay truco. Vigila los tipos y guarda una respuesta para Rayquaza.
challenge-sans-mended = No hay truco que frustrar: la IA mejorada se limita a aplicar todas sus reglas.
