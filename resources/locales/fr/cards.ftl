## A Free Fight order's card. $when is one of the when- phrases, or several joined by when-or.

when-any = quoi qu’il arrive
when-attack = si l’autre attaque
when-at-trainer = si l’autre vise ton patron
when-at-scrapper = si l’autre vise { $scrapper }
when-power = si l’autre frappe en puissance
when-trainer = si son direct vise ton patron
when-pokemon = si son direct vise { $scrapper }
when-defend = si l’autre défend
when-trainer-power = si l’autre vise ton patron en puissance
when-pokemon-power = si l’autre vise { $scrapper } en puissance
when-or = { $one }, ou { $other }
card-damage = { $damage } dégâts
card-damage-only = { $damage } dégâts, sans K.O.
card-knock-out = K.O.
card-knock-out-backlash = K.O., avec { $backlash } de contrecoup
card-win = Tu gagnes
card-certain = Quoi qu’il arrive.
card-instead = { $when } : { $result }.
card-stopped = avant ton coup
card-stopped-by-quirk = par { $quirk } avant ton coup
card-no-blow = { $when }, ton coup ne part pas.
card-immune = { $target } ne craint pas le type { $kind }.
card-immune-but-quirk = { $target } ne craint pas le type { $kind } : tout vient d’une manie.
card-absorbed = Une manie arrête tout.
card-shield = Son bouclier de { $amount } est déjà déduit.
card-padding = Son rembourrage de { $amount } est déjà déduit.
card-super = { $kind } : dégâts ×2 sur { $target }.
card-weak = { $kind } : dégâts ×½ sur { $target }.
card-backlash = Son patron perd alors { $backlash } PV.
card-loses-scrapper = { $when }, { $mention ->
    [again] c’est le K.O.
   *[first] { $scrapper } tombe K.O.
}{ $how }{ $backlash ->
    [0] .
   *[other] , et ton patron perd { $backlash } PV.
}
card-loses-battle = { $when }, ton patron tombe K.O.{ $how }.
card-take = Tu subis { $damage }
card-being-read = { $when }, c’est toi qui es lu, et ton patron prend { $damage }.
card-counter-knock-out = Ta riposte le met K.O., avec { $backlash } de contrecoup.
card-nothing-to-guard = Rien à parer
card-take-less = Tu subis { $damage }, pas { $otherwise }
card-guard = C’est le cas { $when }{ $counter ->
    [0] .
   *[other] , et tu ripostes à { $counter }.
}
card-guard-scrapper = { $when } : jusqu’à { $damage }.
card-titled = { $title } : { $result }
card-power-cost = Coûte { $cost } de rage.
card-same-risk = Même risque qu’au direct.
card-power-needs = Puissance : il faut { $cost } de rage, tu en as { $rage }.
card-power-from = Pas d’attaque puissante avant le tour { $turn }.

## A Classic move's card

move-damage = { $low }–{ $high } dégâts
move-damage-fatal = { $low }–{ $high } : K.O.
move-damage-maybe = { $low }–{ $high } : K.O. possible
move-harmless = Aucun dégât
move-factor = { $factor } contre { $target }.
move-immune = Sans effet sur { $target }.
move-accuracy = Touche { $percent } % du temps.
move-hindered = { $condition } : risque de ne pas agir.
move-out-first = { $attack } peut mettre { $scrapper } K.O. avant.
move-out-after = { $attack } peut ensuite mettre { $scrapper } K.O.
move-figures = Attaque { $category }, puissance { $power }
move-figures-status = Pas de dégâts directs
move-unless = Ce qui peut changer ces chiffres : { $causes }.
move-unless-moves = Ce qui peut passer avant, avec des effets secondaires : { $attacks }.
move-unless-critical = un coup critique
move-unless-switch = un changement adverse
move-unless-item = un objet adverse
bench-takes = Subit jusqu’à { $damage }
bench-falls = Peut tomber d’un coup
bench-deals = Inflige jusqu’à { $damage }
bench-knocks-out = Peut gagner d’un coup
bench-no-attack = N’inflige rien

## A scrapper's plate

plate-first = Agit en premier
plate-read = Lu ×2
plate-second = Agit en second
plate-either = Peut agir en premier
plate-together = Agit en même temps
plate-blows = Inflige au patron : direct { $jab }, puissance { $power }. Au cogneur : { $scrapper_jab } et { $scrapper_power }.
plate-knock-out = K.O.
plate-hardest = Meilleur coup : { $attack }, { $damage }.

## What the popover says

note-hp-title = PV
note-trainer-hp = Un patron à 0 PV a perdu.
note-rage-title = Rage
note-rage = Un patron en gagne 1 par tour, et 1 de plus quand son cogneur tombe K.O. Elle paie les attaques puissantes.
note-backlash-title = Contrecoup
note-backlash = Un patron perd { $backlash } PV quand son cogneur tombe K.O. Ni garde ni bouclier ne l’empêchent.
note-shield = Il encaisse à la place du patron, jusqu’à épuisement.
note-padding = Il encaisse à la place du cogneur, jusqu’à épuisement.
note-boost = S’ajoute au prochain coup de ce coin, puis disparaît.
note-speed = Le cogneur le plus rapide frappe en premier. Celui qui tombe avant son tour ne fait rien.
note-slower-first = Règle maison : le cogneur le plus lent frappe en premier.
note-fresh-legs = Il remplace un cogneur K.O., donc il agit en premier ce tour-ci, sauf si l’autre vient aussi d’entrer.
note-weak-to = Il craint : { $types }.
note-resists = Il résiste à : { $types }.
note-immune-to = Il est insensible à : { $types }.
note-jab = Son direct : { $kind }, { $damage } dégâts, gratuit.
note-power = Son attaque puissante : { $kind }, { $damage } dégâts, pour { $cost } de rage.
note-stage = La stat vaut { $percent } % de la normale, tant que ce cogneur reste sur le ring.
note-condition-sleep = Il n’agit plus jusqu’à son réveil, dans 3 tours au plus.
note-condition-paralysis = Sa vitesse est divisée par 4, et il perd un tour sur quatre.
note-condition-freeze = Il n’agit plus jusqu’au dégel : une chance sur quatre par tour, ou aussitôt sous une attaque Feu.
note-condition-poison = Il perd un huitième de ses PV à chaque tour.
note-condition-toxic = Il perd des PV à chaque tour, et de plus en plus.
note-condition-burn = Il perd des PV à chaque tour, et ses attaques physiques font moitié moins mal.
note-condition-confusion = Une fois sur quatre, il se frappe au lieu d’agir, pendant 4 tours au plus.
note-item-max-potion = Rend tous ses PV au cogneur sur le ring, et prend le tour.
note-item-full-heal = Guérit le cogneur sur le ring, et prend le tour.
note-rain = Les attaques Eau font 50 % de dégâts en plus, les attaques Feu 50 % en moins.
note-category-physical = Oppose l’Attaque à la Défense.
note-category-special = Oppose l’Attaque Spé. à la Défense Spé.
note-wipe-out = Un camp qui n’a plus de cogneur a perdu.
rain-turns = Pluie : encore { $turns }
note-defend = Il bloque les trois quarts d’un coup qui te vise, et riposte avec un demi-direct. Il bloque le quart d’un coup qui le vise. Si les deux défendent, chacun récupère un peu.
plate-faster = Plus rapide
plate-slower = Plus lent
