## Les bots et leurs journaux

cli-bot-log-failed = Impossible d’écrire dans le journal : la suite s’affiche ici. { $problem }
cli-bot-overstayed = { $name } tournait encore { $seconds } s après la fermeture de son entrée, et a été arrêté. S’il enregistre alors des fichiers, augmente --exit-time.
cli-bot-lingering = { $name } a jusqu’à { $seconds } s pour enregistrer ses fichiers et s’arrêter.
cli-bot-swollen = Il a été relancé entre deux combats, car il occupait { $mebibytes } Mio. Il a peut-être une fuite de mémoire.
cli-double-forfeits = Doubles forfaits

## Une classe

class-empty = Il ne contient aucun rendu.
class-not-a-class = Une classe est un dossier, ou une archive zip ou tar.
class-damaged-list = La liste des rendus de Gradescope est illisible : { $cause }
class-damaged-archive = Impossible d’ouvrir { $archive }, peut-être abîmé ou tronqué ({ $cause }).
class-path-outside = { $archive } n’a pas été ouvert, car il contient un chemin qui sort de son dossier : { $path }
class-too-big = Il dépasse la limite de { $mebibytes } Mio ou de { $files } fichiers.
class-nothing-handed-in = Il ne contient aucun fichier.
class-no-bot = Il ne contient aucun programme, seulement : { $files }. Rends un bot.py, un bot.js ou un Bot.java, ou un bot.json qui donne la commande.
class-hint-archive = Seules les archives zip, tar et tar.gz sont ouvertes.
class-hint-notebook = Un notebook doit être exporté en script.
class-several-programs = Chacun de ces fichiers pourrait être son bot : { $files }. N’en garde qu’un, ou donne la commande dans un bot.json.
class-no-such-program = Sa commande commence par « { $program } », qui n’est ni un de ses fichiers ni un programme installé pour tous sur cette machine.
class-failed-trial = Il a échoué à chaque combat d’essai : il { $fault }.
class-hint-check = La commande freefight check-bot dit quoi changer.
class-hint-module = Ce module doit être rendu avec lui, ou installé sur la machine qui fait jouer la classe.
class-no-interpreter = { $name } a besoin de { $program }, qui manque ou ne marche pas sur cette machine. Rien n’est enregistré. Installe { $program }, ou retire ce rendu, puis relance la même commande.
class-cannot-confine = Impossible de confiner les rendus ici, car { $program } n’a pas démarré dans un bac à sable : { $cause }. --unconfined permet de continuer, et donne tous tes droits à chaque rendu.
class-in-open-folder = Il se trouve dans { $folder }, que chaque rendu doit pouvoir lire. Déplace-le ailleurs.
class-fails-now = { $name } a déjà joué avec les mêmes fichiers, mais cette fois il { $fault }. Rien n’est retenu contre lui. Rétablis ce qui a changé sur cette machine, ou supprime { $folder } si ce qu’il y a enregistré est abîmé.
class-interrupted = Interrompu avant le premier combat.
class-absent = { $name } ne joue pas. { $why }
class-too-few = Moins de deux bots peuvent jouer.
problem-no-command = Commande attendue, comme "python3 main.py".
holds-manifest = Le manifeste d’un bot, avec la commande : { $command }
holds-tournament = Les conditions d’un tournoi à { $count } participants.
holds-results = Les résultats d’un tournoi : { $count } en tout.

## Le dossier d’un tournoi

out-in-use = Un autre tournoi est en cours dans ce dossier.
out-is-class = --out doit être un autre dossier que --bots.
out-not-ours = Il contient { $file } mais pas { $terms } : impossible de reprendre. Donne un autre dossier à --out.
out-other-run = Ses résultats viennent d’un autre tournoi. Annule ces changements pour le reprendre, ou donne un autre dossier à --out :
out-other-setting = --{ $flag } valait { $before }, et vaut maintenant { $now }.
out-entrant-gone = { $name } n’est plus inscrit, donc ses combats ne comptent pas.
out-entrant-new = { $name } est nouveau.
out-changed = { $name } a changé, donc ses combats sont rejoués.
out-file-changed = { $name } a peut-être changé avec { $file }, donc ses combats sont rejoués.
out-stray-result = Le résultat { $number } n’est pas de ce tournoi. Retire sa ligne pour continuer.
out-resuming = Reprise : { $played } combats sur { $planned } sont déjà joués.
out-log-forfeit = Forfait dans un combat de la donne { $deal } : il { $fault }.
out-classmate = Camarade { $alias }
out-report = Le rapport est dans { $file }.
out-resume = Le rapport provisoire est dans { $file }. La même commande joue la suite.
report-title = Tournoi de Jumble Jab
report-terms = Règles : { $rules } · Combats : { $battles } · Graine : { $seed }
report-unfinished = Inachevé : { $played } combats joués sur { $planned }.
report-ratings = Classement
report-ratings-key = La moyenne est à 0. Chaque barre est un intervalle à 95 % : des bots dont les barres se recouvrent largement se valent peut-être.
report-forfeits = Forfaits
report-cross = Tableau croisé
report-cross-key = Le score de chaque ligne contre chaque colonne, en pourcentage : les victoires plus la moitié des nuls.
report-against = Contre { $foe } : { $wins } V, { $draws } N, { $losses } D
report-faults = Fautes
report-no-faults = Personne n’a perdu par forfait.
report-absent = Participants qui n’ont pas joué
report-rank = Rang
report-name = Nom
report-notes = Remarques
report-flags = À regarder de près
report-identical = Ces rendus sont identiques : { $names }.
report-imitates = { $name } semble seulement appeler ou copier l’IA intégrée { $ai }.
report-ran-confined = Les rendus ont joué confinés.
report-ran-unconfined = Les rendus ont joué sans confinement : chacun pouvait atteindre les autres et les résultats.
report-ran-mixed = Certains combats ont été joués sans confinement : les rendus pouvaient atteindre les autres et les résultats.
feedback-terms = Tournoi de Jumble Jab · Règles : { $rules }
feedback-command = Ton bot a été lancé ainsi :
feedback-absent = Ton rendu n’a pas joué
feedback-rank = Rang { $rank } sur { $bots }
feedback-shared-rank = Rang { $rank } ex æquo sur { $bots }
feedback-score = Score de { $score }
feedback-score-key = Le score est la part des victoires, plus la moitié des nuls. Le rang compte tous les bots qui ont joué.
feedback-class = Le reste de la classe
feedback-no-faults = Ton bot n’a perdu aucun combat par forfait.
feedback-fault = { $times ->
    [one] Il a perdu un combat par forfait, car il { $fault }.
   *[other] Il a perdu { $times } combats par forfait, car il { $fault }.
}
feedback-dropped = Un bot qui dépasse son temps dans quatre combats de suite contre un adversaire perd par forfait le reste de leurs combats. Cherche une boucle sans fin.
feedback-log-lines = Les dernières lignes de son journal, juste avant :
feedback-reviewed = { $count ->
    [one] Le coach a analysé un combat perdu par ton bot.
   *[other] Le coach a analysé { $count } des combats perdus par ton bot.
} Pour analyser tous ceux de ce dossier, lance :
feedback-cost = { $times ->
    [one] C’est arrivé une fois,
   *[other] C’est arrivé { $times } fois,
} pour un coût total de { $points } points de chances de victoire.
feedback-interrupted = Interrompu avant d’avoir écrit toutes les pages de bilan. La même commande les écrit.

## compare

compare-new = { $name } (nouveau)
compare-old = { $name } (ancien)
compare-score-against = Score contre { $name }
compare-difference = Écart : { $points } points (intervalle à 95 % : de { $low } à { $high }).
compare-better = Verdict : meilleur. { $new } surpasse { $old }.
compare-worse = Verdict : moins bon. { $new } ne vaut pas { $old }.
compare-undecided = Verdict : indécis. S’il y a un écart, il est trop faible pour ce nombre de combats ; --battles en permet plus.

## review

review-unfinished = Le combat n’est pas fini, et le coach n’analyse que les combats finis.
review-empty-folder = Le dossier ne contient aucun replay.
review-no-player = Personne ne s’appelle « { $name } » dans ces replays. Leurs joueurs sont : { $known }.
review-heading = { $file } : { $a } contre { $b }.
review-mistake = Tour { $turn } : { $remark }
review-swing = Tour { $turn }, un tournant : { $remark }
review-no-mistakes = Le coach n’a trouvé aucun choix coûteux.
review-costliest = Les erreurs les plus coûteuses
review-times = Fois
review-points = Points par combat
review-worst = Pire cas
review-weakness = { $name } : { $kind }
review-where = { $file }, tour { $turn }
mistake-no-plain-reason = moins bon à la longue
mistake-missed-sure-knock-out = rater un K.O. certain
mistake-missed-likely-knock-out = rater un K.O. probable
mistake-ignored-power = ne pas parer une attaque puissante
mistake-left-open = s’exposer au K.O.
mistake-small-target = dépenser de la rage sans besoin
mistake-into-guard = attaquer dans une garde
mistake-never-spent-rage = ne jamais dépenser sa rage
mistake-held-rage = retenir l’attaque puissante
mistake-spent-rage-early = dépenser sa rage trop tôt
mistake-needless-guard = se défendre sans rien à craindre
mistake-guarded-wrong-target = défendre quand le cogneur est visé
mistake-spared-scrapper = ne pas achever un cogneur
mistake-ignored-scrapper = ne pas user le cogneur
mistake-ignored-trainer = viser le cogneur à tort
mistake-missed-counter = manquer une parade et sa riposte
mistake-unforeseen-switch = ne pas prévoir un changement
mistake-missed-priority-finish = ne pas achever avant la riposte
mistake-missed-finish = laisser passer le coup final
mistake-risked-miss = risquer de rater
mistake-immune = frapper un adversaire immunisé
mistake-resisted = frapper un adversaire qui résiste
mistake-weaker-move = choisir un coup plus faible
mistake-set-up-in-danger = se préparer en plein danger
mistake-gave-up-attack = ne pas attaquer au bon moment
mistake-bad-match-up = rester dans un mauvais duel
mistake-needless-switch = changer sans besoin
mistake-poor-replacement = envoyer un mauvais remplaçant
out-old-rules = Ce tournoi a commencé avant la version 0.2 : il se termine donc avec les règles et les cogneurs d'alors.
