"""`python -m freefight`, for when the command isn't on the path."""

import os
import sys

import freefight_command

if __name__ == "__main__":
    if os.name == "posix":
        # Importing the package has started threads, which the command must not have.
        os.execv(sys.executable, [sys.executable, "-I", freefight_command.__file__, *sys.argv[1:]])
    sys.exit(freefight_command.main())
