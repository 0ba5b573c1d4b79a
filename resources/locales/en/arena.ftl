## Bots and their logs

cli-bot-log-failed = Can't add to the log, so the rest is shown here. { $problem }
cli-bot-overstayed = { $name } was still running { $seconds } s after its input closed, and was killed. If it saves files then, raise --exit-time.
cli-bot-lingering = Waiting up to { $seconds } s for { $name } to save its files and exit.
cli-bot-swollen = It was restarted between two battles, because it had grown to { $mebibytes } MiB. It may be leaking memory.
cli-double-forfeits = Both forfeited

## A class

class-empty = It has no submissions.
class-not-a-class = A class is a folder, or a zip or tar archive.
class-damaged-list = Gradescope's list of submissions can't be read: { $cause }
class-damaged-archive = { $archive } can't be opened, and may be damaged or cut short ({ $cause }).
class-path-outside = { $archive } wasn't opened, because it holds a path that leads out of its folder: { $path }
class-too-big = It holds more than the limit of { $mebibytes } MiB or { $files } files.
class-nothing-handed-in = It has no files.
class-no-bot = No program was found in it, only: { $files }. Hand in a bot.py, bot.js or Bot.java, or a bot.json that gives the command.
class-hint-archive = Only zip, tar and tar.gz archives are opened.
class-hint-notebook = A notebook must be exported as a script.
class-several-programs = Any of these could be its bot: { $files }. Keep one, or give the command in a bot.json.
class-no-such-program = Its command starts with "{ $program }", which is neither one of its files nor a program installed for everyone on this machine.
class-failed-trial = It failed every trial battle: it { $fault }.
class-hint-check = The command freefight check-bot says what to change.
class-hint-module = That module must be handed in with it, or installed on the machine that runs the class.
class-no-interpreter = { $name } needs { $program }, and this machine has none that works. Nothing is recorded. Install { $program }, or take the entry out, and give the same command again.
class-cannot-confine = Entries can't be confined here, because { $program } didn't start in a sandbox: { $cause }. --unconfined will go on, and give every entry all of your own rights.
class-in-open-folder = It lies in { $folder }, which every entry must be able to read. Move it somewhere else.
class-fails-now = { $name } has played before with the same files, but now it { $fault }. Nothing is recorded against it. Put back what has changed on this machine, or delete { $folder } if what it saved there is damaged.
class-interrupted = Interrupted before the first battle.
class-absent = { $name } doesn't play. { $why }
class-too-few = Fewer than two bots can play.
problem-no-command = Expected a command, such as "python3 main.py".
holds-manifest = A bot's manifest, with the command: { $command }
holds-tournament = The terms of a tournament of { $count } entrants.
holds-results = A tournament's results: { $count } in all.

## A tournament's folder

out-in-use = Another tournament is running in this folder.
out-is-class = --out must be another folder than --bots.
out-not-ours = It has { $file } but no { $terms }, so it can't be resumed. Give --out another folder.
out-other-run = Its results are from another tournament. Undo these changes to resume it, or give --out another folder:
out-other-setting = --{ $flag } was { $before }, and is now { $now }.
out-entrant-gone = { $name } is no longer entered, so its battles don't count.
out-entrant-new = { $name } is new.
out-changed = { $name } has changed, so its battles are played again.
out-file-changed = { $name } may have changed, since { $file } has, so its battles are played again.
out-stray-result = Result { $number } isn't this tournament's. Remove its line to go on.
out-resuming = Resuming: { $played } of { $planned } battles are already played.
out-log-forfeit = It forfeited a battle of deal { $deal }: it { $fault }.
out-classmate = Classmate { $alias }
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
report-rank = Rank
report-name = Name
report-notes = Notes
report-flags = Worth a look
report-identical = These entries are identical: { $names }.
report-imitates = { $name } seems only to call or copy the built-in AI { $ai }.
report-ran-confined = The entries ran confined.
report-ran-unconfined = The entries ran unconfined, so each could reach the others and the results.
report-ran-mixed = Some battles were played unconfined, so entries could reach each other and the results.
feedback-terms = Jumble Jab tournament · Rules: { $rules }
feedback-command = Your bot was run as:
feedback-absent = Your entry didn't play
feedback-rank = Rank { $rank } of { $bots }
feedback-shared-rank = Joint rank { $rank } of { $bots }
feedback-score = Score { $score }
feedback-score-key = A score is wins plus half the draws, as a share of the battles. The rank counts every bot that played.
feedback-class = The rest of the class
feedback-no-faults = Your bot forfeited no battle.
feedback-fault = { $times ->
    [one] It forfeited one battle, because it { $fault }.
   *[other] It forfeited { $times } battles, because it { $fault }.
}
feedback-dropped = A bot that runs out of time in four battles in a row against one opponent forfeits the rest against that opponent. Look for a loop that never ends.
feedback-log-lines = The last lines of its log before that:
feedback-reviewed = { $count ->
    [one] The coach reviewed one battle that your bot lost.
   *[other] The coach reviewed { $count } of the battles that your bot lost.
} To review all those in this folder, run:
feedback-cost = { $times ->
    [one] It happened once,
   *[other] It happened { $times } times,
} and cost { $points } points of win chance in all.
feedback-interrupted = Interrupted before every feedback page was written. The same command writes them.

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
