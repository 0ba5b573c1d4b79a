## Who did what in a turn, as clauses, and the coach's remarks.

deed-both = { $one }, mientras que { $other }
deed-hit = { $scrapper } quitó { $damage } a { $target } con { $attack }
deed-knocked-out = { $scrapper } noqueó a { $target } con { $attack }
deed-no-effect = { $scrapper } probó { $attack } sin efecto
deed-grazed = { $scrapper } solo quitó { $damage } a { $target }
deed-guarded = { $scrapper } montó guardia
deed-countered = { $scrapper } se cubrió y devolvió { $damage }
deed-countered-out = { $scrapper } se cubrió y noqueó a { $target } a la contra
deed-won-by-backlash = { $scrapper } noqueó a { $target } y el rebote tumbó a { $foe }
deed-too-slow = { $scrapper } no llegó a golpear
deed-no-scrapper = { $trainer } ya no tenía trastos
deed-used = { $scrapper } recurrió a { $attack }
deed-missed = { $scrapper } falló { $attack }
deed-lost-turn = { $scrapper } no llegó a actuar
deed-recharged = { $scrapper } recobraba el aliento
deed-switched = { $trainer } cambió a { $scrapper }
deed-sent-out = { $trainer } desembaló a { $scrapper }
deed-item = { $trainer } sacó el { $item }
deed-then-dropped = { $deed } (y luego { $scrapper } cayó)
coach-swing = { $trainer } pasa del { $from } % al { $to } % de opciones.
coach-decisive-turn = El turno { $turn } lo decidió: { $deeds }.
coach-mistake = { $why } «{ $better }» daba { $cost } puntos más de opciones de ganar.
coach-no-plain-reason = { $trainer } eligió «{ $chosen }». No es un error claro, pero a la larga sale peor.
