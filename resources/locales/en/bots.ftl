## Naming and starting a bot

bot-unknown = There is no bot called "{ $name }". Use random, simple, improved, master, exploit, or "cmd:" and a command, such as "cmd:python3 my_bot.py".
bot-misspelt = There is no bot called "{ $name }". Did you mean { $nearest }?
bot-bad-budget = "{ $name }" needs a time after the colon, such as master:20ms or master:2s, or a whole number from 1 to { $most } and %, such as master:10%.
bot-no-trick = exploit plays a challenge's trick, so it needs a challenge that has one, such as --challenge harmless-move.
bot-empty-command = "cmd:" needs a command after it, such as "cmd:python3 my_bot.py".
bot-open-quote = A quote is never closed in the bot's command: { $command }
bot-not-found = Can't start the bot: there is no program "{ $program }". A script needs its interpreter, as in "cmd:python3 my_bot.py", and a program in this folder needs ./ in front.
bot-cannot-start = Can't start the bot "{ $program }": { $cause }
bot-no-script = Can't start the bot: there is no file "{ $script }".
bot-starved = The machine had no time or memory left for a bot.
bot-no-shared-memory = This machine allows no user namespaces, without which a confined entry can't use Python's multiprocessing. Allow them, or take the entry out, or go on with --unconfined.
bot-not-blamed = That isn't the fault of { $name }, so nothing is recorded against it. Put it right, and give the same command again.

## check-bot

checkup-passed = The bot follows the protocol.
checkup-no-bot = There is no file or folder "{ $name }". Give the folder, archive or script to be handed in, or a command such as "cmd:python3 my_bot.py".
checkup-entry = A class would run it as: { $command }
checkup-advice-over-limit = A class allows no more than that. Look for a list, a file or a loop of processes that grows on every turn.
checkup-failed = The bot doesn't follow the protocol yet.
checkup-one-game = The bot follows the protocol in one game only. If it is meant for that one alone, add --game { $game }.
checkup-right = ok     { $ask } (×{ $times })
checkup-wrong = WRONG  { $ask }: the bot { $fault }.
checkup-slowest = Its slowest answer took { $slowest } ms of the { $limit } ms allowed.
checkup-ask-team-order = team-order
checkup-ask-action = action
checkup-ask-replacement = action, to replace a scrapper that is out
checkup-ask-next-battle = end, then the next battle's start
checkup-ask-unknown = an ask that it doesn't know
checkup-advice-unflushed =
    Its answer came only once its input was closed, so its output wasn't flushed.
    End each answer with a newline and flush it: print(answer, flush=True) in Python, fflush(stdout) in C.
    Read one line at a time too, rather than all of the input.
checkup-advice-timed-out =
    It read the ask and never answered. Answer every ask that has an "id" with one line, and flush it.
    If it only needs longer to think, raise --move-time.
checkup-advice-crashed =
    It exited or closed its output. Anything that it wrote to standard error is above.
    It must keep reading until its input closes, and only asks with an "id" have a "view".
checkup-advice-not-reading =
    Asks arrive on standard input, one line each. Read them in a loop until the input closes.
    If it is only slow to start, raise --move-time.
checkup-advice-flooded-output = Print one line for each ask that has an "id", of 1 MiB at most, and nothing else.
checkup-advice-flooded-errors = Write less than 1 MiB to standard error between two answers.
checkup-advice-not-json =
    Standard output is for answers only, each a JSON object on one line: json.dumps(answer) in Python.
    Print anything else to standard error.
checkup-advice-wrong-id = The answer's "id" had to be the number { $id }. Copy it from the ask, answer once, and don't answer start or end.
checkup-advice-team-order = The "choice" must list the places 1 to 6, each once, such as [3, 1, 2, 6, 5, 4].
checkup-advice-illegal-choice = The "choice" must be one of the ask's "legal" strings. They were: { $legal }.
checkup-advice-unknown = Later versions may add asks. Ignore any that you don't know, and print nothing for them.
checkup-other-game = --rules and --game name different games. Give only one of them.
bot-no-rival = There is no bot called "{ $name }". After rival: comes one of { $known }.
bot-not-found-on-windows = Can't start the bot: there is no program "{ $program }" in this folder or on the PATH. A script needs its interpreter, as in "cmd:python my_bot.py".
bot-no-python = Can't start the bot: this machine has no Python that runs. Install Python from python.org, and open a new console.
bot-in-browser = A browser can't run a program as a player. The desktop game can.
