"""Either game as a PettingZoo parallel environment."""

import operator
import random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import ParallelEnv

from freefight._native import Battle, Game, Opponent
from freefight._sides import Side

__all__ = ["BattleEnv"]

_Observation = dict[str, NDArray[Any]]
_Infos = dict[Side, dict[str, Any]]


class BattleEnv(ParallelEnv[Side, _Observation, SupportsIndex]):
    """One battle an episode, between the agents "a" and "b", or "a" and a built-in `opponent`.

    An action is a place in `game.choices`. The last step pays 1 for a win and -1 for a loss.
    As in the arena, an action that the mask rules out forfeits the battle.
    """

    game: Game
    battle: Battle
    """The episode's battle, from the first `reset` on."""

    def __init__(self, game: Game | str, *, opponent: str | None = None) -> None:
        self.metadata = {"name": "freefight_v0", "render_modes": []}
        self.render_mode = None
        self.game = game if isinstance(game, Game) else Game(game)
        self.possible_agents = ["a", "b"] if opponent is None else ["a"]
        self.agents = []
        self._choices = self.game.choices
        self.action_spaces = {
            agent: spaces.Discrete(len(self._choices)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._ai = opponent
        self._opponent: Opponent | None = None
        self._seeds = random.Random()

    def observation_space(self, agent: Side) -> spaces.Space[_Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Side) -> spaces.Space[SupportsIndex]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[Side, _Observation], _Infos]:
        """Deals a battle. A seed also fixes those of the resets that follow without one."""
        battle = Battle(self.game, seed=self._seeds.getrandbits(64) if seed is None else seed)
        if self._ai is not None:
            self._opponent = Opponent(self._ai, battle)
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.battle, self.agents = battle, self.possible_agents.copy()
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[Side, SupportsIndex]
    ) -> tuple[
        dict[Side, _Observation], dict[Side, float], dict[Side, bool], dict[Side, bool], _Infos
    ]:
        """Plays an action for each agent. Nothing is truncated: the turn limit is a rule."""
        agents = self.agents
        if not agents:
            raise RuntimeError("No battle is in progress. Call reset() first.")
        if actions.keys() != set(agents):
            raise ValueError(f"Expected actions for {agents}, found them for {list(actions)}.")
        choices = {agent: self._choice(actions[agent]) for agent in agents}
        forfeits = [agent for agent in agents if choices[agent] not in self.battle.legal(agent)]
        if forfeits:
            rewards = {agent: -1.0 if agent in forfeits else 1.0 for agent in agents}
        else:
            if self._opponent is None:
                self.battle.step(choices["a"], choices["b"])
            else:
                self._opponent.step(choices["a"])
            rewards = {agent: self._reward(agent) for agent in agents}
        over = bool(forfeits) or self.battle.result is not None
        infos: _Infos = {agent: {"forfeit": True} if agent in forfeits else {} for agent in agents}
        observations = self._observe()
        if over:
            self.agents = []
        ended, truncated = dict.fromkeys(agents, over), dict.fromkeys(agents, False)
        return observations, rewards, ended, truncated, infos

    def _new_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(-np.inf, np.inf, (len(self.game.features),), np.float32)
        mask = spaces.Box(0, 1, (len(self._choices),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def _observe(self) -> dict[Side, _Observation]:
        seen = {agent: self.battle.observe(agent) for agent in self.agents}
        return {
            agent: {"observation": numbers, "action_mask": mask.view(np.int8)}
            for agent, (numbers, mask) in seen.items()
        }

    def _choice(self, action: SupportsIndex) -> str:
        place, last = operator.index(action), len(self._choices) - 1
        if not 0 <= place <= last:
            raise ValueError(f"Expected an action from 0 to {last}, found {place}.")
        return self._choices[place]

    def _reward(self, agent: Side) -> float:
        if self.battle.result in (None, "draw"):
            return 0.0
        return 1.0 if self.battle.result == agent else -1.0
