## The Career's rivals.

rival-beekeeper-name = Humphrey Comb
rival-beekeeper-stall = Honey, candles and sting cream
rival-beekeeper-before = No sudden moves, please. Forty thousand of us are watching.
rival-beekeeper-won = It only stings for a week. Have you tried vinegar?
rival-beekeeper-lost = Oh dear. Which of us is going to tell the queen?

rival-magician-name = Fumbledini
rival-magician-stall = Tricks, most with instructions
rival-magician-before = Pick a scrapper, any scrapper! No, not that one.
rival-magician-won = Ta-da! It worked? I mean: it worked!
rival-magician-lost = For my next trick, I shall go and sit in the car.

rival-captain-name = Cap'n Bilgeby
rival-captain-stall = Brass, rope and tall stories
rival-captain-before = Forty years at sea, and never lost a ferry. Not for long.
rival-captain-won = Sunk by teatime! The gull will have your sandwiches.
rival-captain-lost = I'm not sinking. I am inspecting the seabed.

rival-mechanic-name = Nadia Sprocket
rival-mechanic-stall = Spares, and parts left over
rival-mechanic-before = Ooh. Who put that team together? That's going to cost you.
rival-mechanic-won = Found your knocking noise. It was me.
rival-mechanic-lost = Funny. It never did that in the garage.

rival-collector-name = Aubrey Veneer
rival-collector-stall = Antiques. Do not touch
rival-collector-before = Mine are antiques. Yours are merely old.
rival-collector-won = As I feared: of sentimental value only.
rival-collector-lost = This defeat is a forgery. A rather good one, I admit.

rival-auctioneer-name = Madam Lastbid
rival-auctioneer-stall = Everything, to the highest bidder
rival-auctioneer-before = Our last lot: one trainer, somewhat worn. Do I hear a whimper?
rival-auctioneer-won = Going, going... Porter, do sweep that up.
rival-auctioneer-lost = Outbid, in my own house! Take the gavel. Mind the varnish.

rival-organist-name = Miss Voluntary
rival-organist-stall = Hymn books, lightly sung
rival-organist-before = We shall begin softly. That was not a suggestion.
rival-organist-won = You came in early, and you were flat. Now you are flatter.
rival-organist-lost = Somebody has been sitting on the pedals.

rival-ice-cream-name = Mr Ripple
rival-ice-cream-stall = Cornets, mostly frozen
rival-ice-cream-before = No pushing. The patient ones get served first.
rival-ice-cream-won = Licked! Do you want sprinkles on that?
rival-ice-cream-lost = Oh. It's all gone down my sleeve.

rival-taxidermist-name = Dr Glasseye
rival-taxidermist-stall = Owls, more or less
rival-taxidermist-before = Nothing here minds being knocked over. Do hold still.
rival-taxidermist-won = Yes. I think I shall keep you in that pose.
rival-taxidermist-lost = That has quite knocked the stuffing out of us.

## Each rival's tell, as the note describes the pose, and what they say on changing a habit

rival-jogger-tell = He checks his watch.
rival-jogger-changed = Right. New route!
rival-skater-tell = Up go her arms.
rival-skater-changed = You've seen my routine? Then I shall improvise.
rival-beekeeper-tell = The bees are gathering.
rival-beekeeper-changed = We've had a meeting, and we're trying something else.
rival-smith-tell = He spits on his hands.
rival-smith-changed = That one's gone blunt. I'll forge another.
rival-organist-tell = She flexes her fingers.
rival-organist-changed = You know this one, do you? Change of hymn.
rival-dj-tell = A record starts to spin.
rival-dj-changed = Heard it? Time to flip the record.
rival-mechanic-tell = She scratches her head.
rival-mechanic-changed = That part's worn out. Hang on, I've got a spare.
rival-ninja-tell = The shears go snip.
rival-ninja-changed = Spotted. I shall be a different shrub.
rival-wrestler-tell = He flexes both arms.
rival-wrestler-changed = Who showed you the script? New script!
rival-ice-cream-tell = He takes a long lick.
rival-ice-cream-changed = We're out of that flavour. Try this one.
rival-magician-tell = He peeks up his sleeve.
rival-magician-changed = You saw how it's done? Other sleeve, then!
rival-captain-tell = She tests the wind.
rival-captain-changed = They have our bearing. Hard about!
rival-collector-tell = He dusts his lapel.
rival-collector-changed = That manoeuvre has become common. I shall acquire another.
rival-auctioneer-tell = The gavel rises.
rival-auctioneer-changed = That lot is withdrawn. Next!
rival-taxidermist-tell = The owl turns to stare.
rival-taxidermist-changed = How lifelike of you. I shall rearrange myself.

## The stallholders who play for the four AIs

rival-tombola-name = Tom Bola
rival-tombola-stall = Tombola, a prize every time
rival-tombola-before = I never plan. I just pull a ticket out of the drum!
rival-tombola-won = Pink ticket, number nine! Nobody is more surprised than me.
rival-tombola-lost = Ah well. Have a tin of peaches.
rival-knitter-name = Nan Plainstitch
rival-knitter-stall = Scarves, all the same
rival-knitter-before = I know one stitch, dear, and it has never let me down.
rival-knitter-won = Row after row after row. Gets there in the end.
rival-knitter-lost = You found the loose end, and you pulled.
rival-clockmaker-name = Tess Tickwell
rival-clockmaker-stall = Clocks, right twice a day
rival-clockmaker-before = I have allowed eleven minutes for you.
rival-clockmaker-won = And with forty seconds to spare.
rival-clockmaker-lost = Something has come unsprung. I think it's me.
rival-valuer-name = Madame Loupe
rival-valuer-stall = Valuations, frank
rival-valuer-before = Do something twice, and I shall know what you are worth.
rival-valuer-won = Charming, but a reproduction.
rival-valuer-lost = Goodness. The genuine article.
