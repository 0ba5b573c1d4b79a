## Les six défis.

challenge-harmless-move-title = Pour la galerie
challenge-harmless-move-goal = Bats deux cogneurs qui ont dix-sept niveaux de plus que les tiens.
challenge-harmless-move-flaw = L’IA simple choisit toute capacité dont le type bat l’un des tiens, même si elle ne fait aucun dégât. Second Souffle est de type Vol, et Remontoir de type Acier.
challenge-harmless-move-hint = Envoie le cogneur qui ne craint que la capacité inoffensive : Ça Mord contre Miss Frisson, puis Sa Pacotille contre Rafiot.
challenge-harmless-move-mended = L’IA améliorée calcule les vrais dégâts, et cesse de parader après deux tours.

challenge-wasted-kits-title = Réparé d’avance
challenge-wasted-kits-goal = Bats quatre tas de ferraille, six Rustines et quatre boîtes de Cirage.
challenge-wasted-kits-flaw = L’IA simple use une Rustine un tour sur quatre, même avec tous ses PV, et n’ouvre jamais le Cirage. Une Rustine ne soigne pas une brûlure.
challenge-wasted-kits-hint = Brûle chaque nouveau venu avec Anse Brûlante : il frappera deux fois moins fort. Puis tiens bon avec Rempotage jusqu’à la dernière Rustine.
challenge-wasted-kits-mended = L’IA améliorée garde ses Rustines jusqu’à passer sous 30 % de PV, et efface une brûlure au Cirage tant qu’elle est en forme.

challenge-first-strike-title = Après vous
challenge-first-strike-goal = Bats trois cogneurs tous plus rapides que les tiens.
challenge-first-strike-flaw = Si le type d’une capacité bat le tien, l’IA simple la choisit, même quand Resquille frapperait en premier et t’achèverait.
challenge-first-strike-hint = Envoie Maboule : son type les détourne tous les trois de Resquille. Utilise Remontoir une fois, puis reste et attaque, même à bout de PV.
challenge-first-strike-mended = L’IA améliorée cherche d’abord une capacité qui frappe en premier et met K.O.

challenge-expected-switch-title = Aller-retour
challenge-expected-switch-goal = Bats un champion capable d’aplatir presque tous tes cogneurs d’un seul coup.
challenge-expected-switch-flaw = L’IA simple vise le cogneur qu’elle a devant elle, sans jamais remarquer que tu en changes à chaque tour.
challenge-expected-switch-hint = Lance Poudre à Puces avec Bobologue, puis alterne avec Glouglou à chaque tour. Gauche-Droite ne touche pas Glouglou, ni Gond Grinçant Bobologue.
challenge-expected-switch-mended = Après trois changements de suite, l’IA améliorée vise le cogneur qui va revenir.

challenge-replacement-title = L’heure du slow
challenge-replacement-goal = Viens à bout de tout le programme, tête d’affiche comprise.
challenge-replacement-flaw = L’IA simple envoie ses cogneurs comme ils sont listés, même quand le duel s’annonce mal. Rengaine passe toujours en deuxième, et égratigne à peine l’Acier.
challenge-replacement-hint = Bats Grésille avec Cochonnaie, mais laisse durer Rengaine. Sire Toc a le temps d’utiliser trois fois Bal Costumé avant Tintamarre.
challenge-replacement-mended = L’IA améliorée note chaque cogneur face au tien, saute le slow et envoie Tintamarre.

challenge-final-title = Liquidation totale
challenge-final-goal = Gagne le grand combat : six contre six, et il a des objets.
challenge-final-flaw = Cette équipe ne repose sur aucun défaut précis, mais l’IA simple les a toujours tous les cinq.
challenge-final-hint = Il n’y a pas d’astuce. Oppose le bon type à chaque nouveau venu, et garde Sire Toc en forme pour Cornichon.
challenge-final-mended = Aucune astuce à déjouer : l’IA améliorée applique toutes ses règles à la fois.

## Leurs hôtes.

rival-skater-name = Dame Virevire
rival-skater-stall = Patins et paillettes
rival-skater-before = Attends la fin de ma pirouette pour applaudir.
rival-skater-won = Dix, dix et dix ! J’ai apporté mes propres pancartes.
rival-skater-lost = Ce n’était pas une chute, mais une révérence très basse.

rival-smith-name = Père Tenaille
rival-smith-stall = Ferraille et réparations
rival-smith-before = C’est cassé, je répare. C’est pas cassé, je répare plus fort.
rival-smith-won = Rapporte les morceaux lundi, je te ferai un prix.
rival-smith-lost = Plus de Rustines ? Mais je venais de le réparer !

rival-ninja-name = Chut-Feuille
rival-ninja-stall = Boutures et plants de haie
rival-ninja-before = Tu ne me vois pas. Je suis un arbuste. Deux euros le pot.
rival-ninja-won = Une bonne taille ! Tu repousseras au printemps.
rival-ninja-lost = Tu ne m’as jamais vu. Pense à arroser les fougères.

rival-jogger-name = Gégé Foulée
rival-jogger-stall = Articles de sport, peu servi
rival-jogger-before = Je ne peux pas m’arrêter ! On se bat en trottinant ?
rival-jogger-won = Record battu ! Le chien tenait le chrono.
rival-jogger-lost = Gauche, droite, gauche... Même le chien avait compris.

rival-dj-name = DJ Bric-à-Brac
rival-dj-stall = Disques, parfois sans rayure
rival-dj-before = Pas de demandes ! J’ai plastifié le programme.
rival-dj-won = Ce morceau est pour toi, là, par terre.
rival-dj-lost = Je ne perds jamais... jamais... jamais... Pousse le saphir.

rival-wrestler-name = Baron Rabais
rival-wrestler-stall = Capes, ceintures et confitures
rival-wrestler-before = Tremble ! Je vais t’écraser, toi ET les prix !
rival-wrestler-won = Adjugé au monsieur à la cape magnifique !
rival-wrestler-lost = Prends la ceinture. Non, attends, elle tient mon collant.

