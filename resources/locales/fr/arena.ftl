## Les bots et leurs journaux

cli-bot-log-failed = Impossible d’écrire dans le journal : la suite s’affiche ici. { $problem }
cli-bot-overstayed = { $name } tournait encore { $seconds } s après la fermeture de son entrée, et a été arrêté. S’il enregistre alors des fichiers, augmente --exit-time.
cli-double-forfeits = Doubles forfaits

## Une classe

class-empty = Il n’y a aucun participant. Donne à chacun un sous-dossier avec un bot.py, un bot.js ou un bot.json.
class-no-bot = Son dossier n’a ni bot.py, ni bot.js, ni bot.json.
class-two-scripts = Son dossier contient à la fois { $one } et { $other }. Retires-en un, ou donne la commande dans bot.json.
class-loose-file = C’est un fichier. Chaque participant doit avoir son propre dossier.
class-failed-trial = Il n’a pas passé le premier tour d’un combat d’essai : il { $fault }. `freefight check-bot` dit quoi changer.
class-absent = { $name } ne joue pas. { $why }
class-too-few = Moins de deux bots peuvent jouer.
problem-no-command = Commande attendue, comme "python3 main.py".
holds-manifest = Le manifeste d’un bot, avec la commande : { $command }
holds-tournament = Les conditions d’un tournoi à { $count } participants.
holds-results = Les résultats d’un tournoi : { $count } en tout.

## Le dossier d’un tournoi

out-in-use = Un autre tournoi est en cours dans ce dossier.
out-not-ours = Il contient { $file } mais pas { $terms } : impossible de reprendre. Donne un autre dossier à --out.
out-other-run = Ses résultats viennent d’un autre tournoi. Annule ces changements pour le reprendre, ou donne un autre dossier à --out :
out-other-setting = --{ $flag } valait { $before }, et vaut maintenant { $now }.
out-entrant-gone = { $name } n’est plus inscrit.
out-entrant-new = { $name } n’était pas inscrit.
out-other-order = Les bots étaient donnés dans un autre ordre.
out-code-changed = { $name } a changé : { $file }.
out-data-changed = { $name } n’a plus les mêmes données qu’au départ : { $file }. Il a pu les écrire lui-même, donc il continue.
out-stray-result = Le combat { $number } n’est pas de ce tournoi, ou a deux résultats. Retire sa ligne pour le rejouer.
out-resuming = Reprise : { $played } combats sur { $planned } sont déjà joués.
out-log-forfeit = Forfait dans { $file } : { $fault }.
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
