## The six challenges.

challenge-lorelei-rival = Lorelei
challenge-lorelei-title = The endless nap
challenge-lorelei-goal = Beat two Pokémon that are twenty levels above yours.
challenge-lorelei-flaw = Simple picks any move whose type is super-effective, even one that does no damage. Rest is a Psychic move, and Heracross is a Fighting type.
challenge-lorelei-hint = While Dewgong sleeps, Heracross has all the time in the world to dance.
challenge-lorelei-mended = Improved estimates real damage, and rests only when it is below 30% HP.

challenge-blaine-rival = Blaine
challenge-blaine-title = Potions to burn
challenge-blaine-goal = Beat four Fire types and a bag full of medicine.
challenge-blaine-flaw = Simple drinks a Max Potion on one turn in four, even at full HP, and never uses its Full Heals.
challenge-blaine-hint = Paralyse each fresh foe with Thunder Wave, then attack while he wastes his turns.
challenge-blaine-mended = Improved keeps its potions until it is below 30% HP, and cures paralysis while it is healthy.

challenge-joserra-rival = Ninja Joserra
challenge-joserra-title = The finishing touch
challenge-joserra-goal = Win a duel that lasts two turns.
challenge-joserra-flaw = Simple always reaches for the super-effective move, even when a weak one would strike first and finish the job.
challenge-joserra-hint = Milotic is faster, and two Ice Beams are enough. Just hope that he forgets Quick Attack.
challenge-joserra-mended = Improved looks first for a priority move that KOs.

challenge-jorge-rival = Jorge
challenge-jorge-title = Jorge and his dog
challenge-jorge-goal = Bring down a level 100 Lickitung with three small Pokémon.
challenge-jorge-flaw = Simple aims at the Pokémon in front of it, and never notices that you switch every turn.
challenge-jorge-hint = Toxic first. Thunderbolt can't touch Steelix, and Earthquake can't touch Gyarados.
challenge-jorge-mended = After three switches in a row, Improved aims at the Pokémon that is about to come back.

challenge-miku-rival = Hatsune Miku
challenge-miku-title = The last encore
challenge-miku-goal = This one can't be won: make three of her Pokémon faint.
challenge-miku-flaw = Simple sends out its Pokémon in team order, however hopeless the match-up.
challenge-miku-hint = Her star is last on the bill. Clear the stage before Arceus comes on.
challenge-miku-mended = Improved gives each Pokémon points against yours, and sends out Arceus at the first chance.

challenge-sans-rival = Sans
challenge-sans-title = A bad time
challenge-sans-goal = Win the final fight: six against six, and he has items.
challenge-sans-flaw = This team is built around no flaw: it is strong, balanced and well stocked.
challenge-sans-hint = There is no trick. Mind the types, and keep an answer to Rayquaza.
challenge-sans-mended = There is no trick to mend: Improved just uses all of its rules at once.
