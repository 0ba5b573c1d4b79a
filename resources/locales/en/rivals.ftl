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
