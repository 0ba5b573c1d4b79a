## Halls, tiers and past runs

career-hall-village = The village hall
career-hall-car-boot = The car boot sale
career-hall-auction = The auction house
career-tier = Tier { $tier }
career-handicap-1 = No handicap.
career-handicap-2 = Habits hold { $percent }% of the time, and every rival brings a keepsake.
career-handicap-3 = Habits hold { $percent }% of the time, and any rival who is read may change one.
career-handicap-4 = Every rival hides a habit, and thinks ahead as a boss does.
career-handicap-5 = You start with one life.
career-past-cleared = { $defeats ->
    [0] Cleared, unbeaten
    [one] Cleared, with one defeat
   *[other] Cleared, with { $defeats } defeats
}
career-past-ended = { $wins ->
    [0] Out without a win
    [one] Out after one win
   *[other] Out after { $wins } wins
}
career-result-line = Jumble Jab { $code } · Tier { $tier } · { $result } · Score { $score }
career-code-malformed = A code has twelve letters and digits, in three groups of four.
career-code-mistyped = That code doesn't add up. One of its letters or digits is wrong.
career-code-old = That is a code from before version 0.2, or just part of one. The Career has changed since, so an old code can't give the same run.

## Habits and house rules

habit = { $when }, { $does }
habit-odds = { $habit } ({ $percent }%)
habit-resting = { $habit } (not this turn)
habit-aim-trainer = attacks you
habit-aim-scrapper = attacks your scrapper
habit-aim-defend = defends
habit-hidden = { $left ->
    [one] A hidden habit: it must show once more
   *[other] A hidden habit: it must show twice
}
habit-count = { $habit }: you read { $read } of { $shown }.
tell-odd-turn = On odd turns
tell-even-turn = On even turns
tell-first-of-three = On turns 1, 4, 7…
tell-power-ready = With power ready
tell-foe-power-ready = When your power is ready
tell-after-scrapper = After attacking your scrapper
tell-foe-unhurt = When yours is unhurt
tell-hurt = With a hurt scrapper
tell-entering = With a new scrapper in
tell-foe-entering = When yours is newly in
house-rule-tough = Every scrapper has 50% more HP.
house-rule-quiet-start = No power attacks before turn { $turn }.
house-rule-double-backlash = Backlash is doubled.
house-rule-slower-first = The slower scrapper goes first.
house-rule-no-types = Types don't count.
house-rule-no-fresh-legs = A newcomer gets no first blow: only speed counts.
reason-out-of-habit = Force of habit
reason-bluff = A bluff
say-read = { $reader } has read { $other }: that blow is doubled!
say-habit-spotted = { $trainer } has given away a hidden habit.
say-habit-changed = { $trainer } has been read three times running, and changes a habit.

## Scrappers and upgrades

career-stars = { $stars ->
    [one] One star
   *[other] { $stars } stars
}
career-stars-note = Each star adds { $percent }% of its usual HP and damage. Buy its twin for another.
career-room = Room
career-dents = Dents: { $dents }
career-dents-note = Each knock-out leaves a dent, which costs { $percent }% of its HP. A bout on the bench mends one.
career-tired = Tiredness: { $steps }
career-tired-note = { $turns } turns in one bout add a step, which costs { $percent }% of its damage and speed. Only a whole bout on the bench takes it away.
career-repair = Glue and Tape
career-upgrade-padding = Stuffing
career-upgrade-padding-gain = +{ $amount }% HP
career-upgrade-weights = Lead Weights
career-upgrade-weights-gain = +{ $amount }% damage
career-upgrade-castors = Castors
career-upgrade-castors-gain = +{ $amount } speed
career-upgrade-spring = New Spring
career-upgrade-spring-gain = a power attack that costs up to { $amount } less

## Keepsakes and boxes. A line is a quirk's sentence, whose "it" is the scrapper.

keepsake-for-room-trio = For three or more from one room: { $line }
keepsake-for-type-pair = For two or more of one type: { $line }
keepsake-most-pennies = At most { $most } count.
keepsake-when-read = When you make a read
keepsake-when-enter = When a scrapper of yours comes in
keepsake-when-turn-start = At the start of a turn
keepsake-when-defend = When your scrapper defends
keepsake-when-attack = When your scrapper attacks
keepsake-when-counter = When your scrapper hits back
keepsake-when-hit = When your scrapper is hit
keepsake-when-trainer-hit = When you are hit
keepsake-when-faint = When your scrapper is knocked out
keepsake-when-knock-out = When their scrapper is knocked out
keepsake-when-turn-end = After every turn
keepsake-do-rage = you gain { $amount } rage
keepsake-do-steal = you steal { $amount } rage
keepsake-do-heal = your scrapper regains { $amount } HP
keepsake-do-heal-trainer = you regain { $amount } HP
keepsake-do-shield = you gain { $amount } shield
keepsake-do-first = your scrapper acts first
keepsake-do-cushion = you take { $amount } less backlash
keepsake-each-penny = { $every ->
    [one] That is for each penny that you bring to the bout.
   *[other] That is for every { $every } pennies that you bring to the bout.
}
keepsake-each-keepsake = { $every ->
    [one] That is for each keepsake that you have.
   *[other] That is for every { $every } keepsakes that you have.
}
keepsake-each-dent = { $every ->
    [one] That is for each of its dents.
   *[other] That is for every { $every } of its dents.
}
keepsake-each-read = { $every ->
    [one] That is for each read in this run's earlier bouts.
   *[other] That is for every { $every } reads in this run's earlier bouts.
}
keepsake-now = Now that comes to { $most }.
keepsake-now-carried = Now that is { $count } of your six.
modifier-hp = Your scrappers have { $change }% HP.
modifier-damage = Your scrappers deal { $change }% damage.
modifier-speed = Your scrappers have { $change } speed.
modifier-read-pay = { $amount ->
    [one] Every read pays a penny more.
   *[other] Every read pays { $amount } pennies more.
}
modifier-win-pay = Every win pays { $amount } pennies more.
modifier-interest = After each bout you earn a penny for every { $every } that you saved, up to { $most }.
modifier-discount = { $amount ->
    [one] Everything at the stall costs a penny less.
   *[other] Everything at the stall costs { $amount } pennies less.
}
modifier-free-rummages = Your first { $amount } rummages at every stall are free.
modifier-shelf = { $amount ->
    [one] You have room for one more keepsake.
   *[other] You have room for { $amount } more keepsakes.
}
modifier-twins = The stall sells only twins of your six, and a twin makes its scrapper stronger.
modifier-no-dents = A knock-out never dents your scrappers.
modifier-tireless = Your scrappers never tire in the ring.
modifier-foresight = Rivals never bluff, hide a habit or change one.

## Feats

feat-first-win = First Sale
feat-regular = Regular
feat-old-hand = Old Hand
feat-fixture = Part of the Furniture
feat-mind-reader = Mind Reader
feat-well-read = Well Read
feat-rattled = Rattled
feat-nest-egg = Nest Egg
feat-deep-digger = Up to the Elbows
feat-star-turn = Star Turn
feat-tinkerer = Tinkerer
feat-one-horse-race = One-Horse Race
feat-close-shave = Close Shave
feat-all-hands = All Hands
feat-well-loved = Well Loved
feat-full-shelf = Full Shelf
feat-hard-bargain = Hard Bargain
feat-mint-condition = Mint Condition
feat-sold-out = Sold Out
feat-going-up = Going Up
goal-wins = { $goal ->
    [one] Win a bout.
   *[other] Win { $goal } bouts, over all your runs.
}
goal-tier-cleared = Clear tier { $goal }.
goal-run-reads = Make { $goal } reads in one run.
goal-hard-wins = Win { $goal } hard fights in one run.
goal-pennies = Hold { $goal } pennies.
goal-keepsakes = Hold { $goal } keepsakes.
goal-rummages = Rummage { $goal } times at one stall.
goal-dents = Have { $goal } dents in your team.
goal-stars = Have a scrapper with { $goal } stars.
goal-upgrades = Fit { $goal } upgrades to one scrapper.
goal-bout-reads = Make { $goal } reads in one bout.
goal-habits-changed = Make a rival change a habit.
goal-knock-outs = Knock out { $goal } foes with one scrapper in a bout.
goal-scrappers-used = Win a bout in which { $goal } of your scrappers fight.
goal-hp-left = Win a bout with { $goal }% of your HP left.
goal-hp-lost = Win a bout after losing { $goal }% of your HP.

## The command and the save

career-cleared = Runs that { $name } cleared at tier { $tier }: { $cleared } of { $runs }
career-rate = Rate: { $rate }%, with a 95% confidence interval of { $low }% to { $high }%
career-bouts = Bouts: { $won } won, { $drawn } drawn, { $lost } lost
career-means = In an average bout: { $used } of its scrappers came out, and it made { $reads } reads
career-endings = Runs that ended with 0 to 9 wins: { $counts }
career-interrupted = Interrupted after { $played } of { $planned } runs.
career-rival-in-classic = The Career's rivals only play Free Fight.
holds-career = A player's Career. Highest open tier: { $tier }. Past runs: { $runs }.
holds-run = The run { $code } is in progress. Wins: { $wins }. Defeats: { $defeats }.
problem-career-id = The Career has nothing called “{ $id }” that fits here.
problem-career-run = Its step, team and results don't fit together.
problem-career-content = This can't be read: { $error }.
