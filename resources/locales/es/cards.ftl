## A Free Fight order's card. $when is one of the when- phrases, or several joined by when-or.

when-any = haga lo que haga
when-attack = si ataca
when-at-trainer = si va a por tu entrenador
when-at-scrapper = si va a por { $scrapper }
when-power = si usa el potente
when-trainer = si lanza un directo a tu entrenador
when-pokemon = si lanza un directo a { $scrapper }
when-defend = si se defiende
when-trainer-power = si lanza el potente a tu entrenador
when-pokemon-power = si lanza el potente a { $scrapper }
when-or = { $one }, o { $other }
card-damage = { $damage } de daño
card-damage-only = { $damage } de daño, sin K.O.
card-knock-out = K.O.
card-knock-out-backlash = K.O., con { $backlash } de rebote
card-win = Ganas
card-certain = Haga lo que haga.
card-instead = { $when }: { $result }.
card-stopped = antes de tu golpe
card-stopped-by-quirk = por { $quirk } antes de tu golpe
card-no-blow = { $when }, no llegas a golpear.
card-immune = { $target } es inmune al tipo { $kind }.
card-immune-but-quirk = { $target } es inmune al tipo { $kind }: todo es obra de una manía.
card-absorbed = Una manía lo para todo.
card-shield = Ya descuenta su escudo de { $amount }.
card-padding = Ya descuenta su acolchado de { $amount }.
card-super = { $kind } hace el doble a { $target }.
card-weak = { $kind } hace la mitad a { $target }.
card-backlash = Su entrenador pierde entonces { $backlash } PS.
card-loses-scrapper = { $when }, { $mention ->
    [again] queda K.O.
   *[first] { $scrapper } queda K.O.
}{ $how }{ $backlash ->
    [0] .
   *[other] , y tu entrenador pierde { $backlash } PS.
}
card-loses-battle = { $when }, tu entrenador queda K.O.{ $how }.
card-take = Recibes { $damage }
card-being-read = { $when }, te pilla, y tu entrenador recibe { $damage }.
card-counter-knock-out = Tu contraataque es un K.O., con { $backlash } de rebote.
card-nothing-to-guard = Nada que parar
card-take-less = Recibes { $damage }, no { $otherwise }
card-guard = Eso, { $when }{ $counter ->
    [0] .
   *[other] ; devuelves { $counter }.
}
card-guard-scrapper = { $when }: hasta { $damage }.
card-titled = { $title }: { $result }
card-power-cost = Cuesta { $cost } de furia.
card-same-risk = El mismo riesgo que el directo.
card-power-needs = El potente pide { $cost } de furia, y tienes { $rage }.
card-power-from = Sin potentes antes del turno { $turn }.

## A Classic move's card

move-damage = { $low }–{ $high } de daño
move-damage-fatal = { $low }–{ $high }: K.O.
move-damage-maybe = { $low }–{ $high }: posible K.O.
move-harmless = Sin daño
move-factor = { $factor } contra { $target }.
move-immune = { $target } es inmune.
move-accuracy = Acierta el { $percent } % de las veces.
move-hindered = { $condition }: quizá no actúe.
move-out-first = { $attack } puede noquear antes a { $scrapper }.
move-out-after = { $attack } puede noquear luego a { $scrapper }.
move-figures = Ataque { $category }, potencia { $power }
move-figures-status = Sin daño directo
move-unless = Qué puede cambiar estas cifras: { $causes }.
move-unless-moves = Qué puede llegar antes, con efectos secundarios: { $attacks }.
move-unless-critical = un golpe crítico
move-unless-switch = un cambio del rival
move-unless-item = un objeto del rival
bench-takes = Recibe hasta { $damage }
bench-falls = Puede caer de un golpe
bench-deals = Causa hasta { $damage }
bench-knocks-out = Puede ganar de un golpe
bench-no-attack = No causa daño

## A scrapper's plate

plate-first = Actúa antes
plate-read = Pillada ×2
plate-second = Actúa después
plate-either = Puede actuar antes
plate-together = Actúa a la vez
plate-blows = Causa al entrenador: directo { $jab }, potente { $power }. Al trasto: { $scrapper_jab } y { $scrapper_power }.
plate-knock-out = K.O.
plate-hardest = Mejor golpe: { $attack }, { $damage }.

## What the popover says

note-hp-title = PS
note-trainer-hp = Un entrenador con 0 PS ha perdido.
note-rage-title = Furia
note-rage = Un entrenador gana 1 por turno, y 1 más si noquean a su trasto. Con ella se pagan los ataques potentes.
note-backlash-title = Rebote
note-backlash = Un entrenador pierde { $backlash } PS cuando noquean a su trasto. No hay defensa ni escudo que lo evite.
note-shield = Recibe el daño en lugar del entrenador, hasta agotarse.
note-padding = Recibe el daño en lugar del trasto, hasta agotarse.
note-boost = Se suma al próximo golpe de esta esquina, y luego desaparece.
note-speed = El trasto más rápido golpea primero. El que cae antes de su turno no hace nada.
note-slower-first = Con esta regla de la casa, el trasto más lento golpea primero.
note-fresh-legs = Acaba de relevar a un trasto caído, así que este turno actúa primero, salvo que el otro también sea nuevo.
note-weak-to = Recibe más daño de: { $types }.
note-resists = Recibe menos daño de: { $types }.
note-immune-to = No recibe daño de: { $types }.
note-jab = Su directo: { $kind }, { $damage } de daño, gratis.
note-power = Su ataque potente: { $kind }, { $damage } de daño, por { $cost } de furia.
note-stage = La característica queda al { $percent } % de lo normal, mientras este trasto siga en el ring.
note-condition-sleep = No actúa hasta que despierte, en 3 turnos como mucho.
note-condition-paralysis = Tiene un cuarto de su velocidad, y pierde un turno de cada cuatro.
note-condition-freeze = No actúa hasta descongelarse: una posibilidad entre cuatro por turno, o al instante con un ataque de Fuego.
note-condition-poison = Pierde un octavo de sus PS cada turno.
note-condition-toxic = Pierde PS cada turno, y cada vez más.
note-condition-burn = Pierde PS cada turno, y sus ataques físicos hacen la mitad.
note-condition-confusion = Una de cada cuatro veces se golpea en vez de actuar, durante 4 turnos como mucho.
note-item-max-potion = Devuelve todos los PS al trasto del ring, y gasta el turno.
note-item-full-heal = Cura el estado del trasto del ring, y gasta el turno.
note-rain = Los ataques de Agua hacen un 50 % más, y los de Fuego, la mitad.
note-category-physical = Enfrenta Ataque con Defensa.
note-category-special = Enfrenta At. Especial con Def. Especial.
note-wipe-out = El bando que se queda sin trastos pierde.
rain-turns = Lluvia: { $turns } más
note-defend = Para tres cuartos de un golpe dirigido a ti, y responde con medio directo. Para un cuarto de un golpe dirigido a él. Si ambos defienden, ambos se reponen un poco.
plate-faster = Más rápido
plate-slower = Más lento
