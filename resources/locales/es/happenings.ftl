## What a choice does

change-earn = { $pennies ->
    [one] Ganas un céntimo.
   *[other] Ganas { $pennies } céntimos.
}
change-pay = { $pennies ->
    [one] Pagas un céntimo.
   *[other] Pagas { $pennies } céntimos.
}
change-gain-life = Ganas una vida.
change-lose-life = Pierdes una vida.
change-gain = Te llevas: { $name }. { $does }
change-lose = Pierdes: { $name }.
change-stars = { $name } pasa de ★{ $from } a ★{ $to }.
change-upgrade = { $name } gana { $gain }.
change-swap = { $other } (★{ $stars }) sustituye a { $name }.
change-dent-all = Los seis se abollan, y pierden PS.
change-tire-all = Los seis se cansan un grado: menos daño y velocidad.
change-restore = Adiós a abolladuras y cansancio.
happening-nothing = No pasa nada.
happening-odds = El { $percent } % de las veces:
happening-otherwise = Si no:
happening-lucky = ¡Qué suerte!
happening-unlucky = Mala pata
happening-cannot-afford = No te llega.
happening-impossible = No tienes lo que hace falta.

## The happenings

happening-tombola = La tómbola
happening-tombola-story = Tienen premio los números acabados en cero o en cinco. El jamón ya ha tocado, y van por el hueso.
happening-tombola-ticket = Comprar papeleta
happening-tombola-strip = Comprar hasta que toque
happening-tombola-pass = Pasar de largo
happening-dealer = Un trato
happening-dealer-story = Se te arrima una gabardina, con alguien dentro. «Buen género. Pago en mano, y la factura ni me la nombres».
happening-dealer-star = Vender lo mejor del mejor
happening-dealer-keepsake = Vender un recuerdo
happening-dealer-pass = No se vende
happening-leak = La gotera
happening-leak-story = Se ha puesto a llover bajo techo, y en tu mesa en concreto.
happening-leak-cover = Alquilar paraguas
happening-leak-bail = Achicar todos, por la propina
happening-leak-drip = Dejarla, a ver qué trae la riada
happening-tea-urn = La cafetera
happening-tea-urn-story = Lleva al fuego desde el jueves. La cola da la vuelta, y el encargado se ha ido a por leche.
happening-tea-urn-rest = Hacer sobremesa
happening-tea-urn-serve = Servir los cafés
happening-tea-urn-strong = Una taza del mismo fondo
happening-lost-property = Objetos perdidos
happening-lost-property-story = En el cajón hay algo que no está nada mal. Podría ser tuyo. Bien mirado, como todo.
happening-lost-property-claim = «¡Anda, si es mío!»
happening-lost-property-hand-in = Buscar al dueño
happening-cake-stall = Dulces caseros
happening-cake-stall-story = El bizcocho sirve para rellenar cojines. El turrón es del duro, y de hace tres Navidades.
happening-cake-stall-sponge = Dos trozos de bizcocho
happening-cake-stall-rock-cake = Turrón, para el guante
happening-cake-stall-pass = Solo miraba
happening-bidding-war = Guerra de pujas
happening-bidding-war-story = Lote 41: un corazón de ganchillo, casi sin usar. El otro postor le ha echado el ojo al tuyo.
happening-bidding-war-bid = Pujar más que nadie
happening-bidding-war-sell = Vender el tuyo
happening-bidding-war-pass = Ni pestañear
happening-workbench = Un taller vacío
happening-workbench-story = La nota dice «Vuelvo en cinco minutos». Es de la primavera pasada, y no falta ni una herramienta.
happening-workbench-strip = Sacarle piezas a uno
happening-workbench-polish = Apañar el más cascado
happening-workbench-pass = No tocar nada
happening-swap-shop = El trueque
happening-swap-shop-story = Deja uno y llévate otro. Nadie mira si son del mismo tamaño.
happening-swap-shop-scrapper = Cambiar un trasto
happening-swap-shop-keepsake = Cambiar un recuerdo
happening-swap-shop-pass = Vigilar la mesa un rato
happening-lucky-dip = El saco sorpresa
happening-lucky-dip-story = La recaudación se ha caído al saco. Una ratonera, también.
happening-lucky-dip-dip = Todos de cabeza
happening-lucky-dip-skim = Quedarse lo de arriba
happening-closing-time = Hora de cerrar
happening-closing-time-story = El del puesto de al lado no piensa volver a cargar todo esto en el coche.
happening-closing-time-armful = Llenarse los brazos
happening-closing-time-polish = Llevarse la cera
happening-closing-time-chairs = Ayudar con las sillas
happening-mice = Ratones
happening-mice-story = Una familia se ha mudado a tu caja. Se dan maña con la aguja, y tus cosas les hacen tilín.
happening-mice-lodge = Que se queden y zurzan
happening-mice-chase = Perseguirlos por la sala
happening-mice-cheese = Sobornarlos con queso
