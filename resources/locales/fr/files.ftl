## Where in a file a problem lies.

problem-at = { $place } : { $what }
place-line = ligne { $line }
place-line-column = ligne { $line }, colonne { $column }
place-entry = entrée { $number }
place-named-entry = entrée { $number } ({ $name })
place-field = champ { $path }
place-move = capacité { $number }
place-question = question { $number }
place-side = camp { $side }
place-turn = tour { $number }
problem-counts-rows = Ce numéro compte aussi les remplacements : la ligne vient après le tour { $turn } du combat.

## Files that can't be read or written.

problem-not-found = Ce fichier ou ce dossier n'existe pas.
problem-denied = Le système en refuse l'accès.
problem-read-only = Le disque est en lecture seule.
problem-disk-full = Le disque est plein.
problem-system = Le système signale : { $error }.
problem-folder = Il faut un fichier, pas un dossier.
problem-too-big = Sa taille dépasse la limite de { $most } Mio.
problem-not-text = Ce n'est pas du texte en UTF-8. Enregistre-le en texte brut, avec l'encodage UTF-8.
problem-empty = Il est vide.

## Broken JSON.

problem-too-deep = L'imbrication des listes et des objets dépasse la limite de { $most } niveaux.
problem-cut-short = Le JSON s'arrête trop tôt. Il reste un guillemet, un crochet ou une accolade à fermer.
problem-json-comma = Il faut une virgule, un crochet fermant ou une accolade fermante avant « { $found } ».
problem-json-colon = Il faut un deux-points avant « { $found } ».
problem-json-key = Il faut une clé entre guillemets droits, pas « { $found } ».
problem-json-end = Rien ne doit suivre la fin du JSON, or on y trouve « { $found } ».
problem-json-quote = Il faut un guillemet fermant, pas un saut de ligne, une tabulation ou un caractère de contrôle.
problem-json-value = Il faut du JSON (un nombre, du texte entre guillemets droits, true, false, une liste ou un objet), pas « { $found } ».

## Values and keys.

problem-number = Il faut un nombre entier de { $least } à { $most }, pas { $found }.
problem-flag = Il faut true ou false, pas { $found }.
problem-text = Il faut du texte entre guillemets, pas { $found }.
problem-no-name = Il faut un nom, pas un texte vide.
problem-list = Il faut une liste entre crochets, pas { $found }.
problem-object = Il faut un objet entre accolades, pas { $found }.
problem-length = Il faut de { $least } à { $most } entrées, pas { $found }.
problem-pair = Il faut 2 entrées, une par camp, pas { $found }.
problem-one-of = Il faut une valeur parmi { $known } ; pas « { $found } ».
problem-nearest = Le nom connu le plus proche est « { $name } ».
problem-missing = Il manque la clé « { $key } ».
problem-typo = Y a-t-il une faute de frappe dans « { $found } » ?
problem-twice = La clé « { $key } » figure deux fois, avec des valeurs différentes. N'en garde qu'une.
problem-unknown-key = Clé inconnue « { $key } ». Il faut une clé parmi { $known }.
problem-unknown-type = Il faut l'un des 18 types, pas « { $name } ».
problem-unknown-species = Ce jeu n'a aucune espèce nommée « { $name } ».
problem-unknown-move = Ce jeu n'a aucune capacité nommée « { $name } ».
problem-trick = L'astuce est illisible : { $error }.

## Formats.

problem-no-format = Il faut un fichier contenant "format": "{ $format }".
problem-format = Il faut le format { $format }, pas { $found }.
problem-newer = Il vient d'un Jumble Jab plus récent : il est en version { $found }, et ce jeu lit jusqu'à la version { $known }. Mets le jeu à jour pour l'ouvrir.

## Rosters, teams and replays.

problem-roster-short = Trop peu de cogneurs pour une équipe : il en faut au moins { $least }, pas { $found }.
problem-roster-long = Trop de cogneurs : il en faut au plus { $most }, pas { $found }.
problem-not-in-roster = L'effectif n'a aucun cogneur nommé « { $name } ».
problem-team-exact = Il faut une équipe de { $size } cogneurs, pas de { $found }.
problem-team-size = Il faut une équipe de { $least } à { $most } cogneurs, pas de { $found }.
problem-other-game = Il faut une équipe pour { $game }, pas pour { $found }.
problem-set-in-free-fight = Il faut une entrée d'effectif Free Fight ou un nom, pas un cogneur du mode Classique.
problem-entry-in-classic = Il faut un cogneur du mode Classique ou un nom d'espèce, pas une entrée d'effectif Free Fight.
problem-illegal = « { $found } » n'est pas permis ici. Il faut un choix parmi { $legal }.
problem-after-end = Le combat est déjà terminé : rien ne doit suivre.

## Showdown's text.

problem-not-a-team = Il faut du JSON, ou une équipe au format texte de Showdown qui commence par une espèce.
problem-showdown-in-free-fight = Il faut une liste JSON d'entrées d'effectif ou de noms. Le texte de Showdown ne sert qu'en mode Classique.
problem-showdown-line = Il faut une ligne comme « Level: 50 » ou « - Boil Over », pas « { $found } ».
problem-level = Il faut un niveau de 1 à { $most }, pas « { $found } ».
problem-move-count = Il faut de 1 à { $most } capacités, chacune sur une ligne comme « - Boil Over », pas { $found }.
problem-lacking = Ce jeu n'a pas tout ce que l'équipe utilise.
problem-lacking-species = Ligne { $line } : l'espèce « { $name } ».
problem-lacking-move = Ligne { $line } : la capacité « { $name } » ({ $species }).
ignored-abilities = Les talents ont été ignorés.
ignored-items = Les objets tenus ont été ignorés.
ignored-evs = Les EV ont été ignorés.
ignored-ivs = Les IV ont été ignorés.
ignored-natures = Les natures ont été ignorées.
ignored-nicknames = Les surnoms ont été ignorés.
ignored-genders = Les genres ont été ignorés.
ignored-details = Les autres détails ont été ignorés.

## What a file holds.

holds-roster = Un effectif Free Fight de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}.
holds-roster-and-team = Il peut aussi servir d'équipe.
holds-team = Une équipe { $game ->
    [classic] Classique
   *[free-fight] Free Fight
} de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}.
holds-team-of-names = Une équipe de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}, pour les deux jeux.
holds-showdown = Une équipe Classique de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}, au format texte de Showdown.
holds-saved-team = Une équipe { $game ->
    [classic] Classique
   *[free-fight] Free Fight
} enregistrée de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
}, nommée « { $name } ».
holds-unfinished-team = Il lui faut plus de cogneurs pour combattre.
holds-members = Membres : { $names }.
holds-rule-set = Des règles Free Fight : { $hp } PV par patron, contrecoup de { $backlash }, fin au tour { $turns }.
holds-types = Les types comptent.
holds-no-types = Les types ne comptent pas.
holds-speed = Le cogneur le plus rapide agit en premier.
holds-no-speed = Les deux cogneurs agissent en même temps.
holds-replay = Un replay { $game ->
    [classic] Classique
   *[free-fight] Free Fight
} : { $a } contre { $b }, { $turns } { $turns ->
    [one] tour
   *[other] tours
}.
holds-save = Une partie { $game ->
    [classic] Classique
   *[free-fight] Free Fight
} sauvegardée : { $a } contre { $b }, { $turns } { $turns ->
    [one] tour
   *[other] tours
}.
holds-win = { $name } gagne.
holds-forfeit = { $name } perd par forfait.
holds-draw = C'est un match nul.
holds-unfinished = Le combat n'est pas terminé.
holds-challenge = Le défi « { $id } » du mode Classique.
holds-species = Une liste d'espèces du mode Classique : { $count } en tout.
holds-moves = Une liste de capacités du mode Classique : { $count } en tout.
holds-sets = Une liste de { $count } { $count ->
    [one] cogneur
   *[other] cogneurs
} du mode Classique, trop longue pour une équipe.
holds-settings = Les réglages du jeu.
holds-progress = La progression d'un joueur : { $records } { $records ->
    [one] bilan
   *[other] bilans
} contre les IA et { $badges } { $badges ->
    [one] badge
   *[other] badges
}.

## The user's folders.

store-kept = Le fichier est laissé tel quel.
store-stand-in = Tant qu'il est illisible, le jeu utilise { $name }, à côté, puis il fusionne les deux.
store-not-saved = Rien n'a été enregistré.
problem-trick-lacks = L’astuce demande « { $name } », que l’équipe du joueur n’a pas.
problem-several-teams = Le texte contient { $count } équipes : { $names }. N’en donne qu’une.
problem-packed-team = C’est la forme compacte d’une équipe, qui n’est pas lue. Exporte l’équipe en texte, avec une ligne par coup.
ignored-other-moves = La ligne { $line } propose plusieurs coups, et le premier a été pris : { $name }.
problem-question-lines = C’est une question de dégâts, qui doit tenir sur une seule ligne.
holds-questions = Des questions de dégâts pour calc : { $count } en tout.
holds-no-notes = Les raisons des bots étaient trop longues pour être gardées.
problem-slip = Clé inconnue : « { $key } ». Est-ce une faute de frappe pour « { $meant } » ? Corrige-la ou supprime-la.
problem-misplaced = La clé « { $key } » n'aurait aucun effet ici. Mets-la à sa place, ou supprime-la.
problem-old-order = La clé « { $key } » ne sert qu'aux combats commencés avant la version 0.2. Supprime-la pour en jouer de nouveaux.
problem-game-and-rules = Il faut free-fight ou classic, suivi de ses règles, pas « { $found } ».
problem-level-twice = Ce cogneur a deux niveaux différents. Gardes-en un.
problem-team-text-long = Le texte dépasse { $most } lignes : c'est bien trop pour une équipe de { $size } cogneurs au plus. Donne une seule équipe.
problem-unknown-file = Je ne connais pas ce genre de fichier. Il faut un effectif, des règles, une équipe, un replay ou un fichier écrit par le jeu.
store-set-aside = Seul ce qui est abîmé est mis de côté.
store-copy = Avant sa prochaine sauvegarde, le jeu garde le fichier entier sous le nom { $name }.
