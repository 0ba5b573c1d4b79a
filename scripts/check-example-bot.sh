#!/bin/sh
# Has the Python and Node examples pass `check-bot`, beat `simple`, and enter a class. It needs python3 and node.
# Usage, from the top of the project: scripts/check-example-bot.sh FREEFIGHT
set -eu
freefight=$1

holds() {
    python3 -c "import json, sys; found = json.load(sys.stdin); assert $1, found"
}

beats_simple() {
    "$freefight" compare "$1" simple --rules "$2" --seed 1 --json | holds 'found["verdict"] == "better"'
}

"$freefight" check-bot "cmd:python3 examples/bot.py"
"$freefight" check-bot "cmd:node examples/bot.js"
beats_simple "cmd:python3 examples/bot.py" league
beats_simple "cmd:python3 examples/bot.py" original
beats_simple "cmd:python3 examples/bot.py" classic
beats_simple "cmd:node examples/bot.js" original

class=$(mktemp -d)
trap 'rm -r "$class"' EXIT
mkdir "$class/python" "$class/node"
cp examples/bot.py "$class/python"
cp examples/bot.js "$class/node"
"$freefight" tournament --bots "$class" --out "$class/results" --battles 10 --json |
    holds '[entry["forfeits"] for entry in found["standings"]] == [0, 0] and not found["absent"]'
