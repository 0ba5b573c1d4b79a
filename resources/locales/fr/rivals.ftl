## Les rivaux de la Carrière.

rival-beekeeper-name = Papa Propolis
rival-beekeeper-stall = Miel, bougies et pommade
rival-beekeeper-before = Pas de geste brusque. Nous sommes quarante mille à te regarder.
rival-beekeeper-won = Ça ne pique qu’une semaine. Tu as essayé le vinaigre ?
rival-beekeeper-lost = Aïe. Qui de nous deux va l’annoncer à la reine ?

rival-magician-name = Abracadabroc
rival-magician-stall = Tours de magie, parfois avec notice
rival-magician-before = Choisis un cogneur, n’importe lequel ! Non, pas celui-là.
rival-magician-won = Et voilà ! Ça a marché ? Je veux dire : ça a marché !
rival-magician-lost = Pour mon prochain tour, je vais aller m’asseoir dans la voiture.

rival-captain-name = Mémé Tribord
rival-captain-stall = Cuivres, cordages et bobards
rival-captain-before = Quarante ans de mer sans perdre un ferry. Ou pas longtemps.
rival-captain-won = Par le fond avant le goûter ! La mouette prendra ton sandwich.
rival-captain-lost = Je ne coule pas. J’inspecte les fonds marins.

rival-mechanic-name = Nadia Cambouis
rival-mechanic-stall = Pièces détachées toutes seules
rival-mechanic-before = Ouh là. Qui t’a monté cette équipe ? Ça va chiffrer.
rival-mechanic-won = J’ai trouvé ce qui cognait. C’était moi.
rival-mechanic-lost = Bizarre. Ça ne le faisait pas au garage.

rival-collector-name = Sire de Patine
rival-collector-stall = Antiquités. Ne pas toucher
rival-collector-before = Les miens sont anciens. Les vôtres sont seulement vieux.
rival-collector-won = Je le craignais : une valeur purement sentimentale.
rival-collector-lost = Cette défaite est un faux. Fort bien imité, j’en conviens.

rival-auctioneer-name = Maître Surcote
rival-auctioneer-stall = Tout, au plus offrant
rival-auctioneer-before = Dernier lot : un patron, état d’usage. Qui dit moins ?
rival-auctioneer-won = Une fois, deux fois... Qu’on me balaie ça.
rival-auctioneer-lost = Battue dans ma propre salle ! Prenez le marteau. Gare au vernis.

rival-tombola-name = Léo Groslot
rival-tombola-stall = Tombola, on gagne à tous les coups
rival-tombola-before = Je ne prévois jamais rien. Je tire un billet, et hop !
rival-tombola-won = Billet rose, numéro neuf ! J’en suis le premier surpris.
rival-tombola-lost = Tant pis. Tiens, une boîte de pêches au sirop.

rival-knitter-name = Tatie Tricot
rival-knitter-stall = Écharpes, toutes pareilles
rival-knitter-before = Je ne connais qu’un point, mon chou, et il ne m’a jamais trahie.
rival-knitter-won = Un rang, un rang, encore un rang. On finit par y arriver.
rival-knitter-lost = Tu as trouvé le fil qui dépassait, et tu as tiré.

rival-clockmaker-name = Laure Loge
rival-clockmaker-stall = Pendules, à l’heure deux fois par jour
rival-clockmaker-before = Je t’ai réservé onze minutes.
rival-clockmaker-won = Et avec quarante secondes d’avance.
rival-clockmaker-lost = Un ressort a lâché. Je crois que c’est le mien.

rival-valuer-name = Madame Poinçon
rival-valuer-stall = Estimations sans ménagement
rival-valuer-before = Fais deux fois la même chose, et je saurai ce que tu vaux.
rival-valuer-won = Charmant, mais c’est une copie.
rival-valuer-lost = Ciel. Une pièce authentique.
