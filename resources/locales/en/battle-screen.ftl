## The battle screen.

turn = Turn
turn-number = Turn { $turn }
rage-amount = Rage { $rage }
rain-turns = Rain: { $turns } left
battle-thinking = { $name } is thinking…
battle-skip = { $key } or a click skips
hint-says = Hint: { $choice }
warning-power-ready = { $scrapper }'s power attack is ready.
warning-replace = Choose who climbs in next.

aim-trainer = Attack the trainer
aim-pokemon = Attack the scrapper
aim-defend = Defend
preview-if = If the foe
preview-take = You take
preview-deal = You deal
reply-trainer = hits you
reply-pokemon = hits scrapper
reply-defend = defends
reply-pass = passes
plate-basic = Basic { $damage }
plate-power = Power { $damage } for { $cost } rage

switch = Switch
pp-left = PP { $pp }/{ $max }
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
order-own-keys = Press your keys in the order in which your scrappers should fight. { $key } leaves the rest as they are.
order-lock-in = Lock in
order-waiting = Waiting for the other corner…
locked-in = Locked in
hand-over-next = { $name } chooses next
hand-over-look-away = { $name }, look away.
hand-over-ready = I'm { $name }: show me
hand-over-both-in = Both are locked in
hand-over-both-look = You can both look now.
hand-over-reveal = Play it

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
viewer-odds = Its odds
viewer-position = Position in the battle
viewer-take-over = Take over from here
viewer-take-over-text = Which corner will you play? The battle won't count towards your records.
viewer-win-chance = Win chance

## The first battle

tutorial-step = Tip { $step } of { $steps }
tutorial-trainer = Knock out the other trainer to win. Attacking the trainer is the direct way. Each card shows what you would take and deal against each secret reply.
tutorial-scrapper = Attacking the scrapper gets past a defence, and a trainer with no scrappers left can't fight back.
tutorial-defend = Defending takes only a quarter of an attack on your trainer, and counters it. Use it when you expect a big blow.
tutorial-rage = You gain rage on every turn. Once you have enough, select your power attack here, then give an order. "45/80" is the foe's basic or power attack.
tutorial-skip = Skip the tips
tutorial-done = Got it

## Result

result-wins = { $name } wins
result-draw = Draw
result-decisive = The decisive blow: { $blow }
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
