## Pourquoi une IA a fait son choix.

reason-at-random = Choisi au hasard
reason-searched = Sa recherche lui donne { $percent } % de chances de gagner
reason-explored = A essayé { $lines } suites de coups, et se donne { $percent } % de chances de gagner
reason-habit = A repéré une habitude : s'attend à « { $choice } » { $percent } % du temps
reason-unknown = Aucune raison donnée

## Free Fight

reason-always-trainer = Vise toujours le patron
reason-power-when-affordable = Lance l'attaque puissante dès que sa rage le permet
reason-winning-blow = Ce coup peut gagner le combat
reason-trades-knock-outs = Ne peut pas échapper au K.O. et rend coup pour coup
reason-avoids-knock-out = Évite un K.O. probable
reason-blunts-power = S'attend à une attaque puissante et l'amortit
reason-guard-pays = Défendre et contrer rapporte le plus
reason-scrapper-pays = Affaiblir le cogneur rapporte le plus
reason-trainer-pays = Frapper le patron rapporte le plus
reason-mixing = Varie son jeu pour rester imprévisible

## Classique

reason-super-effective-type = Le type de { $name } semble viser un point faible
reason-any-move = Aucun point faible en vue : toute capacité fera l'affaire
reason-priority-knock-out = { $name } met K.O. en premier
reason-knock-out = { $name } devrait mettre K.O.
reason-heal = Moins de 30 % de PV : se soigne avec { $name }
reason-status = Assez en forme pour consacrer un tour à { $name }
reason-most-damage = { $name } devrait infliger le plus de dégâts
reason-trick = L'astuce demande { $name }
reason-trick-switch = L'astuce demande de changer de cogneur
reason-prediction = { $switches } changements de suite : vise { $target }. { $why }
reason-potion-by-chance = Pose une Rustine un tour sur quatre, quels que soient ses PV
reason-potion-when-low = Moins de 30 % de PV : c'est l'heure d'une Rustine
reason-cure-when-healthy = Assez en forme pour mériter un soin
reason-next-in-line = Le suivant dans l'ordre de l'équipe
reason-points = Points contre { $foe } : { $scores }
