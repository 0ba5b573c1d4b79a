"""PettingZoo's own tests, and what they leave out."""

import numpy as np
import pytest
import supersuit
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
    """Three whole battles."""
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


def test_a_masked_action_is_replaced_by_the_nearest_legal_one():
    env = BattleEnv("original")
    env.reset(seed=1)
    actions = {"a": "pokemon-power", "b": "pass"}
    *_, ended, _, infos = env.step({side: env.game.choices.index(actions[side]) for side in "ab"})
    assert (ended["a"], infos) == (False, {"a": {"illegal": True}, "b": {"illegal": True}})
    assert env.battle.view("a")["last"] == {"you": "pokemon", "foe": "trainer"}


def test_a_masked_action_forfeits_if_asked():
    env = BattleEnv("original", illegal="forfeit")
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


def test_the_first_observation_shows_the_line_up_which_is_then_final():
    env = BattleEnv("league", line_up=lambda battle, side: [6, 5, 4, 3, 2, 1])
    seen, _ = env.reset(seed=1)
    battle = Battle("league", seed=1)
    for side in "ab":
        battle.line_up(side, [6, 5, 4, 3, 2, 1])
    np.testing.assert_array_equal(seen["b"]["observation"], battle.observe("b")[0])
    with pytest.raises(ValueError, match="`line_up` function"):
        env.battle.line_up("a", [1, 2, 3, 4, 5, 6])


# SuperSuit forks, whatever threads there are.
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("cpus", [0, 2])
def test_supersuit_s_vector_wrappers_play_different_battles(cpus):
    env = BattleEnv("league")
    env.reset()
    envs = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(env), 4, cpus)
    seen, _ = envs.reset()
    assert len({row.tobytes() for row in seen["observation"]}) == 8
    endings = sum(envs.step(np.arange(8) % 5)[2].sum() for _ in range(100))
    envs.close()
    assert endings >= 8
