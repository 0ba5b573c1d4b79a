## Pourquoi une IA a fait son choix.

reason-at-random = Choisi au hasard
reason-habit = A repéré une habitude : s’attend à « { $choice } » { $percent } % du temps
reason-unknown = Aucune raison donnée

## Free Fight

reason-always-trainer = Vise toujours le patron
reason-power-when-affordable = Lance l’attaque puissante dès que sa rage le permet
reason-winning-blow = Ce coup peut gagner le combat
reason-trades-knock-outs = Ne peut pas échapper au K.O. et rend coup pour coup
reason-avoids-knock-out = Évite un K.O. probable
reason-blunts-power = S’attend à une attaque puissante et l’amortit
reason-guard-pays = Juge plus payant de défendre pour contrer
reason-scrapper-pays = Juge plus payant d’affaiblir le cogneur
reason-trainer-pays = Juge plus payant de frapper le patron
reason-mixing = Varie son jeu pour rester imprévisible

## Classique

reason-super-effective-type = Par son type, { $name } devrait toucher un point faible
reason-any-move = Aucun point faible en vue : toute capacité fera l’affaire
reason-priority-knock-out = { $name } met K.O. en premier
reason-knock-out = { $name } devrait mettre K.O.
reason-heal = Moins de 30 % de PV : se soigne avec { $name }
reason-status = Assez en forme pour consacrer un tour à { $name }
reason-most-damage = { $name } devrait infliger le plus de dégâts
reason-trick = L’astuce demande { $name }
reason-trick-switch = L’astuce demande de changer de cogneur
reason-prediction = { $switches } changements de suite : vise { $target }. { $why }
reason-potion-by-chance = Pose une Rustine un tour sur quatre, quels que soient ses PV
reason-potion-when-low = Moins de 30 % de PV : c’est l’heure d’une Rustine
reason-cure-when-healthy = Assez en forme pour mériter un soin
reason-next-in-line = Le suivant sur la liste
reason-replacement-strikes-first = { $scrapper } a un coup rapide qui devrait achever { $foe }
reason-replacement-knocks-out = { $scrapper } devrait mettre { $foe } K.O. d’un coup
reason-replacement-weak-spot = { $scrapper } peut toucher { $foe } à son point faible
reason-replacement-resists = { $scrapper } a le bon type pour résister à { $foe }
reason-replacement-no-worse = { $scrapper } vaut bien les autres face à { $foe }

## Master

reason-far-behind = Se voit en grand danger
reason-behind = Se voit à la traîne
reason-close = Juge le combat serré
reason-ahead = Se voit en tête
reason-far-ahead = Se voit largement en tête
reason-plan = { $outlook }, et { $plan }
plan-hits-trainer = vise directement { $foe }
plan-saves-rage = frappe { $foe } en gardant sa rage
plan-spends-rage = déchaîne sa rage sur { $foe }
plan-braces = se prépare à encaisser l’attaque puissante
plan-guards = se couvre pour contrer
plan-finishes = tente d’achever { $target }
plan-wears-down = affaiblit { $target }
plan-expects-switch = parie sur un changement
plan-mends = prend un tour pour se réparer
plan-hampers = cherche à gêner { $target }
plan-sets-up = prépare les tours à venir
plan-counts-on = compte sur { $scrapper }
