## Naming and starting a bot

bot-unknown = Aucun bot ne s'appelle « { $name } ». Choisis random, simple, improved, master, exploit, ou "cmd:" suivi d'une commande, comme "cmd:python3 my_bot.py".
bot-misspelt = Aucun bot ne s'appelle « { $name } ». Voulais-tu dire { $nearest } ?
bot-bad-budget = « { $name } » demande après les deux-points une durée, comme master:20ms ou master:2s, ou un entier de 1 à { $most } suivi de {"%"}, comme master:10%.
bot-no-trick = exploit joue l'astuce d'un défi : il lui faut un défi qui en a une, comme --challenge harmless-move.
bot-empty-command = "cmd:" doit être suivi d'une commande, comme "cmd:python3 my_bot.py".
bot-open-quote = Un guillemet n'est jamais refermé dans la commande du bot : { $command }
bot-not-found = Impossible de lancer le bot : le programme « { $program } » est introuvable. Un script a besoin de son interpréteur, comme dans "cmd:python3 my_bot.py", et un programme de ce dossier doit être précédé de ./
bot-cannot-start = Impossible de lancer le bot « { $program } » : { $cause }
bot-no-script = Impossible de lancer le bot : le fichier « { $script } » n'existe pas.
bot-starved = La machine n’avait plus de temps ou de mémoire pour un bot.
bot-no-shared-memory = Cette machine n’autorise pas les espaces de noms d’utilisateur, sans lesquels un rendu confiné ne peut pas utiliser le multiprocessing de Python. Autorise-les, retire ce rendu, ou continue avec --unconfined.
bot-not-blamed = Ce n’est pas la faute de { $name }, donc rien n’est retenu contre ce bot. Règle le problème, puis relance la même commande.

## check-bot

checkup-passed = Le bot respecte le protocole.
checkup-no-bot = Il n’y a ni fichier ni dossier « { $name } ». Donne le dossier, l’archive ou le script à rendre, ou une commande comme "cmd:python3 my_bot.py".
checkup-entry = En classe, il serait lancé ainsi : { $command }
checkup-advice-over-limit = Une classe n’en permet pas davantage. Cherche une liste, un fichier ou un nombre de processus qui grandit à chaque tour.
checkup-failed = Le bot ne respecte pas encore le protocole.
checkup-one-game = Le bot ne respecte le protocole que dans un jeu. S'il n'est fait que pour celui-là, ajoute --game { $game }.
checkup-right = ok    { $ask } (×{ $times })
checkup-wrong = FAUX  { $ask } : le bot { $fault }.
checkup-slowest = Sa réponse la plus lente a pris { $slowest } ms sur les { $limit } ms permises.
checkup-ask-team-order = team-order
checkup-ask-action = action
checkup-ask-replacement = action, pour remplacer un cogneur K.O.
checkup-ask-next-battle = end, puis le start du combat suivant
checkup-ask-unknown = une demande qu'il ne connaît pas
checkup-advice-unflushed =
    Sa réponse n'est arrivée qu'à la fermeture de son entrée : son tampon de sortie n'a pas été vidé.
    Termine chaque réponse par un saut de ligne et vide le tampon : print(answer, flush=True) en Python, fflush(stdout) en C.
    Lis aussi une ligne à la fois, plutôt que toute l'entrée.
checkup-advice-timed-out =
    Il a lu la demande sans jamais répondre. Réponds par une ligne à chaque demande qui a un "id", et vide le tampon.
    S'il lui faut juste plus de temps, augmente --move-time.
checkup-advice-crashed =
    Il s'est arrêté ou a fermé sa sortie. Ce qu'il a écrit sur sa sortie d'erreur est plus haut.
    Il doit lire jusqu'à la fermeture de son entrée, et seules les demandes avec un "id" ont une "view".
checkup-advice-not-reading =
    Les demandes arrivent sur l'entrée standard, une par ligne. Lis-les en boucle jusqu'à sa fermeture.
    S'il est juste lent à démarrer, augmente --move-time.
checkup-advice-flooded-output = Écris une ligne de 1 Mio au plus pour chaque demande qui a un "id", et rien d'autre.
checkup-advice-flooded-errors = Écris moins de 1 Mio sur la sortie d'erreur entre deux réponses.
checkup-advice-not-json =
    La sortie standard est réservée aux réponses, chacune un objet JSON sur une ligne : json.dumps(answer) en Python.
    Écris tout le reste sur la sortie d'erreur.
checkup-advice-wrong-id = Le champ "id" de la réponse devait être le nombre { $id }. Recopie celui de la demande, réponds une seule fois, et ne réponds ni à start ni à end.
checkup-advice-team-order = Le champ "choice" doit lister les places de 1 à 6, une fois chacune, comme [3, 1, 2, 6, 5, 4].
checkup-advice-illegal-choice = Le champ "choice" doit être l'une des chaînes de "legal". C'était : { $legal }.
checkup-advice-unknown = De futures versions pourront ajouter des demandes. Ignore celles que tu ne connais pas, sans rien écrire.
checkup-other-game = --rules et --game désignent deux jeux différents. N’en donne qu’un.
bot-no-rival = Aucun bot ne s’appelle « { $name } ». Après « rival » et les deux-points vient un de ces noms : { $known }.
bot-not-found-on-windows = Impossible de lancer le bot : il n’y a pas de programme « { $program } » dans ce dossier ni dans le PATH. Un script a besoin de son interpréteur, comme dans "cmd:python my_bot.py".
bot-no-python = Impossible de lancer le bot : aucun Python ne marche sur cette machine. Installe Python depuis python.org, puis ouvre une nouvelle console.
bot-in-browser = Un navigateur ne peut pas faire jouer un programme. Le jeu sur ordinateur le peut.
