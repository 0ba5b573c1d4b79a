"""The `freefight` command.

It loads the game without importing the package. That would cost each command, and each confined
entry's start, a quarter of a second, and NumPy's threads would take signals meant for the game.
"""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec


def main() -> int:
    script = os.path.abspath(__file__)
    package = os.path.join(os.path.dirname(os.path.dirname(script)), "freefight")
    spec = PathFinder.find_spec("freefight._native", [package])
    if spec is None or spec.loader is None:
        sys.exit(f"{package} is incomplete. Install freefight again.")
    native = module_from_spec(spec)
    spec.loader.exec_module(native)
    launcher = [sys.executable, "-I", "-S", script]
    return int(native._command(["freefight", *sys.argv[1:]], launcher))


if __name__ == "__main__":
    sys.exit(main())
