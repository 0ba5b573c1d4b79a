## The battle screen.

turn = Tour
turn-number = Tour { $turn }
rage-amount = Rage { $rage }
rain-turns = Pluie : encore { $turns }
battle-thinking = { $name } réfléchit…
battle-skip = { $key } ou clic pour passer
hint-says = Indice : { $choice }
warning-power-ready = { $scrapper } : attaque puissante prête.
warning-replace = Choisis qui monte sur le ring.

aim-trainer = Attaquer le patron
aim-pokemon = Attaquer le cogneur
aim-defend = Défendre
preview-if = Si l'autre
preview-take = Subis
preview-deal = Infligés
reply-trainer = te vise
reply-pokemon = vise cogneur
reply-defend = défend
reply-pass = passe
plate-basic = Base { $damage }
plate-power = Puiss. { $damage } ({ $cost } rage)

switch = Changer
pp-left = PP { $pp }/{ $max }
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
order-own-keys = Appuie sur tes touches dans l'ordre où tes cogneurs doivent combattre. { $key } laisse les autres en place.
order-lock-in = Valider
order-waiting = En attente de l'autre coin…
locked-in = Validé
hand-over-next = { $name }, à toi de choisir
hand-over-look-away = { $name }, ne regarde pas.
hand-over-ready = Je suis { $name } : voir
hand-over-both-in = Les choix sont validés
hand-over-both-look = Tout le monde peut regarder.
hand-over-reveal = Révéler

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
viewer-odds = Probas
viewer-position = Position dans le combat
viewer-take-over = Prendre la main ici
viewer-take-over-text = Quel coin veux-tu jouer ? Ce combat ne comptera pas dans ton palmarès.
viewer-win-chance = Chances de gagner

## The first battle

tutorial-step = Conseil { $step }/{ $steps }
tutorial-trainer = Mets l'autre patron K.O. pour gagner. L'attaquer est le plus direct. Chaque carte montre les dégâts subis et infligés selon sa réponse secrète.
tutorial-scrapper = Attaquer le cogneur contourne la défense, et un patron sans cogneur ne peut plus répliquer.
tutorial-defend = Défendre réduit au quart une attaque sur ton patron, et tu ripostes. Fais-le quand tu sens venir un gros coup.
tutorial-rage = Ta rage monte à chaque tour. Dès qu'elle suffit, choisis ici ton attaque puissante, puis donne un ordre. « 45/80 » : l'attaque adverse, de base ou puissante.
tutorial-skip = Passer le tuto
tutorial-done = Compris

## Result

result-wins = { $name } gagne
result-draw = Match nul
result-decisive = Le coup décisif : { $blow }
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
