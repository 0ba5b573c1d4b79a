## The window's menus.

back = Retour
cancel = Annuler
close = Fermer
fight = Combat !
menu = Menu
next = Suivant
off = Non
ok = OK
on = Oui
open-file = Ouvrir…
percent = { $value } %
previous = Précédent
search = Chercher
problem-title = Il y a un problème
notice-play-goes-on = Tu peux continuer à jouer.
corner-a = Coin rouge
corner-b = Coin bleu
key-space = Espace
key-escape = Échap

files-up = Dossier parent
files-type-path = Ou tape un chemin
files-use-folder = Choisir ce dossier

## Title

title-continue = Continuer
title-play = Jouer
title-two-players = Deux joueurs
title-watch = Regarder
title-challenges = Défis
title-replays = Replays
title-teams = Équipes
title-catalogue = Catalogue
title-records = Palmarès
title-how-to-play = Comment jouer
title-settings = Options
title-quit = Quitter
continue-program-title = Lancer un programme ?
continue-program =
    Ce combat se jouait contre un programme. Le reprendre lance cette commande sur ton ordinateur :

    { $command }
continue-program-start = Lancer

## Set-up

set-up-title = Prépare le combat
set-up-video-game = Capacités et changements
set-up-teams = Équipes
set-up-length = Durée
set-up-secrecy = Ordres secrets
set-up-roster = Effectif
set-up-items = Objets du rival
set-up-items-blurb = Une IA rivale a ce nombre de Rustines, et autant de Cirages.
set-up-open-rules = Ouvrir des règles
set-up-open-roster = Ouvrir un effectif
blurb-original = Ordres secrets et rage. Viens à bout des 500 PV du patron adverse.
blurb-championship = 800 PV. Types et vitesse comptent, et chaque K.O. blesse le patron.
blurb-classic = Six contre six, avec capacités, stats, statuts et changements.
blurb-custom = Free Fight avec les règles de ton propre fichier.
rules-figures = { $hp } PV, contrecoup : { $backlash }, types : { $types }, vitesse : { $speed }, { $turns } tours max.
seat-person = Humain
seat-program = Programme
seat-program-missing = Saisis la commande qui lance ton bot, par exemple : python3 my_bot.py
blurb-random = Fait tout ce que les règles permettent. Pour s’échauffer.
blurb-simple = N’a qu’un plan et s’y tient. Trouve la faille.
blurb-improved = Connaît les ficelles et cache bien son jeu.
blurb-master = Anticipe les coups et apprend tes habitudes.
teams-dealt = Au hasard
teams-drafted = Draft
teams-saved = Perso
teams-dealt-at-random = Tirée au hasard
length-single = Un combat
length-best-of-three = En 2 victoires
secrecy-hand-over = Tour à tour
secrecy-own-keys = Touches ou manettes
secrecy-hand-over-blurb = Vous vous relayez devant l’écran, qui est masqué entre-temps.
secrecy-own-keys-blurb = Plus rapide : chacun a ses touches ou sa manette, et l’écran affiche seulement « Validé ».
roster-built-in = Intégré

draft-title = Draft
draft-turn = { $name } choisit
draft-done = Les équipes sont prêtes
draft-too-few = Il faut { $needed } cogneurs pour un draft, et cet effectif en a { $found }.

## Cogneurs

fainted = K.O.
hp-amount = { $hp } PV
pp-amount = Utilisations : { $pp }.
level = Niveau { $level }
level-and-speed = Niveau { $level } · Vitesse { $speed }
attack-basic = Direct
attack-power = Attaque puissante
damage-for-rage = { $damage } ({ $cost } de rage)
damage-and-cost = { $cost ->
    [0] { $damage } dégâts · gratuit
   *[other] { $damage } dégâts · { $cost } de rage
}
catalogue-number = N° { $number }
catalogue-search = Nom ou numéro
catalogue-nothing = Aucun cogneur trouvé.

## Teams

teams-none = Pas encore d’équipe. Crée ou importe la tienne.
teams-new = Nouvelle équipe
teams-default-name = Équipe { $number }
teams-import = Importer fichier
teams-paste = Coller une équipe
teams-paste-hint-free-fight = Colle une liste JSON de six noms ou entrées d’effectif.
teams-paste-hint-classic = Colle une équipe au format Showdown, ou en JSON.
teams-read = Importer
teams-edit = Modifier
teams-export = Exporter
teams-exported = L’équipe est dans le presse-papiers, et dans { $path }
builder-title = Éditeur d’équipe
builder-name = Nom
builder-save = Enregistrer
builder-missing = Encore { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}
builder-earlier = Avancer
builder-remove = Retirer
builder-add-move = + Capacité
builder-choose-move = Choisis une capacité
builder-forget-move = Oublier la capacité
builder-imported = Équipe importée, mais pas en entier
builder-unsaved = Quitter sans enregistrer ?
builder-unsaved-text = Les modifications de l’équipe seront perdues.
builder-stay = Rester
builder-discard = Ne pas garder

## Challenges

briefing-flaw = La faille
briefing-hint = Indice
briefing-team-a = Ton équipe
briefing-team-b = L’équipe adverse
challenge-rival-ai = L’IA adverse
challenge-watch-trick = Voir l’astuce
challenge-watch = Regarder les IA
debrief = Bilan
debrief-title = Bilan : { $rival }
debrief-against = Contre l’IA { $ai }
debrief-simulating = 1 000 combats en cours…
debrief-trick-wins = Victoires de l’astuce, simulées à l’instant
debrief-stand-in-wins = Victoires de l’IA améliorée à ta place, simulées à l’instant
debrief-out-of = { $wins } sur { $battles }
debrief-per-battle = En moyenne, par combat
debrief-turns = Tours
debrief-faints = Cogneurs adverses mis K.O.
debrief-items = Le rival utilise : { $item }
debrief-done = Retour aux défis

## Replays and records

replays-open = Ouvrir un replay
replays-none = Tous les combats que tu termines sont gardés ici.
replays-versus = { $a } vs { $b }
replays-damaged = Illisible : clique pour savoir pourquoi
replays-unfinished = Inachevé
turn-count = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
ago-minutes = { $count ->
    [0] À l’instant
   *[other] Il y a { $count } min
}
ago-hours = Il y a { $count } h
ago-days = { $count ->
    [1] Hier
   *[other] Il y a { $count } jours
}
records-wins = Victoires
records-draws = Nuls
records-losses = Défaites

## Review

review-title = Analyse
review-chance-of = Chances de gagner : { $name }
review-thinking = Le coach analyse le combat…
review-nothing = Ni choix coûteux, ni retournement soudain.
review-watch = Revoir d’ici
review-retry = Rejouer d’ici

## How to play

how-title-aim = Mets le patron K.O.
how-aim = Chaque patron se tient derrière six cogneurs, qui entrent dans un ordre secret. Fais tomber l’autre patron à 0 PV pour gagner.
how-title-secret = Ordres secrets
how-secret = À chaque tour, chacun donne un ordre sans voir celui de l’autre, et les deux agissent en même temps. Aucun hasard : à toi de deviner.
how-title-rage = Rage
how-rage = Tu gagnes 1 de rage par tour, et 1 de plus quand ton cogneur tombe K.O. Dépense-la en attaques puissantes, sur le patron ou le cogneur.
table-head-yours = Ton ordre, si le rival…
table-head-trainer = attaque ton patron
table-head-pokemon = attaque ton cogneur
table-head-defend = défend
table-trainer-trainer = Pleins dégâts au patron adverse
table-trainer-pokemon = Pleins dégâts au patron adverse
table-trainer-defend = Un quart des dégâts au patron adverse
table-pokemon-trainer = Pleins dégâts au cogneur adverse
table-pokemon-pokemon = Pleins dégâts au cogneur adverse
table-pokemon-defend = Trois quarts des dégâts au cogneur adverse
table-defend-trainer = Riposte : la moitié de ton direct au cogneur adverse
table-defend-pokemon = Tu n’infliges rien
table-defend-defend = Ton cogneur récupère un dixième de ses PV perdus
how-title-classic-aim = Mets-les tous K.O.
how-classic-aim = Chaque camp a jusqu’à six cogneurs, un seul au combat à la fois. Celui qui n’en a plus perd. Chacun voit les deux équipes.
how-title-classic-turn = Un tour
how-classic-turn = Chacun choisit en secret. D’abord les changements, puis les objets, puis les capacités : par priorité, puis selon la vitesse.
how-title-classic-types = Types
how-classic-types = Selon son type et celui de la cible, une capacité inflige le double, la moitié ou rien, et 50 % de plus si elle est du type du lanceur. Chaque carte affiche le résultat.
how-title-classic-switch = Changements
how-classic-switch = Changer prend ton tour, et la capacité adverse touche le nouveau venu. Cela annule les variations de stats et la confusion. Remplacer un cogneur K.O. est gratuit.
how-title-classic-conditions = Statuts
how-classic-conditions = Sommeil et gel font perdre des tours. La paralysie divise la Vitesse par 4 et bloque une capacité sur 4. Poison et brûlure blessent à chaque tour, et la brûlure divise les dégâts physiques par 2.
how-title-classic-rivals = Rivaux
how-classic-rivals = L’IA simple a de mauvaises habitudes, et l’IA améliorée les corrige. Chacune explique ses choix. Les défis montrent la différence.
how-controls = Clique sur une carte ou appuie sur sa touche. Flèches, Entrée et manette marchent partout. { $inspect } ou un clic droit examine, { $skip } ou un clic passe une animation, et Échap met en pause ou revient en arrière.

## Settings

settings-language = Langue
settings-speed = Vitesse des animations quand tu joues
settings-music = Musique
settings-effects = Effets sonores
settings-mute = Couper le son
settings-hints = Indices contre une IA
settings-full-screen = Plein écran
settings-scale = Taille de l’interface
settings-reduced-motion = Effets réduits : ni secousses ni flashs
settings-sprites = Images des cogneurs
settings-keys = Touches
settings-change-keys = Changer les touches
speed-instant = Immédiat
sprites-built-in = Intégrées
sprites-choose = Dossier de sprites…
sprites-folder = Choisis un dossier de fichiers PNG
keys-general = Pour tous
keys-side-a = Coin rouge, ou en solo
keys-side-b = Coin bleu, avec ses touches
keys-pick = Choix { $number }
keys-press = Appuie sur la touche voulue.
keys-reset = Touches par défaut
keys-note = Les touches sont repérées par leur place et nommées comme en QWERTY. Celles par défaut sont les mêmes en AZERTY et en QWERTZ.
action-skip = Passer l’animation
action-pause = Pause
action-step-forward = Pas avant
action-step-back = Pas arrière
action-teams = Les équipes
action-hint = Indice
action-mute = Muet
action-full-screen = Plein écran
action-type-chart = Table des types
action-replies = Table des réponses
action-log = Journal du combat
type-chart-attack = Attaque
type-chart-double = Dégâts ×2 sur
type-chart-half = Dégâts ×½ sur
type-chart-none = Sans effet sur
type-chart-note = Contre un cogneur à deux types, les deux effets se multiplient.
delete = Supprimer
delete-question = Supprimer « { $name } » pour de bon ?
saves-title = Combats en cours
saves-none = Un combat que tu laisses de côté t’attend ici.
saves-challenge = Défi
saves-practice = Entraînement
saves-series = En 2 victoires, combat { $battle }
saves-turns = { $turns ->
    [0] Pas commencé
    [one] 1 tour joué
   *[other] { $turns } tours joués
}
set-up-more = Plus d’options
set-up-fewer = Moins d’options
set-up-name = Ton nom
set-up-item-count = L’adversaire a chaque objet en { $count } ex.
stallholder-baker = Mamie Brioche
stallholder-bookseller = M. Marquepage
stallholder-gardener = Rose Terreau
stallholder-tinker = Gégé Lasoudure
catalogue-all-types = Tous les types
catalogue-choose-type = Afficher un seul type
match-up-strong = Fort contre
match-up-weak = Craint
match-up-even = Aucun avantage de type
builder-full = L’équipe est complète
builder-full-text = Remplacer { $old } par { $new } ? Pour remplacer un autre cogneur, sélectionne-le d’abord.
builder-replace = Remplacer
briefing-quote = « { $line } »
briefing-par = À réussir en { $turns } tours. Au-delà, tu perds une étoile.
briefing-open-flaw = Voir la faille (coûte une étoile)
briefing-open-hint = Voir l’indice (coûte une étoile)
challenge-passed = Réussi
challenge-stars = { $stars ->
    [one] 1 étoile
   *[other] { $stars } étoiles
}
spoiler-title = Cela dévoile la solution
spoiler-text = La faille et l’indice seront ouverts : ta prochaine victoire dans ce défi ne vaudra qu’une étoile.
spoiler-go-on = Voir quand même
replays-both-games = Tous les jeux
replays-all = Tous
replays-played = Joués
replays-exhibitions = Exhibitions
replays-no-match = Aucun combat ne correspond.
review-position = Position dans le combat
table-order-trainer = Viser le patron
table-order-pokemon = Viser le cogneur
table-order-defend = Défendre
settings-watching-speed = Vitesse des animations quand tu regardes
settings-tips = Conseils pendant les combats
blurb-league = Court et vif. Types, vitesse et manies comptent, et toute l’équipe se bat.
how-title-league = Ligue
how-league = Chaque K.O. blesse le patron, les types comptent, chaque cogneur a sa manie. Un remplaçant agit d’abord une fois, puis c’est le plus rapide. Championnat : K.O., types et vitesse. Originales : rien.
rules-figures-league = PV d’équipe { $percent } %, manies : { $quirks }.
not-saved = Non enregistré
rules-figures-fresh-legs = Jambes fraîches.
action-inspect = Examiner
catalogue-elsewhere = Ces chiffres valent en Ligue. En règles Originales et en Championnat, il a { $hp } PV, pas de manie, et son attaque puissante coûte { $cost } de rage.
briefing-team-with-items = L’équipe adverse, avec { $items }
briefing-item = { $item } ×{ $count }
records-badges = Un badge récompense une victoire où les deux équipes viennent telles quelles de l’effectif du jeu.
replays-with-ai = { $name } ({ $ai })
review-as-played = Joué : { $choice }
review-better = Mieux : { $choice }
review-line-note = Les deux suites reprennent les choix les plus probables du coach.
letters-title = Lettre par lettre
letters-rub-out = Effacer
review-turning-point = Tournant
