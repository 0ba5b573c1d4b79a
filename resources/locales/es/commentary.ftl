## Both games. Lines are short, because the window's log is narrow.

say-owned = { $scrapper } ({ $trainer })
say-sent-out = ¡{ $trainer } desembala a { $scrapper }!
say-fainted = ¡{ $scrapper } besa la lona!
say-healed = { $scrapper } recupera { $amount } PS.
say-super-effective = ¡Punto débil!
say-not-very-effective = Solo un rasguño.
say-pass = Pasar

## Free Fight

say-guarded = { $scrapper } protege a { $trainer }.
say-rage-spent = ¡{ $trainer } desata { $cost } de furia!
say-strike = { $scrapper } golpea a { $target } con { $attack }: −{ $damage }.
say-strike-power = ¡{ $scrapper } machaca a { $target } con { $attack }: −{ $damage }!
say-strike-guarded = { $scrapper } solo roza a { $target } con { $attack }: −{ $damage }.
say-strike-counter = ¡{ $scrapper } contraataca! { $target } pierde { $damage } PS.
say-strike-immune = { $scrapper } prueba { $attack }, pero { $target } es inmune.
say-strike-harmless = { $scrapper } prueba { $attack }. { $target } ni lo nota.
say-outsped = { $scrapper } no llega a golpear.
say-backlash = { $trainer } pierde { $damage } PS de rebote.
say-furious = { $trainer } se enfurece: +{ $rage } de furia.
say-both-furious = Ambos se enfurecen: +{ $rage } de furia.
say-order-trainer = { $attack } al entrenador
say-order-scrapper = { $attack } a { $target }
say-order-defend = Defender

## Classic

say-withdrew = { $trainer } guarda a { $scrapper }.
say-item-used = { $trainer } rebusca en su caja: { $item }.
say-move-used = ¡{ $scrapper } prueba { $attack }!
say-hindered-sleep = { $scrapper } sigue roncando.
say-hindered-freeze = { $scrapper } sigue como un cubito.
say-hindered-paralysis = { $scrapper } se atasca.
say-flinched = ¡{ $scrapper } se descoloca y no actúa!
say-recharging = { $scrapper } recobra el aliento.
say-missed = { $scrapper } falla.
say-unaffected = { $scrapper } ni se inmuta.
say-nothing-happened = No pasa nada.
say-hit = { $scrapper } pierde { $damage } PS.
say-critical-hit = ¡De lleno! { $scrapper } pierde { $damage } PS.
say-hurt =
    { $cause ->
        [burn] { $scrapper } pierde { $damage } PS por la quemadura.
        [confusion] ¡{ $scrapper } tropieza con sus guantes: −{ $damage }!
        [recoil] { $scrapper } pierde { $damage } PS por el retroceso.
       *[poison] { $scrapper } pierde { $damage } PS por el veneno.
    }
say-afflicted-sleep = { $scrapper } se duerme.
say-afflicted-paralysis = ¡{ $scrapper } queda paralizado!
say-afflicted-freeze = ¡{ $scrapper } se congela!
say-afflicted-poison = ¡{ $scrapper } queda envenenado!
say-afflicted-toxic = ¡{ $scrapper } queda gravemente envenenado!
say-afflicted-burn = ¡{ $scrapper } se quema!
say-cured =
    { $condition ->
        [sleep] ¡{ $scrapper } se despierta!
        [freeze] ¡{ $scrapper } se descongela!
        [paralysis] { $scrapper } ya no está paralizado.
        [burn] { $scrapper } ya no está quemado.
       *[poison] { $scrapper } ya no está envenenado.
    }
say-confused = ¡{ $scrapper } está confuso!
say-confusion-ended = { $scrapper } ya no está confuso.
say-stat-atk = El Ataque
say-stat-def = La Defensa
say-stat-spa = El Ataque Especial
say-stat-spd = La Defensa Especial
say-stat-spe = La Velocidad
say-stage-soars = ¡{ $stat } de { $scrapper } sube mucho!
say-stage-rises = { $stat } de { $scrapper } sube.
say-stage-highest = { $stat } de { $scrapper } no puede subir más.
say-stage-lowest = { $stat } de { $scrapper } no puede bajar más.
say-stage-falls = { $stat } de { $scrapper } baja.
say-stage-plunges = ¡{ $stat } de { $scrapper } baja mucho!
say-rain-started = La lluvia se cuela por el tejado.
say-rain-stopped = Se acaban las goteras.
say-choice-switch = Cambiar a { $scrapper }
say-choice-send-out = Desembalar a { $scrapper }

## Endings

say-knock-out = { $loser } queda fuera de combate. ¡Gana { $winner }!
say-wipe-out = { $loser } se queda sin trastos. ¡Gana { $winner }!
say-won-by-forfeit = { $winner } gana por abandono.
say-double-knock-out = Caen los dos entrenadores. ¡Empate!
say-no-scrapper-left = No queda ningún trasto en pie. ¡Empate!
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
say-fault-out-of-memory = usó más memoria de la permitida
say-fault-out-of-disk = escribió en disco más de lo permitido
say-fault-too-many-processes = lanzó más procesos e hilos de los permitidos
say-fault-dropped = fue retirado por agotar su tiempo una y otra vez
say-fault-left = dejó la sala

## A battle told in a terminal

say-team = { $trainer } trae a { $team }, y empieza con { $lead }.
say-turn = Turno { $turn }
say-trainer-standing = { $trainer } { $hp } PS, { $rage } de furia
say-left = { $count } en pie
say-reason = { $trainer }, { $choice }: { $reason }
say-unfinished = El combate se detiene aquí, sin terminar.
say-double-forfeit = Doble abandono: nadie puntúa.
say-fresh-legs = { $scrapper } tiene las piernas frescas y actúa primero.
