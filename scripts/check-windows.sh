#!/usr/bin/env bash
# Runs clippy on all of the crate's Rust as Windows sees it, without Microsoft's tools. Nothing is linked or run.
# Needs Python 3, and either rustup or micromamba to fetch the standard library for Windows.
# Usage: scripts/check-windows.sh
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-msvc
version=$(rustc --version | cut -d ' ' -f 2)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/freefight
export CARGO_TARGET_DIR=$cache/target-windows

std_from_rustup() {
    [ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target 2>/dev/null
}

std_from_conda_forge() {
    local sysroot=$cache/windows-std-$version
    local host
    host=$(rustc --print host-tuple)
    if [ ! -d "$sysroot/lib/rustlib/$target" ]; then
        command -v micromamba >/dev/null || return
        micromamba create --quiet --yes --prefix "$sysroot" --override-channels --channel conda-forge \
            --no-deps "rust-std-$target==$version" || return
    fi
    ln -sfn "$(rustc --print sysroot)/lib/rustlib/$host" "$sysroot/lib/rustlib/$host"
    settings+=(--config "target.$target.rustflags=['--sysroot', '$sysroot']")
}

# Four build scripts would call Microsoft's compilers, for code that only the linker needs.
do_without_c() {
    # blake3 has a version in plain Rust.
    export CARGO_FEATURE_PURE=1
    # Ours compiles the icon.
    RC_PATH=$(type -P true)
    export RC_PATH
    # ring's is left out.
    settings+=(--config "target.$target.ring_core_0_17_14_.rustc-link-lib=[]")
    # maudio-sys's script is left out. Its other job is to copy the bindings that it ships for this target.
    local bindings=$CARGO_TARGET_DIR/miniaudio
    mkdir -p "$bindings"
    cp -p "$(scripts/crate-source.py maudio-sys)"/src/pregen_bindings/*/$target.rs "$bindings/bindings.rs"
    settings+=(--config "target.$target.miniaudio.rustc-env.OUT_DIR='$bindings'")
}

settings=()
if ! std_from_rustup && ! std_from_conda_forge; then
    echo "SKIPPED: Windows was not checked. Neither rustup nor micromamba could install $target for Rust $version."
    exit 0
fi
do_without_c

# The folder may hold a build of another checkout, which cargo can tell from this one only by its dates.
cargo clean --quiet --package freefight --target $target
cargo clippy "${settings[@]}" --locked --all-targets --target $target -- -D warnings
echo "Windows: clippy passes for $target, with the window. Nothing was linked or run."
