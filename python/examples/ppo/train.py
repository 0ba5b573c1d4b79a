"""Trains a network against `simple` with MaskablePPO, and saves it for bot.py.

pip install sb3-contrib
python3 train.py
freefight simulate --rules league --a "cmd:python3 bot.py" --b simple --battles 1000
"""

from collections import defaultdict
from typing import Any

import bot
import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from freefight import Battle, Game

STEPS = 500_000

GAME = Game("league")
# Any view will do, since only the names count.
NAMES = bot.features(Battle(GAME).view("a"), defaultdict(lambda: defaultdict(float)))
SEEN = [GAME.features.index(name) for name in NAMES]


def make_env() -> gymnasium.Env[Any, Any]:
    env = gymnasium.make(
        "freefight/Battle-v0",
        game=GAME,
        opponent="simple",
        line_up=lambda battle, side: bot.line_up(battle.view(side)),
    )
    space = gymnasium.spaces.Box(-np.inf, np.inf, (len(SEEN),))
    return TransformObservation(env, lambda seen: seen[SEEN], space)


def main() -> None:
    # So small a network is slower on several threads.
    torch.set_num_threads(1)
    envs = make_vec_env(make_env, n_envs=64, seed=0)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=64, batch_size=512, learning_rate=1e-3, seed=0, verbose=1
    )
    model.learn(STEPS, log_interval=20)

    hidden = model.policy.mlp_extractor.policy_net
    weights = {}
    for number, layer in enumerate([hidden[0], hidden[2], model.policy.action_net]):
        weights[f"w{number}"] = layer.weight.detach().cpu().numpy()
        weights[f"b{number}"] = layer.bias.detach().cpu().numpy()
    np.savez(bot.WEIGHTS, **weights)


if __name__ == "__main__":
    main()
