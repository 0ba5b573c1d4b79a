#!/usr/bin/env python3
"""Prints the folder of a crate that Windows uses. Usage: scripts/crate-source.py NAME"""

import json
import sys
from pathlib import Path

from licences import cargo

TARGET = "x86_64-pc-windows-msvc"

metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET))
[package] = [each for each in metadata["packages"] if each["name"] == sys.argv[1]]
print(Path(package["manifest_path"]).parent)
