"""The Gymnasium environments."""

import copy
import multiprocessing
import pickle

import gymnasium
import numpy as np
import pytest
from conftest import RULES, positions
from gymnasium.utils.env_checker import check_env

from freefight import Battle, Game, IllegalChoice
from freefight.gym import line_up_features

BATTLE, LINE_UP = "freefight/Battle-v0", "freefight/LineUp-v0"


def as_improved(battle, side):
    return battle.suggest(side, "improved"), "it knows best"


def backwards(battle, side):
    return np.arange(6, 0, -1)


def finish(env):
    """Plays each last legal action to the end, and returns all that was seen."""
    story, ended = [], False
    while not ended:
        action = np.flatnonzero(env.get_wrapper_attr("action_masks")())[-1]
        seen, reward, ended, truncated, info = env.step(action)
        assert not truncated and "illegal" not in info
        story.append((seen.tolist(), reward))
    return story


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("opponent", ["improved", as_improved])
def test_gymnasium_s_checker(rules, opponent):
    for name in [BATTLE] if rules == "classic" else [BATTLE, LINE_UP]:
        check_env(gymnasium.make(name, game=rules, opponent=opponent, line_up=backwards).unwrapped)


def test_the_largest_figures_are_within_the_bounds(odd_roster):
    game = Game({"team-hp": 200, "trainer-hp": 30_000, "quirks": True}, roster=odd_roster)
    space = gymnasium.make(BATTLE, game=game).observation_space
    battles = (battle for seed in range(5) for battle in positions(game, seed))
    assert all(battle.observe("a")[0] in space for battle in battles)


@pytest.mark.parametrize("rules", RULES)
def test_actions_that_ignore_the_mask_play_whole_battles(rules):
    env = gymnasium.make(BATTLE, game=rules, opponent="random")
    env.action_space.seed(0)
    replaced = 0
    for seed in range(20):
        _, info = env.reset(seed=seed)
        ended = False
        while not ended:
            action, mask = env.action_space.sample(), info["action_mask"]
            _, reward, ended, _, info = env.step(action)
            assert info.get("illegal", False) == (not mask[action])
            replaced += "illegal" in info
        assert reward == {"a": 1, "b": -1, "draw": 0}[env.unwrapped.battle.result]
    assert replaced > 20


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"opponent": "improvd"}, ValueError),
        ({"opponent": 3}, TypeError),
        ({"opponent": None}, TypeError),
        ({"line_up": [1, 2, 3, 4, 5, 6]}, TypeError),
        ({"illegal": "ignore"}, ValueError),
        ({"game": "leage"}, ValueError),
    ],
)
def test_a_bad_option_is_refused_at_once(options, error):
    with pytest.raises(error):
        gymnasium.make(BATTLE, **options)
    if "illegal" not in options:
        with pytest.raises(error):
            gymnasium.make_vec(BATTLE, 2, **options)


def test_a_function_sees_only_what_its_side_may():
    leads, benches = set(), set()

    def line_up(battle, side):
        if side == "b":
            leads.add(battle.view("b")["foe"]["active"]["name"])
        return range(1, 7)

    def snoop(battle, side):
        benches.add(tuple(member["name"] for member in battle.view("a")["you"]["team"]))
        return 2

    team = ["kettle", "purse", "toaster", "padlock", "kettle", "purse"]
    env = gymnasium.make(BATTLE, game=Game("league", team_a=team), opponent=snoop, line_up=line_up)
    for seed in range(10):
        env.reset(seed=seed)
        env.step(2)
    assert len(leads) > 1 and len(benches) > 1 and len({bench[0] for bench in benches}) == 1


def test_a_function_s_illegal_choice_is_an_error():
    for env, action in (
        (gymnasium.make(BATTLE, opponent=lambda *_: "dance"), 0),
        (gymnasium.make_vec(BATTLE, 1, opponent=lambda *_: "dance"), [0]),
    ):
        env.reset()
        with pytest.raises(IllegalChoice, match="dance"):
            env.step(action)


def test_the_first_actions_can_pick_the_line_up():
    env = gymnasium.make(LINE_UP, opponent="improved")
    seen, _ = env.reset(seed=3)
    dealt = Battle("league", seed=3)
    for picked in ([], [4], [4, 2], [4, 2, 6], [4, 2, 6, 1]):
        assert not seen[:96].any(), "the foe's lead is a secret"
        np.testing.assert_array_equal(seen[96:], line_up_features(dealt, "a", picked))
        seen, *_, info = env.step([3, 1, 5, 3, 4][len(picked)])
        assert ("illegal" in info) == (len(picked) == 3)
    plain = gymnasium.make(BATTLE, opponent="improved", line_up=lambda *_: [4, 2, 6, 1, 5, 3])
    np.testing.assert_array_equal(seen[:96], plain.reset(seed=3)[0])
    assert [reward for _, reward in finish(env)] == [reward for _, reward in finish(plain)]


def test_text_rendering_is_the_log(capsys):
    shown, printed = (gymnasium.make(BATTLE, render_mode=mode) for mode in ("ansi", "human"))
    for env in (shown, printed):
        env.reset(seed=1)
        finish(env)
    assert "Turn 3" in shown.render()
    assert capsys.readouterr().out == shown.render() + "\n"


@pytest.mark.parametrize("rules", ["league", "classic"])
@pytest.mark.parametrize("opponent", ["simple", as_improved])
def test_the_vector_environment_deals_again_on_the_next_step(rules, opponent):
    options = {"game": rules, "opponent": opponent, "line_up": backwards}
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec(BATTLE, 4, **options)
    )
    seen, _ = envs.reset(seed=5)
    np.testing.assert_array_equal(seen[0], gymnasium.make(BATTLE, **options).reset(seed=5)[0])
    envs.action_space.seed(0)
    was_over, returns = np.zeros(4, bool), []
    for _ in range(200):
        seen, rewards, ended, truncated, infos = envs.step(envs.action_space.sample())
        assert seen in envs.observation_space and infos["action_mask"].any(-1).all()
        assert ((seen[:, 0] == 0) == was_over).all() and not (truncated | ended & was_over).any()
        assert not rewards[~ended].any()
        returns += infos["episode"]["r"][ended].tolist() if ended.any() else []
        was_over = ended
    assert len(returns) > 8 and -1 in returns
    with pytest.raises(ValueError, match="Expected actions"):
        envs.step(np.full(4, 99))


@pytest.mark.parametrize("rules", ["league", "classic"])
@pytest.mark.parametrize("opponent", ["master:1%", as_improved])
def test_a_copy_goes_on_the_same_and_then_differs_unless_it_was_seeded(rules, opponent):
    for seed in (None, 1):
        env = gymnasium.make(BATTLE, game=rules, opponent=opponent)
        env.reset(seed=seed)
        env.step(0)
        copies = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        first, second, third = map(finish, copies)
        assert first == second == third
        assert len({each.reset()[0].tobytes() for each in copies}) == (1 if seed else 3)


def first_deal(_):
    return str(Battle("league"))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_unseeded_workers_play_different_battles(method):
    Battle("league")
    with multiprocessing.get_context(method).Pool(2, maxtasksperchild=1) as pool:
        assert len(set(pool.map(first_deal, range(3), 1))) == 3

    env = gymnasium.make(BATTLE)
    env.reset()
    envs = gymnasium.vector.AsyncVectorEnv([lambda: env] * 3, context=method)
    seen, _ = envs.reset()
    envs.step(envs.action_space.sample())
    masks = envs.call("action_masks")
    envs.close()
    assert len({row.tobytes() for row in seen}) == 3 and np.shape(masks) == (3, 6)
