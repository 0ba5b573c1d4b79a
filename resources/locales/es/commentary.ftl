## Both games. Lines are short, because the window's log is narrow.

say-owned = { $pokemon } ({ $trainer })
say-sent-out = ¡{ $trainer } saca a { $pokemon }!
say-fainted = ¡{ $pokemon } se debilita!
say-healed = { $pokemon } recupera { $amount } PS.
say-super-effective = ¡Es supereficaz!
say-not-very-effective = No es muy eficaz.
say-pass = Pasar

## Free Fight

say-guarded = { $pokemon } protege a { $trainer }.
say-rage-spent = ¡{ $trainer } desata { $cost } de furia!
say-strike = { $pokemon } golpea a { $target } con { $attack }: −{ $damage }.
say-strike-power = ¡{ $pokemon } machaca a { $target } con { $attack }: −{ $damage }!
say-strike-guarded = { $pokemon } solo roza a { $target } con { $attack }: −{ $damage }.
say-strike-counter = ¡{ $pokemon } contraataca! { $target } pierde { $damage } PS.
say-strike-immune = { $pokemon } prueba { $attack }, pero { $target } es inmune.
say-strike-harmless = { $pokemon } prueba { $attack }. { $target } ni lo nota.
say-outsped = { $pokemon } no llega a responder.
say-backlash = { $trainer } pierde { $damage } PS de rebote.
say-furious = { $trainer } se enfurece: +{ $rage } de furia.
say-both-furious = Ambos se enfurecen: +{ $rage } de furia.
say-order-trainer = { $attack } al entrenador
say-order-pokemon = { $attack } a { $target }
say-order-defend = Defender

## Classic

say-withdrew = { $trainer } retira a { $pokemon }.
say-item-used = { $trainer } usa { $item }.
say-move-used = ¡{ $pokemon } usa { $attack }!
say-hindered-sleep = { $pokemon } duerme como un tronco.
say-hindered-freeze = { $pokemon } sigue congelado.
say-hindered-paralysis = { $pokemon } está paralizado y no se mueve.
say-flinched = ¡{ $pokemon } se amedrenta!
say-recharging = { $pokemon } necesita recuperarse.
say-missed = { $pokemon } falla.
say-unaffected = No afecta a { $pokemon }.
say-nothing-happened = No pasa nada.
say-hit = { $pokemon } pierde { $damage } PS.
say-critical-hit = ¡Golpe crítico! { $pokemon } pierde { $damage } PS.
say-hurt =
    { $cause ->
        [burn] { $pokemon } pierde { $damage } PS por la quemadura.
        [confusion] ¡{ $pokemon } está tan confuso que se hiere: −{ $damage }!
        [recoil] { $pokemon } pierde { $damage } PS por el retroceso.
       *[poison] { $pokemon } pierde { $damage } PS por el veneno.
    }
say-afflicted-sleep = { $pokemon } se duerme.
say-afflicted-paralysis = ¡{ $pokemon } queda paralizado!
say-afflicted-freeze = ¡{ $pokemon } se congela!
say-afflicted-poison = ¡{ $pokemon } queda envenenado!
say-afflicted-toxic = ¡{ $pokemon } queda gravemente envenenado!
say-afflicted-burn = ¡{ $pokemon } se quema!
say-cured =
    { $condition ->
        [sleep] ¡{ $pokemon } se despierta!
        [freeze] ¡{ $pokemon } se descongela!
        [paralysis] { $pokemon } ya no está paralizado.
        [burn] { $pokemon } ya no está quemado.
       *[poison] { $pokemon } ya no está envenenado.
    }
say-confused = ¡{ $pokemon } está confuso!
say-confusion-ended = { $pokemon } ya no está confuso.
say-stat-atk = El Ataque
say-stat-def = La Defensa
say-stat-spa = El Ataque Especial
say-stat-spd = La Defensa Especial
say-stat-spe = La Velocidad
say-stage-soars = ¡{ $stat } de { $pokemon } sube mucho!
say-stage-rises = { $stat } de { $pokemon } sube.
say-stage-highest = { $stat } de { $pokemon } no puede subir más.
say-stage-lowest = { $stat } de { $pokemon } no puede bajar más.
say-stage-falls = { $stat } de { $pokemon } baja.
say-stage-plunges = ¡{ $stat } de { $pokemon } baja mucho!
say-rain-started = Empieza a llover.
say-rain-stopped = Deja de llover.
say-choice-switch = Cambiar a { $pokemon }
say-choice-send-out = Sacar a { $pokemon }

## Endings

say-knock-out = { $loser } queda fuera de combate. ¡Gana { $winner }!
say-wipe-out = { $loser } se queda sin Pokémon. ¡Gana { $winner }!
say-won-by-forfeit = { $winner } gana por abandono.
say-double-knock-out = Caen los dos entrenadores. ¡Empate!
say-no-pokemon-left = No queda ningún Pokémon en pie. ¡Empate!
say-turn-limit = Se acabó el tiempo. ¡Empate!
say-forfeit = { $loser } pierde por abandono: { $fault }.
say-fault-crashed = se cerró de golpe
say-fault-timed-out = agotó su tiempo
say-fault-not-reading = no leyó su entrada
say-fault-flooded-output = inundó su salida estándar
say-fault-flooded-errors = inundó su salida de errores
say-fault-not-json = escribió algo que no es un objeto JSON
say-fault-wrong-id = respondió con un id equivocado
say-fault-illegal-choice = hizo una elección no permitida
say-fault-resigned = se rindió

## A battle told in a terminal

say-team = { $trainer } trae a { $team }, y empieza con { $lead }.
say-turn = Turno { $turn }
say-trainer-standing = { $trainer } { $hp } PS, { $rage } de furia
say-left = { $count } en pie
say-reason = { $trainer }, { $choice }: { $reason }
say-unfinished = El combate se detiene aquí, sin terminar.
