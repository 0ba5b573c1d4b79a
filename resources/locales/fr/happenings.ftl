## What a choice does

change-earn = { $pennies ->
    [one] Gagne un sou.
   *[other] Gagne { $pennies } sous.
}
change-pay = { $pennies ->
    [one] Paie un sou.
   *[other] Paie { $pennies } sous.
}
change-gain-life = Gagne une vie.
change-lose-life = Perds une vie.
change-gain = Reçois : { $name }. { $does }
change-lose = Perds : { $name }.
change-stars = { $name } passe de ★{ $from } à ★{ $to }.
change-upgrade = { $name } gagne { $gain }.
change-swap = { $other } (★{ $stars }) remplace { $name }.
change-dent-all = Tes six prennent une bosse : moins de PV.
change-tire-all = Tes six fatiguent d’un cran : moins de dégâts et de vitesse.
change-restore = Bosses et fatigue s’effacent.
happening-nothing = Rien ne se passe.
happening-odds = { $percent } % de chances :
happening-otherwise = Sinon :
happening-lucky = Coup de bol !
happening-unlucky = Pas de bol
happening-cannot-afford = Tu n’as pas les moyens.
happening-impossible = Tu n’as pas ce qu’il faut.

## The happenings

happening-tombola = La tombola
happening-tombola-story = Les numéros en zéro ou en cinq gagnent un lot. Quelqu’un a déjà gagné le jambon, et il en est à l’os.
happening-tombola-ticket = Prendre un billet
happening-tombola-strip = En prendre jusqu’à gagner
happening-tombola-pass = Passer
happening-dealer = L’offre du broc
happening-dealer-story = Un long manteau s’approche, avec quelqu’un dedans. « Jolie camelote. Je paie comptant, et le reçu, c’est une poignée de main. »
happening-dealer-star = Vendre le meilleur du meilleur
happening-dealer-keepsake = Vendre un souvenir
happening-dealer-pass = Pas à vendre
happening-leak = Le toit fuit
happening-leak-story = Averses en intérieur, très localisées sur ta table.
happening-leak-cover = Louer un parapluie
happening-leak-bail = Faire écoper l’équipe, au pourboire
happening-leak-drip = Laisser couler, et voir ce qui flotte
happening-tea-urn = La buvette
happening-tea-urn-story = Le café chauffe depuis jeudi. La file s’allonge, et la bénévole est partie chercher du sucre.
happening-tea-urn-rest = Souffler un peu
happening-tea-urn-serve = Servir les cafés
happening-tea-urn-strong = Boire le fond de la cafetière
happening-lost-property = Objets trouvés
happening-lost-property-story = Il y a une bien jolie chose dans la caisse. Elle pourrait être à toi. Il suffit d’avoir l’air soulagé.
happening-lost-property-claim = « Ah, la voilà ! »
happening-lost-property-hand-in = Chercher à qui c’est
happening-cake-stall = Gâteaux maison
happening-cake-stall-story = La génoise garnirait un coussin. Les rochers coco, eux, sont surtout des rochers.
happening-cake-stall-sponge = Deux parts de génoise
happening-cake-stall-rock-cake = Un rocher, pour le gant
happening-cake-stall-pass = Juste regarder
happening-bidding-war = Folles enchères
happening-bidding-war-story = Lot 41 : un cœur, tricoté main, peu servi. L’autre enchérisseur lorgne le tien.
happening-bidding-war-bid = Surenchérir
happening-bidding-war-sell = Vendre le tien
happening-bidding-war-pass = Ne pas lever le doigt
happening-workbench = Un établi désert
happening-workbench-story = « Je reviens dans cinq minutes », dit le mot. Il date du printemps dernier, et tous les outils sont là.
happening-workbench-strip = En démonter un pour pièces
happening-workbench-polish = Retaper le plus miteux
happening-workbench-pass = Ne toucher à rien
happening-swap-shop = Le coin du troc
happening-swap-shop-story = Un posé, un pris. Personne ne vérifie qu’ils font la même taille.
happening-swap-shop-scrapper = Troquer un cogneur
happening-swap-shop-keepsake = Troquer un souvenir
happening-swap-shop-pass = Tenir un peu le stand
happening-lucky-dip = La pêche aux lots
happening-lucky-dip-story = La recette est tombée dans le bac de sciure. Une tapette à souris aussi.
happening-lucky-dip-dip = Tout le monde plonge
happening-lucky-dip-skim = Prendre ce qui dépasse
happening-closing-time = On ferme !
happening-closing-time-story = Le voisin d’étal est formel : rien de tout ça ne retournera dans sa voiture.
happening-closing-time-armful = Prendre une brassée
happening-closing-time-polish = Prendre l’encaustique
happening-closing-time-chairs = Aider à empiler les chaises
happening-mice = Des souris
happening-mice-story = Une famille s’est installée dans ton carton. Elle reprise à merveille, et trouve tes affaires à son goût.
happening-mice-lodge = Les loger contre travaux
happening-mice-chase = Les courser dans la salle
happening-mice-cheese = Les acheter au gruyère
