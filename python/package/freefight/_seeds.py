"""The seeds of an environment's battles."""

import operator
import random
import secrets


class Seeds:
    """Fresh ones until a seed is given, so that copies in worker processes never share theirs."""

    def __init__(self) -> None:
        self._dice: random.Random | None = None

    @property
    def are_fixed(self) -> bool:
        return self._dice is not None

    def next(self, given: int | None) -> int:
        """A seed that is given also fixes those that follow."""
        if given is None:
            return secrets.randbits(64) if self._dice is None else self._dice.getrandbits(64)
        seed = operator.index(given)
        if not 0 <= seed < 2**64:
            raise ValueError(f"Expected a seed from 0 to 2**64 - 1, found {seed}.")
        self._dice = random.Random(seed)
        return seed
