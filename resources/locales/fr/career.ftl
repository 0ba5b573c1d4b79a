## Halls, tiers and past runs

career-hall-village = La salle des fêtes
career-hall-car-boot = Le vide-grenier
career-hall-auction = La salle des ventes
career-tier = Niveau { $tier }
career-handicap-1 = Aucun handicap.
career-handicap-2 = Les habitudes tiennent à { $percent } %, et chaque rival a un souvenir.
career-handicap-3 = Les habitudes tiennent à { $percent } %, et tout rival lu peut en changer.
career-handicap-4 = Chaque adversaire cache une habitude, et anticipe comme un caïd.
career-handicap-5 = Tu pars avec une seule vie.
career-past-cleared = { $defeats ->
    [0] Bouclée, sans défaite
    [one] Bouclée, avec une défaite
   *[other] Bouclée, avec { $defeats } défaites
}
career-past-ended = { $wins ->
    [0] Finie sans victoire
    [one] Finie après une victoire
   *[other] Finie après { $wins } victoires
}
career-result-line = Jumble Jab { $code } · Niveau { $tier } · { $result } · Score { $score }
career-code-malformed = Un code a douze lettres et chiffres, en trois groupes de quatre.
career-code-mistyped = Le compte n’y est pas : ce code a une lettre ou un chiffre de travers.
career-code-old = Ce code date d’avant la version 0.2, ou il est incomplet. La Carrière a changé depuis : un ancien code ne peut plus donner la même tournée.

## Habits and house rules

habit = { $when }, { $does }
habit-odds = { $habit } ({ $percent } %)
habit-resting = { $habit } (pas ce tour)
habit-aim-trainer = te vise
habit-aim-scrapper = vise ton cogneur
habit-aim-defend = défend
habit-hidden = { $left ->
    [one] Habitude cachée : à voir encore une fois
   *[other] Habitude cachée : à voir deux fois
}
habit-count = { $habit } : bien lu { $read } fois sur { $shown }.
tell-odd-turn = Aux tours impairs
tell-even-turn = Aux tours pairs
tell-first-of-three = Aux tours 1, 4, 7…
tell-power-ready = Puissance prête
tell-foe-power-ready = Si ta puissance est prête
tell-after-scrapper = Après avoir visé ton cogneur
tell-foe-unhurt = Si le tien est indemne
tell-hurt = Si son cogneur a mal
tell-entering = Quand son cogneur entre
tell-foe-entering = Quand le tien entre
house-rule-tough = Chaque cogneur a 50 % de PV en plus.
house-rule-quiet-start = Pas d’attaque puissante avant le tour { $turn }.
house-rule-double-backlash = Contrecoup doublé.
house-rule-slower-first = Le cogneur le plus lent agit d’abord.
house-rule-no-types = Les types ne comptent pas.
house-rule-no-fresh-legs = Un remplaçant ne frappe pas en premier : seule la vitesse compte.
reason-out-of-habit = La force de l’habitude
reason-bluff = Un bluff
say-read = { $reader } voit venir { $other } : bien lu, coup doublé !
say-habit-spotted = { $trainer } a trahi une habitude cachée.
say-habit-changed = Trois lectures de suite : { $trainer } change une habitude.

## Scrappers and upgrades

career-stars = { $stars ->
    [one] Une étoile
   *[other] { $stars } étoiles
}
career-stars-note = Chaque étoile ajoute { $percent } % de ses PV et dégâts de base. Achète son jumeau pour une de plus.
career-room = Origine
career-dents = Bosses : { $dents }
career-dents-note = Chaque K.O. laisse une bosse, qui coûte { $percent } % de ses PV. Un combat sur le banc en efface une.
career-tired = Fatigue : { $steps }
career-tired-note = { $turns } tours dans un combat ajoutent un cran, qui coûte { $percent } % de ses dégâts et de sa vitesse. Seul un combat entier sur le banc l’efface.
career-repair = Colle et ruban
career-upgrade-padding = Rembourrage
career-upgrade-padding-gain = +{ $amount } % de PV
career-upgrade-weights = Plombs
career-upgrade-weights-gain = +{ $amount } % de dégâts
career-upgrade-castors = Roulettes
career-upgrade-castors-gain = +{ $amount } de vitesse
career-upgrade-spring = Ressort neuf
career-upgrade-spring-gain = une attaque puissante qui coûte jusqu’à { $amount } de moins

## Keepsakes and boxes. A line is a quirk's sentence, whose "it" is the scrapper.

keepsake-for-room-trio = À trois de même origine : { $line }
keepsake-for-type-pair = À deux du même type : { $line }
keepsake-most-pennies = { $most } comptent au plus.
keepsake-when-read = Quand tu réussis une lecture
keepsake-when-enter = Quand un de tes cogneurs entre
keepsake-when-turn-start = En début de tour
keepsake-when-defend = Quand ton cogneur défend
keepsake-when-attack = Quand ton cogneur attaque
keepsake-when-counter = Quand ton cogneur riposte
keepsake-when-hit = Quand on frappe ton cogneur
keepsake-when-trainer-hit = Quand on te frappe
keepsake-when-faint = Quand ton cogneur tombe K.O.
keepsake-when-knock-out = Quand le cogneur adverse tombe K.O.
keepsake-when-turn-end = En fin de tour
keepsake-do-rage = tu gagnes { $amount } de rage
keepsake-do-steal = tu voles { $amount } de rage
keepsake-do-heal = ton cogneur récupère { $amount } PV
keepsake-do-heal-trainer = tu récupères { $amount } PV
keepsake-do-shield = tu gagnes { $amount } de bouclier
keepsake-do-first = ton cogneur agit en premier
keepsake-do-cushion = tu subis { $amount } de contrecoup en moins
keepsake-each-penny = { $every ->
    [one] Et ce, par sou en poche au début du combat.
   *[other] Et ce, par tranche de { $every } sous en poche au début du combat.
}
keepsake-each-keepsake = { $every ->
    [one] Et ce, pour chacun de tes souvenirs.
   *[other] Et ce, par lot de { $every } souvenirs que tu as.
}
keepsake-each-dent = { $every ->
    [one] Et ce, pour chacune de ses bosses.
   *[other] Et ce, toutes les { $every } bosses qu’il a.
}
keepsake-each-read = { $every ->
    [one] Et ce, par lecture aux combats passés de la tournée.
   *[other] Et ce, toutes les { $every } lectures aux combats passés de la tournée.
}
keepsake-now = Pour l’instant, cela fait { $most }.
keepsake-now-carried = Pour l’instant, cela fait { $count } de tes six.
modifier-hp = Tes cogneurs ont { $change } % de PV.
modifier-damage = Tes cogneurs font { $change } % de dégâts.
modifier-speed = Tes cogneurs ont { $change } de vitesse.
modifier-read-pay = { $amount ->
    [one] Chaque lecture paie un sou de plus.
   *[other] Chaque lecture paie { $amount } sous de plus.
}
modifier-win-pay = Chaque victoire paie { $amount } sous de plus.
modifier-interest = Après chaque combat, gagne un sou pour { $every } mis de côté, jusqu’à { $most }.
modifier-discount = { $amount ->
    [one] À l’étal, tout coûte un sou de moins.
   *[other] À l’étal, tout coûte { $amount } sous de moins.
}
modifier-free-rummages = À chaque étal, tes { $amount } premières fouilles sont gratis.
modifier-shelf = { $amount ->
    [one] Tu peux garder un souvenir de plus.
   *[other] Tu peux garder { $amount } souvenirs de plus.
}
modifier-twins = L’étal ne vend que des jumeaux de tes six, et un jumeau renforce son cogneur.
modifier-no-dents = Un K.O. ne cabosse jamais tes cogneurs.
modifier-tireless = Tes cogneurs sont infatigables sur le ring.
modifier-foresight = En face, ni bluff, ni habitude cachée ou changée.

## Feats

feat-first-win = Première vente
feat-regular = Client fidèle
feat-old-hand = Vieux routier
feat-fixture = Dans les meubles
feat-mind-reader = À livre ouvert
feat-well-read = Rat de bibliothèque
feat-rattled = Tic en toc
feat-nest-egg = Bas de laine
feat-deep-digger = Jusqu’aux coudes
feat-star-turn = Tête d’affiche
feat-tinkerer = Roi de la bricole
feat-one-horse-race = Cavalier seul
feat-close-shave = À un cheveu
feat-all-hands = Tous sur le pont
feat-well-loved = Dans son jus
feat-full-shelf = Nid à poussière
feat-hard-bargain = Dur en affaires
feat-mint-condition = État neuf
feat-sold-out = Stock épuisé
feat-going-up = La cote monte
goal-wins = { $goal ->
    [one] Gagne un combat.
   *[other] Gagne { $goal } combats, toutes tournées confondues.
}
goal-tier-cleared = Boucle le niveau { $goal }.
goal-run-reads = Réussis { $goal } lectures en une tournée.
goal-hard-wins = Gagne { $goal } combats difficiles en une tournée.
goal-pennies = Aie { $goal } sous en poche.
goal-keepsakes = Possède { $goal } souvenirs.
goal-rummages = Fouille { $goal } fois le même étal.
goal-dents = Cumule { $goal } bosses dans ton équipe.
goal-stars = Aie un cogneur à { $goal } étoiles.
goal-upgrades = Améliore { $goal } fois le même cogneur.
goal-bout-reads = Réussis { $goal } lectures en un combat.
goal-habits-changed = Force un adversaire à changer d’habitude.
goal-knock-outs = En un combat, mets { $goal } rivaux K.O. avec un seul cogneur.
goal-scrappers-used = Gagne un combat en faisant entrer { $goal } cogneurs.
goal-hp-left = Gagne un combat en gardant { $goal } % de tes PV.
goal-hp-lost = Gagne un combat après avoir perdu { $goal } % de tes PV.

## The command and the save

career-cleared = Tournées bouclées par { $name } au niveau { $tier } : { $cleared } sur { $runs }
career-rate = Taux : { $rate } %, avec un intervalle de confiance à 95 % de { $low } % à { $high } %
career-bouts = Combats gagnés : { $won }, nuls : { $drawn }, perdus : { $lost }
career-means = Par combat, en moyenne : cogneurs entrés : { $used }, lectures : { $reads }
career-endings = Tournées finies avec 0 à 9 victoires : { $counts }
career-interrupted = Interrompu après { $played } tournées sur { $planned }.
career-rival-in-classic = Les adversaires de la Carrière ne jouent qu’à Free Fight.
holds-career = La Carrière d’un joueur. Plus haut niveau ouvert : { $tier }. Tournées passées : { $runs }.
holds-run = La tournée { $code } est en cours. Victoires : { $wins }. Défaites : { $defeats }.
problem-career-id = La Carrière n’a rien du nom de « { $id } » qui aille ici.
problem-career-run = Son étape, son équipe et ses résultats ne concordent pas.
problem-career-content = Lecture impossible : { $error }.
