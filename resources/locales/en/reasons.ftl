## Why an AI chose as it did.

reason-at-random = Picked at random
reason-habit = Has spotted a habit: expects “{ $choice }” { $percent }% of the time
reason-unknown = No reason given

## Free Fight

reason-always-trainer = Always goes for the trainer
reason-power-when-affordable = Uses the power attack as soon as it can pay
reason-winning-blow = This blow can win the battle
reason-trades-knock-outs = Can't escape the KO, so it trades blows
reason-avoids-knock-out = Avoids a likely KO
reason-blunts-power = Expects a power attack and blunts it
reason-guard-pays = Expects to gain most by guarding and countering
reason-scrapper-pays = Expects to gain most by wearing down the scrapper
reason-trainer-pays = Expects to gain most by hitting the trainer
reason-mixing = Mixes it up, so as not to be read

## Classic

reason-super-effective-type = The type of { $name } suggests a weak spot
reason-any-move = Sees no weak spot, so any move will do
reason-priority-knock-out = { $name } KOs first
reason-knock-out = { $name } should KO
reason-heal = Below 30% HP: heals with { $name }
reason-status = Healthy enough to spend a turn on { $name }
reason-most-damage = { $name } should do the most damage
reason-trick = The trick calls for { $name }
reason-trick-switch = The trick calls for a switch
reason-prediction = { $switches } switches in a row: aiming at { $target }. { $why }
reason-potion-by-chance = Uses a Repair Kit one turn in four, whatever its HP
reason-potion-when-low = Below 30% HP: time for a Repair Kit
reason-cure-when-healthy = Healthy enough to be worth curing
reason-next-in-line = Next in line
reason-replacement-strikes-first = { $scrapper } has a quick move that should finish { $foe }
reason-replacement-knocks-out = { $scrapper } should knock { $foe } out in one blow
reason-replacement-weak-spot = { $scrapper } can hit { $foe } on a weak spot
reason-replacement-resists = { $scrapper } has the type to stand up to { $foe }
reason-replacement-no-worse = { $scrapper } looks no worse than the rest against { $foe }

## Master

reason-far-behind = Thinks it is in deep trouble
reason-behind = Thinks it is behind
reason-close = Thinks the fight is close
reason-ahead = Thinks it is ahead
reason-far-ahead = Thinks it is well ahead
reason-plan = { $outlook }, and { $plan }
plan-hits-trainer = goes straight for { $foe }
plan-saves-rage = hits { $foe } but saves its rage
plan-spends-rage = spends its rage on { $foe }
plan-braces = braces for the power attack
plan-guards = covers up, ready to counter
plan-finishes = tries to finish { $target }
plan-wears-down = wears { $target } down
plan-expects-switch = bets on a switch
plan-mends = takes a turn to mend
plan-hampers = sets out to hamper { $target }
plan-sets-up = sets up for the turns to come
plan-counts-on = counts on { $scrapper }
