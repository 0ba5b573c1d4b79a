## Why an AI chose as it did.

reason-at-random = Picked at random
reason-searched = Its search gives it a { $percent }% chance to win
reason-explored = Tried { $lines } lines of play, and sees a { $percent }% chance to win
reason-habit = Has spotted a habit: expects “{ $choice }” { $percent }% of the time
reason-unknown = No reason given

## Free Fight

reason-always-trainer = Always goes for the trainer
reason-power-when-affordable = Uses the power attack as soon as it can pay
reason-winning-blow = This blow can win the battle
reason-trades-knock-outs = Can't escape the KO, so it trades blows
reason-avoids-knock-out = Avoids a likely KO
reason-blunts-power = Expects a power attack and blunts it
reason-guard-pays = Guarding and countering pays most
reason-scrapper-pays = Wearing down the scrapper pays most
reason-trainer-pays = Hitting the trainer pays most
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
reason-next-in-line = Next in team order
reason-points = Points against { $foe }: { $scores }
