title-career = Carrière
career-overtaken = Une autre copie du jeu a fait avancer cette carrière : cette étape est annulée, et celle-ci reprend la suite.
career-standing = Combat { $bout } sur { $bouts } · Vies : { $lives }
career-give-up = Abandonner cette tournée
career-give-up-text = La tournée s’arrête ici. Ses victoires comptent toujours pour les nouveaux cartons et souvenirs.
career-pick-box = Neuf victoires mènent de la salle des fêtes à l’hôtel des ventes. Par quel carton commencer ?
career-pick-rival = { $count ->
    [one] Un dernier étal te barre la sortie. Lis la note, puis appuie pour combattre.
   *[other] À qui le tour ? La note dit comment chacun se bat.
}
career-bout-left = Ton combat t’attend là où tu l’as laissé.
career-bout-due = Ce combat reste à gagner.
career-team-stars = ★ { $stars } en tout. Plus d’étoiles, c’est plus de PV et de dégâts.
career-dent-count = Bosses : { $dents }
career-rummage = Vous avez gagné le droit de fouiller. Prenez une chose.
career-kind-scrapper = Un nouveau cogneur
career-kind-keepsake = Un souvenir, pour toute la tournée
career-kind-workbench = À l’établi
career-pick-leaver = Qui lui laisse sa place ?
career-pick-upgraded = Pour qui ? Chacun est montré tel qu’il serait.
career-won = Adjugé, vendu ! Tu as fini la tournée.
career-lost = On remballe. Combats gagnés : { $wins } sur { $bouts }.
career-opened = Nouveau dans tes prochaines tournées : { $names }.
career-new-run = Nouvelle tournée. Finir un niveau ouvre le suivant, et les handicaps s’additionnent.
career-next-shelf = Victoires avant de nouveaux cartons et souvenirs : { $wins }
career-past = Tournées passées
career-daily = Tournée du jour
career-play-code = Jouer ce code
career-code-hint = Le code d’un ami, comme 1C-7K3M9Q
leave-career = Il est sauvegardé, et t’attend dans la Carrière.
result-onward = La suite
career-shelved = La tournée { $code } est inachevée. Victoires : { $wins }.
career-take-up = La reprendre
