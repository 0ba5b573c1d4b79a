## Los bots y sus registros

cli-bot-log-failed = No se puede escribir en el registro, así que el resto se muestra aquí. { $problem }
cli-bot-overstayed = { $name } seguía en marcha { $seconds } s después de cerrarse su entrada, y se ha detenido. Si guarda archivos entonces, sube --exit-time.
cli-double-forfeits = Dobles abandonos

## Una clase

class-empty = No hay participantes. Da a cada uno una subcarpeta con un bot.py, un bot.js o un bot.json.
class-no-bot = Su carpeta no tiene bot.py, bot.js ni bot.json.
class-two-scripts = Su carpeta tiene { $one } y también { $other }. Quita uno, o indica el comando en bot.json.
class-loose-file = Es un archivo. Cada participante necesita su propia carpeta.
class-failed-trial = No superó el primer turno de un combate de prueba: { $fault }. `freefight check-bot` dice qué cambiar.
class-absent = { $name } no juega. { $why }
class-too-few = Pueden jugar menos de dos bots.
problem-no-command = Se esperaba un comando, como "python3 main.py".
holds-manifest = El manifiesto de un bot, con el comando: { $command }
holds-tournament = Las condiciones de un torneo de { $count } participantes.
holds-results = Los resultados de un torneo: { $count } en total.

## La carpeta de un torneo

out-in-use = Hay otro torneo en marcha en esta carpeta.
out-not-ours = Tiene { $file } pero no { $terms }, así que no se puede reanudar. Indica otra carpeta en --out.
out-other-run = Sus resultados son de otro torneo. Deshaz estos cambios para reanudarlo, o indica otra carpeta en --out:
out-other-setting = --{ $flag } era { $before }, y ahora es { $now }.
out-entrant-gone = { $name } ya no está inscrito.
out-entrant-new = { $name } no estaba inscrito.
out-other-order = Los bots se dieron en otro orden.
out-code-changed = { $name } ha cambiado: { $file }.
out-data-changed = { $name } tiene otros datos que al principio: { $file }. Puede haberlos escrito él mismo, así que sigue jugando.
out-stray-result = El combate { $number } no es de este torneo, o tiene dos resultados. Quita su línea para repetirlo.
out-resuming = Reanudando: ya se han jugado { $played } de { $planned } combates.
out-log-forfeit = Abandono en { $file }: { $fault }.
out-report = El informe está en { $file }.
out-resume = El informe provisional está en { $file }. El mismo comando juega el resto.
report-title = Torneo de Jumble Jab
report-terms = Reglas: { $rules } · Combates: { $battles } · Semilla: { $seed }
report-unfinished = Sin terminar: se han jugado { $played } de { $planned } combates.
report-ratings = Clasificación
report-ratings-key = La media es 0. Cada barra es un intervalo del 95 %, así que los bots cuyas barras se solapan mucho pueden ser iguales.
report-forfeits = Abandonos
report-cross = Tabla cruzada
report-cross-key = La puntuación de cada fila contra cada columna, en porcentaje: victorias más la mitad de los empates.
report-against = Contra { $foe }: { $wins } G, { $draws } E, { $losses } P
report-faults = Fallos
report-no-faults = Nadie perdió por abandono.
report-absent = Participantes que no jugaron

## compare

compare-new = { $name } (nuevo)
compare-old = { $name } (antiguo)
compare-score-against = Puntuación contra { $name }
compare-difference = Diferencia: { $points } puntos (intervalo del 95 %: de { $low } a { $high }).
compare-better = Veredicto: mejor. { $new } es más fuerte que { $old }.
compare-worse = Veredicto: peor. { $new } es más débil que { $old }.
compare-undecided = Veredicto: sin decidir. Si hay diferencia, es demasiado pequeña para estos combates; --battles permite más.

## review

review-unfinished = El combate no ha terminado, y solo se analizan los terminados.
review-empty-folder = La carpeta no tiene repeticiones.
review-no-player = Nadie se llama «{ $name }» en estas repeticiones. Sus jugadores son: { $known }.
review-heading = { $file }: { $a } contra { $b }.
review-mistake = Turno { $turn }: { $remark }
review-swing = Turno { $turn }, un punto de inflexión: { $remark }
review-no-mistakes = No se ha encontrado ninguna decisión costosa.
review-costliest = Los errores más costosos
review-times = Veces
review-points = Puntos por combate
review-worst = Peor caso
review-weakness = { $name }: { $kind }
review-where = { $file }, turno { $turn }
mistake-no-plain-reason = peor a la larga
mistake-missed-sure-knock-out = dejar pasar un K.O. seguro
mistake-missed-likely-knock-out = dejar pasar un K.O. probable
mistake-ignored-power = no defenderse de un ataque potente
mistake-left-open = exponerse a un K.O.
mistake-small-target = gastar furia sin necesidad
mistake-into-guard = atacar contra una guardia
mistake-never-spent-rage = no gastar nunca la furia
mistake-held-rage = guardarse el ataque potente
mistake-spent-rage-early = gastar la furia demasiado pronto
mistake-needless-guard = defenderse sin nada que temer
mistake-guarded-wrong-target = defenderse cuando el blanco era el trasto
mistake-spared-scrapper = no rematar a un trasto
mistake-ignored-scrapper = no desgastar al trasto
mistake-ignored-trainer = no ir a por el entrenador
mistake-missed-counter = dejar pasar una guardia con contraataque
mistake-unforeseen-switch = no prever un cambio
mistake-missed-priority-finish = no rematar antes de que actúe el rival
mistake-missed-finish = dejar pasar el golpe final
mistake-risked-miss = arriesgarse a fallar
mistake-immune = golpear a un rival inmune
mistake-resisted = golpear a un rival que resiste
mistake-weaker-move = elegir un golpe más débil
mistake-set-up-in-danger = prepararse estando en peligro
mistake-gave-up-attack = no atacar cuando tocaba
mistake-bad-match-up = quedarse en un mal duelo
mistake-needless-switch = cambiar sin necesidad
mistake-poor-replacement = sacar un mal sustituto
out-old-rules = Este torneo empezó antes de la versión 0.2, así que termina con las reglas y los trastos de entonces.
