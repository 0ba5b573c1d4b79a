#!/bin/sh
# Has the Python example pass `check-bot`, and beat `simple` in both games.
# Usage, from the top of the project: scripts/check-example-bot.sh FREEFIGHT
set -eu
freefight=$1
bot='cmd:python3 examples/bot.py'

"$freefight" check-bot "$bot"
for rules in original classic; do
    "$freefight" simulate --rules $rules --a "$bot" --b simple --battles 400 --swap --seed 1 --json |
        python3 -c 'import json, sys; totals = json.load(sys.stdin); assert totals["score-interval"][0] > 0.5, totals'
done
