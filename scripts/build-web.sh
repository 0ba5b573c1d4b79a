#!/usr/bin/env bash
# Builds the game for browsers, as a static site in target/web.
# Needs a C compiler, and either rustup or micromamba to fetch the standard library for WebAssembly.
# Usage: scripts/build-web.sh [--quick | --lint]
#   --quick  an unoptimised build, for tests
#   --lint   only run clippy on the crate as a browser sees it
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
cache=${XDG_CACHE_HOME:-$HOME/.cache}/freefight
export CARGO_TARGET_DIR=$cache/target-web
site=target/web

case ${1:-} in
    '') profile=web packing=12 ;;
    --quick | --lint) profile=quick packing=1 ;;
    *) echo "usage: $0 [--quick | --lint]" >&2 && exit 2 ;;
esac

rust_from_rustup() {
    [ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target 2>/dev/null
}

# conda-forge has this target for only some versions of Rust, so the compiler comes from there too.
rust_from_conda_forge() {
    local prefix=$cache/rust-web
    [ -d "$prefix/lib/rustlib/$target" ] || micromamba create --quiet --yes --prefix "$prefix" --override-channels \
        --channel conda-forge rust=1.96.0 rust-std-$target=1.96.0
    PATH=$prefix/bin:$PATH
}

rust_from_rustup || rust_from_conda_forge
# The folder may hold a build of another checkout, which cargo can tell from this one only by its dates.
if [ "$(cat "$CARGO_TARGET_DIR/checkout" 2>/dev/null)" != "$PWD" ]; then
    touch build.rs
    mkdir -p "$CARGO_TARGET_DIR"
    echo "$PWD" >"$CARGO_TARGET_DIR/checkout"
fi
if [ "${1:-}" = --lint ]; then
    exec cargo clippy --locked --profile "$profile" --target $target -- -D warnings
fi
cargo build --locked --profile "$profile" --target $target

rm -rf $site
mkdir -p $site/game
cargo run --quiet --locked --release --manifest-path web/bindgen/Cargo.toml -- \
    "$CARGO_TARGET_DIR/$target/$profile/freefight.wasm" $site/game "$packing"
cp web/game/* assets/icon.svg assets/logo.svg $site/game

# A folder named after its contents keeps a browser from mixing two versions out of its cache.
folder=game-$(cat $site/game/* | cksum | cut -d ' ' -f 1)
mv $site/game "$site/$folder"
sed "s|\"game/|\"$folder/|g" web/index.html >$site/index.html
echo "The site is in $site. Try it with: python3 -m http.server --bind 127.0.0.1 --directory $site"
