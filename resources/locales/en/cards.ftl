## A Free Fight order's card. $when is one of the when- phrases, or several joined by when-or.

when-any = whatever they do
when-attack = if they attack
when-at-trainer = if they go for your trainer
when-at-scrapper = if they go for { $scrapper }
when-power = if they use power
when-trainer = if they jab your trainer
when-pokemon = if they jab { $scrapper }
when-defend = if they defend
when-trainer-power = if their power comes at your trainer
when-pokemon-power = if their power comes at { $scrapper }
when-or = { $one }, or { $other }
card-damage = { $damage } damage
card-damage-only = { $damage } damage, no K.O.
card-knock-out = K.O.
card-knock-out-backlash = K.O., with { $backlash } backlash
card-win = You win
card-certain = Whatever they do.
card-instead = { $when }: { $result }.
card-stopped = before you strike
card-stopped-by-quirk = by { $quirk } before you strike
card-no-blow = { $when }, your blow is stopped.
card-immune = { $target } is immune to { $kind }.
card-immune-but-quirk = { $target } is immune to { $kind }: that is all a quirk's work.
card-absorbed = A quirk stops it all.
card-shield = That is after their shield's { $amount }.
card-padding = That is after its padding's { $amount }.
card-super = This { $kind } blow does double to { $target }.
card-weak = This { $kind } blow does half to { $target }.
card-backlash = Their trainer then loses { $backlash } HP.
card-loses-scrapper = { $when }, { $mention ->
    [again] it
   *[first] { $scrapper }
} is knocked out{ $how }{ $backlash ->
    [0] .
   *[other] , and your trainer loses { $backlash } HP.
}
card-loses-battle = { $when }, your trainer is knocked out{ $how }.
card-take = Take { $damage }
card-being-read = { $when }, they read you, and your trainer takes { $damage }.
card-counter-knock-out = Your counter is a K.O., with { $backlash } backlash.
card-nothing-to-guard = Nothing to stop
card-take-less = Take { $damage }, not { $otherwise }
card-guard = That is { $when }{ $counter ->
    [0] .
   *[other] , and you hit their scrapper for { $counter }.
}
card-guard-scrapper = { $when }: up to { $damage }.
card-titled = { $title }: { $result }
card-power-cost = Costs { $cost } rage.
card-same-risk = Same risk as the jab.
card-power-needs = Power needs { $cost } rage, and you have { $rage }.
card-power-from = No power attacks before turn { $turn }.

## A Classic move's card

move-damage = { $low }–{ $high } damage
move-damage-fatal = { $low }–{ $high }: K.O.
move-damage-maybe = { $low }–{ $high }: may K.O.
move-harmless = No damage
move-factor = { $factor } against { $target }.
move-immune = { $target } is immune.
move-accuracy = Hits { $percent }% of the time.
move-hindered = { $condition }: may not get to move.
move-out-first = { $attack } can knock { $scrapper } out first.
move-out-after = { $attack } can then knock { $scrapper } out.
move-figures = { $category } attack, power { $power }
move-figures-status = No direct damage
move-unless = What can change these figures: { $causes }.
move-unless-moves = What can come first, with side effects: { $attacks }.
move-unless-critical = a critical hit
move-unless-switch = their switching
move-unless-item = their using an item
bench-takes = Takes up to { $damage }
bench-falls = Can fall to one blow
bench-deals = Deals up to { $damage }
bench-knocks-out = Can K.O. in one blow
bench-no-attack = Deals no damage

## A scrapper's plate

plate-first = Acts first
plate-read = Read ×2
plate-second = Acts second
plate-either = May act first
plate-together = Acts at once
plate-blows = Deals to the trainer: jab { $jab }, power { $power }. To the scrapper: { $scrapper_jab } and { $scrapper_power }.
plate-knock-out = K.O.
plate-hardest = Hardest blow: { $attack }, { $damage }.

## What the popover says

note-hp-title = HP
note-trainer-hp = A trainer at 0 HP has lost.
note-rage-title = Rage
note-rage = A trainer gains 1 each turn, and 1 more when their scrapper is knocked out. It pays for power attacks.
note-backlash-title = Backlash
note-backlash = A trainer loses { $backlash } HP when their scrapper is knocked out. No guard or shield stops that.
note-shield = It takes damage in place of the trainer, until it is used up.
note-padding = It takes damage in place of the scrapper, until it is used up.
note-boost = It is added to this corner's next blow, and then it is gone.
note-speed = The faster scrapper strikes first. One that is knocked out before its turn does nothing.
note-slower-first = Under this house rule, the slower scrapper strikes first.
note-fresh-legs = It has just replaced a fallen scrapper, so it acts first this turn, unless the other is new too.
note-weak-to = It takes more from { $types }.
note-resists = It takes less from { $types }.
note-immune-to = It takes nothing from { $types }.
note-jab = Its jab: { $kind }, { $damage } damage, free.
note-power = Its power attack: { $kind }, { $damage } damage, for { $cost } rage.
note-stage = That makes the stat { $percent }% of the usual, until this scrapper leaves the ring.
note-condition-sleep = It can't move until it wakes, which takes up to 3 turns.
note-condition-paralysis = It has a quarter of its speed, and loses one move in four.
note-condition-freeze = It can't move until it thaws: one chance in four each turn, or at once from a Fire attack.
note-condition-poison = It loses an eighth of its HP each turn.
note-condition-toxic = It loses HP each turn, and more each time.
note-condition-burn = It loses HP each turn, and its physical attacks do half.
note-condition-confusion = One time in four it hits itself instead of moving, for up to 4 turns.
note-item-max-potion = It restores all the HP of the scrapper in the ring, and takes the turn.
note-item-full-heal = It cures the scrapper in the ring, and takes the turn.
note-rain = Water attacks do half as much again, and Fire attacks half.
note-category-physical = It sets Attack against Defence.
note-category-special = It sets Sp. Attack against Sp. Defence.
note-wipe-out = A side with no scrapper left has lost.
rain-turns = Rain: { $turns } left
note-defend = It blocks three quarters of a blow at you, and hits back with half its jab. It blocks a quarter of a blow at itself. If both defend, both mend a little.
plate-faster = Faster
plate-slower = Slower
