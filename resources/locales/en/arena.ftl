## Bots and their logs

cli-bot-log-failed = Can't add to the log, so the rest is shown here. { $problem }
cli-bot-overstayed = { $name } was still running { $seconds } s after its input closed, and was killed. If it saves files then, raise --exit-time.
cli-double-forfeits = Both forfeited

## A class

class-empty = It has no entries. Give each one a subfolder with a bot.py, a bot.js or a bot.json.
class-no-bot = Its folder has no bot.py, bot.js or bot.json.
class-two-scripts = Its folder has both { $one } and { $other }. Remove one, or give the command in bot.json.
class-loose-file = It is a file. An entry needs a folder of its own.
class-failed-trial = It didn't get through the first turn of a trial battle: it { $fault }. `freefight check-bot` says what to change.
class-absent = { $name } doesn't play. { $why }
class-too-few = Fewer than two bots can play.
problem-no-command = Expected a command, such as "python3 main.py".
holds-manifest = A bot's manifest, with the command: { $command }
holds-tournament = The terms of a tournament of { $count } entrants.
holds-results = A tournament's results: { $count } in all.

## A tournament's folder

out-in-use = Another tournament is running in this folder.
out-not-ours = It has { $file } but no { $terms }, so it can't be resumed. Give --out another folder.
out-other-run = Its results are from another tournament. Undo these changes to resume it, or give --out another folder:
out-other-setting = --{ $flag } was { $before }, and is now { $now }.
out-entrant-gone = { $name } is no longer entered.
out-entrant-new = { $name } wasn't entered before.
out-other-order = The bots were given in another order.
out-code-changed = { $name } has changed: { $file }.
out-data-changed = { $name } has other data than at the start: { $file }. It may have written that itself, so it plays on.
out-stray-result = Battle { $number } isn't this tournament's, or has two results. Remove its line to play it again.
out-resuming = Resuming: { $played } of { $planned } battles are already played.
out-log-forfeit = Forfeited { $file }: { $fault }.
out-report = The report is { $file }.
out-resume = The report so far is { $file }. The same command plays the rest.
report-title = Jumble Jab tournament
report-terms = Rules: { $rules } · Battles: { $battles } · Seed: { $seed }
report-unfinished = Unfinished: { $played } of { $planned } battles are played.
report-ratings = Ratings
report-ratings-key = The field's average is 0. Each bar is a 95% interval, so bots whose bars overlap much may be equals.
report-forfeits = Forfeits
report-cross = Cross table
report-cross-key = Each row's score against each column, in percent: wins plus half the draws.
report-against = Against { $foe }: { $wins } won, { $draws } drawn, { $losses } lost
report-faults = Faults
report-no-faults = Nobody forfeited a battle.
report-absent = Entries that didn't play

## compare

compare-new = { $name } (new)
compare-old = { $name } (old)
compare-score-against = Score against { $name }
compare-difference = Difference: { $points } points (95% interval: { $low } to { $high }).
compare-better = Verdict: better. { $new } is stronger than { $old }.
compare-worse = Verdict: worse. { $new } is weaker than { $old }.
compare-undecided = Verdict: undecided. Any difference is too small for this many battles to show; --battles allows more.

## review

review-unfinished = The battle is unfinished, and the coach reviews only finished ones.
review-empty-folder = The folder has no replays.
review-no-player = Nobody in these replays is called “{ $name }”. Their players are: { $known }.
review-heading = { $file }: { $a } against { $b }.
review-mistake = Turn { $turn }: { $remark }
review-swing = Turn { $turn }, a turning point: { $remark }
review-no-mistakes = The coach found no costly choice.
review-costliest = The mistakes that cost most
review-times = Times
review-points = Points a battle
review-worst = Worst case
review-weakness = { $name }: { $kind }
review-where = { $file }, turn { $turn }
mistake-no-plain-reason = worse in the long run
mistake-missed-sure-knock-out = missing a sure knock-out
mistake-missed-likely-knock-out = missing a likely knock-out
mistake-ignored-power = not defending against a power attack
mistake-left-open = staying open to a knock-out
mistake-small-target = spending rage where a basic attack would do
mistake-into-guard = attacking into a guard
mistake-never-spent-rage = never spending rage
mistake-held-rage = holding back the power attack
mistake-spent-rage-early = spending rage too early
mistake-needless-guard = defending with nothing to fear
mistake-guarded-wrong-target = defending when the scrapper was the target
mistake-spared-scrapper = not finishing a scrapper
mistake-ignored-scrapper = not wearing down the scrapper
mistake-ignored-trainer = not going for the trainer
mistake-missed-counter = missing a guard and counter
mistake-unforeseen-switch = not foreseeing a switch
mistake-missed-priority-finish = missing a finish before the foe could act
mistake-missed-finish = passing up the finishing blow
mistake-risked-miss = risking a miss
mistake-immune = hitting a foe that is immune
mistake-resisted = using a resisted move
mistake-weaker-move = using a weaker move
mistake-set-up-in-danger = setting up while in danger
mistake-gave-up-attack = not attacking when it was time
mistake-bad-match-up = staying in a bad match-up
mistake-needless-switch = switching with no need
mistake-poor-replacement = sending out a poor replacement
out-old-rules = This tournament began before version 0.2, so it finishes with that time's rules and cast.
