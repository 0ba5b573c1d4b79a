## Problems

cli-error = erreur : { $problem }
cli-no-window = Cette version n’a pas de fenêtre. `freefight simulate` joue un combat dans le terminal, et `freefight --help` liste le reste. Le README explique comment obtenir le jeu complet.
cli-no-sprites = --sprites attend un dossier, et { $folder } n'en est pas un.
cli-cannot-print = Impossible d'afficher les résultats : { $cause }
cli-unknown-rules = « { $name } » n’est ni un fichier, ni original, championship, league ou classic.
cli-did-you-mean = Voulais-tu dire { $name } ?
cli-challenge-is-classic = Les défis sont des combats classiques : retire --rules.
cli-roster-is-free-fight = --roster ne sert qu'à Free Fight. Donne les équipes classiques avec --team-a et --team-b.
cli-field-size = Un tournoi demande de 2 à { $most } bots.
cli-interrupted = Interrompu. Combats joués : { $played } sur { $planned }.

## Series and tournaments

cli-fresh-seed = Graine { $seed } : --seed { $seed } rejoue la même chose.
cli-bots-muted = La suite de la sortie d'erreur des bots est masquée. --bot-log FICHIER en garde bien plus.
cli-bot-log-full = { $file } a grossi de { $most } Mio. Le reste de la sortie d’erreur n’y est pas gardé.
cli-battle = Combat { $number }
cli-series =
    { $battles ->
        [one] { $battles } combat de { $turns } tours, en { $seconds } s
       *[other] { $battles } combats de { $turns } tours en moyenne, en { $seconds } s
    }
cli-series-key = Le score compte les victoires et la moitié des nuls. Entre parenthèses : les intervalles de confiance à 95 %.
cli-tournament =
    { $battles ->
        [one] { $battles } combat en { $seconds } s
       *[other] { $battles } combats en { $seconds } s
    }
cli-forfeits =
    { $times ->
        [one] { $name } a perdu 1 combat par forfait : { $fault }.
       *[other] { $name } a perdu { $times } combats par forfait : { $fault }.
    }
cli-percent = { $figure } %
cli-wins = Victoires
cli-draws = Nuls
cli-losses = Défaites
cli-win-rate = Taux
cli-score = Score
cli-faints = K.O. par combat
cli-elo = Elo
cli-elo-error = 95 %
cli-against = Score contre
cli-species = Espèce
cli-teams = Équipes
cli-choice = Choix
cli-share = Part
cli-choice-trainer = Attaquer le patron
cli-choice-pokemon = Attaquer le cogneur
cli-choice-defend = Défendre
cli-choice-move = Capacité
cli-choice-switch = Changement
cli-choice-item = Objet

## calc

calc-waiting = Lecture d'une question JSON par ligne. Pour passer par des options, vois `freefight calc --help`.
calc-heading = { $attacker } (niveau { $level }) tente { $attack } sur { $defender } (niveau { $against }, { $hp } PV)
calc-no-damage = Aucun dégât.
calc-range = De { $low } à { $high } dégâts, soit { $least } à { $most } de ses PV.
calc-hits =
    { $hits ->
        [one] K.O. en un coup.
       *[other] K.O. en { $hits } coups.
    }
calc-hits-between = K.O. en { $fewest } à { $most } coups.
calc-rolls = Tirages : { $rolls }
cli-notes-dropped = Un replay ({ $a } contre { $b }) est enregistré sans les raisons des bots, qui le rendraient trop gros pour être lu.
cli-sweeps = Un seul cogneur en a mis au moins quatre K.-O. dans { $share } des combats.
