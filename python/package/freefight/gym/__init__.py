"""Either game as a Gymnasium environment, in which the agent plays side a."""

from freefight.gym._battle import BattleEnv
from freefight.gym._line_up import LineUpEnv, line_up_features
from freefight.gym._vector import BattleVectorEnv

__all__ = ["BattleEnv", "BattleVectorEnv", "LineUpEnv", "line_up_features"]
