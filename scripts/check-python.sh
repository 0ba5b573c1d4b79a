#!/usr/bin/env bash
# Lints, builds, installs, type-checks and tests the package in python/, against the game's binary.
# It needs Rust with rustfmt and clippy, and Python 3.11 or later with venv.
# Usage: scripts/check-python.sh FREEFIGHT
set -euo pipefail
FREEFIGHT=$(realpath "${1:?usage: scripts/check-python.sh FREEFIGHT}")
cd "$(dirname "$0")/.."

venv=${XDG_CACHE_HOME:-$HOME/.cache}/freefight/python-package
export FREEFIGHT PATH=$venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1 PIP_DISABLE_PIP_VERSION_CHECK=1
# The pins hold for pip's own build environment too.
export PIP_CONSTRAINT=$PWD/python/requirements-check.txt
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

# The wheel is built from the source archive, which shows that the archive is whole.
dist=$(mktemp -d)
trap 'rm -r "$dist"' EXIT
step scripts/build-sdist.py "$dist"
step pip wheel --quiet --no-deps --no-cache-dir --wheel-dir "$dist" "$dist"/freefight-*.tar.gz
step scripts/check-wheel.py "$dist"/freefight-*-abi3-*.whl

step pip install --quiet --force-reinstall --no-deps "$dist"/*.whl
step pip check
step "${mypy[@]}" python/package/freefight python/package/freefight_command python/benchmark.py
for example in python/examples/*/; do
    step "${mypy[@]}" "$example"*.py
done
# From a folder of its own, where it finds only the installed package and can leave its cache.
config=$PWD/python/pyproject.toml
(cd "$venv" && step stubtest --mypy-config-file "$config" freefight)
step pytest --quiet -p no:cacheprovider python
