## Les six défis.

challenge-lorelei-rival = Olga
challenge-lorelei-title = La sieste sans fin
challenge-lorelei-goal = Bats deux Pokémon qui ont vingt niveaux de plus que les tiens.
challenge-lorelei-flaw = L'IA simple choisit toute capacité dont le type est super efficace, même si elle n'inflige aucun dégât. Repos est de type Psy, et Scarhino de type Combat.
challenge-lorelei-hint = Pendant que Lamantine dort, Scarhino a tout le temps de danser.
challenge-lorelei-mended = L'IA améliorée estime les vrais dégâts, et ne se repose que sous 30 % de PV.

challenge-blaine-rival = Auguste
challenge-blaine-title = Des potions à gogo
challenge-blaine-goal = Bats quatre Pokémon Feu et un sac plein de remèdes.
challenge-blaine-flaw = L'IA simple utilise une Potion Max un tour sur quatre, même avec tous ses PV, et ne touche jamais à ses Total Soin.
challenge-blaine-hint = Paralyse chaque nouvel adversaire avec Cage Éclair, puis attaque pendant qu'il gaspille ses tours.
challenge-blaine-mended = L'IA améliorée garde ses potions jusqu'à passer sous 30 % de PV, et soigne la paralysie tant qu'elle est en forme.

challenge-joserra-rival = Ninja Joserra
challenge-joserra-title = Le coup de grâce
challenge-joserra-goal = Gagne un duel qui dure deux tours.
challenge-joserra-flaw = L'IA simple prend toujours la capacité super efficace, même quand une plus faible frapperait en premier et suffirait.
challenge-joserra-hint = Milobellus est plus rapide, et deux Laser Glace suffisent. Espère qu'il oubliera Vive-Attaque.
challenge-joserra-mended = L'IA améliorée cherche d'abord une capacité prioritaire qui met K.O.

challenge-jorge-rival = Jorge
challenge-jorge-title = Jorge et son chien
challenge-jorge-goal = Fais tomber un Excelangue de niveau 100 avec trois petits Pokémon.
challenge-jorge-flaw = L'IA simple vise le Pokémon qui lui fait face, sans jamais remarquer que tu en changes à chaque tour.
challenge-jorge-hint = Toxik d'abord. Tonnerre n'affecte pas Steelix, et Séisme n'affecte pas Léviator.
challenge-jorge-mended = Après trois changements de suite, l'IA améliorée vise le Pokémon qui va revenir.

challenge-miku-rival = Hatsune Miku
challenge-miku-title = Le dernier rappel
challenge-miku-goal = Impossible de gagner : mets K.O. trois de ses Pokémon.
challenge-miku-flaw = L'IA simple envoie ses Pokémon dans l'ordre de l'équipe, même quand le duel est perdu d'avance.
challenge-miku-hint = Sa vedette passe en dernier. Vide la scène avant l'entrée d'Arceus.
challenge-miku-mended = L'IA améliorée note chacun de ses Pokémon face au tien, et envoie Arceus à la première occasion.

challenge-sans-rival = Sans
challenge-sans-title = Un sale quart d'heure
challenge-sans-goal = Gagne le combat final : six contre six, et il a des objets.
challenge-sans-flaw = Cette équipe ne cache aucune faille : elle est forte, équilibrée et bien équipée.
challenge-sans-hint = Il n'y a pas d'astuce. Surveille les types, et garde une réponse à Rayquaza.
challenge-sans-mended = Aucune astuce à déjouer : l'IA améliorée applique simplement toutes ses règles.
