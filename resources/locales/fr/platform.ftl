## What the window needs of the machine.

window-no-display = Aucun écran où ouvrir une fenêtre. `freefight simulate` joue des combats sans écran.
window-no-adapter = Aucune carte graphique trouvée (Vulkan, Metal ou DirectX 12). Sous Linux, un pilote logiciel comme mesa-vulkan-drivers suffit. `freefight simulate` joue des combats sans carte graphique.
window-no-library = La fenêtre a besoin de la bibliothèque { $library }, qui n’est pas installée. `freefight simulate` joue des combats sans elle.
window-lost = La fenêtre a dû se fermer, car la carte graphique ou l’affichage a cessé de fonctionner.

## The browser's storage, backups, dropped files and links.

store-browser-full = Ce navigateur n’a plus de place pour les sauvegardes. Exporte tout dans les options, puis supprime quelques replays.
store-browser-blocked = Ce navigateur empêche le jeu de sauvegarder. Autorise ce site à stocker des données, ou exporte tout dans les options avant de partir.
holds-backup = Une copie de sauvegarde de { $count } fichiers du jeu.
backup-other-file = Ce n’est pas une copie de sauvegarde telle que l’écrit « Tout exporter », avec une valeur JSON par ligne.
backup-entry = entrée { $number }
backup-miscounted = Elle devrait contenir { $count } fichiers : elle a été tronquée ou rallongée.
backup-too-much = Une copie de sauvegarde contient au plus { $files } fichiers et { $most } Mio. Supprime d’abord quelques replays.
backup-title = Tes sauvegardes
backup-blurb = Un seul fichier contient ta carrière, ton palmarès, tes équipes, tes combats et tes réglages. L’importer ici, dans un navigateur ou sur un autre ordinateur l’ajoute à ce qui s’y trouve.
backup-export = Tout exporter
backup-import = Importer une copie
backup-exported = Tout est dans { $path }
backup-left-out = Il n’a pas été mis dans la copie.
backup-question = Ajouter aux tiens la carrière, le palmarès, les équipes, les combats et les réglages de { $name } ?
backup-imported = La carrière, le palmarès et les réglages sont fusionnés. Équipes et combats ajoutés : { $count }.
drop-other-file = La fenêtre ouvre les replays, les équipes, les effectifs, les règles et les copies de sauvegarde, et ce fichier n’en est pas.
drop-not-now = Quitte d’abord cet écran, puis dépose de nouveau le fichier.
link-bad = Ce lien ne peut pas être ouvert.
link-bad-part = Le jeu ne connaît pas « { $part } ».
link-copy = Copier le lien
link-run-title = Jouer la tournée { $code } ?
link-run-text = Ta propre tournée est mise de côté, et tu pourras la reprendre à la fin de celle-ci.
link-run-play = La jouer
backup-add = Les ajouter
link-waits = Le lien s’ouvrira quand tu quitteras cet écran.
