#!/usr/bin/env python3
"""Makes the Python package's source archive, with the licences that its wheels must carry.
It needs cargo and maturin.

Usage: scripts/build-sdist.py FOLDER
"""

import subprocess
import sys

from licences import ROOT, python_package_text


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    licences = ROOT / "python/package/freefight/LICENSES.txt"
    own = (ROOT / "LICENSE").read_text(encoding="utf-8")
    licences.write_text(f"{own}\n{python_package_text()}", encoding="utf-8")
    try:
        manifest = ROOT / "python/Cargo.toml"
        subprocess.run(["maturin", "sdist", "-m", manifest, "--out", sys.argv[1]], check=True)
    finally:
        licences.unlink()


if __name__ == "__main__":
    main()
