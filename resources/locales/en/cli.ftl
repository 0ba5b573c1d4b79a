## Problems

cli-error = error: { $problem }
cli-no-window = This build has no window. `freefight simulate` plays a battle in the terminal, and `freefight --help` lists the rest. The README says how to get the whole game.
cli-no-sprites = --sprites needs a folder, and { $folder } isn't one.
cli-cannot-print = Can't print the results: { $cause }
cli-unknown-rules = "{ $name }" is neither a file nor one of original, championship, league and classic.
cli-did-you-mean = Did you mean { $name }?
cli-challenge-is-classic = Challenges are Classic battles, so leave out --rules.
cli-roster-is-free-fight = A roster is for Free Fight. Give Classic teams with --team-a and --team-b.
cli-field-size = A tournament needs from 2 to { $most } bots.
cli-interrupted = Interrupted after { $played } of { $planned } battles.

## Series and tournaments

cli-fresh-seed = Seed { $seed }: --seed { $seed } plays this again.
cli-bots-muted = The rest of the bots' standard error isn't shown. --bot-log FILE keeps far more of it.
cli-bot-log-full = { $file } has grown by { $most } MiB. The rest of the standard error isn't kept there.
cli-battle = Battle { $number }
cli-series =
    { $battles ->
        [one] 1 battle of { $turns } turns, in { $seconds } s
       *[other] { $battles } battles of { $turns } turns on average, in { $seconds } s
    }
cli-series-key = The score is wins plus half the draws. Brackets hold 95% confidence intervals.
cli-tournament =
    { $battles ->
        [one] 1 battle in { $seconds } s
       *[other] { $battles } battles in { $seconds } s
    }
cli-forfeits =
    { $times ->
        [one] { $name } forfeited 1 battle: { $fault }.
       *[other] { $name } forfeited { $times } battles: { $fault }.
    }
cli-percent = { $figure }%
cli-wins = Wins
cli-draws = Draws
cli-losses = Losses
cli-win-rate = Rate
cli-score = Score
cli-faints = KOs a battle
cli-elo = Elo
cli-elo-error = 95%
cli-against = Score against
cli-species = Species
cli-teams = Teams
cli-choice = Choice
cli-share = Share
cli-choice-trainer = Attack the trainer
cli-choice-pokemon = Attack the scrapper
cli-choice-defend = Defend
cli-choice-move = Move
cli-choice-switch = Switch
cli-choice-item = Item

## calc

calc-waiting = Reading one JSON question a line. To ask with flags instead, see `freefight calc --help`.
calc-heading = { $attacker } (level { $level }) aims { $attack } at { $defender } (level { $against }, { $hp } HP)
calc-no-damage = No damage.
calc-range = { $low } to { $high } damage, or { $least } to { $most } of its HP.
calc-hits =
    { $hits ->
        [one] A KO in one hit.
       *[other] A KO in { $hits } hits.
    }
calc-hits-between = A KO in { $fewest } to { $most } hits.
calc-rolls = Rolls: { $rolls }
cli-notes-dropped = A replay of { $a } against { $b } is saved without the bots' reasons, which would make it too big to read.
cli-sweeps = One scrapper knocked out four or more in { $share } of the battles.
