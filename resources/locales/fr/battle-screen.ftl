## The battle screen.

turn = Tour
turn-number = Tour { $turn }
rage-amount = { $rage } de rage
battle-thinking = { $name } réfléchit…
battle-skip = { $key } ou clic pour passer
hint-says = Indice : { $choice }. Le coach { $plan }.

aim-trainer = Direct au patron
aim-pokemon = Direct au cogneur
aim-defend = Défendre
reply-trainer = Direct sur toi
reply-pokemon = Direct sur ton cogneur
reply-defend = L’autre défend
reply-pass = L’autre passe

switch = Changer
pp-left = encore { $pp }
plate-speed = Vit. { $speed }
effectiveness-immune = Inoffensif
effectiveness-weak = Simple éraflure
effectiveness-neutral = Dégâts normaux
effectiveness-super = Point faible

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

## Team order and hot-seat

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
leave-saved = Il est sauvegardé : reprends-le avec « Continuer », à l’écran titre.
leave-unsaved = Il ne sera pas gardé.
leave-stay = Rester
leave-for-now = Finir plus tard
leave-give-up = Abandonner
leave-abandon = Y renoncer
benches-title = Les équipes
benches-order-hidden = L’ordre de passage est caché

## Watching

play = Lecture
viewer-non-stop = En continu
viewer-odds = Probabilités : { $name }
viewer-position = Position dans le combat
viewer-take-over = Prendre la main ici
viewer-take-over-text = Quel coin veux-tu jouer ? Ce combat ne comptera pas dans ton palmarès.
viewer-win-chance = Chances de gagner

## The first battle


## Result

result-wins = { $name } gagne
result-draw = Match nul
result-double-knock-out = Les deux coups ont porté en même temps : personne ne gagne. En Championnat, le cogneur le plus rapide frappe en premier, et cela arrive rarement.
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
result-swap-teams = Échanger les camps
result-try-championship = Essayer Championnat
result-against-improved = Contre l’IA améliorée
last-turn = Tour précédent : { $choice }
last-turn-reason = Pourquoi : { $reason }
power-ready = Pleine puissance
power-at = Puissance à { $cost }
aim-trainer-power = Puissance au patron
aim-pokemon-power = Puissance au cogneur
replies-if = Et si…
reply-trainer-power = Puissance sur toi
reply-pokemon-power = Puissance sur ton cogneur
replies-out = K.O.
replies-unhurt = indemne
replies-heals = +{ $amount } PV
replies-loses = −{ $damage } PV
log-title = Le combat jusqu’ici
result-grade = Tours : { $turns } (objectif { $par }) · Indices : { $hints }
tips-off = Sans conseils
tips-done = Compris
tip-order = Tes six combattent un par un, en partant de la gauche. Chacun reste jusqu’à son K.O., et l’adversaire ignore qui suit.
tip-orders = Mets l’autre patron K.O. pour gagner. Chacun choisit une carte en secret, puis les deux ordres s’exécutent.
tip-power = Ta rage monte à chaque tour, et suffit maintenant pour l’attaque puissante : les bandeaux 4 et 5.
tip-foe-power = Son attaque puissante est prête. Défends-toi au tour où elle te vise, et tu en bloqueras l’essentiel.
tip-backlash = Quand un cogneur tombe K.O., son patron perd aussi des PV. C’est le contrecoup, et aucune garde n’y peut rien.
tip-speed = Le cogneur le plus rapide frappe en premier. Celui qui tombe avant son tour ne fait rien.
tip-types = Le type d’une attaque peut doubler ses dégâts sur un cogneur, ou les réduire de moitié. Tous les chiffres en tiennent compte.
tip-moves = Mets tous les cogneurs adverses K.O. pour gagner. Chacun choisit une capacité en secret, et le plus rapide agit d’abord.
tip-switch = Changer prend ton tour, et le nouveau venu encaisse le coup. Cela paie s’il résiste à ce qui arrive.
tip-stages = Une statistique a changé : regarde la plaque du cogneur. +2 la double et −2 la divise par deux, tant qu’il reste sur le ring.
tip-replace = Choisis qui entre : cela ne coûte pas de tour. Chaque carte montre les dégâts infligés et subis face au cogneur adverse.
quirk-named = { $name } : { $line }
pop-hp = { $change } PV
pop-rage = { $change } rage
tip-quirks = Chaque cogneur a une manie, qui agit toute seule. Les chiffres en tiennent compte aussi.
tip-keepsakes = Tes souvenirs sont dans ton coin. Chacun agit comme une manie, et sursaute quand il sert.
pop-boost = Prochain coup { $change }
pop-shield = Bouclier { $change }
pop-padding = Rembourrage { $change }
pop-fresh-legs = Jambes fraîches !
plate-fresh-legs = Jambes fraîches
tip-fresh-legs = Jambes fraîches : un remplaçant agit en premier à son premier tour. Si les deux sont nouveaux, c’est le plus rapide.
hint-expects = Il s’attend à « { $reply } » en face, { $percent } % du temps.
pop-no-blow = Aucun coup
banner-double-forfeit = Double forfait
replies-out-backlash = K.O., contrecoup { $backlash }
tip-inspect = Pour en savoir plus sur une carte ou une plaque : touche { $inspect }, clic droit ou appui long.

## The line-up

lineup-title = Qui entre en premier ?
lineup-title-of = { $name }, qui entre en premier ?
lineup-their-six = Les six d’en face, en duel contre { $scrapper }
lineup-help = Le nº 1 entre en premier. Fais glisser une carte, ou choisis-la puis choisis sa place.
lineup-put-first = { $scrapper } en tête
lineup-beats = En duel, { $scrapper } en bat { $count } sur 6 et perd contre { $losses }.
lineup-best = Ouvre avec { $scrapper }, qui en bat { $count } sur 6 et perd contre { $losses }. Chacun des six peut entrer en premier.
lineup-score = Gagne { $count }, perd { $losses }
lineup-best-tag = Idéal en tête
lineup-own-keys = Appuie sur tes touches dans l’ordre de passage voulu. Celle-ci mélange le reste :
lineup-placed = Placés : { $count } sur 6
lineup-waiting = On attend l’autre coin…
lock-in = Valider
verdict-wins = Tu gagnes
verdict-close = Serré
verdict-loses = Tu perds
attack-jab-short = Direct
attack-power-short = Puiss.

## Results

result-badge = Un badge pour avoir battu { $name } ! Il est accroché au Palmarès.
result-practice = Entraînement : ce combat ne compte pas
tool-teams = Équipes
lineup-power-cost = Son attaque puissante coûte { $cost } de rage.
