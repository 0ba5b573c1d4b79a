title-career = Carrière
career-overtaken = Une autre copie du jeu a fait avancer cette carrière : cette étape est annulée, et celle-ci reprend la suite.
career-give-up = Abandonner cette tournée
career-give-up-text = La tournée s’arrête ici. Tu gardes ses exploits, et ses victoires comptent.
career-standing = Combat { $bout } sur { $bouts }
career-lives = Vies : { $lives }
career-lives-note = Une défaite coûte une vie. Plus de vies, plus de tournée.
career-pennies = Sous : { $pennies }
career-pennies-note = Victoires et lectures les rapportent, l’étal les empoche.
career-code = Code de la tournée
career-pick-box = Neuf victoires mènent de la salle des fêtes à l’hôtel des ventes. Par quel carton commencer ?
career-box-pennies = { $pennies } sous à dépenser

## Planning

career-stakes-easy = Combat tranquille
career-stakes-hard = Combat difficile
career-stakes-boss = Le caïd
career-prize = Gagner rapporte { $pennies } sous.
career-house-rule = Règle maison
career-habits = Habitudes
career-habits-note = Si les deux s’appliquent, la première compte. Le reste du temps, c’est un bluff, qui bat la réponse attendue. Une habitude lue se repose un tour.
career-changes-note = Trois lectures de suite changent sa première habitude.
career-fight = Défier { $name }
career-resume = Retour au ring
career-bout-left = Ton combat t’attend là où tu l’as laissé.
career-planning-help = Appuie sur un objet de l’étal pour le voir. Tes six entrent en partant de la gauche : fais-les glisser, ou choisis-en deux à permuter.
career-figures = { $hp } PV · { $damage } dég.
career-beats = En bat { $count } sur 6
career-member-line = { $hp } PV, vitesse { $speed }, direct { $jab }, puissance { $power } pour { $cost } de rage.
career-member-lifted = Appuie sur un autre de tes six pour les permuter.
career-keepsakes = Souvenirs : { $held } sur { $room }
stall-rummage = Fouiller
stall-rummage-note = Renouvelle l’étal. Chaque fouille coûte un sou de plus, jusqu’à la fin du prochain combat.
stall-price = { $pennies ->
    [0] Gratis
   *[other] { $pennies } s.
}
stall-buy = Acheter : { $price }
stall-sell = Vendre : { $price }
stall-hold = Réserver
stall-let-go = Libérer
stall-held = Réservé
stall-twin = Jumeau
stall-rare = Rare
stall-sold = Vendu
stall-short = { $pennies ->
    [one] Il te manque un sou.
   *[other] Il te manque { $pennies } sous.
}
stall-shelf-full = Étagère pleine. Vends d’abord un souvenir.
stall-needless = Inutile pour l’instant.
stall-repair-line = Efface toutes les bosses de ton équipe ({ $dents }).
stall-upgrade-line = Un cogneur gagne { $gain }.
stall-twin-line = Le tien passe de ★{ $from } à ★{ $to }, et perd ses bosses.
stall-pick-leaver = Choisis qui lui laisse sa place.
stall-pick-upgraded = Choisis qui en profite. Tu vois déjà le résultat.
stall-trade-in = Reprise { $price }

## In the ring

leave-career = Il est sauvegardé, et t’attend dans la Carrière.
result-onward = La suite
result-pay = Lectures : { $reads }. Sous gagnés : { $pennies }.
result-life-lost = { $lives ->
    [0] C’était ta dernière vie.
    [one] Tu perds une vie. Plus qu’une.
   *[other] Tu perds une vie. Il en reste { $lives }.
}
note-tell = Son tic ! { $tell }
note-streak = Lectures de suite : { $streak }. À { $most }, une habitude change.
note-read-title = Lectures
note-read = Pendant un tic, l’ordre qui bat l’autre frappe double. Défendre bat l’attaque au patron, qui bat l’attaque au cogneur, qui bat la défense.
card-reads-trainer = Bien lu, si l’autre te vise
card-reads-scrapper = Bien lu, si l’autre vise ton cogneur
card-reads-defend = Bien lu, si l’autre défend
pop-read = BIEN LU !
pop-habit-spotted = Habitude repérée !
pop-habit-changed = Autre habitude !
tip-tell = Ton adversaire a ses habitudes. Quand la note signale un tic, joue la carte qui lit son jeu : coup doublé, et un sou pour toi. Mais on peut aussi lire le tien.
tip-bluff = Un tic peut être un bluff, qui bat la réponse habituelle. La note donne les chances qu’il soit sincère.

## Endings

career-won = Adjugé, vendu, gagné !
career-lost = On remballe et on rentre
career-score = Score : { $score }
career-score-note = 100 par victoire, 50 de plus si elle est difficile, 10 par lecture et 200 par vie restante. Chaque niveau après le premier ajoute un quart.
career-best-scrapper = Clou de la vente : { $name }. K.O. infligés : { $count }.
career-beaten-by = Défaite contre { $name }.
career-beaten-by-habit = Défaite contre { $name }. L’habitude qui t’a le plus échappé : { $habit }.
career-medal = Une médaille pour « { $name } » au niveau { $tier }.
career-opened = Nouveau dans tes prochaines tournées
career-next-feat = À tenter : { $goal }
career-again = Rejouer
career-again-at = Rejouer, au niveau { $tier }
career-copy = Copier le résultat
career-copied = Copié
career-to-lobby = Niveaux et exploits

## Between runs

career-new-run = Nouvelle tournée. Finir un niveau ouvre le suivant, et les handicaps s’additionnent.
career-daily = Tournée du jour
career-play-code = Jouer ce code
career-code-hint = Le code d’un ami
career-last-run = Dernière tournée
career-tab-feats = Exploits : { $done } sur { $all }
career-tab-medals = Médailles
career-tab-past = Tournées passées
career-feat-done = Réussi
career-shelved = La tournée { $code } est inachevée. Victoires : { $wins }.
career-take-up = La reprendre
