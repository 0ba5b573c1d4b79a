## Where in a file a problem lies.

problem-at = { $place }: { $what }
place-line = line { $line }
place-line-column = line { $line }, column { $column }
place-entry = entry { $number }
place-named-entry = entry { $number } ({ $name })
place-field = field { $path }
place-move = move { $number }
place-question = question { $number }
place-side = side { $side }
place-turn = turn { $number }
problem-counts-rows = That number counts replacements too: the row comes after the battle's turn { $turn }.

## Files that can't be read or written.

problem-not-found = There is no such file or folder.
problem-denied = The system denies access to it.
problem-read-only = The disk is read-only.
problem-disk-full = The disk is full.
problem-system = The system reports: { $error }.
problem-folder = Expected a file, found a folder.
problem-too-big = It is larger than the limit of { $most } MiB.
problem-not-text = It isn't text in UTF-8. Save it as plain text, with UTF-8 as the encoding.
problem-empty = It is empty.

## Broken JSON.

problem-too-deep = Lists and objects are nested deeper than the limit of { $most } levels.
problem-cut-short = The JSON stops too early. Expected a closing quote, bracket or brace.
problem-json-comma = Expected a comma, or a closing bracket or brace, before “{ $found }”.
problem-json-colon = Expected a colon before “{ $found }”.
problem-json-key = Expected a key in straight double quotes, found “{ $found }”.
problem-json-end = Expected nothing after the end of the JSON, found “{ $found }”.
problem-json-quote = Expected a closing quote, found a line break, a tab or a control character.
problem-json-value = Expected JSON (a number, text in straight double quotes, true, false, a list or an object), found “{ $found }”.

## Values and keys.

problem-number = Expected a whole number from { $least } to { $most }, found { $found }.
problem-flag = Expected true or false, found { $found }.
problem-text = Expected text in double quotes, found { $found }.
problem-no-name = Expected a name, found empty text.
problem-list = Expected a list in square brackets, found { $found }.
problem-object = Expected an object in braces, found { $found }.
problem-length = Expected { $least } to { $most } entries, found { $found }.
problem-pair = Expected 2 entries, one for each side, found { $found }.
problem-one-of = Expected one of { $known }; found “{ $found }”.
problem-nearest = The nearest known name is “{ $name }”.
problem-missing = The key “{ $key }” is missing.
problem-typo = Is “{ $found }” a slip for it?
problem-twice = The key “{ $key }” is there twice, with different values. Keep one.
problem-unknown-key = Unknown key “{ $key }”. Expected one of { $known }.
problem-unknown-type = Expected one of the 18 types, found “{ $name }”.
problem-unknown-species = This game has no species called “{ $name }”.
problem-unknown-move = This game has no move called “{ $name }”.
problem-trick = The trick can't be read: { $error }.

## Formats.

problem-no-format = Expected a file with "format": "{ $format }".
problem-format = Expected the format { $format }, found { $found }.
problem-newer = It comes from a newer version of Jumble Jab: it has version { $found }, and this one reads up to version { $known }. Update the game to open it.

## Rosters, teams and replays.

problem-roster-short = Too few scrappers for a team: expected at least { $least }, found { $found }.
problem-roster-long = Too many scrappers: expected at most { $most }, found { $found }.
problem-not-in-roster = The roster has no scrapper called “{ $name }”.
problem-team-exact = Expected a team of { $size } scrappers, found { $found }.
problem-team-size = Expected a team of { $least } to { $most } scrappers, found { $found }.
problem-other-game = Expected a team for { $game }, found one for { $found }.
problem-set-in-free-fight = Expected a Free Fight roster entry or a name, found a Classic set.
problem-entry-in-classic = Expected a Classic set or a species' name, found a Free Fight roster entry.
problem-illegal = “{ $found }” is not legal here. Expected one of { $legal }.
problem-after-end = The battle is already over, so nothing more was expected.

## Showdown's text.

problem-not-a-team = Expected JSON, or a team in Showdown's text that starts with a species.
problem-showdown-in-free-fight = Expected a JSON list of roster entries or names. Showdown's text is for Classic only.
problem-showdown-line = Expected a line such as “Level: 50” or “- Boil Over”, found “{ $found }”.
problem-level = Expected a level from 1 to { $most }, found “{ $found }”.
problem-move-count = Expected 1 to { $most } moves, each on a line such as “- Boil Over”, found { $found }.
problem-lacking = This game lacks some of what the team uses.
problem-lacking-species = Line { $line }: the species “{ $name }”.
problem-lacking-move = Line { $line }: the move “{ $name }” of { $species }.
ignored-abilities = Abilities were ignored.
ignored-items = Held items were ignored.
ignored-evs = EVs were ignored.
ignored-ivs = IVs were ignored.
ignored-natures = Natures were ignored.
ignored-nicknames = Nicknames were ignored.
ignored-genders = Genders were ignored.
ignored-details = Other details were ignored.

## What a file holds.

holds-roster = A Free Fight roster of { $count } { $count ->
    [one] scrapper
   *[other] scrappers
}.
holds-roster-and-team = It also serves as a team.
holds-team = A { $game ->
    [classic] Classic
   *[free-fight] Free Fight
} team of { $count } { $count ->
    [one] scrapper
   *[other] scrappers
}.
holds-team-of-names = A team of { $count } { $count ->
    [one] scrapper
   *[other] scrappers
}, for either game.
holds-showdown = A Classic team of { $count } { $count ->
    [one] scrapper
   *[other] scrappers
}, in Showdown's text.
holds-saved-team = A saved { $game ->
    [classic] Classic
   *[free-fight] Free Fight
} team of { $count } { $count ->
    [one] scrapper
   *[other] scrappers
}, called “{ $name }”.
holds-unfinished-team = It needs more scrappers before it can play.
holds-members = Members: { $names }.
holds-rule-set = A Free Fight rule set: trainer HP { $hp }, backlash { $backlash }, turn limit { $turns }.
holds-types = Types count.
holds-no-types = Types don't count.
holds-speed = The faster scrapper acts first.
holds-no-speed = Both scrappers act at once.
holds-replay = A { $game ->
    [classic] Classic
   *[free-fight] Free Fight
} replay: { $a } against { $b }, { $turns } { $turns ->
    [one] turn
   *[other] turns
}.
holds-save = A saved { $game ->
    [classic] Classic
   *[free-fight] Free Fight
} game: { $a } against { $b }, { $turns } { $turns ->
    [one] turn
   *[other] turns
}.
holds-win = { $name } wins.
holds-forfeit = { $name } forfeits.
holds-draw = It is a draw.
holds-unfinished = The battle is unfinished.
holds-challenge = The Classic challenge “{ $id }”.
holds-species = A list of Classic species: { $count } in all.
holds-moves = A list of Classic moves: { $count } in all.
holds-sets = A list of { $count } Classic sets, too many for a team.
holds-settings = The game's settings.
holds-progress = A player's progress: { $records } { $records ->
    [one] record
   *[other] records
} against AIs and { $badges } { $badges ->
    [one] badge
   *[other] badges
}.

## The user's folders.

store-kept = The file is left as it is.
store-stand-in = Until it can be read again, the game uses { $name } beside it, and then merges the two.
store-not-saved = Nothing was saved.
problem-trick-lacks = The trick calls for “{ $name }”, which the player's team doesn't have.
problem-several-teams = The text holds { $count } teams: { $names }. Give one of them alone.
problem-packed-team = This is the packed form of a team, which isn't read. Export the team as text, with a line for each move.
ignored-other-moves = Line { $line } offers several moves, and the first was taken: { $name }.
problem-question-lines = This is a damage question, which must be all on one line.
holds-questions = Damage questions for calc: { $count } in all.
holds-no-notes = The bots' reasons were too long to keep.
problem-slip = Unknown key “{ $key }”. Is it a slip for “{ $meant }”? Correct it or remove it.
problem-misplaced = The key “{ $key }” would count for nothing here. Move it to its place, or remove it.
problem-old-order = The key “{ $key }” is only for battles that began before version 0.2. Remove it to play new ones.
problem-game-and-rules = Expected free-fight or classic, followed by its rules, found “{ $found }”.
problem-level-twice = This set has two different levels. Keep one.
problem-team-text-long = The text has more than { $most } lines, far too many for a team of at most { $size } scrappers. Give one team alone.
problem-unknown-file = This is not a file that I know. Expected a roster, a rule set, a team, a replay, or a file that the game has stored.
store-set-aside = Only what is damaged is set aside.
store-copy = Before it next saves, the game keeps the whole file as { $name }.
