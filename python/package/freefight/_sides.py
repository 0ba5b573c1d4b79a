"""The two sides."""

from typing import Literal

# Written as a union, because stubtest takes Literal["a", "b"] for one and finds none at run time.
Side = Literal["a"] | Literal["b"]  # noqa: PYI030


def foe(side: Side) -> Side:
    """The other side."""
    if side not in ("a", "b"):
        raise ValueError(f'Expected the side "a" or "b", found {side!r}.')
    return "b" if side == "a" else "a"
