## Who did what in a turn, as clauses, and the coach's remarks.

deed-both = { $one }, while { $other }
deed-hit = { $scrapper } hit { $target } with { $attack } for { $damage }
deed-knocked-out = { $scrapper } knocked out { $target } with { $attack }
deed-no-effect = { $scrapper } tried { $attack } to no effect
deed-grazed = { $scrapper } only grazed { $target } for { $damage }
deed-guarded = { $scrapper } stood guard
deed-countered = { $scrapper } guarded and countered for { $damage }
deed-countered-out = { $scrapper } guarded and knocked out { $target } on the counter
deed-won-by-backlash = { $scrapper } knocked out { $target } and the backlash floored { $foe }
deed-too-slow = { $scrapper } was too slow to strike
deed-no-scrapper = { $trainer } had no scrapper left
deed-used = { $scrapper } went for { $attack }
deed-missed = { $scrapper } missed with { $attack }
deed-lost-turn = { $scrapper } never got to move
deed-recharged = { $scrapper } got its breath back
deed-switched = { $trainer } switched to { $scrapper }
deed-sent-out = { $trainer } unpacked { $scrapper }
deed-item = { $trainer } got out the { $item }
deed-then-dropped = { $deed } (then { $scrapper } dropped)
coach-swing = { $trainer }'s chance went from { $from }% to { $to }%.
coach-decisive-turn = Turn { $turn } decided it: { $deeds }.
coach-mistake = { $why } “{ $better }” was better, by { $cost } points of win chance.
coach-no-plain-reason = { $trainer } chose “{ $chosen }”. It is no plain blunder, but it works out worse over the next turns.
