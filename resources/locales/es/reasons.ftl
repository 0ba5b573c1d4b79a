## Por qué una IA eligió lo que eligió.

reason-at-random = Elegido al azar
reason-searched = Su búsqueda le da un { $percent } % de opciones de ganar
reason-explored = Ha probado { $lines } jugadas y se da un { $percent } % de opciones de ganar
reason-habit = Ha notado una costumbre: espera «{ $choice }» el { $percent } % de las veces
reason-unknown = No da ningún motivo

## Free Fight

reason-always-trainer = Siempre va a por el entrenador
reason-power-when-affordable = Usa el ataque potente en cuanto puede pagarlo
reason-winning-blow = Este golpe puede ganar el combate
reason-trades-knock-outs = No puede evitar el K.O., así que devuelve el golpe
reason-avoids-knock-out = Evita un K.O. probable
reason-blunts-power = Espera un ataque potente y lo amortigua
reason-guard-pays = Defender y contraatacar es lo que más compensa
reason-scrapper-pays = Desgastar al trasto es lo que más compensa
reason-trainer-pays = Golpear al entrenador es lo que más compensa
reason-mixing = Varía su juego para no ser previsible

## Clásico

reason-super-effective-type = El tipo de { $name } apunta a un punto débil
reason-any-move = No ve puntos débiles, así que vale cualquier movimiento
reason-priority-knock-out = { $name } noquea antes
reason-knock-out = { $name } debería noquear al rival
reason-heal = Menos del 30 % de PS: se cura con { $name }
reason-status = Tiene salud de sobra para dedicar un turno a { $name }
reason-most-damage = { $name } debería causar más daño que ningún otro
reason-trick = El truco pide { $name }
reason-trick-switch = El truco pide un cambio
reason-prediction = { $switches } cambios seguidos: apunta a { $target }. { $why }
reason-potion-by-chance = Pone un Parche uno de cada cuatro turnos, tenga los PS que tenga
reason-potion-when-low = Menos del 30 % de PS: toca un Parche
reason-cure-when-healthy = Tiene salud suficiente para que valga la pena curarlo
reason-next-in-line = El siguiente en el orden del equipo
reason-points = Puntos contra { $foe }: { $scores }
