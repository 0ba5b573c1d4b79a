## Both games. Lines are short, because the window's log is narrow.

say-owned = { $trainer }'s { $pokemon }
say-sent-out = { $trainer } sends out { $pokemon }!
say-fainted = { $pokemon } faints!
say-healed = { $pokemon } regains { $amount } HP.
say-super-effective = Super effective!
say-not-very-effective = Not very effective.
say-pass = Pass

## Free Fight

say-guarded = { $pokemon } guards { $trainer }.
say-rage-spent = { $trainer } unleashes { $cost } rage!
say-strike = { $pokemon } hits { $target } with { $attack } for { $damage }.
say-strike-power = { $pokemon } blasts { $target } with { $attack } for { $damage }!
say-strike-guarded = { $pokemon } only grazes { $target } with { $attack } for { $damage }.
say-strike-counter = { $pokemon } counters! { $target } takes { $damage }.
say-strike-immune = { $pokemon } tries { $attack }, but { $target } is immune.
say-strike-harmless = { $pokemon } tries { $attack }. { $target } feels nothing.
say-outsped = { $pokemon } is too slow to strike back.
say-backlash = { $trainer } takes { $damage } in backlash.
say-furious = { $trainer } is furious: +{ $rage } rage.
say-both-furious = Both are furious: +{ $rage } rage.
say-order-trainer = { $attack } at the trainer
say-order-pokemon = { $attack } at { $target }
say-order-defend = Defend

## Classic

say-withdrew = { $trainer } calls back { $pokemon }.
say-item-used = { $trainer } uses a { $item }.
say-move-used = { $pokemon } uses { $attack }!
say-hindered-sleep = { $pokemon } is fast asleep.
say-hindered-freeze = { $pokemon } is frozen solid.
say-hindered-paralysis = { $pokemon } is too numb to move.
say-flinched = { $pokemon } flinches!
say-recharging = { $pokemon } must recharge.
say-missed = { $pokemon } misses.
say-unaffected = It doesn't affect { $pokemon }.
say-nothing-happened = Nothing happens.
say-hit = { $pokemon } takes { $damage }.
say-critical-hit = Critical hit! { $pokemon } takes { $damage }.
say-hurt =
    { $cause ->
        [burn] { $pokemon } takes { $damage } from its burn.
        [confusion] { $pokemon } hits itself in confusion for { $damage }!
        [recoil] { $pokemon } takes { $damage } in recoil.
       *[poison] { $pokemon } takes { $damage } from poison.
    }
say-afflicted-sleep = { $pokemon } falls asleep.
say-afflicted-paralysis = { $pokemon } is paralysed!
say-afflicted-freeze = { $pokemon } freezes!
say-afflicted-poison = { $pokemon } is poisoned!
say-afflicted-toxic = { $pokemon } is badly poisoned!
say-afflicted-burn = { $pokemon } is burnt!
say-cured =
    { $condition ->
        [sleep] { $pokemon } wakes up!
        [freeze] { $pokemon } thaws out!
        [paralysis] { $pokemon } is no longer paralysed.
        [burn] { $pokemon } is no longer burnt.
       *[poison] { $pokemon } is no longer poisoned.
    }
say-confused = { $pokemon } is confused!
say-confusion-ended = { $pokemon } comes to its senses.
say-stat-atk = Attack
say-stat-def = Defence
say-stat-spa = Sp. Attack
say-stat-spd = Sp. Defence
say-stat-spe = Speed
say-stage-soars = { $pokemon }'s { $stat } soars!
say-stage-rises = { $pokemon }'s { $stat } rises.
say-stage-highest = { $pokemon }'s { $stat } can go no higher.
say-stage-lowest = { $pokemon }'s { $stat } can go no lower.
say-stage-falls = { $pokemon }'s { $stat } falls.
say-stage-plunges = { $pokemon }'s { $stat } plunges!
say-rain-started = It starts to rain.
say-rain-stopped = The rain stops.
say-choice-switch = Switch to { $pokemon }
say-choice-send-out = Send out { $pokemon }

## Endings

say-knock-out = { $loser } is knocked out. { $winner } wins!
say-wipe-out = { $loser } has no Pokémon left. { $winner } wins!
say-won-by-forfeit = { $winner } wins by forfeit.
say-double-knock-out = Both trainers are down. It's a draw!
say-no-pokemon-left = No Pokémon is left standing. It's a draw!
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

## A battle told in a terminal

say-team = { $trainer } brings { $team }, and leads with { $lead }.
say-turn = Turn { $turn }
say-trainer-standing = { $trainer } { $hp } HP, { $rage } rage
say-left = { $count } left
say-reason = { $trainer }, { $choice }: { $reason }
say-unfinished = The battle stops here, unfinished.
