"""PettingZoo's own tests, and what they leave out."""

import numpy as np
import pytest
from conftest import RULES
from pettingzoo.test import parallel_api_test, parallel_seed_test

from freefight import Battle, Game
from freefight.env import BattleEnv


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("opponent", [None, "improved"])
def test_pettingzoo(rules, opponent):
    parallel_api_test(BattleEnv(rules, opponent=opponent))
    parallel_seed_test(lambda: BattleEnv(rules, opponent=opponent))


def episodes(env, seed):
    """Three whole battles. PettingZoo's seed test ignores the masks, and so soon forfeits."""
    dice, story = np.random.default_rng(0), []
    for episode in range(3):
        seen, _ = env.reset(seed=None if episode else seed)
        while env.agents:
            actions = {}
            for agent in env.agents:
                assert seen[agent] in env.observation_space(agent)
                rebuilt = Battle.from_view(env.battle.opening(agent), env.battle.view(agent))
                np.testing.assert_array_equal(rebuilt.observe(agent)[0], seen[agent]["observation"])
                actions[agent] = dice.choice(np.flatnonzero(seen[agent]["action_mask"]))
            seen, rewards, *_ = env.step(actions)
            story.append(seen["a"]["observation"].tolist())
            assert rewards["a"] == {"a": 1, "b": -1}.get(env.battle.result, 0)
            assert rewards.get("b", -rewards["a"]) == -rewards["a"]
        assert env.battle.result is not None
    return story


@pytest.mark.parametrize("rules", ["league", "classic"])
@pytest.mark.parametrize("opponent", [None, "random"])
def test_a_seed_repeats_whole_episodes(rules, opponent):
    env = BattleEnv(Game(rules), opponent=opponent)
    assert episodes(env, 1) == episodes(env, 1) != episodes(env, 2)


def test_a_masked_action_forfeits():
    env = BattleEnv("original")
    env.reset(seed=1)
    _, rewards, ended, _, infos = env.step({"a": 0, "b": env.game.choices.index("pass")})
    assert (rewards, ended) == ({"a": 1, "b": -1}, {"a": True, "b": True})
    assert infos == {"a": {}, "b": {"forfeit": True}}
    with pytest.raises(RuntimeError, match="reset"):
        env.step({"a": 0, "b": 0})


@pytest.mark.parametrize("actions", [{"a": 0}, {"a": 0, "b": 6}, {"a": -1, "b": 0}])
def test_what_is_no_action_is_an_error(actions):
    env = BattleEnv("original")
    env.reset(seed=1)
    with pytest.raises(ValueError, match="Expected"):
        env.step(actions)
    assert env.agents == ["a", "b"]
