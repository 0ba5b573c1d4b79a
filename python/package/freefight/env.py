"""Either game as a PettingZoo parallel environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import ParallelEnv

from freefight._episodes import RENDER_MODES, Episodes
from freefight._native import Battle, Game
from freefight._players import Illegal, LineUp, Players, Policy
from freefight._sides import Side

__all__ = ["BattleEnv"]

_Observation = dict[str, NDArray[Any]]
_Infos = dict[Side, dict[str, Any]]


class BattleEnv(ParallelEnv[Side, _Observation, SupportsIndex]):
    """One battle an episode, between the agents "a" and "b", or "a" and an `opponent`.

    An action is a place in `game.choices`. The last step pays 1 for a win and -1 for a loss.
    An action that the mask rules out is replaced by a legal one, unless `illegal` is "forfeit".
    """

    def __init__(
        self,
        game: Game | str,
        *,
        opponent: str | Policy | None = None,
        line_up: LineUp | None = None,
        illegal: Illegal = "replace",
        render_mode: str | None = None,
    ) -> None:
        self._episodes = Episodes(Players(game, opponent, line_up), illegal, render_mode)
        self.metadata = {"name": "freefight_v0", "render_modes": RENDER_MODES}
        self.render_mode = render_mode
        self.game = self._episodes.players.game
        self.possible_agents = ["a", "b"] if opponent is None else ["a"]
        self.agents = []
        self.action_spaces = {
            agent: spaces.Discrete(len(self.game.choices)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    @property
    def battle(self) -> Battle:
        """The episode's battle, from the first `reset` on."""
        return self._episodes.battle

    def observation_space(self, agent: Side) -> spaces.Space[_Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Side) -> spaces.Space[SupportsIndex]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[Side, _Observation], _Infos]:
        """Deals a battle. A seed also fixes those of the resets that follow without one."""
        self._episodes.deal(self._episodes.seeds.next(seed))
        self.agents = self.possible_agents.copy()
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[Side, SupportsIndex]
    ) -> tuple[
        dict[Side, _Observation], dict[Side, float], dict[Side, bool], dict[Side, bool], _Infos
    ]:
        """Plays an action for each agent. Nothing is truncated: the turn limit is a rule."""
        self._episodes.check_in_progress()
        agents = self.agents
        if actions.keys() != set(agents):
            raise ValueError(f"Expected actions for {agents}, found them for {list(actions)}.")
        rewards, infos = self._episodes.play({agent: actions[agent] for agent in agents})
        observations = self._observe()
        if self._episodes.is_over:
            self.agents = []
        ended = dict.fromkeys(agents, self._episodes.is_over)
        return observations, rewards, ended, dict.fromkeys(agents, False), infos

    def render(self) -> str | None:
        return self._episodes.render()

    def _new_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(-np.inf, np.inf, (len(self.game.features),), np.float32)
        mask = spaces.Box(0, 1, (len(self.game.choices),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def _observe(self) -> dict[Side, _Observation]:
        seen = {agent: self.battle.observe(agent) for agent in self.agents}
        return {
            agent: {"observation": numbers, "action_mask": mask.view(np.int8)}
            for agent, (numbers, mask) in seen.items()
        }
