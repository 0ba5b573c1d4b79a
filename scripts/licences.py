"""Gathers the licence of every crate and font that is linked into the game. Needs cargo."""

import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STANDARD = ROOT / "packaging" / "licences"
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# Every archive can use gamepads.
FEATURES = ("--features", "gamepads")
PYTHON_PACKAGE = ("--manifest-path", "python/Cargo.toml")
NOT_LINKED = {"benches", "examples", "target", "tests"}

# Others' work inside a crate: its notice, and its licence's file, which may be in that crate.
BUNDLED: dict[str, dict[str, Path]] = {
    "egui-phosphor": {
        "Phosphor Icons. Copyright Phosphor Icons: Tobias Fried and Helena Zhang": (
            STANDARD / "MIT.txt"
        ),
    },
    "epaint_default_fonts": {
        "The font emoji-icon-font": Path("fonts/emoji-icon-font-mit-license.txt"),
        "The font Hack": Path("fonts/Hack-Regular.txt"),
        "The font Noto Emoji. Copyright 2013 Google Inc.": Path("fonts/OFL.txt"),
        "The font Ubuntu Light. Copyright 2011 Canonical Ltd.": Path("fonts/UFL.txt"),
    },
    "maudio-sys": {"miniaudio": Path("native/miniaudio/LICENSE")},
    "sctk-adwaita": {
        "The font Cantarell. Copyright 2009-2011 Understanding Limited, 2010-2011 Jakub Steiner": (
            STANDARD / "OFL-1.1.txt"
        ),
    },
}
INTRODUCTION = """Jumble Jab contains the work of others that is listed here.
Each text follows the names of the works that it covers, and the places to get their source."""


class MissingLicence(Exception):
    """Something would be shipped without its terms."""


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    repository: str | None
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version} ({self.licence}) {self.repository or ''}".strip()


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(target: str, build: tuple[str, ...] = FEATURES) -> list[Crate]:
    # The metadata alone would also list macros, build tools and features that are off.
    edges = ("--edges", "normal,no-proc-macro")
    tree = cargo("tree", *build, "--target", target, *edges, "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platform = () if target == "all" else ("--filter-platform", target)
    metadata = json.loads(cargo("metadata", *build, "--format-version", "1", *platform))
    return [
        Crate(
            name=package["name"],
            version=package["version"],
            licence=package["license"] or "no licence named",
            authors=package["authors"],
            repository=package["repository"],
            folder=Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        # Our own crates have no source but their folder.
        if (package["name"], f"v{package['version']}") in linked and package["source"]
    ]


def standard_texts(crate: Crate) -> list[Path]:
    """For a crate that names its licence, but was published without the text."""
    texts = []
    for required in crate.licence.split(" AND "):
        choices = [STANDARD / f"{name}.txt" for name in re.split(" OR |/", required.strip("()"))]
        found = [choice for choice in choices if choice.is_file()]
        if not found:
            raise MissingLicence(f"{crate} has no licence file, and {STANDARD} has none for it")
        texts.append(found[0])
    return texts


def licences_of(crate: Crate) -> list[tuple[str, Path]]:
    """Pairs of a heading and the file of a licence."""
    files = [
        path
        for path in sorted(crate.folder.rglob("*"))
        if path.is_file() and NOT_LINKED.isdisjoint(path.relative_to(crate.folder).parts)
    ]
    fonts = [path for path in files if path.suffix in (".otf", ".ttf")]
    if fonts and crate.name not in BUNDLED:
        raise MissingLicence(f"{crate} has the font {fonts[0].name}: add its licence to BUNDLED")

    own = [path for path in files if LICENCE_FILE.match(path.name) and path.suffix != ".rs"]
    licences = [(str(crate), path) for path in own]
    if not any(path.parent == crate.folder for path in own):
        authors = ", ".join(crate.authors) or f"the authors of {crate.name}"
        licences += [(f"{crate}\n    Copyright {authors}", path) for path in standard_texts(crate)]
    for notice, path in BUNDLED.get(crate.name, {}).items():
        licences.append((notice, crate.folder / path))
    return licences


def third_party_text(target: str) -> str:
    licences = [("The font Inter", ROOT / "assets" / "fonts" / "LICENSE-Inter.txt")]
    for crate in linked_crates(target):
        licences += licences_of(crate)
    return combined(licences)


def python_package_text() -> str:
    """For the wheels of every system, which are all built from one source archive."""
    crates = linked_crates("all", PYTHON_PACKAGE)
    return combined([licence for crate in crates for licence in licences_of(crate)])


def combined(licences: list[tuple[str, Path]]) -> str:
    headings_by_text = defaultdict(list)
    for heading, path in licences:
        text = path.read_text(encoding="utf-8").strip() if path.is_file() else ""
        if not text:
            raise MissingLicence(f"{heading}: {path} is missing or empty")
        headings_by_text[text].append(heading)

    sections = [INTRODUCTION]
    for text, headings in headings_by_text.items():
        sections.append("\n".join(["=" * 80, *dict.fromkeys(headings), "-" * 80, text]))
    return "\n\n".join(sections) + "\n"
