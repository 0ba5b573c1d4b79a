## The six challenges.

challenge-harmless-move-title = All for show
challenge-harmless-move-goal = Beat two scrappers that are seventeen levels above yours.
challenge-harmless-move-flaw = Simple picks any move whose type beats one of yours, even a move that deals no damage. Second Wind is Flying, and Wind Up is Steel.
challenge-harmless-move-hint = Send out whoever is weak to the harmless move and to no other: Bobbins against Lady Draught, then Queen Tinsel against Admiral Tub.
challenge-harmless-move-mended = Improved works out real damage, and stops showing off after two turns.

challenge-wasted-kits-title = If it isn't broken
challenge-wasted-kits-goal = Beat four lumps of ironmongery, six Repair Kits and four tins of Polish.
challenge-wasted-kits-flaw = Simple spends a Repair Kit on one turn in four, even at full HP, and never opens the Polish. A kit doesn't cure a burn.
challenge-wasted-kits-hint = Burn each newcomer with Hot Handle to halve its blows. Then let Repot keep you going until the kits run out.
challenge-wasted-kits-mended = Improved saves its kits until it is below 30% HP, and polishes off a burn while it is healthy.

challenge-first-strike-title = After you
challenge-first-strike-goal = Beat three scrappers that are all quicker than yours.
challenge-first-strike-flaw = If a move's type beats yours, Simple picks it, even when Queue Jump would strike first and finish you.
challenge-first-strike-hint = Switch to Gutters, whose type tempts all three away from Queue Jump. Use Wind Up once, then stay in and attack, however low your HP.
challenge-first-strike-mended = Improved looks first for a move that strikes first and KOs.

challenge-expected-switch-title = Shuttle run
challenge-expected-switch-goal = Beat one champion who can flatten most of your team with a blow.
challenge-expected-switch-flaw = Simple aims at the scrapper in front of it, and never notices that you switch every turn.
challenge-expected-switch-hint = Have Matron use Flea Powder, then swap her with Glug every turn. Old One-Two can't touch him, and Creaky Hinge can't touch her.
challenge-expected-switch-mended = After three switches in a row, Improved aims at the scrapper that is about to come back.

challenge-replacement-title = The slow number
challenge-replacement-goal = Get through the whole set list, headliner and all.
challenge-replacement-flaw = Simple sends out its scrappers as they are listed, however poor the match-up. Plinky always comes second, and can barely hurt Steel.
challenge-replacement-hint = Beat Longwave with Bacon Saver, but don't hurry Plinky off. Let Sir Plywood use Fancy Dress three times first, ready for Dinnertime.
challenge-replacement-mended = Improved scores each scrapper against yours, skips the slow number and sends out Dinnertime.

challenge-final-title = Everything must go
challenge-final-goal = Win the main event: six against six, and he has items.
challenge-final-flaw = This team is built around no single flaw, but Simple still has all five.
challenge-final-hint = There is no trick. Answer each newcomer with the right type, and keep Sir Plywood fit for Brrrserk.
challenge-final-mended = There is no trick to mend: Improved uses all of its rules at once.

## Their hosts.

rival-skater-name = Dame Twizzle
rival-skater-stall = Skates and sequins
rival-skater-before = Do hold your applause until I stop spinning.
rival-skater-won = Ten, ten, ten! I brought my own scorecards.
rival-skater-lost = That was not a fall. It was a very low curtsy.

rival-smith-name = Barnaby Clang
rival-smith-stall = Ironmongery and repairs
rival-smith-before = If it's broken, I mend it. If it isn't, I mend it harder.
rival-smith-won = Bring the bits round on Monday. I'll do you a price.
rival-smith-lost = Out of kits? But I'd only just mended that one!

rival-ninja-name = Privet Hush
rival-ninja-stall = Cuttings and hedge plants
rival-ninja-before = You cannot see me. I am a shrub. Two for a pound.
rival-ninja-won = Pruned. You'll grow back bushier in the spring.
rival-ninja-lost = I was never here. Please water the ferns.

rival-jogger-name = Lenny Laps
rival-jogger-stall = Sports kit, barely used
rival-jogger-before = Can't stop! Mind if we fight on the spot?
rival-jogger-won = A personal best! The dog has it in writing.
rival-jogger-lost = Left, right, left... Even the dog saw that coming.

rival-dj-name = DJ Bric-a-Brac
rival-dj-stall = Records, some unscratched
rival-dj-before = No requests! I laminated the set list.
rival-dj-won = That one goes out to you, down there on the floor.
rival-dj-lost = I never lose... never lose... never lose... Nudge me.

rival-wrestler-name = Baron Bargain
rival-wrestler-stall = Capes, belts and home-made jam
rival-wrestler-before = Tremble! I have come to crush you AND my prices!
rival-wrestler-won = Sold, to the gentleman in the magnificent cape!
rival-wrestler-lost = Take the belt. No, wait, it holds up my tights.

