#!/usr/bin/env bash
# Lints, installs, type-checks and tests the package in python/, against the game's binary.
# It needs Rust with rustfmt and clippy, and Python 3.11 or later with venv.
# Usage: scripts/check-python.sh FREEFIGHT
set -euo pipefail
FREEFIGHT=$(realpath "${1:?usage: scripts/check-python.sh FREEFIGHT}")
cd "$(dirname "$0")/.."

venv=${XDG_CACHE_HOME:-$HOME/.cache}/freefight/python-package
export FREEFIGHT PATH=$venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1 PIP_DISABLE_PIP_VERSION_CHECK=1
# The pins hold for pip's own build environment too.
export PIP_CONSTRAINT=python/requirements-check.txt
package=(--manifest-path python/Cargo.toml)
mypy=(mypy --strict --config-file python/pyproject.toml --cache-dir "$venv/mypy-cache")

step() {
    printf '\n== %s\n' "$*"
    "$@"
}

[ -x "$venv/bin/pip" ] || step python3 -m venv "$venv"
step pip install --quiet --requirement python/requirements-check.txt

step cargo fmt --check
step cargo fmt --check "${package[@]}"
# The target folder may hold a build of another checkout, which cargo can tell from this one only by its dates.
step cargo clean --quiet --release "${package[@]}" --package freefight --package freefight-python
step cargo clippy --locked --no-default-features --features bindings -- -D warnings
step cargo clippy --locked "${package[@]}" -- -D warnings

step pip install --quiet --force-reinstall --no-deps ./python
step pip check
step "${mypy[@]}" python/package/freefight python/benchmark.py
for example in python/examples/*/bot.py; do
    step "${mypy[@]}" "$example"
done
# From a folder of its own, where it finds only the installed package and can leave its cache.
config=$PWD/python/pyproject.toml
(cd "$venv" && step stubtest --mypy-config-file "$config" freefight)
step pytest --quiet -p no:cacheprovider python
