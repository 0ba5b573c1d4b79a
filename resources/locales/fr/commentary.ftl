## Both games. Lines are short, because the window's log is narrow.

say-owned = { $pokemon } ({ $trainer })
say-sent-out = { $trainer } envoie { $pokemon } !
say-fainted = { $pokemon } est K.O. !
say-healed = { $pokemon } récupère { $amount } PV.
say-super-effective = Super efficace !
say-not-very-effective = Pas très efficace.
say-pass = Passer

## Free Fight

say-guarded = { $pokemon } protège { $trainer }.
say-rage-spent = { $trainer } libère { $cost } de rage !
say-strike = { $pokemon } frappe { $target } avec { $attack } : −{ $damage }.
say-strike-power = { $pokemon } percute { $target } avec { $attack } : −{ $damage } !
say-strike-guarded = { $pokemon } effleure { $target } avec { $attack } : −{ $damage }.
say-strike-counter = { $pokemon } riposte ! { $target } perd { $damage } PV.
say-strike-immune = { $pokemon } tente { $attack }, mais { $target } est immunisé.
say-strike-harmless = { $pokemon } tente { $attack }. { $target } ne sent rien.
say-outsped = { $pokemon } est trop lent pour répliquer.
say-backlash = { $trainer } perd { $damage } PV par contrecoup.
say-furious = { $trainer } enrage : +{ $rage } de rage.
say-both-furious = Les deux enragent : +{ $rage } de rage.
say-order-trainer = { $attack } sur le dresseur
say-order-pokemon = { $attack } sur { $target }
say-order-defend = Défendre

## Classic

say-withdrew = { $trainer } rappelle { $pokemon }.
say-item-used = { $trainer } utilise { $item }.
say-move-used = { $pokemon } utilise { $attack } !
say-hindered-sleep = { $pokemon } dort profondément.
say-hindered-freeze = { $pokemon } est pris dans la glace.
say-hindered-paralysis = { $pokemon } est trop engourdi pour bouger.
say-flinched = { $pokemon } est apeuré !
say-recharging = { $pokemon } doit se reposer.
say-missed = { $pokemon } rate son attaque.
say-unaffected = Ça n'affecte pas { $pokemon }.
say-nothing-happened = Rien ne se passe.
say-hit = { $pokemon } perd { $damage } PV.
say-critical-hit = Coup critique ! { $pokemon } perd { $damage } PV.
say-hurt =
    { $cause ->
        [burn] { $pokemon } souffre de sa brûlure : −{ $damage }.
        [confusion] { $pokemon } se blesse dans sa confusion : −{ $damage } !
        [recoil] { $pokemon } subit le contrecoup : −{ $damage }.
       *[poison] { $pokemon } souffre du poison : −{ $damage }.
    }
say-afflicted-sleep = { $pokemon } s'endort.
say-afflicted-paralysis = { $pokemon } est paralysé !
say-afflicted-freeze = { $pokemon } est gelé !
say-afflicted-poison = { $pokemon } est empoisonné !
say-afflicted-toxic = { $pokemon } est gravement empoisonné !
say-afflicted-burn = { $pokemon } est brûlé !
say-cured =
    { $condition ->
        [sleep] { $pokemon } se réveille !
        [freeze] { $pokemon } dégèle !
        [paralysis] { $pokemon } n'est plus paralysé.
        [burn] { $pokemon } n'est plus brûlé.
       *[poison] { $pokemon } n'est plus empoisonné.
    }
say-confused = { $pokemon } est confus !
say-confusion-ended = { $pokemon } reprend ses esprits.
say-stat-atk = son Attaque
say-stat-def = sa Défense
say-stat-spa = son Attaque Spéciale
say-stat-spd = sa Défense Spéciale
say-stat-spe = sa Vitesse
say-stage-soars = { $pokemon } voit { $stat } bondir !
say-stage-rises = { $pokemon } voit { $stat } augmenter.
say-stage-highest = { $pokemon } a déjà { $stat } au maximum.
say-stage-lowest = { $pokemon } a déjà { $stat } au minimum.
say-stage-falls = { $pokemon } voit { $stat } baisser.
say-stage-plunges = { $pokemon } voit { $stat } chuter !
say-rain-started = Il commence à pleuvoir.
say-rain-stopped = La pluie s'arrête.
say-choice-switch = Changer pour { $pokemon }
say-choice-send-out = Envoyer { $pokemon }

## Endings

say-knock-out = { $loser } est K.O. : { $winner } l'emporte !
say-wipe-out = { $loser } n'a plus de Pokémon. { $winner } l'emporte !
say-won-by-forfeit = { $winner } gagne par forfait.
say-double-knock-out = Les deux dresseurs sont au tapis. Match nul !
say-no-pokemon-left = Plus aucun Pokémon ne tient debout. Match nul !
say-turn-limit = Le temps est écoulé. Match nul !
say-forfeit = { $loser } perd par forfait : { $fault }.
say-fault-crashed = a planté
say-fault-timed-out = a dépassé son temps
say-fault-not-reading = n'a pas lu son entrée
say-fault-flooded-output = a inondé sa sortie standard
say-fault-flooded-errors = a inondé sa sortie d'erreur
say-fault-not-json = a écrit autre chose qu'un objet JSON
say-fault-wrong-id = a répondu avec le mauvais id
say-fault-illegal-choice = a fait un choix interdit
say-fault-resigned = a abandonné

## A battle told in a terminal

say-team = { $trainer } aligne { $team }, et commence avec { $lead }.
say-turn = Tour { $turn }
say-trainer-standing = { $trainer } { $hp } PV, { $rage } de rage
say-left = { $count } en lice
say-reason = { $trainer }, { $choice } : { $reason }
say-unfinished = Le combat s'arrête ici, inachevé.
