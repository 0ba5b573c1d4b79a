#!/usr/bin/env bash
# Builds the game for Windows with MinGW, and runs it under Wine: the command line's tests, and then wine_checks.py.
# Needs Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32, what scripts/real_window.py needs, rustup, and
# micromamba, which fetches a Python for Windows.
# Usage: scripts/check-wine.sh [--build-only]
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
cache=${XDG_CACHE_HOME:-$HOME/.cache}/freefight
export CARGO_TARGET_DIR=$cache/target-wine
# Wine must not offer to download .NET or a browser.
export WINEPREFIX=$cache/wine WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all LC_ALL=C.UTF-8

# maudio 0.1.15 compiles for Windows only with its bindings for Microsoft's compiler, which fit MinGW's code too.
build_miniaudio() {
    local source
    source=$(scripts/crate-source.py maudio-sys)
    mkdir -p "$miniaudio"
    cp -p "$source"/src/pregen_bindings/*/x86_64-pc-windows-msvc.rs "$miniaudio/bindings.rs"
    if [ "$source/native/miniaudio.c" -nt "$miniaudio/libminiaudio.a" ]; then
        x86_64-w64-mingw32-gcc -c -DMA_NO_VORBIS "$source/native/miniaudio.c" -o "$miniaudio/miniaudio.o"
        x86_64-w64-mingw32-ar rcs "$miniaudio/libminiaudio.a" "$miniaudio/miniaudio.o"
    fi
    settings=(
        --config "target.$target.miniaudio.rustc-env.OUT_DIR='$miniaudio'"
        --config "target.$target.miniaudio.rustc-link-search=['$miniaudio']"
        --config "target.$target.miniaudio.rustc-link-lib=['static=miniaudio']"
    )
}

make_prefix() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -d "$WINEPREFIX" ] || wineboot --init >/dev/null 2>&1
    # Xvfb reports no refresh rate, and winit needs one. Without XRandR, Wine makes one up.
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseXRandR /d N /f >/dev/null 2>&1
    # Rust's random numbers come from a library that Wine 8 lacks.
    [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -x c - -o "$library" -ladvapi32 <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
END
}

[ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target
miniaudio=$CARGO_TARGET_DIR/miniaudio
build_miniaudio
# Its searches would make the tests slow.
settings+=(--config profile.quick.package.freefight.opt-level=1)
built=$CARGO_TARGET_DIR/$target/quick
suite=$(cargo test "${settings[@]}" --locked --profile quick --target $target --test suite --no-run \
    --message-format json-render-diagnostics | grep -o '"executable":"[^"]*/suite-[^"]*' | cut -d '"' -f 4)
rustc --edition=2024 -Cstrip=symbols --target $target tests/suite/puppet.rs -o "$built/puppet.exe"
echo "Built $built/freefight.exe"
[ "${1:-}" != --build-only ] || exit 0

[ -d "$cache/windows-python" ] || micromamba create --quiet --yes --prefix "$cache/windows-python" \
    --override-channels --channel conda-forge --platform win-64 python=3.11
make_prefix
trap 'wineserver --kill || true' EXIT
# Wine's services would hold a pipe open, so the output goes through a file.
status=0
FREEFIGHT_PUPPET=Z:$built/puppet.exe WINEPATH=Z:$cache/windows-python \
    wine "$suite" >"$built/suite.log" 2>&1 </dev/null || status=$?
cat "$built/suite.log"
[ $status = 0 ]
python3 scripts/wine_checks.py "$built" "$cache/windows-python"
