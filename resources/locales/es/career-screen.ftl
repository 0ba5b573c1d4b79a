title-career = Carrera
career-overtaken = Otra copia del juego ha avanzado esta carrera, así que ese paso se ha descartado. Esta sigue desde ahí.
career-standing = Combate { $bout } de { $bouts } · Vidas: { $lives }
career-give-up = Abandonar esta gira
career-give-up-text = La gira acaba aquí. Sus victorias siguen contando para nuevas cajas y recuerdos.
career-pick-box = Nueve victorias te llevan del salón del pueblo a la casa de subastas. ¿Con qué caja empiezas?
career-pick-rival = { $count ->
    [one] Un último puesto te cierra la salida. Lee la nota y pulsa para pelear.
   *[other] ¿Quién va ahora? La nota cuenta cómo pelea cada cual.
}
career-bout-left = Tu combate te espera donde lo dejaste.
career-bout-due = Este combate aún está por ganar.
career-team-stars = ★ { $stars } en total. Más estrellas son más PS y más daño.
career-dent-count = Abolladuras: { $dents }
career-rummage = Te has ganado rebuscar. Llévate una cosa.
career-kind-scrapper = Un trasto nuevo
career-kind-keepsake = Un recuerdo, para toda la gira
career-kind-workbench = Del banco de trabajo
career-pick-leaver = ¿Quién le deja su sitio?
career-pick-upgraded = ¿Para quién? Cada uno aparece como quedaría.
career-won = ¡Adjudicado! Has completado la gira.
career-lost = A recoger y a casa. Combates ganados: { $wins } de { $bouts }.
career-opened = Nuevo en tus próximas giras: { $names }.
career-new-run = Empieza una gira. Completar un nivel abre el siguiente, y las desventajas se suman.
career-next-shelf = Victorias para abrir más cajas y recuerdos: { $wins }
career-past = Giras anteriores
career-daily = Gira del día
career-play-code = Jugar este código
career-code-hint = El código de alguien, como 1C-7K3M9Q
leave-career = Está guardado y te espera en la Carrera.
result-onward = Seguir
career-shelved = La gira { $code } está sin terminar. Victorias: { $wins }.
career-take-up = Retomarla
