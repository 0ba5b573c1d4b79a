## Por qué una IA eligió lo que eligió.

reason-at-random = Elegido al azar
reason-habit = Ha notado una costumbre: espera «{ $choice }» el { $percent } % de las veces
reason-unknown = No da ningún motivo

## Free Fight

reason-always-trainer = Siempre va a por el entrenador
reason-power-when-affordable = Usa el ataque potente en cuanto puede pagarlo
reason-winning-blow = Este golpe puede ganar el combate
reason-trades-knock-outs = No puede evitar el K.O., así que devuelve el golpe
reason-avoids-knock-out = Evita un K.O. probable
reason-blunts-power = Espera un ataque potente y lo amortigua
reason-guard-pays = Espera sacar más defendiéndose para contraatacar
reason-scrapper-pays = Espera sacar más desgastando al trasto
reason-trainer-pays = Espera sacar más golpeando al entrenador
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
reason-next-in-line = El siguiente de la lista
reason-replacement-strikes-first = { $scrapper } tiene un golpe rápido que debería rematar a { $foe }
reason-replacement-knocks-out = { $scrapper } debería noquear a { $foe } de un golpe
reason-replacement-weak-spot = { $scrapper } puede darle a { $foe } en un punto débil
reason-replacement-resists = { $scrapper } tiene el tipo para aguantar a { $foe }
reason-replacement-no-worse = { $scrapper } no parece peor que el resto ante { $foe }

## Master

reason-far-behind = Se ve en serios apuros
reason-behind = Se ve por detrás
reason-close = Ve el combate igualado
reason-ahead = Se ve por delante
reason-far-ahead = Se ve muy por delante
reason-plan = { $outlook }, y { $plan }
plan-hits-trainer = va de lleno a por { $foe }
plan-saves-rage = golpea a { $foe } sin gastar furia
plan-spends-rage = descarga su furia en { $foe }
plan-braces = se prepara para el ataque potente
plan-guards = se cubre para contraatacar
plan-finishes = busca rematar a { $target }
plan-wears-down = desgasta a { $target }
plan-expects-switch = apuesta por un cambio
plan-mends = se toma un turno para repararse
plan-hampers = trata de estorbar a { $target }
plan-sets-up = prepara los próximos turnos
plan-counts-on = confía en { $scrapper }
