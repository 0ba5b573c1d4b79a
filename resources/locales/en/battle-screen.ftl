## The battle screen.

turn = Turn
turn-number = Turn { $turn }
rage-amount = { $rage } rage
battle-thinking = { $name } is thinking…
battle-skip = { $key } or a click skips
hint-says = Hint: { $choice }. The coach { $plan }.

aim-trainer = Jab the trainer
aim-pokemon = Jab the scrapper
aim-defend = Defend
reply-trainer = They jab you
reply-pokemon = They jab your scrapper
reply-defend = They defend
reply-pass = They pass

switch = Switch
pp-left = { $pp } left
plate-speed = Speed { $speed }
effectiveness-immune = Harmless
effectiveness-weak = Barely a dent
effectiveness-neutral = Normal damage
effectiveness-super = Weak spot

## Over the stage

banner-rumble = Everything must go!
banner-fight = FIGHT!
banner-knock-out = K.O.!
banner-double-knock-out = DOUBLE K.O.!
banner-draw = DRAW
banner-forfeit = FORFEIT
pop-blocked = Blocked
pop-counter = Counter!
pop-critical = Wallop!
pop-cured = Recovered
pop-flinched = Rattled
pop-miss = Miss
pop-nothing = Nothing happens
pop-recharging = Winded

## Team order and hot-seat

locked-in = Locked in
hand-over-next = { $name } chooses
hand-over-look-away = { $name }, look away.
hand-over-ready = I'm { $name }: show me
hand-over-both-in = Both are locked in
hand-over-both-look = You can both look now.

## Pausing and leaving

paused = Paused
resume = Resume
leave = Leave
leave-title = Leave this battle?
leave-saved = It is saved: "Continue" on the title screen takes it up again.
leave-unsaved = It won't be kept.
leave-stay = Stay
leave-for-now = Leave for now
leave-give-up = Give up
leave-abandon = Abandon it
benches-title = Both teams
benches-order-hidden = The line-up to come is hidden

## Watching

play = Play
viewer-non-stop = Non-stop
viewer-odds = Odds for { $name }
viewer-position = Position in the battle
viewer-take-over = Take over from here
viewer-take-over-text = Which corner will you play? The battle won't count towards your records.
viewer-win-chance = Win chance

## The first battle


## Result

result-wins = { $name } wins
result-draw = Draw
result-double-knock-out = Both blows landed at once, so nobody wins. Under Championship rules the faster scrapper strikes first, and this is rare.
result-goal-met = Goal reached!
result-goal-missed = Goal not reached
result-series-won = { $name } takes the series { $wins }–{ $losses }
result-score = { $draws ->
    [0] { $first } { $a } – { $b } { $second }
   *[other] { $first } { $a } – { $b } { $second } ({ $draws } drawn)
}
result-next-battle = Next battle
result-rematch = Rematch
result-swap-teams = Swap teams
result-try-championship = Try Championship
result-against-improved = Now v Improved
last-turn = Last turn: { $choice }
last-turn-reason = Why: { $reason }
power-ready = Power ready
power-at = Power at { $cost }
aim-trainer-power = Power at trainer
aim-pokemon-power = Power at scrapper
replies-if = What if…
reply-trainer-power = Power at you
reply-pokemon-power = Power at your scrapper
replies-out = K.O.
replies-unhurt = unhurt
replies-heals = +{ $amount } HP
replies-loses = −{ $damage } HP
log-title = The battle so far
result-grade = Turns: { $turns } (par { $par }) · Hints: { $hints }
tips-off = No more tips
tips-done = Got it
tip-order = Your six fight one at a time, from the left. Each stays in until it is knocked out, and the foe won't know who is next.
tip-orders = Knock out the other trainer to win. You both pick a card in secret, and then both orders play out.
tip-power = You gain rage every turn, and now have enough for your power attack: the strips numbered 4 and 5.
tip-foe-power = Their power attack is ready. Defend on the turn that it comes at you, and most of it is wasted.
tip-backlash = When a scrapper is knocked out, its trainer loses HP too. That is backlash, and no guard stops it.
tip-speed = The faster scrapper strikes first. One that is knocked out before its turn does nothing.
tip-types = An attack's type can double or halve its damage to a scrapper. Every figure allows for it.
tip-moves = Knock out all their scrappers to win. You both pick a move in secret, and the faster scrapper goes first.
tip-switch = A switch takes your turn, and the newcomer takes the blow. It pays when the newcomer resists what is coming.
tip-stages = A stat has changed: see the scrapper's plate. +2 doubles it and −2 halves it, until that scrapper leaves the ring.
tip-replace = Choose who comes in; it costs no turn. Each card shows what it would deal to the foe's scrapper, and take from it.
quirk-named = { $name }: { $line }
pop-hp = { $change } HP
pop-rage = { $change } rage
tip-quirks = Every scrapper has a quirk, which fires by itself. Every figure allows for that too.
tip-keepsakes = Your keepsakes stand in your corner. Each works like a quirk, and jumps when it fires.
pop-boost = Next blow { $change }
pop-shield = Shield { $change }
pop-padding = Padding { $change }
pop-fresh-legs = Fresh legs!
plate-fresh-legs = Fresh legs: just in
tip-fresh-legs = Fresh legs: a scrapper that replaces a fallen one acts first on its first turn. If both are new, the faster does.
hint-expects = It expects “{ $reply }” from them, { $percent }% of the time.
pop-no-blow = No blow
banner-double-forfeit = Both forfeit
replies-out-backlash = K.O., backlash { $backlash }
tip-inspect = To learn more about a card or a plate, press { $inspect } on it, right-click it or hold a finger on it.

## The line-up

lineup-title = Who goes in first?
lineup-title-of = { $name }, who goes in first?
lineup-their-six = Their six, one on one against { $scrapper }
lineup-help = Number 1 goes in first. Drag a card to move it, or press it and then its place.
lineup-put-first = Put { $scrapper } first
lineup-beats = One on one, { $scrapper } beats { $count } of their 6 and loses to { $losses }.
lineup-best = { $scrapper } is your best lead: it beats { $count } of their 6, and loses to { $losses }. Any of them may come first.
lineup-score = Beats { $count }, loses to { $losses }
lineup-best-tag = Best lead
lineup-own-keys = Press your keys in the sequence that you want. This one shuffles the rest:
lineup-placed = { $count } of 6 placed
lineup-waiting = Waiting for the other corner…
lock-in = Lock in
verdict-wins = You win
verdict-close = Close
verdict-loses = You lose
attack-jab-short = Jab
attack-power-short = Power

## Results

result-badge = A badge, for beating { $name }! It hangs in Records.
result-practice = Practice: this counts for nothing
tool-teams = Teams
lineup-power-cost = Its power attack costs { $cost } rage.
