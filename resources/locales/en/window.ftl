## The window's menus.

back = Back
cancel = Cancel
close = Close
fight = Fight!
menu = Menu
next = Next
off = Off
ok = OK
on = On
open-file = Open a file…
percent = { $value }%
previous = Previous
search = Search
problem-title = Something is wrong
notice-play-goes-on = You can play on.
corner-a = Red corner
corner-b = Blue corner
key-space = Space
key-escape = Esc

files-up = Parent folder
files-type-path = Or type a path
files-use-folder = Use this folder

## Title

title-continue = Continue
title-play = Play
title-two-players = Two players
title-watch = Watch
title-challenges = Challenges
title-replays = Replays
title-teams = Teams
title-catalogue = Catalogue
title-records = Records
title-how-to-play = How to play
title-settings = Settings
title-quit = Quit
continue-program-title = Start a program?
continue-program =
    This battle was played against a program. Continuing runs this command on your computer:

    { $command }
continue-program-start = Run it

## Set-up

set-up-title = Set up the fight
set-up-video-game = Moves and switches
set-up-teams = Teams
set-up-length = Length
set-up-secrecy = Secret orders
set-up-roster = Roster
set-up-items = Rival's items
set-up-items-blurb = A computer rival carries this many Repair Kits, and as many tins of Polish.
set-up-open-rules = Open a rule set
set-up-open-roster = Open a roster
blurb-original = Secret orders and rage. Knock out the other trainer's 500 HP.
blurb-championship = 800 HP. Types and speed count, and each KO hurts its trainer.
blurb-classic = Six a side, with moves, stats, conditions and switching.
blurb-custom = Free Fight under a rule set from a file of your own.
rules-figures = { $hp } HP, backlash { $backlash }, types { $types }, speed { $speed }, { $turns } turns at most.
seat-person = Person
seat-program = Program
seat-program-missing = Type the command that starts your bot, such as: python3 my_bot.py
blurb-random = Does anything that the rules allow. A warm-up.
blurb-simple = Has one plan and keeps to it. Find the flaw.
blurb-improved = Knows the rules of thumb, and is hard to read.
blurb-master = Searches ahead, and learns your habits.
teams-dealt = Dealt
teams-drafted = Drafted
teams-saved = Saved
teams-dealt-at-random = Dealt at random
length-single = One battle
length-best-of-three = Best of three
secrecy-hand-over = Hand-over
secrecy-own-keys = Own keys or pads
secrecy-hand-over-blurb = You take turns at the screen, and it is covered in between.
secrecy-own-keys-blurb = Faster: each of you has their own keys or gamepad, and the screen shows only "locked in".
roster-built-in = Built in

draft-title = Draft
draft-turn = { $name } picks
draft-done = Both teams are ready
draft-too-few = A draft needs { $needed } scrappers, and this roster has { $found }.

## Scrappers

fainted = Out
hp-amount = { $hp } HP
pp-amount = Uses: { $pp }.
level = Level { $level }
level-and-speed = Level { $level } · Speed { $speed }
attack-basic = Jab
attack-power = Power attack
damage-for-rage = { $damage } for { $cost } rage
damage-and-cost = { $cost ->
    [0] { $damage } damage · free
   *[other] { $damage } damage · { $cost } rage
}
catalogue-number = No. { $number }
catalogue-search = Name or number
catalogue-nothing = No scrapper matches.

## Teams

teams-none = No teams yet. Build one, or bring one in.
teams-new = New team
teams-default-name = Team { $number }
teams-import = Import a file
teams-paste = Paste a team
teams-paste-hint-free-fight = Paste a JSON list of six names or roster entries.
teams-paste-hint-classic = Paste a team in Showdown's text, or in JSON.
teams-read = Import
teams-edit = Edit
teams-export = Export
teams-exported = The team is on the clipboard, and in { $path }
builder-title = Team builder
builder-name = Name
builder-save = Save
builder-missing = Add { $count } more { $count ->
    [one] scrapper
   *[other] scrappers
}
builder-earlier = Earlier
builder-remove = Remove
builder-add-move = Add a move
builder-choose-move = Choose a move
builder-forget-move = Forget this move
builder-imported = Imported, with some things left out
builder-unsaved = Leave without saving?
builder-unsaved-text = The changes to this team would be lost.
builder-stay = Keep editing
builder-discard = Discard them

## Challenges

briefing-flaw = The flaw
briefing-hint = Hint
briefing-team-a = Your team
briefing-team-b = The rival's team
challenge-rival-ai = The rival's AI
challenge-watch-trick = Watch the trick
challenge-watch = Watch the AIs
debrief = Debrief
debrief-title = Debrief: { $rival }
debrief-against = Against { $ai }
debrief-simulating = Playing 1,000 battles…
debrief-trick-wins = The trick wins, in battles simulated just now
debrief-stand-in-wins = Improved wins in your place, in battles simulated just now
debrief-out-of = { $wins } of { $battles }
debrief-per-battle = On average, in a battle
debrief-turns = Turns
debrief-faints = Scrappers that the rival loses
debrief-items = The rival uses: { $item }
debrief-done = Back to the challenges

## Replays and records

replays-open = Open a replay
replays-none = Every battle that you finish is kept here.
replays-versus = { $a } v { $b }
replays-damaged = Can't be read: press to see why
replays-unfinished = Unfinished
turn-count = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
ago-minutes = { $count ->
    [0] Just now
   *[other] { $count } min ago
}
ago-hours = { $count } h ago
ago-days = { $count ->
    [one] Yesterday
   *[other] { $count } days ago
}
records-wins = Wins
records-draws = Draws
records-losses = Losses

## Review

review-title = Review
review-chance-of = { $name }'s chance to win
review-thinking = The coach is going through the battle…
review-nothing = No costly choices and no sudden swings.
review-watch = Watch from here
review-retry = Retry from here

## How to play

how-title-aim = Knock out the trainer
how-aim = Each trainer stands behind six scrappers, which come out in a secret order. Bring the other trainer to 0 HP to win.
how-title-secret = Secret orders
how-secret = On each turn both give one order without seeing the other's, and the two act at once. There is no luck: only your guess.
how-title-rage = Rage
how-rage = You gain 1 rage a turn, and 1 more when your scrapper is knocked out. Spend it on power attacks, at the trainer or the scrapper.
table-head-yours = Your order, if the foe…
table-head-trainer = attacks your trainer
table-head-pokemon = attacks your scrapper
table-head-defend = defends
table-trainer-trainer = Full damage to their trainer
table-trainer-pokemon = Full damage to their trainer
table-trainer-defend = A quarter of the damage to their trainer
table-pokemon-trainer = Full damage to their scrapper
table-pokemon-pokemon = Full damage to their scrapper
table-pokemon-defend = Three quarters of the damage to their scrapper
table-defend-trainer = You counter: half your jab to their scrapper
table-defend-pokemon = You deal nothing
table-defend-defend = Your scrapper regains a tenth of its missing HP
how-title-classic-aim = Knock them all out
how-classic-aim = Each side has up to six scrappers, one in the ring at a time. The side with none left loses. Both teams are open to both sides.
how-title-classic-turn = A turn
how-classic-turn = Both choose in secret. Switches happen first, then items, then moves: higher priority first, then the faster scrapper.
how-title-classic-types = Types
how-classic-types = A move deals double, half or no damage by its type against the target's, and half as much again if it shares its user's. Each card shows the result.
how-title-classic-switch = Switching
how-classic-switch = A switch takes your turn, and the foe's move hits the newcomer. It clears stat stages and confusion. Replacing a scrapper that is out is free.
how-title-classic-conditions = Conditions
how-classic-conditions = Sleep and freezing cost turns. Paralysis quarters speed and loses one move in four. Poison and burns hurt on every turn, and a burn halves physical damage.
how-title-classic-rivals = Rivals
how-classic-rivals = Simple has a few bad habits, and Improved mends them. Each says why it chose as it did. The challenges show the difference.
how-controls = Click a card or press its key. Arrows and Enter work everywhere, and so does a gamepad. { $inspect } or a right-click inspects, { $skip } or a click skips an animation, and Esc pauses or goes back.

## Settings

settings-language = Language
settings-speed = Animation speed when you play
settings-music = Music
settings-effects = Sound effects
settings-mute = Mute
settings-hints = Offer hints against an AI
settings-full-screen = Full screen
settings-scale = Interface scale
settings-reduced-motion = Reduced motion: no shaking or flashes
settings-sprites = Scrapper pictures
settings-keys = Keys
settings-change-keys = Change the keys
speed-instant = Instant
sprites-built-in = Built in
sprites-choose = A sprite folder…
sprites-folder = Choose a folder of PNG files
keys-general = Everyone
keys-side-a = Red corner, or playing alone
keys-side-b = Blue corner, with own keys
keys-pick = Choice { $number }
keys-press = Press the key to use.
keys-reset = Restore the defaults
keys-note = Keys go by their place on the keyboard, and are named as on QWERTY. The defaults are the same on AZERTY and QWERTZ.
action-skip = Skip the animation
action-pause = Pause
action-step-forward = Step forward
action-step-back = Step back
action-teams = Both teams
action-hint = Hint
action-mute = Mute
action-full-screen = Full screen
action-type-chart = Type chart
action-replies = Table of replies
action-log = Battle log
type-chart-attack = Attack
type-chart-double = Double damage to
type-chart-half = Half damage to
type-chart-none = No damage to
type-chart-note = Against a scrapper with two types, the two effects multiply.
delete = Delete
delete-question = Delete "{ $name }" for good?
saves-title = Saved battles
saves-none = A battle that you leave for now waits here.
saves-challenge = Challenge
saves-practice = Practice
saves-series = Best of three, battle { $battle }
saves-turns = { $turns ->
    [0] Not begun
    [one] 1 turn played
   *[other] { $turns } turns played
}
set-up-more = More
set-up-fewer = Fewer
set-up-name = Your name
set-up-item-count = The rival has { $count } of each item
stallholder-baker = Dot Crumpet
stallholder-bookseller = Mr Dogear
stallholder-gardener = Robin Mulch
stallholder-tinker = Sam Solder
catalogue-all-types = All types
catalogue-choose-type = Show one type
match-up-strong = Strong against
match-up-weak = Weak to
match-up-even = No edge either way
builder-full = The team is full
builder-full-text = Put { $new } in place of { $old }? To replace someone else, select them first.
builder-replace = Replace
briefing-quote = "{ $line }"
briefing-par = Par is { $turns } turns. Taking longer costs a star.
briefing-open-flaw = Show the flaw (costs a star)
briefing-open-hint = Show the hint (costs a star)
challenge-passed = Passed
challenge-stars = { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
spoiler-title = This gives the answer away
spoiler-text = It opens both the flaw and the hint, so your next win at this challenge will earn one star.
spoiler-go-on = Show me anyway
replays-both-games = Both games
replays-all = All
replays-played = Played
replays-exhibitions = Exhibitions
replays-no-match = No replay matches.
review-position = Position in the battle
table-order-trainer = Attack the trainer
table-order-pokemon = Attack the scrapper
table-order-defend = Defend
settings-watching-speed = Animation speed when you watch
settings-tips = Tips during battles
blurb-league = Short and sharp. Types, speed and quirks count, and the whole team fights.
how-title-league = League
how-league = Each K.O. hurts its trainer, types count, and each scrapper has a quirk. A replacement acts first once, then the faster does. Championship has only K.O.s, types and speed; Original, none.
rules-figures-league = Team HP { $percent }%, quirks { $quirks }.
not-saved = Not saved
rules-figures-fresh-legs = Fresh legs.
action-inspect = Inspect
catalogue-elsewhere = These are League's figures. In Original and Championship it has { $hp } HP and no quirk, and its power attack costs { $cost } rage.
briefing-team-with-items = The rival's team, with { $items }
briefing-item = { $item } ×{ $count }
records-badges = A badge is for a win in which both teams come unchanged from our own cast.
replays-with-ai = { $name } ({ $ai })
review-as-played = As played: { $choice }
review-better = Better: { $choice }
review-line-note = Both lines go on with the coach's likeliest choices.
letters-title = Spell it out
letters-rub-out = Rub out
review-turning-point = Turning point
