"""Jumble Jab's rules and AIs, for bots and learners.

Importing it registers the environments of `freefight.gym` with Gymnasium. `freefight.env` has the
PettingZoo side.
"""

import gymnasium

from freefight._bot import run_bot
from freefight._native import TYPES, Batch, Battle, Game, IllegalChoice, Opponent, effectiveness
from freefight._sides import Side, foe

__all__ = [
    "TYPES",
    "Batch",
    "Battle",
    "Game",
    "IllegalChoice",
    "Opponent",
    "Side",
    "effectiveness",
    "foe",
    "run_bot",
]

gymnasium.register(
    "freefight/Battle-v0",
    entry_point="freefight.gym:BattleEnv",
    vector_entry_point="freefight.gym:BattleVectorEnv",
)
gymnasium.register("freefight/LineUp-v0", entry_point="freefight.gym:LineUpEnv")
