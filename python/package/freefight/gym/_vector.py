"""`freefight/Battle-v0` as a vector environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from freefight._native import Batch, Game, IllegalChoice
from freefight._players import LineUp, Policy, basic_form
from freefight._seeds import Seeds
from freefight.gym._battle import Observation, against, observation_space

Flags = NDArray[np.bool_]


class BattleVectorEnv(VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """`num_envs` battles in one `Batch`. A masked action is always replaced by a legal one.

    As is usual in Gymnasium, the step after a battle's last one deals the next, and ignores its
    action. For that step its mask allows everything.
    """

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        game: Game | str = "league",
        *,
        opponent: str | Policy = "simple",
        line_up: LineUp | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'Expected the render_mode "ansi", found {render_mode!r}.')
        self._players = against(game, opponent, line_up)
        self.game = self._players.game
        # It refuses a size that is out of range.
        Batch(self.game, num_envs)
        self.num_envs = num_envs
        self.render_mode = render_mode
        choices = self.game.choices
        self.single_observation_space = observation_space(len(self.game.features))
        self.single_action_space = spaces.Discrete(len(choices))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._basic_forms = np.array([choices.index(basic_form(choice)) for choice in choices])
        self._seeds = Seeds()
        self._batch: Batch | None = None
        self._ended = np.zeros(num_envs, np.bool_)
        self._masks = np.zeros((num_envs, len(choices)), np.bool_)

    @property
    def batch(self) -> Batch:
        if self._batch is None:
            raise RuntimeError("No battle is in progress. Call reset() first.")
        return self._batch

    def action_masks(self) -> Flags:
        """Which actions are legal now, in each battle."""
        return self._masks.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        series = self._seeds.next(seed)
        self._players.seed_guesses(series)
        self._batch = Batch(
            self.game,
            self.num_envs,
            opponent=self._players.ai,
            seed=series if self._seeds.are_fixed else None,
            show_endings=True,
        )
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._line_up(~self._ended)
        return self._observe({})

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        batch, dealt = self.batch, self._ended
        legal_actions, illegal = self._legal(np.asarray(actions))
        if self._players.ai is None:
            rewards, ended = batch.step(np.stack([legal_actions, self._replies()], -1))
            rewards = rewards[:, 0]
        else:
            rewards, ended = batch.step(legal_actions)
        self._ended = ended.copy()
        self._line_up(dealt)
        seen, infos = self._observe({"illegal": illegal, "_illegal": illegal.copy()})
        return seen, rewards, ended, np.zeros_like(ended), infos

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(str(self.batch.battle(place)) for place in range(self.num_envs))

    def _legal(self, actions: NDArray[Any]) -> tuple[NDArray[Any], Flags]:
        """The actions as `stand_in` would replace them, and which ones it would."""
        if actions not in self.action_space:
            raise ValueError(f"Expected actions from {self.action_space}, found {actions!r}.")
        rows = np.arange(self.num_envs)
        illegal = ~self._masks[rows, actions]
        basic = self._basic_forms[actions]
        stand_ins = np.where(self._masks[rows, basic], basic, self._masks.argmax(-1))
        return np.where(illegal, stand_ins, actions), illegal

    def _replies(self) -> NDArray[np.int64]:
        replies = np.zeros(self.num_envs, np.int64)
        for place in np.flatnonzero(~self._ended):
            battle = self.batch.battle(int(place))
            reply = self._players.reply(battle)
            if reply not in battle.legal("b"):
                raise IllegalChoice(f"In battle {place}, the opponent can't choose {reply!r} now.")
            replies[place] = self._players.choices.index(reply)
        return replies

    def _line_up(self, dealt: Flags) -> None:
        if self._players.line_up is not None:
            for place in map(int, np.flatnonzero(dealt)):
                for side, places in self._players.line_ups(self.batch.battle(place)).items():
                    self.batch.line_up(place, side, places)

    def _observe(self, infos: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        seen, masks = self.batch.observe()
        if self._players.ai is None:
            seen, masks = seen[:, 0], masks[:, 0]
        self._masks = masks | self._ended[:, None]
        infos["action_mask"] = self._masks.astype(np.int8)
        infos["_action_mask"] = np.ones(self.num_envs, np.bool_)
        return seen, infos
