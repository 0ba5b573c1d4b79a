## The battle screen.

turn = Tour
turn-number = Tour { $turn }
rage-amount = { $rage } de rage
rain-turns = Pluie : encore { $turns }
battle-thinking = { $name } réfléchit…
battle-skip = { $key } ou clic pour passer
hint-says = Indice : { $choice }
warning-power-ready = { $scrapper } : attaque puissante prête.

aim-trainer = Viser le patron
aim-pokemon = Viser le cogneur
aim-defend = Défendre
reply-trainer = te vise
reply-pokemon = vise ton cogneur
reply-defend = défend
reply-pass = passe
plate-basic = Base { $damage }
plate-power = Puiss. { $damage } ({ $cost } rage)

switch = Changer
pp-left = encore { $pp }
move-damage = { $low }–{ $high } dégâts
move-damage-fatal = { $low }–{ $high } K.O.
plate-healthy = Aucun statut
plate-speed = Vit. { $speed }
effectiveness-immune = Inoffensif
effectiveness-weak = Simple éraflure
effectiveness-neutral = Dégâts normaux
effectiveness-super = Point faible
stat-short-atk = Atq
stat-short-def = Déf
stat-short-spa = AtS
stat-short-spd = DéS
stat-short-spe = Vit

## Over the stage

banner-rumble = Tout doit disparaître !
banner-fight = COMBAT !
banner-knock-out = K.O. !
banner-double-knock-out = DOUBLE K.O. !
banner-draw = ÉGALITÉ
banner-forfeit = FORFAIT
pop-blocked = Bloqué
pop-counter = Riposte !
pop-critical = En plein mille !
pop-cured = Guéri
pop-flinched = Secoué
pop-miss = Raté
pop-nothing = Rien ne se passe
pop-recharging = Essoufflé
pop-too-slow = Trop lent !

## Team order and hot-seat

order-title = Ordre d'entrée
order-yours = { $name } : ton ordre d'entrée, tenu secret
order-theirs = { $name } : ses six cogneurs, dans un ordre inconnu
order-help = Fais glisser une carte, ou clique dessus puis sur sa nouvelle place.
order-own-keys = Appuie sur tes touches dans l’ordre de combat. { $key } mélange le reste.
order-lock-in = Valider
order-waiting = En attente de l'autre coin…
locked-in = Validé
hand-over-next = À { $name } de choisir
hand-over-look-away = { $name }, ne regarde pas.
hand-over-ready = Je suis { $name } : voir
hand-over-both-in = Les choix sont validés
hand-over-both-look = Tout le monde peut regarder.

## Pausing and leaving

paused = Pause
resume = Reprendre
leave = Quitter
leave-title = Quitter ce combat ?
leave-saved = Il est sauvegardé : reprends-le avec « Continuer », à l'écran titre.
leave-unsaved = Il ne sera pas gardé.
leave-stay = Rester
leave-for-now = Finir plus tard
leave-give-up = Abandonner
leave-abandon = Y renoncer
benches-title = Les équipes
benches-order-hidden = L'ordre à venir est caché

## Watching

play = Lecture
viewer-non-stop = En continu
viewer-odds = Les chances de chaque choix de { $name }
viewer-position = Position dans le combat
viewer-take-over = Prendre la main ici
viewer-take-over-text = Quel coin veux-tu jouer ? Ce combat ne comptera pas dans ton palmarès.
viewer-win-chance = Chances de gagner

## The first battle


## Result

result-wins = { $name } gagne
result-draw = Match nul
result-double-knock-out = Les deux coups ont porté en même temps : personne ne gagne. En Championnat, le cogneur le plus rapide frappe en premier, et cela arrive rarement.
result-health = Évolution des PV
result-goal-met = Objectif atteint !
result-goal-missed = Objectif manqué
result-series-won = { $name } remporte la série { $wins }–{ $losses }
result-score = { $draws ->
    [0] { $first } { $a } – { $b } { $second }
    [one] { $first } { $a } – { $b } { $second } ({ $draws } nul)
   *[other] { $first } { $a } – { $b } { $second } ({ $draws } nuls)
}
result-next-battle = Combat suivant
result-rematch = Revanche
result-swap-teams = Inverser équipes
result-try-championship = Essayer Championnat
result-against-improved = Contre Améliorée
last-turn = Tour passé : { $choice }
power-ready = Puissante prête
aim-trainer-power = Puissante : patron
aim-pokemon-power = Puissante : cogneur
card-damage = { $damage } dégâts
card-knock-out = { $damage } : K.-O.
card-block = Bloque ¾
card-guarded = { $damage } contre une garde
card-counter = d’un coup sur toi, puis riposte
card-needs-rage = Demande { $cost } de rage
help-trainer = { $scrapper } vise l’autre patron avec { $attack }. À 0 PV, il a perdu.
help-pokemon = { $scrapper } vise son cogneur avec { $attack }. Une garde n’en arrête qu’un quart.
help-defend = { $scrapper } se place devant toi. Si l’autre se défend aussi, les deux cogneurs récupèrent un peu.
help-trainer-power = Pour { $cost } de rage, { $scrapper } déchaîne { $attack } sur l’autre patron.
help-pokemon-power = Pour { $cost } de rage, { $scrapper } déchaîne { $attack } sur son cogneur.
help-move = { $name } ({ $figures }) : { $description }
replies-if = Si l’adversaire…
reply-trainer-power = se déchaîne sur toi
reply-pokemon-power = se déchaîne sur ton cogneur
replies-out = −{ $damage }, K.-O.
replies-unhurt = indemne
replies-heals = +{ $amount } PV
replies-loses = −{ $damage } PV
replies-backlash = La perte d’un patron comprend { $backlash } de contrecoup quand son cogneur est K.-O.
bench-takes = Subit jusqu’à { $factor }
log-title = Le combat jusqu’ici
order-placed = { $count } sur 6 placés
result-grade = Tours : { $turns } (objectif { $par }) · Indices : { $hints }
tips-off = Plus de conseils
tips-done = Compris
tip-order = Tes six combattent un par un, en partant du haut. Chacun reste jusqu’à son K.-O., et l’adversaire ignore qui suit.
tip-orders = Mets l’autre patron K.-O. pour gagner. Chacun choisit une carte en secret, et les deux ordres se jouent ensemble.
tip-power = Ta rage monte à chaque tour, et suffit maintenant pour l’attaque puissante : les deux cartes orange. Une garde l’amortirait.
tip-foe-power = Son attaque puissante est prête. Défends-toi au tour où elle te vise, et elle sera presque perdue.
tip-replies = Pointe le petit tableau d’une carte pour voir son effet contre chaque réponse. { $replies } le garde ouvert.
tip-backlash = Avec ces règles, un patron perd des PV quand son cogneur est K.-O., et aucune garde n’y peut rien.
tip-speed = Le cogneur le plus rapide frappe en premier. Celui qui tombe avant son tour ne fait rien.
tip-types = Le type d’une attaque peut doubler ou diviser ses dégâts sur un cogneur. Les cartes en tiennent compte, et { $chart } ouvre la table.
tip-moves = Mets tous ses cogneurs K.-O. pour gagner. Chacun choisit en secret, et le plus rapide agit d’abord. Pointe un coup pour lire son effet.
tip-switch = Changer prend ton tour, et le nouveau venu encaisse le coup. Cela paie s’il résiste à ce qui arrive.
tip-stages = Une statistique a changé : regarde la plaque du cogneur. +2 la double et −2 la divise par deux, tant qu’il reste sur le ring.
tip-replace = Choisis qui entre ; cela ne coûte pas de tour. ×2 à côté d’un coup signifie des dégâts doublés sur son cogneur.
move-see-below = Aucun dégât. Pointe-le pour lire son effet.
level-short = N. { $level }
quirk-named = { $name } — { $line }
quirk-heading = Manie, en Ligue
pop-hp = { $change } PV
pop-rage = { $change } rage
tip-quirks = Chaque cogneur a une manie, en rose près de sa plaque. Elle agit toute seule, et les cartes en tiennent déjà compte.
tip-keepsakes = Ton souvenir agit comme une manie, quel que soit le cogneur sur le ring. La fiche des équipes montre les tiens et les siens.
pop-boost = Prochain coup { $change }
pop-shield = Bouclier { $change }
pop-padding = Rembourrage { $change }
move-harmless = Aucun dégât
pop-fresh-legs = Jambes fraîches !
plate-fresh-legs = Jambes fraîches
tip-fresh-legs = Jambes fraîches : un remplaçant agit en premier à son premier tour. Si les deux sont nouveaux, c’est le plus rapide.
