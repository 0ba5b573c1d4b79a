## Problems

cli-error = error: { $problem }
cli-no-window = Esta versión no tiene ventana. `freefight simulate` juega un combate en la terminal, y `freefight --help` enumera lo demás. El README explica cómo conseguir el juego completo.
cli-no-sprites = --sprites necesita una carpeta, y { $folder } no lo es.
cli-cannot-print = No se pueden mostrar los resultados: { $cause }
cli-unknown-rules = «{ $name }» no es un archivo, ni original, championship, league o classic.
cli-did-you-mean = ¿Querías decir { $name }?
cli-challenge-is-classic = Los desafíos son combates clásicos, así que quita --rules.
cli-roster-is-free-fight = --roster solo sirve para Free Fight. Indica los equipos clásicos con --team-a y --team-b.
cli-field-size = Un torneo necesita de 2 a { $most } bots.
cli-interrupted = Interrumpido tras { $played } de { $planned } combates.

## Series and tournaments

cli-fresh-seed = Semilla { $seed }: con --seed { $seed } se repite.
cli-bots-muted = El resto de la salida de errores de los bots no se muestra. --bot-log ARCHIVO guarda mucho más.
cli-bot-log-full = { $file } ha crecido { $most } MiB. El resto de la salida de error no se guarda ahí.
cli-battle = Combate { $number }
cli-series =
    { $battles ->
        [one] 1 combate de { $turns } turnos, en { $seconds } s
       *[other] { $battles } combates de { $turns } turnos de media, en { $seconds } s
    }
cli-series-key = La puntuación suma las victorias y la mitad de los empates. Entre paréntesis, los intervalos de confianza del 95 %.
cli-tournament =
    { $battles ->
        [one] 1 combate en { $seconds } s
       *[other] { $battles } combates en { $seconds } s
    }
cli-forfeits =
    { $times ->
        [one] { $name } perdió 1 combate por abandono: { $fault }.
       *[other] { $name } perdió { $times } combates por abandono: { $fault }.
    }
cli-percent = { $figure } %
cli-wins = Victorias
cli-draws = Empates
cli-losses = Derrotas
cli-win-rate = Tasa
cli-score = Puntuación
cli-faints = Bajas por combate
cli-elo = Elo
cli-elo-error = 95 %
cli-against = Puntuación contra
cli-species = Especie
cli-teams = Equipos
cli-choice = Elección
cli-share = Proporción
cli-choice-trainer = Atacar al entrenador
cli-choice-pokemon = Atacar al trasto
cli-choice-defend = Defender
cli-choice-move = Movimiento
cli-choice-switch = Cambio
cli-choice-item = Objeto

## calc

calc-waiting = Leyendo una pregunta JSON por línea. Para preguntar con opciones, mira `freefight calc --help`.
calc-heading = { $attacker } (nivel { $level }) prueba { $attack } contra { $defender } (nivel { $against }, { $hp } PS)
calc-no-damage = Sin daño.
calc-range = De { $low } a { $high } de daño: del { $least } al { $most } de sus PS.
calc-hits =
    { $hits ->
        [one] K.O. de un golpe.
       *[other] K.O. en { $hits } golpes.
    }
calc-hits-between = K.O. tras recibir de { $fewest } a { $most } golpes.
calc-rolls = Tiradas: { $rolls }
cli-notes-dropped = Una repetición de { $a } contra { $b } se guarda sin las razones de los bots, que la harían demasiado grande para leerla.
cli-sweeps = Un solo trasto dejó K.O. a cuatro o más en el { $share } de los combates.
