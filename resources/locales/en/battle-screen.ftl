## The battle screen.

turn = Turn
turn-number = Turn { $turn }
rage-amount = { $rage } rage
rain-turns = Rain: { $turns } left
battle-thinking = { $name } is thinking…
battle-skip = { $key } or a click skips
hint-says = Hint: { $choice }
warning-power-ready = { $scrapper }'s power attack is ready.

aim-trainer = Hit the trainer
aim-pokemon = Hit the scrapper
aim-defend = Defend
reply-trainer = hits you
reply-pokemon = hits your scrapper
reply-defend = defends
reply-pass = passes
plate-basic = Basic { $damage }
plate-power = Power { $damage } for { $cost } rage

switch = Switch
pp-left = { $pp } left
move-damage = { $low }–{ $high } damage
move-damage-fatal = { $low }–{ $high }: K.O.
plate-healthy = No condition
plate-speed = Speed { $speed }
effectiveness-immune = Harmless
effectiveness-weak = Barely a dent
effectiveness-neutral = Normal damage
effectiveness-super = Weak spot
stat-short-atk = Atk
stat-short-def = Def
stat-short-spa = SpA
stat-short-spd = SpD
stat-short-spe = Spe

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
pop-too-slow = Too slow!

## Team order and hot-seat

order-title = Team order
order-yours = { $name }: your fighting order, kept secret
order-theirs = { $name }'s six, in an order that you won't know
order-help = Drag a card to move it. Or press one, then press the place for it.
order-own-keys = Press your keys in fighting order. { $key } shuffles the rest.
order-lock-in = Lock in
order-waiting = Waiting for the other corner…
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
benches-order-hidden = The order to come is hidden

## Watching

play = Play
viewer-non-stop = Non-stop
viewer-odds = How likely { $name } was to choose each
viewer-position = Position in the battle
viewer-take-over = Take over from here
viewer-take-over-text = Which corner will you play? The battle won't count towards your records.
viewer-win-chance = Win chance

## The first battle


## Result

result-wins = { $name } wins
result-draw = Draw
result-double-knock-out = Both blows landed at once, so nobody wins. Under Championship rules the faster scrapper strikes first, and this is rare.
result-health = HP over time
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
power-ready = Power ready
aim-trainer-power = Power: trainer
aim-pokemon-power = Power: scrapper
card-damage = { $damage } damage
card-knock-out = { $damage }: K.O.
card-block = Blocks ¾
card-guarded = { $damage } if they defend
card-counter = of a blow at you, then hits back
card-needs-rage = Needs { $cost } rage
help-trainer = { $scrapper } goes for the other trainer with { $attack }. Bring them to 0 HP to win.
help-pokemon = { $scrapper } goes for their scrapper with { $attack }. Most of it gets through a guard.
help-defend = { $scrapper } stands in front of you. If they defend too, both scrappers mend a little.
help-trainer-power = Spends { $cost } rage: { $scrapper } lets fly at the other trainer with { $attack }.
help-pokemon-power = Spends { $cost } rage: { $scrapper } lets fly at their scrapper with { $attack }.
help-move = { $name } ({ $figures }): { $description }
replies-if = If the foe…
reply-trainer-power = uses power on you
reply-pokemon-power = uses power on your scrapper
replies-out = −{ $damage }, K.O.
replies-unhurt = unhurt
replies-heals = +{ $amount } HP
replies-loses = −{ $damage } HP
replies-backlash = A trainer's loss includes { $backlash } of backlash when their scrapper is knocked out.
bench-takes = Takes up to { $factor }
log-title = The battle so far
order-placed = { $count } of 6 placed
result-grade = Turns: { $turns } (par { $par }) · Hints: { $hints }
tips-off = No more tips
tips-done = Got it
tip-order = Your six fight one at a time, from the top. Each stays in until it is knocked out, and the foe won't know who is next.
tip-orders = Knock out the other trainer to win. You both pick a card in secret, and the two orders play at once.
tip-power = You gain rage every turn, and now have enough for your power attack: the two orange cards. A guard would blunt it.
tip-foe-power = Their power attack is ready. Defend on the turn that it comes at you, and most of it is wasted.
tip-replies = Point at the little table on a card to see what it does against each reply. { $replies } pins it open.
tip-backlash = Under these rules a trainer loses HP when their scrapper is knocked out, and no guard stops that.
tip-speed = The faster scrapper strikes first. One that is knocked out before its turn does nothing.
tip-types = An attack's type can double or halve its damage to a scrapper. The cards allow for it, and { $chart } shows the chart.
tip-moves = Knock out all their scrappers to win. You both pick in secret, and the faster one goes first. Point at a move to read what it does.
tip-switch = A switch takes your turn, and the newcomer takes the blow. It pays when the newcomer resists what is coming.
tip-stages = A stat has changed: see the scrapper's plate. +2 doubles it and −2 halves it, until that scrapper leaves the ring.
tip-replace = Choose who comes in; it costs no turn. ×2 beside a move means double damage to the foe's scrapper.
move-see-below = No damage. Point at it to read what it does.
level-short = Lv. { $level }
quirk-named = { $name } — { $line }
quirk-heading = Quirk, in League
pop-hp = { $change } HP
pop-rage = { $change } rage
tip-quirks = Every scrapper has a quirk, in pink beside its plate. It fires by itself, and the cards already count it.
tip-keepsakes = Your keepsake works like a quirk, whichever scrapper is in the ring. "Both teams" lists yours and theirs.
pop-boost = Next blow { $change }
pop-shield = Shield { $change }
pop-padding = Padding { $change }
move-harmless = No damage
pop-fresh-legs = Fresh legs!
plate-fresh-legs = Fresh legs
tip-fresh-legs = Fresh legs: a scrapper that replaces a fallen one acts first on its first turn. If both are new, the faster does.
