#!/usr/bin/env python3
"""Makes the archive that a player downloads, and prints its path.

Needs Rust from rustup, and on Linux pkg-config and libudev's headers.
"""

import argparse
import json
import plistlib
import shutil
import struct
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from licences import FEATURES, ROOT, MissingLicence, cargo, third_party_text

PACKAGING = ROOT / "packaging"


@dataclass(frozen=True)
class System:
    name: str
    # Where the program goes in the archive, and the bytes that such a program starts with.
    program: str
    magic: bytes


LINUX = System("linux", "freefight", b"\x7fELF")
WINDOWS = System("windows", "freefight.exe", b"MZ")
MACOS = System("macos", "Jumble Jab.app/Contents/MacOS/freefight", b"\xcf\xfa\xed\xfe")
SYSTEMS = {
    "aarch64-apple-darwin": MACOS,
    "aarch64-unknown-linux-gnu": LINUX,
    "x86_64-apple-darwin": MACOS,
    "x86_64-pc-windows-msvc": WINDOWS,
    "x86_64-unknown-linux-gnu": LINUX,
}


def rustc_print(what: str) -> str:
    return subprocess.check_output(["rustc", "--print", what], cwd=ROOT, encoding="utf-8").strip()


def crate_version() -> str:
    [package] = json.loads(cargo("metadata", "--format-version", "1", "--no-deps"))["packages"]
    return str(package["version"])


def build(target: str) -> Path:
    arguments = ["build", "--release", *FEATURES, "--target", target]
    if SYSTEMS[target] == WINDOWS:
        # Otherwise the player has to install Microsoft's C runtime first.
        arguments += ["--config", f"target.{target}.rustflags=['-Ctarget-feature=+crt-static']"]
    lines = cargo(*arguments, "--message-format", "json-render-diagnostics").splitlines()
    [binary] = filter(None, (json.loads(line).get("executable") for line in lines))
    return Path(binary)


def copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)


def add_licences(folder: Path, target: str) -> None:
    copy(ROOT / "LICENSE", folder / "jumble-jab.txt")
    standard_library = Path(rustc_print("sysroot")) / "share/doc/rust/COPYRIGHT-library.html"
    copy(standard_library, folder / "rust-standard-library.html")
    (folder / "third-party.txt").write_text(third_party_text(target), encoding="utf-8")


def add_manual(folder: Path, system: System, version: str) -> None:
    parts = [PACKAGING / "read-me" / f"{name}.txt" for name in ("all", system.name)]
    template, start = (part.read_text(encoding="utf-8") for part in parts)
    read_me = template.format(version=version, start=start.strip())
    (folder / "README.txt").write_text(read_me, encoding="utf-8")

    manual = ""
    for page in (ROOT / "docs").glob("*.md"):
        copy(page, folder / "manual" / page.name)
        manual += page.read_text(encoding="utf-8")
    copy(ROOT / "CHANGELOG.md", folder / "manual" / "CHANGELOG.md")
    for image in (ROOT / "docs" / "images").iterdir():
        if f"(images/{image.name})" in manual:
            copy(image, folder / "manual" / "images" / image.name)
    for example in (ROOT / "examples").glob("*.*"):
        copy(example, folder / "examples" / example.name)


def icns_of(png: bytes) -> bytes:
    """An Apple icon file with one picture, of 512 pixels a side."""
    picture = struct.pack(">4sI", b"ic09", 8 + len(png)) + png
    return struct.pack(">4sI", b"icns", 8 + len(picture)) + picture


def finish_app(app: Path, version: str) -> None:
    resources = app / "Contents" / "Resources"
    resources.mkdir(exist_ok=True)
    (resources / "freefight.icns").write_bytes(icns_of((PACKAGING / "icon-512.png").read_bytes()))
    properties = {
        "CFBundleExecutable": "freefight",
        "CFBundleIconFile": "freefight.icns",
        "CFBundleIdentifier": "freefight.jumble-jab",
        "CFBundleName": "Jumble Jab",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "NSHighResolutionCapable": True,
    }
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(properties))
    if sys.platform == "darwin":
        # The linker signs only the program, and macOS calls an app damaged if the rest is unsigned.
        subprocess.run(["codesign", "--force", "--sign", "-", app], check=True)


def add_site(folder: Path, site: Path, system: System) -> None:
    """Unpacks the site's zip where the game looks for it."""
    place = folder / ("Jumble Jab.app/Contents/Resources/web" if system == MACOS else "web")
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        shutil.unpack_archive(site, scratch)
        [top] = Path(scratch).iterdir()
        shutil.copytree(top, place)


def add_program(folder: Path, binary: Path, system: System, version: str) -> None:
    with binary.open("rb") as file:
        if file.read(len(system.magic)) != system.magic:
            raise SystemExit(f"error: {binary} is not a program for {system.name}")
    copy(binary, folder / system.program)
    copy(ROOT / "assets" / "icon.svg", folder / "freefight.svg")
    if system == LINUX:
        for name in ("freefight.desktop", "install.sh"):
            copy(PACKAGING / "linux" / name, folder / name)
    elif system == MACOS:
        finish_app(folder / "Jumble Jab.app", version)


def for_any_user(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    runs = Path(entry.name).name in ("freefight", "install.sh")
    entry.mode = 0o755 if runs or entry.isdir() else 0o644
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def compress(folder: Path, system: System) -> Path:
    if system == WINDOWS:
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=for_any_user)
    return archive


def package(target: str, binary: Path | None, site: Path | None, out: Path) -> Path:
    system = SYSTEMS[target]
    version = crate_version()
    processor = target.split("-")[0]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        folder = Path(scratch) / f"jumble-jab-{version}-{system.name}-{processor}"
        # These come first, so that a missing licence is known before a long build.
        add_licences(folder / "licences", target)
        add_manual(folder, system, version)
        if site:
            add_site(folder, site, system)
        add_program(folder, binary or build(target), system, version)
        archive = compress(folder, system)
        return archive.replace(out / archive.name)


def package_site(out: Path) -> Path:
    """Packs what build-web.sh has made."""
    site = ROOT / "target" / "web"
    if not site.is_dir():
        raise SystemExit(f"error: there is no {site}: run scripts/build-web.sh first")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        folder = Path(shutil.copytree(site, Path(scratch) / f"jumble-jab-{crate_version()}-web"))
        add_licences(folder / "licences", "wasm32-unknown-unknown")
        return Path(shutil.make_archive(str(out / folder.name), "zip", scratch, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, help="a built game [default: make a release build]")
    parser.add_argument("--target", choices=SYSTEMS, help="[default: this machine's]")
    parser.add_argument("--site", type=Path, help="the zip from --web, for hosts to serve")
    parser.add_argument("--web", action="store_true", help="pack the site in target/web instead")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "target" / "dist", help="[default: target/dist]"
    )
    options = parser.parse_args()
    try:
        if options.web:
            return print(package_site(options.out.resolve()))
        target = options.target or rustc_print("host-tuple")
        if target not in SYSTEMS:
            parser.error(f"there is no archive for {target}: choose a --target")
        print(package(target, options.binary, options.site, options.out.resolve()))
    except (MissingLicence, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
