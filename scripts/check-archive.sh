#!/usr/bin/env bash
# Unpacks the Linux archive far from the source, plays battles from it, and installs it in a home of its own.
# Needs desktop-file-validate, xvfb-run, and what real_window.py needs.
# Usage: scripts/check-archive.sh FREEFIGHT|ARCHIVE.tar.gz
set -euo pipefail
given=$(realpath -e "${1:?give the path of the freefight program, or of an archive}")
scripts=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d -t 'jumble jab.XXXXXX')
trap 'rm -rf "$scratch"' EXIT

on_a_screen() {
    xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "$@"
}

check_simulate() {
    for rules in original classic; do
        ./freefight simulate --rules $rules --a improved --b simple --seed 1 --json |
            python3 -c 'import json, sys; totals = json.load(sys.stdin); assert totals["turns"] > 0, totals'
    done
    echo 'test archive_simulates ... ok'
}

# The program that is given must find the site by itself.
check_site() (
    exec 3< <(exec "$1" serve --listen 127.0.0.1:0 --data "$scratch/rooms" 2>/dev/null)
    trap 'kill $!' EXIT
    read -r address _ <&3
    python3 - "$address" <<'PYTHON'
import sys
from urllib.request import ProxyHandler, build_opener

assert b"<canvas" in build_opener(ProxyHandler({})).open(sys.argv[1], timeout=60).read()
PYTHON
    echo 'test archive_serves_the_site ... ok'
)

stand_in_site() {
    mkdir -p "$scratch/site/game-0"
    cp "$scripts/../web/index.html" "$scratch/site"
    cp "$scripts/../web/game/start.js" "$scratch/site/game-0"
    (cd "$scratch" && python3 -m zipfile --create site.zip site)
    echo "$scratch/site.zip"
}

check_install() (
    export HOME=$scratch/home
    unset XDG_DATA_HOME
    local entry=$HOME/.local/share/applications/freefight.desktop
    desktop-file-validate freefight.desktop
    ./install.sh
    desktop-file-validate "$entry"
    grep -qxF "Exec=\"$HOME/.local/bin/freefight\"" "$entry"
    check_site "$HOME/.local/bin/freefight"
    ./install.sh --uninstall
    [ -z "$(find "$HOME" -type f)" ]
    echo 'test archive_installs ... ok'
)

# A desktop gives a window its name and icon only if the window's class is the entry's.
check_window_class() {
    PYTHONPATH=$scripts on_a_screen python3 - "$scratch" <<'PYTHON'
import sys
from pathlib import Path
from real_window import game, output_of

[entry] = Path().glob("*.desktop")
assert f"StartupWMClass={entry.stem}" in entry.read_text().splitlines()
with game("./freefight", Path(sys.argv[1])) as window:
    matches = output_of("xdotool", "search", "--class", f"^{entry.stem}$").split()
    assert window.id in matches, f"the window's class is not {entry.stem}"
PYTHON
    echo 'test archive_entry_matches_window ... ok'
}

case $given in
*.tar.gz) archive=$given ;;
*) archive=$("$scripts/package.py" --binary "$given" --site "$(stand_in_site)" --out "$scratch") ;;
esac
mkdir "$scratch/unpacked"
tar -xzf "$archive" -C "$scratch/unpacked"
cd "$scratch"/unpacked/*

check_simulate
check_site ./freefight
check_install
check_window_class
on_a_screen "$scripts/play-in-window.py" "$PWD/freefight"
