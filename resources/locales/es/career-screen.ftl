title-career = Carrera
career-overtaken = Otra copia del juego ha avanzado esta carrera, así que ese paso se ha descartado. Esta sigue desde ahí.
career-give-up = Abandonar esta gira
career-give-up-text = La gira acaba aquí. Conservas sus hazañas y sus victorias.
career-standing = Combate { $bout } de { $bouts }
career-lives = Vidas: { $lives }
career-lives-note = Perder cuesta una vida. Sin vidas, se acaba la gira.
career-pennies = Céntimos: { $pennies }
career-pennies-note = Los dan victorias y pilladas, y se van en el puesto.
career-code = Código de la gira
career-pick-box = Nueve victorias te llevan del salón del pueblo a la casa de subastas. ¿Con qué caja empiezas?
career-box-pennies = { $pennies } céntimos sueltos

## Planning

career-stakes-easy = Asequible
career-stakes-hard = Difícil
career-stakes-boss = Mandamás
career-prize = Premio: { $pennies } céntimos.
career-house-rule = Regla de la casa
career-habits = Costumbres
career-habits-note = Si tocan las dos, vale la primera. Cuando no la cumple, es un farol, que gana a la respuesta habitual. Una costumbre pillada descansa un turno.
career-changes-note = Tres pilladas seguidas cambian su primera costumbre.
career-fight = Retar a { $name }
career-resume = Volver al ring
career-bout-left = Tu combate te espera donde lo dejaste.
career-planning-help = Pulsa algo del puesto para verlo. Tus seis salen desde la izquierda: arrástralos o pulsa dos para cambiarlos.
career-figures = { $hp } PS · { $damage } daño
career-beats = Gana a { $count } de 6
career-member-line = { $hp } PS, vel. { $speed }, directo { $jab }, potente { $power } por { $cost } de furia.
career-member-lifted = Pulsa otro de tus seis para cambiarlos de sitio.
career-keepsakes = Recuerdos: { $held } de { $room }
stall-rummage = Rebuscar
stall-rummage-note = Género nuevo en el puesto. Cada rebusca cuesta un céntimo más, hasta pasar el combate.
stall-price = { $pennies ->
    [0] Gratis
   *[other] { $pennies } c
}
stall-buy = Comprar: { $price }
stall-sell = Vender: { $price }
stall-hold = Apartar
stall-let-go = Soltar
stall-held = Apartado
stall-twin = Gemelo
stall-rare = Raro
stall-sold = Vendido
stall-short = { $pennies ->
    [one] Te falta un céntimo.
   *[other] Te faltan { $pennies } céntimos.
}
stall-shelf-full = Estante lleno. Vende antes un recuerdo.
stall-needless = Ahora no te hace falta.
stall-repair-line = Quita toda abolladura de tu equipo: hay { $dents }.
stall-upgrade-line = Un trasto gana { $gain }.
stall-twin-line = El tuyo pasa de ★{ $from } a ★{ $to } y se desabolla.
stall-pick-leaver = Pulsa el que le deja su sitio.
stall-pick-upgraded = Pulsa el que se lo lleva. Se ven tal como quedarían.
stall-trade-in = Te dan { $price }

## In the ring

leave-career = Está guardado y te espera en la Carrera.
result-onward = Seguir
result-pay = Pilladas: { $reads }. Céntimos del combate: { $pennies }.
result-life-lost = { $lives ->
    [0] Era tu última vida.
    [one] Pierdes una vida. Queda una.
   *[other] Pierdes una vida. Quedan { $lives }.
}
note-tell = ¡El tic! { $tell }
note-streak = Pilladas seguidas: { $streak }. Con { $most }, cambia de costumbre.
note-read-title = Pilladas
note-read = Mientras se ve un tic, la orden que gana a la otra pega el doble. Defender gana a atacar al entrenador, que gana a atacar al trasto, que gana a defender.
card-reads-trainer = Pillada, si te ataca a ti
card-reads-scrapper = Pillada, si ataca a tu trasto
card-reads-defend = Pillada, si defiende
pop-read = ¡PILLADA!
pop-habit-spotted = ¡Costumbre vista!
pop-habit-changed = ¡Otra costumbre!
tip-tell = Tu rival tiene costumbres. Si la nota muestra un tic, elige la carta que lo pilla: pegas el doble y ganas un céntimo. Pero también te pueden pillar a ti.
tip-bluff = Un tic puede ser un farol, que gana a la respuesta habitual. La nota da la probabilidad de que sea sincero.

## Endings

career-won = ¡Adjudicado! La gira es tuya
career-lost = A recoger y a casa
career-score = Puntos: { $score }
career-score-note = 100 por victoria, 50 más si es difícil, 10 por pillada y 200 por vida de sobra. Cada nivel tras el primero suma un cuarto.
career-best-scrapper = La joya del lote: { $name }. K.O.: { $count }.
career-beaten-by = Te ganó { $name }.
career-beaten-by-habit = Te ganó { $name }. La costumbre que más se te escapó: { $habit }.
career-medal = Medalla para «{ $name }» en el nivel { $tier }.
career-opened = Nuevo en tus próximas giras
career-next-feat = Próximo reto: { $goal }
career-again = Otra vez
career-again-at = Otra vez, en el nivel { $tier }
career-copy = Copiar resultado
career-copied = Copiado
career-to-lobby = Niveles y hazañas

## Between runs

career-new-run = Empieza una gira. Completar un nivel abre el siguiente, y las desventajas se suman.
career-daily = Gira del día
career-play-code = Jugar este código
career-code-hint = Código de alguien
career-last-run = Última gira
career-tab-feats = Hazañas: { $done } de { $all }
career-tab-medals = Medallas
career-tab-past = Giras pasadas
career-feat-done = Hecha
career-shelved = La gira { $code } está sin terminar. Victorias: { $wins }.
career-take-up = Retomarla
