#!/bin/sh
# Prints master's score, and the mean turns, against each built-in AI. Each deal is played from both sides.
# Usage: scripts/score-table.sh FREEFIGHT [BUDGET [BATTLES [ROSTER...]]]
# BUDGET is a share of the usual work, such as 5%, or a time. Each ROSTER file adds two Free Fight rows.
set -eu
freefight=${1:?give the path of the freefight program}
budget=${2:-100%}
battles=${3:-1000}
shift $(($# < 3 ? $# : 3))

row() {
    printf '| %s |' "$1"
    shift
    for rival in random simple improved; do
        totals=$("$freefight" simulate "$@" --a "master:$budget" --b $rival --battles "$battles" --swap --seed 1 \
            ${THREADS:+--threads "$THREADS"} --json)
        python3 -c 'import json, sys
totals = json.loads(sys.argv[1])
print(" {:.1%} ({:.0f}) |".format(totals["score"], totals["turns"] / totals["battles"]), end="")' "$totals"
    done
    echo
}

echo "| \`master:$budget\` against | \`random\` | \`simple\` | \`improved\` |"
echo '|---|---|---|---|'
for rules in original championship league classic; do
    row "\`$rules\`" --rules $rules
done
for roster; do
    for rules in original championship; do
        row "\`$rules\`, $(basename "$roster")" --rules $rules --roster "$roster"
    done
done
