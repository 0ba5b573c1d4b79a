#!/bin/sh
# Puts Jumble Jab in your applications menu, or takes it out. Your saves and settings are left alone.
# Usage: ./install.sh [--uninstall]
set -eu
here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/freefight
# The game looks for it from its own folder.
site=$HOME/.local/share/freefight/web
icon=$data/icons/hicolor/scalable/apps/freefight.svg
entry=$data/applications/freefight.desktop

case $* in
'')
    install -D -m 755 "$here/freefight" "$program"
    install -D -m 644 "$here/freefight.svg" "$icon"
    if [ -d "$here/web" ]; then
        rm -rf "$site"
        mkdir -p "$site"
        cp -R "$here/web/." "$site"
    fi
    mkdir -p "$data/applications"
    # The menu's PATH may lack ~/.local/bin, so the entry gets the whole path, escaped by its own rules.
    escaped=$(printf '%s' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$here/freefight.desktop"
        printf 'Exec="%s"\n' "$escaped"
    } >"$entry"
    echo "Jumble Jab is in your applications menu, and at $program."
    ;;
--uninstall)
    rm -f "$program" "$icon" "$entry"
    rm -rf "$site"
    echo "Jumble Jab is uninstalled. Your saves and settings are kept."
    ;;
*)
    echo "Usage: $0 [--uninstall]" >&2
    exit 2
    ;;
esac
