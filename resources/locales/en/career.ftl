## Halls, boxes and tiers

career-hall-village = The village hall
career-hall-car-boot = The car boot sale
career-hall-auction = The auction house
career-box-kitchen = Kitchen Clear-Out
career-box-kitchen-line = Hot tempers, and something for the burns.
career-box-shed = From the Shed
career-box-shed-line = Hard workers, with cheap power attacks.
career-box-toys = Outgrown Toys
career-box-toys-line = Six types, and a score to settle.
career-box-seaside = Seaside Souvenirs
career-box-seaside-line = Two that sink, and four that bob about.
career-box-games = Games Cupboard
career-box-games-line = Very quick or very solid. All bad losers.
career-box-dressing-up = Dressing-Up Trunk
career-box-dressing-up-line = They save their rage for a big entrance.
career-box-attic = Back of the Attic
career-box-attic-line = Dusty, odd, and still switched on.
career-tier = Tier { $tier }
career-handicap-1 = No handicap.
career-handicap-2 = Every rival brings a keepsake.
career-handicap-3 = A knock-out leaves two dents.
career-handicap-4 = Every rival's team has two more stars.
career-handicap-5 = One defeat ends the run.
career-stakes-easy = A fair fight
career-stakes-easy-line = Win for an ordinary rummage.
career-stakes-hard = A hard fight
career-stakes-hard-line = Win for a rare keepsake, an upgraded scrapper or an overhaul.
career-stakes-boss = The hall's boss
career-stakes-boss-line = There is no other way out of this hall.

## Rummaging

career-dents = A scrapper that is knocked out gets a dent, and each dent costs it { $percent }% of its HP. One that stays in the box for a bout loses a dent.
career-find-line = Takes the place of one of your scrappers.
career-repair = Glue and Tape
career-repair-line = Takes out every dent in your team.
career-upgrade-line = One scrapper loses its dents and gets { $gain }.
career-overhaul = Overhaul: { $upgrade }
career-overhaul-line = Takes out every dent in your team, and one scrapper gets { $gain }.
career-upgrade-padding = Stuffing
career-upgrade-padding-gain = +{ $amount }% HP
career-upgrade-weights = Lead Weights
career-upgrade-weights-gain = +{ $amount }% damage
career-upgrade-castors = Castors
career-upgrade-castors-gain = +{ $amount } speed
career-upgrade-spring = New Spring
career-upgrade-spring-gain = a power attack that costs up to { $amount } less

## Results

career-habit-count = { $shown ->
    [0] It never showed. The answer is { $answer }.
    [one] It showed once. Answered by { $answer }: { $answered } of 1.
   *[other] It showed { $shown } times. Answered by { $answer }: { $answered } of { $shown }.
}
career-answer-defend = defending
career-answer-scrapper = attacking the scrapper
career-answer-trainer = attacking the trainer
career-past-cleared = { $defeats ->
    [0] Cleared, unbeaten
    [one] Cleared, with one defeat
   *[other] Cleared, with { $defeats } defeats
}
career-past-ended = { $wins ->
    [0] Out without a win
    [one] Out after one win
   *[other] Out after { $wins } wins
}
reason-out-of-habit = Force of habit

## The command and the save

career-cleared = Runs that { $name } cleared at tier { $tier }: { $cleared } of { $runs }
career-rate = Rate: { $rate }%, with a 95% confidence interval of { $low }% to { $high }%
career-bouts = Bouts: { $won } won, { $drawn } drawn, { $lost } lost
career-endings = Runs that ended with 0 to 9 wins: { $counts }
career-interrupted = Interrupted after { $played } of { $planned } runs.
career-rival-in-classic = The Career's rivals only play Free Fight.
holds-career = A player's Career. Highest open tier: { $tier }. Past runs: { $runs }.
holds-run = The run { $code } is in progress. Wins: { $wins }. Defeats: { $defeats }.
problem-career-id = The Career has nothing called “{ $id }” that fits here.
problem-career-run = Its step, team and results don't fit together.
problem-habits = The habits can't be read: { $error }.

## Scouting notes, and each habit in plain words

rival-jogger-note = Left, right, left, right. He goes for you on turns 1, 3, 5: defend. He covers up on turns 2, 4, 6: attack his scrapper.
rival-jogger-habit-1 = Attacks you on odd turns.
rival-jogger-habit-2 = Defends on even turns.
rival-skater-note = She throws her big finish at you the moment she can pay for it, then hides behind a long curtsy.
rival-skater-habit-1 = Defends after a power attack.
rival-skater-habit-2 = Attacks you when her power attack is ready.
rival-beekeeper-note = Poke his hive and the swarm comes straight for you. After each sting he pulls his veil down.
rival-beekeeper-habit-1 = Attacks you after you attack his scrapper.
rival-beekeeper-habit-2 = Otherwise, defends after attacking you.
rival-smith-note = A scrapper fresh off the anvil comes swinging at you. One scratch on it, and he shuts the forge to mend it.
rival-smith-habit-1 = Defends when his scrapper is hurt.
rival-smith-habit-2 = Attacks you when his scrapper is unhurt.
rival-dj-note = The set list is a waltz: hide behind the decks on one, anything on two, and drop the beat on you on three.
rival-dj-habit-1 = Attacks you on turns 3, 6, 9…
rival-dj-habit-2 = Defends on turns 1, 4, 7…
rival-mechanic-note = When she hears your rage revving, she ducks under the bonnet. She comes back up with the bill, for you.
rival-mechanic-habit-1 = Attacks you after defending.
rival-mechanic-habit-2 = Otherwise, defends when your power attack is ready.
rival-ninja-note = With the quicker scrapper out, this shrub leaps at you. After any leap at you, it is back in the hedge.
rival-ninja-habit-1 = Defends after attacking you.
rival-ninja-habit-2 = Otherwise, attacks you when your scrapper is slower.
rival-wrestler-note = He can't see a scrapper without a scratch and not slam it. After every slam he poses, arms crossed.
rival-wrestler-habit-1 = Defends after attacking your scrapper.
rival-wrestler-habit-2 = Otherwise, attacks your scrapper when it is unhurt.
rival-magician-note = It is all done with mirrors, a turn late: cover up, and so will he. When he does come out of the cabinet, it is to saw you in half.
rival-magician-habit-1 = Defends after you defend.
rival-magician-habit-2 = Otherwise, attacks you after defending.
rival-captain-note = Regular as the tide: a broadside at your scrapper, hatches shut to reload, and another broadside.
rival-captain-habit-1 = Defends after attacking your scrapper.
rival-captain-habit-2 = Attacks your scrapper after defending.
rival-collector-note = Every second turn the stall is closed for dusting. In between, any scrapper of yours with a chip in it gets a rough valuation.
rival-collector-habit-1 = Defends on even turns.
rival-collector-habit-2 = Otherwise, attacks your scrapper when it is hurt.
rival-auctioneer-note = No habits. She will be taking notes on yours.
