title-career = Career
career-overtaken = Another running copy has moved this Career on, so that step was dropped. This one now follows it.
career-give-up = Give up this run
career-give-up-text = The run ends here. You keep its feats, and its wins still count.
career-standing = Bout { $bout } of { $bouts }
career-lives = Lives: { $lives }
career-lives-note = A defeat costs a life, and the run ends with the last.
career-pennies = Pennies: { $pennies }
career-pennies-note = Wins and reads earn them, and the stall takes them.
career-code = This run's code
career-pick-box = Nine wins take you from the village hall to the auction house. Which box do you start with?
career-box-pennies = { $pennies } pennies to spend

## Planning

career-stakes-easy = A fair fight
career-stakes-hard = A hard fight
career-stakes-boss = The boss
career-prize = A win pays { $pennies } pennies.
career-house-rule = House rule
career-habits = Habits
career-habits-note = If both are due, the first counts. The rest of the time a habit is a bluff, which beats its answer. A habit that you read rests for a turn.
career-changes-note = Three reads running change the first habit.
career-fight = Fight { $name }
career-resume = Back to the ring
career-bout-left = Your bout is waiting where you left it.
career-planning-help = Press a thing on the stall to look at it. Your six fight from the left: drag them, or press two, to change places.
career-figures = { $hp } HP · { $damage } jab
career-beats = Beats { $count } of 6
career-member-line = { $hp } HP, speed { $speed }, jab { $jab }, power { $power } for { $cost } rage.
career-member-lifted = Press another of your six to change places with it.
career-keepsakes = Keepsakes: { $held } of { $room }
stall-rummage = Rummage
stall-rummage-note = New things for the stall. Each rummage costs a penny more, until after the next bout.
stall-price = { $pennies ->
    [0] Free
   *[other] { $pennies }p
}
stall-buy = Buy for { $price }
stall-sell = Sell for { $price }
stall-hold = Hold over
stall-let-go = Let it go
stall-held = Held
stall-twin = Twin
stall-rare = Rare
stall-sold = Sold
stall-short = { $pennies ->
    [one] You are a penny short.
   *[other] You are { $pennies } pennies short.
}
stall-shelf-full = Your shelf is full. Sell a keepsake first.
stall-needless = You have no use for it now.
stall-repair-line = Takes out every dent in your team, which has { $dents }.
stall-upgrade-line = One scrapper gets { $gain }.
stall-twin-line = Yours goes from ★{ $from } to ★{ $to }, and loses its dents.
stall-pick-leaver = Press the one that makes room for it.
stall-pick-upgraded = Press the one that gets it. Each is shown as it would be.
stall-trade-in = Fetches { $price }

## In the ring

leave-career = It is saved, and waits for you in the Career.
result-onward = Onward
result-pay = Reads: { $reads }. Pennies from this bout: { $pennies }.
result-life-lost = { $lives ->
    [0] That was your last life.
    [one] You lose a life. One is left.
   *[other] You lose a life. { $lives } are left.
}
note-tell = The tell! { $tell }
note-streak = Reads running: { $streak }. At { $most }, a habit changes.
note-read-title = Reads
note-read = While a tell shows, the order that beats the other has its blow doubled. Defending beats an attack on the trainer, which beats an attack on the scrapper, which beats defending.
card-reads-trainer = A read, if they attack you
card-reads-scrapper = A read, if they attack your scrapper
card-reads-defend = A read, if they defend
pop-read = READ!
pop-habit-spotted = Habit spotted!
pop-habit-changed = New habit!
tip-tell = Your rival has habits. When the note shows a tell, pick the card that reads it: your blow is doubled, and you earn a penny. But they can read you too.
tip-bluff = A tell can be a bluff, which beats the usual answer. The note gives the odds that it is honest.

## Endings

career-won = Sold, to the winner!
career-lost = Packed up and sent home
career-score = Score: { $score }
career-score-note = 100 a win, 50 more for a hard one, 10 a read and 200 a spare life. Each tier after the first adds a quarter.
career-best-scrapper = Best in show: { $name }. Knock-outs: { $count }.
career-beaten-by = Beaten by { $name }.
career-beaten-by-habit = Beaten by { $name }. The habit that you missed most: { $habit }.
career-medal = A medal for { $name } at tier { $tier }.
career-opened = New in your next runs
career-next-feat = Next to try: { $goal }
career-again = Again
career-again-at = Again, at tier { $tier }
career-copy = Copy the result
career-copied = Copied
career-to-lobby = Tiers and feats

## Between runs

career-new-run = Start a run. Clearing a tier opens the next, and the handicaps add up.
career-daily = Daily run
career-play-code = Play this code
career-code-hint = A friend's code
career-last-run = The last run
career-tab-feats = Feats: { $done } of { $all }
career-tab-medals = Medals
career-tab-past = Past runs
career-feat-done = Done
career-shelved = The run { $code } is unfinished. Wins so far: { $wins }.
career-take-up = Go on with it
