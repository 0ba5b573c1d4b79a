## Los seis desafíos.

challenge-harmless-move-title = De cara a la galería
challenge-harmless-move-goal = Vence a dos trastos que sacan diecisiete niveles a los tuyos.
challenge-harmless-move-flaw = La IA simple elige cualquier movimiento cuyo tipo gane a uno de los tuyos, aunque no haga daño. Nuevos Aires es de tipo Volador, y Dar Cuerda, de tipo Acero.
challenge-harmless-move-hint = Saca al trasto que solo es débil al movimiento inofensivo: Córcholis contra Doña Fresca, y luego Su Bajeza contra Cascarón.
challenge-harmless-move-mended = La IA mejorada calcula el daño real y deja de lucirse después de dos turnos.

challenge-wasted-kits-title = El parche antes del roto
challenge-wasted-kits-goal = Vence a cuatro montones de chatarra, seis Parches y cuatro latas de Betún.
challenge-wasted-kits-flaw = La IA simple gasta un Parche uno de cada cuatro turnos, incluso con todos los PS, y nunca abre el Betún. Un Parche no cura una quemadura.
challenge-wasted-kits-hint = Quema a cada recién llegado con Asa Ardiente y pegará la mitad. Luego aguanta con Trasplante hasta que se acaben los Parches.
challenge-wasted-kits-mended = La IA mejorada guarda los Parches hasta bajar del 30 % de PS y quita la quemadura con Betún mientras tiene salud.

challenge-first-strike-title = Usted primero
challenge-first-strike-goal = Vence a tres trastos más rápidos que todos los tuyos.
challenge-first-strike-flaw = Si el tipo de un movimiento gana al tuyo, la IA simple lo elige, aunque Colarse pegaría antes y te remataría.
challenge-first-strike-hint = Cambia a Bolondrón: su tipo hace que los tres se olviden de Colarse. Usa Dar Cuerda una vez, y luego quédate y ataca, por pocos PS que tengas.
challenge-first-strike-mended = La IA mejorada busca primero un movimiento que pegue antes y noquee.

challenge-expected-switch-title = Ida y vuelta
challenge-expected-switch-goal = Vence a un campeón capaz de tumbar de un golpe a casi cualquiera de los tuyos.
challenge-expected-switch-flaw = La IA simple apunta al trasto que tiene delante y nunca nota que cambias en cada turno.
challenge-expected-switch-hint = Usa Matapulgas con Sanasana y luego alterna con Don Nadie en cada turno. Uno-Dos no toca a Don Nadie, ni Bisagra Chillona a Sanasana.
challenge-expected-switch-mended = Tras tres cambios seguidos, la IA mejorada apunta al trasto que está a punto de volver.

challenge-replacement-title = Ahora, una lenta
challenge-replacement-goal = Supera todo el repertorio, cabeza de cartel incluida.
challenge-replacement-flaw = La IA simple saca a sus trastos según la lista, por malo que sea el cruce. Tiroriro sale siempre en segundo lugar, y apenas araña el Acero.
challenge-replacement-hint = Vence a Parlanchina con Huchazo, pero no tengas prisa con Tiroriro. Deja que Don Cartón use tres veces Disfraz de Gala antes de que llegue Gongorino.
challenge-replacement-mended = La IA mejorada puntúa a cada trasto frente al tuyo, se salta la lenta y saca a Gongorino.

challenge-final-title = Liquidación por cierre
challenge-final-goal = Gana el combate estelar: seis contra seis, y él lleva objetos.
challenge-final-flaw = Este equipo no gira en torno a un solo fallo, pero la IA simple sigue teniendo los cinco.
challenge-final-hint = No hay truco. Responde a cada recién llegado con el tipo adecuado y reserva a Don Cartón para Vikingélido.
challenge-final-mended = No hay truco que corregir: la IA mejorada usa todas sus reglas a la vez.

## Sus anfitriones.

rival-skater-name = Doña Pirueta
rival-skater-stall = Patines y lentejuelas
rival-skater-before = Guarda los aplausos para cuando deje de girar.
rival-skater-won = ¡Diez, diez y diez! Las cartulinas las traigo yo.
rival-skater-lost = No ha sido una caída, sino una reverencia muy baja.

rival-smith-name = Tío Tenazas
rival-smith-stall = Ferretería y arreglos
rival-smith-before = Si está roto, lo arreglo. Si no, lo arreglo más fuerte.
rival-smith-won = Tráeme los pedazos el lunes, que te hago precio.
rival-smith-lost = ¿No quedan Parches? ¡Si lo acababa de arreglar!

rival-ninja-name = Chitón Seto
rival-ninja-stall = Esquejes y plantas de seto
rival-ninja-before = No me ves. Soy un arbusto. A dos euros la maceta.
rival-ninja-won = Una buena poda. Ya rebrotarás en primavera.
rival-ninja-lost = Nunca estuve aquí. Riégame los helechos.

rival-jogger-name = Nando Trotes
rival-jogger-stall = Ropa de deporte, casi sin sudar
rival-jogger-before = ¡No puedo parar! ¿Te importa si peleamos al trote?
rival-jogger-won = ¡Mi mejor marca! El perro llevaba el cronómetro.
rival-jogger-lost = Izquierda, derecha, izquierda... Lo vio venir hasta el perro.

rival-dj-name = DJ Cachivache
rival-dj-stall = Discos, alguno sin rayar
rival-dj-before = ¡No acepto peticiones! He plastificado la lista.
rival-dj-won = Esta va dedicada a ti, que estás ahí en el suelo.
rival-dj-lost = Yo nunca pierdo... pierdo... pierdo... Mueve la aguja.

rival-wrestler-name = El Gran Saldo
rival-wrestler-stall = Capas, cinturones y mermelada
rival-wrestler-before = ¡Tiembla! ¡Vengo a machacarte a ti Y a los precios!
rival-wrestler-won = ¡Adjudicado al caballero de la capa magnífica!
rival-wrestler-lost = Toma el cinturón. No, espera, que me sujeta las mallas.

