"""Jumble Jab's rules and AIs, for bots and learners. `freefight.env` has the PettingZoo side."""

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
