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

rival-organist-name = Sœur Sourdine
rival-organist-stall = Cantiques, peu chantés
rival-organist-before = Nous commencerons tout bas. Ce n’est pas une suggestion.
rival-organist-won = Je t’avais demandé un la. Te voilà au sol.
rival-organist-lost = Quelqu’un t’a donné un tuyau. Il m’en manque un.

rival-ice-cream-name = Tonton Deuboules
rival-ice-cream-stall = Glaces, à boire vite
rival-ice-cream-before = On ne pousse pas. Les moins pressés sont servis d’abord.
rival-ice-cream-won = Tu as les boules ? Je te les mets en cornet ?
rival-ice-cream-lost = Oh. Tout m’a coulé dans la manche.

rival-taxidermist-name = Dr Toutenpaille
rival-taxidermist-stall = Hiboux, ou approchant
rival-taxidermist-before = Ici, personne ne craint plus les coups. Ne bouge pas.
rival-taxidermist-won = Oui. Je crois que je vais te garder dans cette pose.
rival-taxidermist-lost = Nous voilà sur la paille. D’ordinaire, elle est dedans.

## Le tic de chaque rival, et ce qu’il dit en changeant d’habitude

rival-jogger-tell = Il regarde sa montre.
rival-jogger-changed = Bon. Nouveau parcours !
rival-skater-tell = Elle lève les bras.
rival-skater-changed = Tu connais mon programme ? Place aux figures libres.
rival-beekeeper-tell = L’essaim se forme.
rival-beekeeper-changed = La ruche a voté : nous changeons de méthode.
rival-smith-tell = Il crache dans ses mains.
rival-smith-changed = Ce coup-là est émoussé. J’en forge un autre.
rival-organist-tell = Elle se délie les doigts.
rival-organist-changed = Tu connais l’air ? Changeons de registre.
rival-dj-tell = Un disque démarre.
rival-dj-changed = Déjà entendu ? On passe à la face B.
rival-mechanic-tell = Elle se gratte la tête.
rival-mechanic-changed = La pièce est usée. Bouge pas, j’en ai une autre.
rival-ninja-tell = La cisaille claque.
rival-ninja-changed = Repéré. Je serai un autre arbuste.
rival-wrestler-tell = Il gonfle ses biceps.
rival-wrestler-changed = Qui t’a montré le script ? On le refait !
rival-ice-cream-tell = Il lèche sa glace.
rival-ice-cream-changed = Ce parfum est épuisé. Goûte celui-ci.
rival-magician-tell = Il lorgne sa manche.
rival-magician-changed = Tu as vu le truc ? L’autre manche, alors !
rival-captain-tell = Elle tâte le vent.
rival-captain-changed = Ils ont notre cap. Virez de bord !
rival-collector-tell = Il époussette son revers.
rival-collector-changed = Cette manœuvre est devenue commune. J’en acquiers une autre.
rival-auctioneer-tell = Le marteau se lève.
rival-auctioneer-changed = Ce lot est retiré. Au suivant !
rival-taxidermist-tell = Le hibou te fixe.
rival-taxidermist-changed = Quel œil ! On le dirait vrai. Je change de pose.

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
