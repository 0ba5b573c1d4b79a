## What a choice does

change-earn = { $pennies ->
    [one] Get a penny.
   *[other] Get { $pennies } pennies.
}
change-pay = { $pennies ->
    [one] Pay a penny.
   *[other] Pay { $pennies } pennies.
}
change-gain-life = Gain a life.
change-lose-life = Lose a life.
change-gain = Get { $name }. { $does }
change-lose = Lose { $name }.
change-stars = { $name } goes from ★{ $from } to ★{ $to }.
change-upgrade = { $name } gets { $gain }.
change-swap = { $other } (★{ $stars }) takes the place of { $name }.
change-dent-all = All six get a dent, which costs HP.
change-tire-all = All six tire by a step, which costs damage and speed.
change-restore = All dents and tiredness go.
happening-nothing = Nothing happens.
happening-odds = { $percent }% chance:
happening-otherwise = Otherwise:
happening-lucky = You're in luck!
happening-unlucky = No luck
happening-cannot-afford = You can't spare that.
happening-impossible = You haven't got what this needs.

## The happenings

happening-tombola = The Tombola
happening-tombola-story = Numbers that end in a nought or a five win a prize. Somebody has already won the sherry, and is drinking it.
happening-tombola-ticket = Buy a ticket
happening-tombola-strip = Buy tickets until you win
happening-tombola-pass = Walk on
happening-dealer = A Dealer's Offer
happening-dealer-story = A long coat sidles up, with somebody in it. "Nice bits you've got there. I pay cash, and I don't do receipts."
happening-dealer-star = Sell the best one's best bits
happening-dealer-keepsake = Sell a keepsake
happening-dealer-pass = Not for sale
happening-leak = A Leak in the Roof
happening-leak-story = It has started to rain indoors, on your table in particular.
happening-leak-cover = Hire an umbrella
happening-leak-bail = Have the team bail, for tips
happening-leak-drip = Let it drip, and see what floats by
happening-tea-urn = The Tea Urn
happening-tea-urn-story = The urn has been on since Thursday. The queue is long, and the helper has gone to find more milk.
happening-tea-urn-rest = A nice sit-down
happening-tea-urn-serve = Serve the teas
happening-tea-urn-strong = A cup from the very bottom
happening-lost-property = Lost Property
happening-lost-property-story = There is something rather good in the crate. It could be yours. In a sense, anything could.
happening-lost-property-claim = "Oh, there it is!"
happening-lost-property-hand-in = Find the owner
happening-cake-stall = The Cake Stall
happening-cake-stall-story = The sponge is light enough to stuff a cushion. The rock cakes are not named in jest.
happening-cake-stall-sponge = Two slices of sponge
happening-cake-stall-rock-cake = A rock cake, for the glove
happening-cake-stall-pass = Just looking
happening-bidding-war = A Bidding War
happening-bidding-war-story = Lot 41: one heart, hand-knitted, hardly used. The underbidder is eyeing yours.
happening-bidding-war-bid = Outbid them all
happening-bidding-war-sell = Sell yours
happening-bidding-war-pass = Sit on your hands
happening-workbench = An Empty Workbench
happening-workbench-story = The note says "Back in five minutes". It is dated last spring, and the tools are all here.
happening-workbench-strip = Strip one for parts
happening-workbench-polish = Do up the shabbiest
happening-workbench-pass = Leave it be
happening-swap-shop = The Swap Table
happening-swap-shop-story = Leave one, take one. Nobody is checking that they are the same size.
happening-swap-shop-scrapper = Swap a scrapper
happening-swap-shop-keepsake = Swap a keepsake
happening-swap-shop-pass = Mind the table for a bit
happening-lucky-dip = The Lucky Dip
happening-lucky-dip-story = The takings have fallen into the bran tub. So has a mousetrap.
happening-lucky-dip-dip = Everybody in
happening-lucky-dip-skim = Take what is on top
happening-closing-time = Closing Time
happening-closing-time-story = Next door's stallholder will not be carrying any of this back to the car.
happening-closing-time-armful = Take an armful
happening-closing-time-polish = Take the polish
happening-closing-time-chairs = Help stack the chairs
happening-mice = Mice
happening-mice-story = A family has moved into your box. They are handy with a needle, and they like the look of your things.
happening-mice-lodge = Let them stay and mend
happening-mice-chase = Chase them round the hall
happening-mice-cheese = Pay them off in cheese
