## Both games. Lines are short, because the window's log is narrow.

say-owned = { $trainer }'s { $scrapper }
say-sent-out = { $trainer } unpacks { $scrapper }!
say-fainted = { $scrapper } is out!
say-healed = { $scrapper } regains { $amount } HP.
say-super-effective = A weak spot!
say-not-very-effective = Barely a dent.
say-pass = Pass

## Free Fight

say-guarded = { $scrapper } guards { $trainer }.
say-rage-spent = { $trainer } unleashes { $cost } rage!
say-strike = { $scrapper } hits { $target } with { $attack } for { $damage }.
say-strike-power = { $scrapper } blasts { $target } with { $attack } for { $damage }!
say-strike-guarded = { $scrapper } only grazes { $target } with { $attack } for { $damage }.
say-strike-counter = { $scrapper } counters! { $target } takes { $damage }.
say-strike-immune = { $scrapper } tries { $attack }, but { $target } is immune.
say-strike-harmless = { $scrapper } tries { $attack }. { $target } feels nothing.
say-outsped = { $scrapper } never gets to strike.
say-backlash = { $trainer } takes { $damage } in backlash.
say-furious = { $trainer } is furious: +{ $rage } rage.
say-both-furious = Both are furious: +{ $rage } rage.
say-order-trainer = { $attack } at the trainer
say-order-scrapper = { $attack } at { $target }
say-order-defend = Defend

## Classic

say-withdrew = { $trainer } packs { $scrapper } away.
say-item-used = { $trainer } gets out the { $item }.
say-move-used = { $scrapper } goes for { $attack }!
say-hindered-sleep = { $scrapper } snores on.
say-hindered-freeze = { $scrapper } is still iced up.
say-hindered-paralysis = { $scrapper } seizes up.
say-flinched = { $scrapper } is too rattled to act!
say-recharging = { $scrapper } gets its breath back.
say-missed = { $scrapper } misses.
say-unaffected = { $scrapper } shrugs it off.
say-nothing-happened = Nothing happens.
say-hit = { $scrapper } takes { $damage }.
say-critical-hit = Wallop! { $scrapper } takes { $damage }.
say-hurt =
    { $cause ->
        [burn] { $scrapper } takes { $damage } from its burn.
        [confusion] { $scrapper } trips over its own gloves for { $damage }!
        [recoil] { $scrapper } takes { $damage } in recoil.
       *[poison] { $scrapper } takes { $damage } from poison.
    }
say-afflicted-sleep = { $scrapper } falls asleep.
say-afflicted-paralysis = { $scrapper } is paralysed!
say-afflicted-freeze = { $scrapper } freezes!
say-afflicted-poison = { $scrapper } is poisoned!
say-afflicted-toxic = { $scrapper } is badly poisoned!
say-afflicted-burn = { $scrapper } is burnt!
say-cured =
    { $condition ->
        [sleep] { $scrapper } wakes up!
        [freeze] { $scrapper } thaws out!
        [paralysis] { $scrapper } is no longer paralysed.
        [burn] { $scrapper } is no longer burnt.
       *[poison] { $scrapper } is no longer poisoned.
    }
say-confused = { $scrapper } is confused!
say-confusion-ended = { $scrapper } comes to its senses.
say-stat-atk = Attack
say-stat-def = Defence
say-stat-spa = Sp. Attack
say-stat-spd = Sp. Defence
say-stat-spe = Speed
say-stage-soars = { $scrapper }'s { $stat } soars!
say-stage-rises = { $scrapper }'s { $stat } rises.
say-stage-highest = { $scrapper }'s { $stat } can go no higher.
say-stage-lowest = { $scrapper }'s { $stat } can go no lower.
say-stage-falls = { $scrapper }'s { $stat } falls.
say-stage-plunges = { $scrapper }'s { $stat } plunges!
say-rain-started = Rain comes through the roof.
say-rain-stopped = The roof stops dripping.
say-choice-switch = Switch to { $scrapper }
say-choice-send-out = Unpack { $scrapper }

## Endings

say-knock-out = { $loser } is knocked out. { $winner } wins!
say-wipe-out = { $loser } has no scrappers left. { $winner } wins!
say-won-by-forfeit = { $winner } wins by forfeit.
say-double-knock-out = Both trainers are down. It's a draw!
say-no-scrapper-left = No scrapper is left standing. It's a draw!
say-turn-limit = Time is up. It's a draw!
say-forfeit = { $loser } forfeits: { $fault }.
say-fault-crashed = crashed
say-fault-timed-out = ran out of time
say-fault-not-reading = didn't read its input
say-fault-flooded-output = flooded its standard output
say-fault-flooded-errors = flooded its standard error
say-fault-not-json = printed something that isn't a JSON object
say-fault-wrong-id = answered with the wrong id
say-fault-illegal-choice = made an illegal choice
say-fault-resigned = resigned
say-fault-out-of-memory = used more memory than allowed
say-fault-out-of-disk = wrote more to disk than allowed
say-fault-too-many-processes = started more processes and threads than allowed
say-fault-dropped = was dropped for running out of time again and again
say-fault-left = left the room

## A battle told in a terminal

say-team = { $trainer } brings { $team }, and leads with { $lead }.
say-turn = Turn { $turn }
say-trainer-standing = { $trainer } { $hp } HP, { $rage } rage
say-left = { $count } left
say-reason = { $trainer }, { $choice }: { $reason }
say-unfinished = The battle stops here, unfinished.
say-double-forfeit = Both forfeit, and neither scores.
say-fresh-legs = { $scrapper } has fresh legs, and acts first.
