## Who did what in a turn, as clauses, and the coach's remarks.

deed-both = { $one }, tandis que { $other }
deed-hit = { $scrapper } a infligé { $damage } à { $target } avec { $attack }
deed-knocked-out = { $scrapper } a mis { $target } K.O. avec { $attack }
deed-no-effect = { $scrapper } a tenté { $attack } sans effet
deed-grazed = { $scrapper } n’a infligé que { $damage } à { $target }
deed-guarded = { $scrapper } a monté la garde
deed-countered = { $scrapper } a paré et contré pour { $damage }
deed-countered-out = { $scrapper } a paré et mis { $target } K.O. en contre
deed-won-by-backlash = { $scrapper } a mis { $target } K.O. et le contrecoup a achevé { $foe }
deed-too-slow = { $scrapper } n’a pas eu le temps de frapper
deed-no-scrapper = { $trainer } n’avait plus de cogneur
deed-used = { $scrapper } a tenté { $attack }
deed-missed = { $scrapper } a raté { $attack }
deed-lost-turn = { $scrapper } n’a pas pu agir
deed-recharged = { $scrapper } reprenait son souffle
deed-switched = { $trainer } a fait entrer { $scrapper }
deed-sent-out = { $trainer } a déballé { $scrapper }
deed-item = { $trainer } a sorti l’objet { $item }
deed-then-dropped = { $deed } (puis { $scrapper } a fini K.O.)
coach-swing = { $trainer } passe de { $from } % à { $to } % de chances.
coach-decisive-turn = Le tour { $turn } a tout décidé : { $deeds }.
coach-mistake = { $why } « { $better } » valait { $cost } points de chances de plus.
coach-no-plain-reason = { $trainer } a choisi « { $chosen } ». Rien de flagrant, mais la suite tourne moins bien.
