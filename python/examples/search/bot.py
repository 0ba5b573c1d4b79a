"""Plays either game by trying each choice in imagined battles, which the built-in AIs play out.

freefight simulate --rules league --a 'cmd:python3 python/examples/search/bot.py' --b improved
"""

from freefight import Battle, Side, foe, run_bot

# The foe in each try. Prepared for one AI alone, it does badly against the other.
RIVALS = ["simple", "improved"] * 10


def play_out(battle: Battle, side: Side, first: str, rival: str) -> float:
    """The score of `side` if it starts with this choice, and goes on as `improved` would."""
    battle.step(first, battle.suggest(foe(side), rival), side=side)
    while battle.result is None:
        battle.step(battle.suggest(side, "improved"), battle.suggest(foe(side), rival), side=side)
    return 0.5 if battle.result == "draw" else float(battle.result == side)


def choose(battle: Battle, side: Side) -> tuple[str, str]:
    scores = dict.fromkeys(battle.legal(side), 0.0)
    for seed, rival in enumerate(RIVALS):
        for choice in scores:
            scores[choice] += play_out(battle.imagine(side, seed=seed), side, choice, rival)
    best = max(scores, key=lambda choice: scores[choice])
    return best, f"it scored {scores[best]:g} in {len(RIVALS)} tries"


if __name__ == "__main__":
    run_bot(choose)
