## Refusals, by their codes

online-refused = { $meaning }
online-detail = ({ $detail })
refusal-bad-message = Le serveur n’a pas pu lire le message.
refusal-bad-version = Le serveur a une autre version du jeu. Il faut la même des deux côtés.
refusal-bad-match = Le serveur ne peut pas jouer ce match.
refusal-bad-origin = Depuis un navigateur, seule la page de ce serveur peut se connecter.
refusal-bad-host = Le serveur ne répond pas à ce nom. Utilise son adresse, ou lance-le avec --host suivi du nom.
refusal-too-big = Le message dépasse 64 Kio. Un effectif ou une équipe à toi est peut-être trop gros pour être envoyé.
refusal-too-slow = Le premier message a mis trop de temps à atteindre le serveur.
refusal-too-fast = Le serveur a reçu trop de demandes d’ici. Attends un peu.
refusal-server-full = Le serveur est plein, ou a trop de connexions venant de cette adresse.
refusal-room-full = La salle ne peut pas accueillir plus de spectateurs.
refusal-no-room = Cette salle n’existe pas. Le lien est peut-être mal copié, ou la salle a fermé.
refusal-seat-in-use = Ta place dans cette salle est occupée dans une autre fenêtre.
refusal-replaced = Ta place a été reprise dans une autre fenêtre.
refusal-no-seat = Seul un joueur peut faire cela.
refusal-stale-id = Cet id n’est pas celui d’une question qui attend ta réponse.
refusal-illegal-choice = Ce choix n’est pas permis.
refusal-not-now = Ce n’est pas possible pour le moment.
refusal-not-saved = Le serveur ne peut pas écrire sur son disque, donc il n’a rien changé.

## What is wrong with a message or a file

online-versions = Le serveur est Jumble Jab { $game }, au protocole { $ours }. Le client est { $version }, au protocole { $found }.
online-bad-token = Un jeton compte { $digits } chiffres hexadécimaux.
online-bad-lineup = Un ordre de passage contient une fois chaque nombre de 1 à 6.
online-taken = Ce choix n’est pas disponible.
online-draft-with-team = Une équipe imposée ne va pas avec un draft.
online-not-text = Un message doit être du texte, en UTF-8.
online-watch-needs-room = Pour regarder, il faut le lien d’une salle, et pas seulement l’adresse d’un serveur.
online-damaged-room = Cela ne correspond pas au reste de la salle.
online-out-of-step = Ce que le serveur a envoyé ne fait pas suite au combat.
online-not-understood = Le serveur a peut-être une autre version du jeu.
problem-online-file = C’est une salle d’un serveur, ou un billet pour y reprendre sa place. Il contient des secrets : seul le serveur ou le jeu qui l’a écrit le lit.

## Connecting

online-bad-link = « { $link } » n’est pas le lien d’une salle ni d’un serveur. Un lien de salle ressemble à http://192.168.1.20:7520/#room=7GQ2M4XD.
online-lost = La connexion au serveur est perdue.
online-retrying = Nouvel essai… Rien n’est perdu.
online-nobody-there = Rien n’écoute à { $server }. Le jeu de l’hôte est peut-être fermé.
online-no-answer = { $server } ne répond pas. Vous êtes peut-être sur des réseaux différents, ou un pare-feu bloque.
online-unreachable = { $server } est injoignable : { $cause }.
online-not-secure = Aucune connexion sécurisée n’a pu être établie avec { $server } : { $cause }.
online-not-a-game = { $server } répond « { $status } ». Son serveur de jeu est peut-être arrêté, ou il n’en a pas.
online-page-cannot-connect = Aucun serveur de jeu ne répond à { $server }. Il est peut-être arrêté ou plein.

## serve

serve-port-taken = Un autre programme écoute déjà à { $address }.
serve-not-ours = { $address } n’est pas une adresse de cette machine.
serve-cannot-listen = Impossible d’écouter à { $address } : { $cause }.
serve-folder-taken = Un autre serveur garde ses salles dans ce dossier. Donne à chacun le sien.
serve-misnamed = Le fichier d’une salle doit porter son code, en majuscules.
serve-no-site = Ce dossier n’est pas la version du jeu pour navigateur, qui contient index.html et un dossier game-….
serve-data-in-site = Les fichiers des salles contiennent des secrets : ils ne peuvent pas être dans le dossier publié.
serve-rooms-in = Les salles sont gardées dans { $folder }. Ctrl-C arrête le serveur sans en perdre.
serve-without-site = Il n’y a pas de version pour navigateur ici : les invités ont besoin du jeu. --web en indique une.
serve-page = Ceci est un serveur Jumble Jab sans la version du jeu pour navigateur. Ouvre le jeu sur ton ordinateur, choisis Deux joueurs puis Rejoindre, et colle le lien reçu.
reach-machine = Seul cet ordinateur peut l’atteindre.
reach-network = Tout le monde sur ton réseau peut l’atteindre. Depuis Internet, personne, sauf si ta box les laisse entrer.
reach-internet = Tout le monde sur Internet peut l’atteindre, sauf si un pare-feu l’en empêche.

## join

join-role-a = Tu as le coin rouge. Envoie le lien à ton adversaire.
join-role-b = Tu as le coin bleu.
join-role-watcher = Tu regardes.
join-battle = Tour { $turns } : { $how }
online-match-won = { $name } remporte le match.
online-match-drawn = Le match est nul.
join-interrupted = Arrêté. Pour reprendre la place, rejoins { $link } avec le même bot.
join-match-is-set = Celui qui a ouvert la salle a fixé le match. Avec un lien, tu ne peux donner que ton équipe, avec --team-a.
join-team-in-window = Dans la fenêtre, tu choisis parmi tes équipes enregistrées. Importe d’abord le fichier dans Équipes.
join-team-unused = Cette salle ne demande pas ton équipe : elle n’est pas utilisée.

## Hosting and joining in the window

place-here = Un écran
place-host = Héberger
place-join = Rejoindre
set-up-you = Toi
set-up-timer = Chrono
set-up-seconds = { $seconds } s
set-up-timer-blurb = Avec un chrono, qui ne donne pas son ordre à temps perd le combat.
teams-own = Chacun la sienne
host-where = Où est la salle ?
host-here = Sur cet ordinateur
host-on-server = Sur un serveur
host-server-blurb = L’adresse d’un serveur tenu par toi ou par ton école. Rien n’écoute sur cet ordinateur.
host-on-this-site = Sur le serveur d’où vient cette page, { $server }. Il faut que ce soit un serveur de jeu, et non un site qui n’a que la page. Quiconque peut ouvrir cette page peut utiliser ton lien.
host-for-machine = Cet ordinateur seul
host-for-network = Ton réseau
host-for-internet = Internet
host-while-open = Il faut le lien pour entrer dans ta salle, et le jeu cesse d’écouter quand tu pars.
host-open = Ouvrir la salle
host-again = Héberger de nouveau cette salle ?
host-needs-same-address = Le lien de la salle contient cette adresse : elle ne peut pas être hébergée ailleurs.
join-link = Le lien que tu as reçu
join-paste = Coller
join-blurb = Tu prends le coin libre. Si les deux sont pris, tu regardes.
join-play = Prendre place
join-watch = Juste regarder
join-no-room = { $link } est l’adresse d’un serveur, sans salle. Un lien de salle finit par #room= et un code.
seats-room = Un match sur deux écrans
seats-against = Un match contre { $name }, sur deux écrans

## In a room

room-title = Deux écrans
room-connecting = Connexion à { $server }…
room-failed = Impossible d’entrer dans la salle
room-elsewhere = Tu joues ailleurs
room-retry = Réessayer
room-play-here = Jouer ici
room-as-another = Entrer en autre joueur
room-forget = Oublier cette salle
room-send-link = Envoie ce lien à ton adversaire
room-link-for-watchers = Avec ce lien, les autres peuvent regarder
room-how-to-open = Il s’ouvre dans un navigateur, ou se colle dans Deux joueurs, Rejoindre.
room-needs-game = Il se colle dans Deux joueurs, Rejoindre. Cette copie du jeu n’a pas de version pour navigateur.
room-empty-seat = On attend que quelqu’un ouvre le lien…
room-you = { $name } (toi)
room-here = { $name } est là.
room-waiting-for-return = On attend le retour de { $name }…
room-timer-seconds = { $seconds } s par ordre
room-choose-team = Choisis ton équipe. Ton adversaire ne la verra qu’une fois les deux choisies.
room-no-teams = Chacun peut apporter son équipe, mais tu n’en as enregistré aucune pour ce jeu.
room-deal-me = Équipe au hasard
room-choosing-teams = Les équipes sont en cours de choix.
room-waiting-for = On attend { $name }…
room-waiting-for-both = On attend { $a } et { $b }…
room-waiting-for-server = On attend le serveur…
room-watching = Tu regardes.
room-away = { $name } n’a plus de connexion.
room-claim-in = Dans { $time }, tu pourras réclamer la victoire, ou attendre encore.
room-claim = Réclamer la victoire
room-your-time = Il te reste { $time }
room-their-time = Chrono : { $time }
room-hurry = Ton temps est presque écoulé.
room-goes-on = Le combat ne se met pas en pause. Spectateurs : { $watchers }.
room-timer-on = Chronométrer les deux
room-timer-off = Retirer mon chrono
room-copy-for-watchers = Copier le lien pour regarder
room-rematch-offered = On attend que { $name } accepte la revanche…
room-wants-rematch = { $name } veut une revanche.
room-has-left = { $name } a quitté la salle.
room-walkover = { $loser } a quitté la salle : { $winner } remporte le match.
room-leave-title = Quitter la salle ?
room-leave-kept = Si tu pars pour l’instant, ta place est gardée, et Continuer t’y ramène.
room-leave-hosting = La salle est sur cet ordinateur : elle reste fermée d’ici là.
room-leave-claim = Après deux minutes d’attente, ton adversaire peut réclamer la victoire.
room-concede = Abandonner le match
room-leave-for-good = Partir pour de bon
