## Both games. Lines are short, because the window's log is narrow.

say-owned = { $scrapper } ({ $trainer })
say-sent-out = { $trainer } déballe { $scrapper } !
say-fainted = { $scrapper } va au tapis !
say-healed = { $scrapper } récupère { $amount } PV.
say-super-effective = Point faible !
say-not-very-effective = Simple éraflure.
say-pass = Passer

## Free Fight

say-guarded = { $scrapper } protège { $trainer }.
say-rage-spent = { $trainer } libère { $cost } de rage !
say-strike = { $scrapper } frappe { $target } avec { $attack } : −{ $damage }.
say-strike-power = { $scrapper } percute { $target } avec { $attack } : −{ $damage } !
say-strike-guarded = { $scrapper } effleure { $target } avec { $attack } : −{ $damage }.
say-strike-counter = { $scrapper } riposte ! { $target } perd { $damage } PV.
say-strike-immune = { $scrapper } tente { $attack }, sans effet sur { $target }.
say-strike-harmless = { $scrapper } tente { $attack }. { $target } ne sent rien.
say-outsped = { $scrapper } n’a pas le temps de frapper.
say-backlash = { $trainer } perd { $damage } PV par contrecoup.
say-furious = { $trainer } enrage : +{ $rage } de rage.
say-both-furious = Les deux enragent : +{ $rage } de rage.
say-order-trainer = { $attack } sur le patron
say-order-scrapper = { $attack } sur { $target }
say-order-defend = Défendre

## Classic

say-withdrew = { $trainer } remballe { $scrapper }.
say-item-used = { $trainer } fouille son carton : { $item }.
say-move-used = { $scrapper } tente { $attack } !
say-hindered-sleep = { $scrapper } ronfle encore.
say-hindered-freeze = { $scrapper } reste dans la glace.
say-hindered-paralysis = { $scrapper } se grippe.
say-flinched = { $scrapper } chancelle et ne peut pas agir !
say-recharging = { $scrapper } reprend son souffle.
say-missed = { $scrapper } rate son attaque.
say-unaffected = { $scrapper } s’en moque.
say-nothing-happened = Rien ne se passe.
say-hit = { $scrapper } perd { $damage } PV.
say-critical-hit = En plein mille ! { $scrapper } perd { $damage } PV.
say-hurt =
    { $cause ->
        [burn] { $scrapper } souffre de sa brûlure : −{ $damage }.
        [confusion] { $scrapper } se prend dans ses gants : −{ $damage } !
        [recoil] { $scrapper } subit le contrecoup : −{ $damage }.
       *[poison] { $scrapper } souffre du poison : −{ $damage }.
    }
say-afflicted-sleep = { $scrapper } s’endort.
say-afflicted-paralysis = { $scrapper } est paralysé !
say-afflicted-freeze = { $scrapper } est gelé !
say-afflicted-poison = { $scrapper } est empoisonné !
say-afflicted-toxic = { $scrapper } est gravement empoisonné !
say-afflicted-burn = { $scrapper } est brûlé !
say-cured =
    { $condition ->
        [sleep] { $scrapper } se réveille !
        [freeze] { $scrapper } dégèle !
        [paralysis] { $scrapper } n’est plus paralysé.
        [burn] { $scrapper } n’est plus brûlé.
       *[poison] { $scrapper } n’est plus empoisonné.
    }
say-confused = { $scrapper } est confus !
say-confusion-ended = { $scrapper } reprend ses esprits.
say-stat-atk = son Attaque
say-stat-def = sa Défense
say-stat-spa = son Attaque Spéciale
say-stat-spd = sa Défense Spéciale
say-stat-spe = sa Vitesse
say-stage-soars = { $scrapper } voit { $stat } bondir !
say-stage-rises = { $scrapper } voit { $stat } augmenter.
say-stage-highest = { $scrapper } a déjà { $stat } au maximum.
say-stage-lowest = { $scrapper } a déjà { $stat } au minimum.
say-stage-falls = { $scrapper } voit { $stat } baisser.
say-stage-plunges = { $scrapper } voit { $stat } chuter !
say-rain-started = Il pleut à travers le toit.
say-rain-stopped = Le toit ne fuit plus.
say-choice-switch = Faire entrer { $scrapper }
say-choice-send-out = Déballer { $scrapper }

## Endings

say-knock-out = { $loser } est K.O. : { $winner } l’emporte !
say-wipe-out = { $loser } n’a plus de cogneurs. { $winner } l’emporte !
say-won-by-forfeit = { $winner } gagne par forfait.
say-double-knock-out = Les deux patrons sont au tapis. Match nul !
say-no-scrapper-left = Plus aucun cogneur ne tient debout. Match nul !
say-turn-limit = Le temps est écoulé. Match nul !
say-forfeit = { $loser } perd par forfait : { $fault }.
say-fault-crashed = a planté
say-fault-timed-out = a dépassé son temps
say-fault-not-reading = n’a pas lu son entrée
say-fault-flooded-output = a inondé sa sortie standard
say-fault-flooded-errors = a inondé sa sortie d’erreur
say-fault-not-json = a écrit autre chose qu’un objet JSON
say-fault-wrong-id = a répondu avec le mauvais id
say-fault-illegal-choice = a fait un choix interdit
say-fault-resigned = a abandonné
say-fault-out-of-memory = a dépassé la mémoire permise
say-fault-out-of-disk = a dépassé l’espace disque permis
say-fault-too-many-processes = a lancé trop de processus et de fils d’exécution
say-fault-dropped = a été écarté pour avoir trop souvent dépassé son temps
say-fault-left = a quitté la salle

## A battle told in a terminal

say-team = { $trainer } aligne { $team }, et commence avec { $lead }.
say-turn = Tour { $turn }
say-trainer-standing = { $trainer } { $hp } PV, { $rage } de rage
say-left = { $count } en lice
say-reason = { $trainer }, { $choice } : { $reason }
say-unfinished = Le combat s’arrête ici, inachevé.
say-double-forfeit = Double forfait : personne ne marque.
say-fresh-legs = { $scrapper } a les jambes fraîches et agit en premier.
