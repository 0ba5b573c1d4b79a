// The Free Fight half of bot.py, for Node. In Classic it takes the first legal choice.
//
// freefight simulate --a "cmd:node examples/bot.js" --b simple --battles 1000

/** The places in our team, hardest hitter first. */
function orderTeam(view) {
  const damage = (place) => view.you.team[place - 1]["basic-attack"].damage;
  return [1, 2, 3, 4, 5, 6].sort((one, other) => damage(other) - damage(one));
}

function choose(view, legal) {
  if (legal.includes("defend") && view.foe.rage >= view.foe.active["power-attack"].cost) {
    return "defend";
  }
  return legal.includes("trainer-power") ? "trainer-power" : legal[0];
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { ask, id, view, legal } = JSON.parse(line);
    if (ask === "team-order") {
      console.log(JSON.stringify({ id, choice: orderTeam(view) }));
    } else if (ask === "action") {
      console.log(JSON.stringify({ id, choice: choose(view, legal) }));
    }
  });
