## Halls, boxes and tiers

career-hall-village = La salle des fêtes
career-hall-car-boot = Le vide-grenier
career-hall-auction = La salle des ventes
career-box-kitchen = Fond de cuisine
career-box-kitchen-line = Des têtes chaudes, et de quoi soigner les brûlures.
career-box-shed = Sorti de la remise
career-box-shed-line = Des bosseurs, qui frappent fort pour peu de rage.
career-box-toys = Jouets délaissés
career-box-toys-line = Six types, et des comptes à régler.
career-box-seaside = Souvenirs de plage
career-box-seaside-line = Deux qui coulent, quatre qui flottent.
career-box-games = Placard à jeux
career-box-games-line = Très vifs ou très costauds. Tous mauvais perdants.
career-box-dressing-up = Malle à déguisements
career-box-dressing-up-line = Ils gardent leur rage pour le grand final.
career-box-attic = Fond du grenier
career-box-attic-line = Poussiéreux, bizarres, et toujours allumés.
career-tier = Niveau { $tier }
career-handicap-1 = Aucun handicap.
career-handicap-2 = Chaque adversaire apporte un souvenir.
career-handicap-3 = Un K.O. laisse deux bosses.
career-handicap-4 = Chaque équipe adverse a deux étoiles de plus.
career-handicap-5 = Une seule défaite met fin à la tournée.
career-stakes-easy = Combat tranquille
career-stakes-easy-line = À gagner : une fouille ordinaire.
career-stakes-hard = Combat difficile
career-stakes-hard-line = À gagner : un souvenir rare, un cogneur amélioré ou une révision.
career-stakes-boss = Le caïd des lieux
career-stakes-boss-line = Pas d’autre sortie que celle-là.

## Rummaging

career-dents = Un cogneur mis K.O. prend une bosse, et chaque bosse lui coûte { $percent } % de ses PV. S’il reste dans le carton tout un combat, il en perd une.
career-find-line = Prend la place d’un de tes cogneurs.
career-repair = Colle et ruban
career-repair-line = Efface toutes les bosses de ton équipe.
career-upgrade-line = Un cogneur perd ses bosses et gagne { $gain }.
career-overhaul = Révision : { $upgrade }
career-overhaul-line = Efface toutes les bosses de ton équipe, et un cogneur gagne { $gain }.
career-upgrade-padding = Rembourrage
career-upgrade-padding-gain = +{ $amount } % de PV
career-upgrade-weights = Plombs
career-upgrade-weights-gain = +{ $amount } % de dégâts
career-upgrade-castors = Roulettes
career-upgrade-castors-gain = +{ $amount } de vitesse
career-upgrade-spring = Ressort neuf
career-upgrade-spring-gain = une attaque puissante qui coûte jusqu’à { $amount } de moins

## Results

career-habit-count = { $shown ->
    [0] Jamais vu. Cela se contre en { $answer }.
    [one] Vu une fois. Contré en { $answer } : { $answered } sur 1.
   *[other] Vu { $shown } fois. Contré en { $answer } : { $answered } sur { $shown }.
}
career-answer-defend = défendant
career-answer-scrapper = attaquant le cogneur
career-answer-trainer = attaquant le patron
career-past-cleared = { $defeats ->
    [0] Bouclée, sans défaite
    [one] Bouclée, avec une défaite
   *[other] Bouclée, avec { $defeats } défaites
}
career-past-ended = { $wins ->
    [0] Finie sans victoire
    [one] Finie après une victoire
   *[other] Finie après { $wins } victoires
}
reason-out-of-habit = La force de l’habitude

## The command and the save

career-cleared = Tournées bouclées par { $name } au niveau { $tier } : { $cleared } sur { $runs }
career-rate = Taux : { $rate } %, avec un intervalle de confiance à 95 % de { $low } % à { $high } %
career-bouts = Combats gagnés : { $won }, nuls : { $drawn }, perdus : { $lost }
career-endings = Tournées finies avec 0 à 9 victoires : { $counts }
career-interrupted = Interrompu après { $played } tournées sur { $planned }.
career-rival-in-classic = Les adversaires de la Carrière ne jouent qu’à Free Fight.
holds-career = La Carrière d’un joueur. Plus haut niveau ouvert : { $tier }. Tournées passées : { $runs }.
holds-run = La tournée { $code } est en cours. Victoires : { $wins }. Défaites : { $defeats }.
problem-career-id = La Carrière n’a rien du nom de « { $id } » qui aille ici.
problem-career-run = Son étape, son équipe et ses résultats ne concordent pas.
problem-habits = Les habitudes sont illisibles : { $error }.

## Scouting notes, and each habit in plain words

rival-jogger-note = Gauche, droite, gauche, droite. Il te vise aux tours 1, 3, 5 : défends. Il se couvre aux tours 2, 4, 6 : attaque son cogneur.
rival-jogger-habit-1 = T’attaque aux tours impairs.
rival-jogger-habit-2 = Défend aux tours pairs.
rival-skater-note = Elle te lance son grand final dès qu’elle en a la rage, puis s’abrite derrière une longue révérence.
rival-skater-habit-1 = Défend après une attaque puissante.
rival-skater-habit-2 = T’attaque quand son attaque puissante est prête.
rival-beekeeper-note = Touche à sa ruche et l’essaim fonce sur toi. Après chaque piqûre, il rabat son voile.
rival-beekeeper-habit-1 = T’attaque après que tu as attaqué son cogneur.
rival-beekeeper-habit-2 = Sinon, défend après t’avoir attaqué.
rival-smith-note = Un cogneur tout juste forgé vient te cogner. Une éraflure, et il ferme la forge pour réparer.
rival-smith-habit-1 = Défend quand son cogneur est blessé.
rival-smith-habit-2 = T’attaque quand son cogneur est intact.
rival-dj-note = Sa playlist est une valse : à l’abri des platines sur le un, n’importe quoi sur le deux, tout le son sur toi sur le trois.
rival-dj-habit-1 = T’attaque aux tours 3, 6, 9…
rival-dj-habit-2 = Défend aux tours 1, 4, 7…
rival-mechanic-note = Dès qu’elle entend ta rage vrombir, elle plonge sous le capot. Elle en ressort avec la facture, pour toi.
rival-mechanic-habit-1 = T’attaque après avoir défendu.
rival-mechanic-habit-2 = Sinon, défend quand ton attaque puissante est prête.
rival-ninja-note = Avec le cogneur le plus vif, cet arbuste bondit sur toi. Après chaque bond, retour dans la haie.
rival-ninja-habit-1 = Défend après t’avoir attaqué.
rival-ninja-habit-2 = Sinon, t’attaque quand ton cogneur est plus lent.
rival-wrestler-note = Il ne peut pas voir un cogneur intact sans l’aplatir. Après chaque prise, il pose, bras croisés.
rival-wrestler-habit-1 = Défend après avoir attaqué ton cogneur.
rival-wrestler-habit-2 = Sinon, attaque ton cogneur quand il est intact.
rival-magician-note = Tout est dans les miroirs, avec un tour de retard : couvre-toi, il se couvrira. S’il sort de sa malle, c’est pour te scier en deux.
rival-magician-habit-1 = Défend après que tu as défendu.
rival-magician-habit-2 = Sinon, t’attaque après avoir défendu.
rival-captain-note = Une vraie marée : une bordée sur ton cogneur, sabords fermés pour recharger, et une autre bordée.
rival-captain-habit-1 = Défend après avoir attaqué ton cogneur.
rival-captain-habit-2 = Attaque ton cogneur après avoir défendu.
rival-collector-note = Un tour sur deux, le stand ferme pour époussetage. Entre-temps, tout cogneur ébréché chez toi subit une expertise musclée.
rival-collector-habit-1 = Défend aux tours pairs.
rival-collector-habit-2 = Sinon, attaque ton cogneur quand il est blessé.
rival-auctioneer-note = Aucune manie. Elle va noter les tiennes.
