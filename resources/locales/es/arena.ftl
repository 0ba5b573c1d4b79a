## Los bots y sus registros

cli-bot-log-failed = No se puede escribir en el registro, así que el resto se muestra aquí. { $problem }
cli-bot-overstayed = { $name } seguía en marcha { $seconds } s después de cerrarse su entrada, y se ha detenido. Si guarda archivos entonces, sube --exit-time.
cli-bot-lingering = Esperando hasta { $seconds } s a que { $name } guarde sus archivos y termine.
cli-bot-swollen = Se reinició entre dos combates porque ya ocupaba { $mebibytes } MiB. Puede que tenga una fuga de memoria.
cli-double-forfeits = Dobles abandonos

## Una clase

class-empty = No contiene ninguna entrega.
class-not-a-class = Una clase es una carpeta, o un archivo zip o tar.
class-damaged-list = No se puede leer la lista de entregas de Gradescope: { $cause }
class-damaged-archive = No se puede abrir { $archive }, que puede estar dañado o incompleto ({ $cause }).
class-path-outside = { $archive } no se abrió, porque contiene una ruta que sale de su carpeta: { $path }
class-too-big = Supera el límite de { $mebibytes } MiB o { $files } archivos.
class-nothing-handed-in = No tiene ningún archivo.
class-no-bot = No contiene ningún programa, solo: { $files }. Entrega un bot.py, un bot.js o un Bot.java, o un bot.json que indique el comando.
class-hint-archive = Solo se abren los archivos zip, tar y tar.gz.
class-hint-notebook = Un cuaderno debe exportarse como script.
class-several-programs = Cualquiera de estos podría ser su bot: { $files }. Deja solo uno, o indica el comando en un bot.json.
class-no-such-program = Su comando empieza por «{ $program }», que no es uno de sus archivos ni un programa instalado para todos en esta máquina.
class-failed-trial = Falló en todos los combates de prueba: { $fault }.
class-hint-check = El comando freefight check-bot dice qué cambiar.
class-hint-module = Ese módulo debe entregarse con él, o instalarse en la máquina donde juega la clase.
class-no-interpreter = { $name } necesita { $program }, que falta o no funciona en esta máquina. No se anota nada. Instala { $program }, o retira la entrega, y repite el mismo comando.
class-cannot-confine = Aquí no se pueden aislar las entregas, porque { $program } no arrancó en un entorno aislado: { $cause }. --unconfined permite seguir, y da todos tus permisos a cada entrega.
class-in-open-folder = Está dentro de { $folder }, que todas las entregas deben poder leer. Muévelo a otro sitio.
class-fails-now = { $name } ya ha jugado con los mismos archivos, pero ahora { $fault }. No se anota nada en su contra. Restaura lo que haya cambiado en esta máquina, o borra { $folder } si lo que guardó allí está dañado.
class-interrupted = Interrumpido antes del primer combate.
class-absent = { $name } no juega. { $why }
class-too-few = Pueden jugar menos de dos bots.
problem-no-command = Se esperaba un comando, como "python3 main.py".
holds-manifest = El manifiesto de un bot, con el comando: { $command }
holds-tournament = Las condiciones de un torneo de { $count } participantes.
holds-results = Los resultados de un torneo: { $count } en total.

## La carpeta de un torneo

out-in-use = Hay otro torneo en marcha en esta carpeta.
out-is-class = --out debe ser una carpeta distinta de --bots.
out-not-ours = Tiene { $file } pero no { $terms }, así que no se puede reanudar. Indica otra carpeta en --out.
out-other-run = Sus resultados son de otro torneo. Deshaz estos cambios para reanudarlo, o indica otra carpeta en --out:
out-other-setting = --{ $flag } era { $before }, y ahora es { $now }.
out-entrant-gone = { $name } ya no está inscrito, así que sus combates no cuentan.
out-entrant-new = { $name } es nuevo.
out-changed = { $name } ha cambiado, así que sus combates se repiten.
out-file-changed = { $name } puede haber cambiado con { $file }, así que sus combates se repiten.
out-stray-result = El resultado { $number } no es de este torneo. Quita su línea para seguir.
out-resuming = Reanudando: ya se han jugado { $played } de { $planned } combates.
out-log-forfeit = Abandono en un combate del reparto { $deal }: { $fault }.
out-classmate = Colega { $alias }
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
report-rank = Puesto
report-name = Nombre
report-notes = Observaciones
report-flags = Para revisar
report-identical = Estas entregas son idénticas: { $names }.
report-imitates = { $name } parece limitarse a llamar o copiar a la IA integrada { $ai }.
report-ran-confined = Las entregas jugaron aisladas.
report-ran-unconfined = Las entregas jugaron sin aislar, así que cada una podía llegar a las demás y a los resultados.
report-ran-mixed = Algunos combates se jugaron sin aislar, así que las entregas podían llegar a las demás y a los resultados.
feedback-terms = Torneo de Jumble Jab · Reglas: { $rules }
feedback-command = Tu bot se ejecutó así:
feedback-absent = Tu entrega no jugó
feedback-rank = Puesto { $rank } de { $bots }
feedback-shared-rank = Puesto { $rank } de { $bots }, compartido
feedback-score = Puntuación: { $score }
feedback-score-key = La puntuación es la proporción de victorias más la mitad de los empates. El puesto cuenta todos los bots que jugaron.
feedback-class = El resto de la clase
feedback-no-faults = Tu bot no perdió ningún combate por abandono.
feedback-fault = { $times ->
    [one] Perdió un combate por abandono, porque { $fault }.
   *[other] Perdió { $times } combates por abandono, porque { $fault }.
}
feedback-dropped = Un bot que agota su tiempo en cuatro combates seguidos contra un rival pierde por abandono el resto contra ese rival. Busca un bucle infinito.
feedback-log-lines = Las últimas líneas de su registro, justo antes:
feedback-reviewed = { $count ->
    [one] Se ha analizado un combate que perdió tu bot.
   *[other] Se han analizado { $count } de los combates que perdió tu bot.
} Para analizar todos los de esta carpeta, ejecuta:
feedback-cost = { $times ->
    [one] Ocurrió una vez,
   *[other] Ocurrió { $times } veces,
} y costó { $points } puntos de probabilidad de victoria en total.
feedback-interrupted = Interrumpido antes de escribir todas las páginas de comentarios. El mismo comando las escribe.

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
