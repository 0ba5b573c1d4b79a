#!/usr/bin/env python3
"""Checks that imports in src run one way. With --self-test, checks that it sees when they don't.

A path counts wherever it is written, in a `use` or in code. Tests may import anything.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

RustPath = tuple[str, ...]

# Low to high. A module may import only from those before it.
LAYERS: dict[RustPath, str] = {
    (): "platform lang rules ai data store coach text arena bindings career online gui cli tools",
    ("gui",): "background schedule navigation unsaved profile keys pads art feed session playback"
    " stage widgets sound prelude cards screens window launch link game browser desktop",
}
HIDDEN_FROM_WIDGETS = {"navigation", "feed", "session", "playback", "stage", "sound"}

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\bb?r(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL
)
VISIBILITY = re.compile(r"\bpub\s*\([^)]*\)")
TEST_ONLY = re.compile(r"#\[cfg\(test\)\]")
TEST_MODULE = re.compile(r"#\[cfg\(test\)\][^;{]*\bmod (\w+);")
USE = re.compile(r"\buse\s+([\w:{][^;]*);")
INLINE_PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
DEFINITION = re.compile(r"\b(?:struct|enum|trait|type|fn|const|static)\s+(?!fn\b)(\w+)")


@dataclass
class Module:
    file: str
    defined: set[str]
    # What each name that a `use` brings in stands for.
    aliases: dict[str, RustPath] = field(default_factory=dict)
    globs: list[RustPath] = field(default_factory=list)
    paths: set[RustPath] = field(default_factory=set)


Crate = dict[RustPath, Module]


def without_tests(code: str) -> str:
    while attribute := TEST_ONLY.search(code):
        depth, end = 0, len(code)
        for mark in re.compile(r"[{};]").finditer(code, attribute.end()):
            depth += {"{": 1, "}": -1, ";": 0}[mark[0]]
            if depth <= 0:
                end = mark.end()
                break
        code = code[: attribute.start()] + code[end:]
    return code


def leaves(tree: str) -> Iterator[tuple[str, RustPath]]:
    """The names that a `use` brings in, each with its path."""
    prefixes: list[RustPath] = [()]
    for text, mark in re.findall(r"([^{},]*)([{},])", tree + ","):
        written, *alias = re.split(r"\s+as\s+", text.strip())
        words = tuple(re.findall(r"\w+|\*", written))
        path = prefixes[-1] + (() if words == ("self",) else words)
        if mark == "{":
            prefixes.append(path)
        elif words:
            yield (alias[0] if alias else path[-1]), path
        if mark == "}":
            prefixes.pop()


def parse(file: str, source: str) -> Module:
    code = without_tests(VISIBILITY.sub("pub", COMMENT_OR_LITERAL.sub(" ", source)))
    body = USE.sub("", code)
    module = Module(file, set(DEFINITION.findall(body)))
    module.paths = {tuple(path.split("::")) for path in INLINE_PATH.findall(body)}
    for tree in USE.findall(code):
        for name, path in leaves(tree):
            module.paths.add(path)
            if name == "*":
                module.globs.append(path[:-1])
            else:
                module.aliases[name] = path
    return module


def parse_crate(sources: dict[str, str]) -> Crate:
    crate: Crate = {}
    left_out: list[RustPath] = [("main",)]
    for file, source in sources.items():
        stem = file.removesuffix(".rs").removesuffix("/mod")
        name = () if stem == "lib" else tuple(stem.split("/"))
        crate[name] = parse(file, source)
        left_out += [(*name, child) for child in TEST_MODULE.findall(source)]
    return {
        name: module
        for name, module in crate.items()
        if not any(name[: len(root)] == root for root in left_out)
    }


def resolve(crate: Crate, here: RustPath, path: RustPath, depth: int = 0) -> RustPath | None:
    """The module that defines what `path` names in `here`, or None if that isn't in the crate."""
    if not path:
        return here
    if here not in crate or depth > 20:
        return None
    first, rest = path[0], path[1:]
    module = crate[here]
    steps = {"crate": (), "super": here[:-1], "self": here}
    step = steps.get(first, (*here, first))
    if step in crate and (rest or first not in module.aliases):
        # What can't be found further in, such as a macro's work, is taken to be defined there.
        return resolve(crate, step, rest, depth) or step
    if first in module.aliases:
        return resolve(crate, here, module.aliases[first] + rest, depth + 1)
    if first in module.defined:
        return here
    for glob in module.globs:
        source = resolve(crate, here, glob, depth + 10)
        if source is not None and (found := resolve(crate, source, path, depth + 10)):
            return found
    return None


def imports(crate: Crate) -> dict[RustPath, set[RustPath]]:
    found = {}
    for name, module in crate.items():
        targets = (resolve(crate, name, path) for path in module.paths)
        found[name] = {target for target in targets if target is not None and target != name}
    return found


def layer_faults(crate: Crate, graph: dict[RustPath, set[RustPath]]) -> Iterator[str]:
    for parent, order in LAYERS.items():
        layers, level = order.split(), len(parent)
        layer_of = {name: name[level] for name in crate if name[:level] == parent != name}
        for name, layer in layer_of.items():
            if layer not in layers:
                yield f"{crate[name].file}: {layer} is not among the layers in check-layers.py"
                continue
            barred = set(layers[layers.index(layer) + 1 :])
            if layer == "widgets":
                barred |= HIDDEN_FROM_WIDGETS
            for other in barred & {layer_of.get(target) for target in graph[name]}:
                yield f"{crate[name].file}: {layer} must not import {other}"


def cycles(crate: Crate, graph: dict[RustPath, set[RustPath]]) -> Iterator[str]:
    left = {name: sorted(graph[name]) for name in sorted(graph)}
    while True:
        try:
            graphlib.TopologicalSorter(left).prepare()
            return
        except graphlib.CycleError as error:
            cycle: list[RustPath] = error.args[1][::-1]
        yield "a cycle: " + " -> ".join(crate[name].file for name in cycle)
        for importer, imported in pairwise(cycle):
            left[importer].remove(imported)


def faults(sources: dict[str, str]) -> list[str]:
    crate = parse_crate(sources)
    graph = imports(crate)
    return sorted([*layer_faults(crate, graph), *cycles(crate, graph)])


def self_test() -> None:
    sound = {
        "lib.rs": "",
        "lang.rs": "",
        "rules.rs": '// use crate::gui;\nuse crate::lang::B; const A: &str = "crate::gui::run";',
        "gui/mod.rs": "pub fn run() { stage::plugin() }",
        "gui/widgets.rs": "#[cfg(test)] mod tests { fn f() {} use crate::gui::stage; }",
        "gui/stage/mod.rs": "#[cfg(test)] mod trials; fn plugin() {}"
        " pub(super) use ring::Ring as Floor; pub use rope::*;",
        "gui/stage/ring.rs": "use super::Rope; pub(in crate::gui) struct Ring;",
        "gui/stage/rope.rs": "use crate::rules::A; pub struct Rope;",
        "gui/stage/trials.rs": "use crate::gui::run;",
    }
    cases = [
        ("rules.rs", "", None),
        ("rules.rs", "fn f() { crate::gui::run() }", "rules must not import gui"),
        ("gui/keys.rs", "use super::{stage::{self}, widgets as _};", "keys must not import stage"),
        ("gui/widgets.rs", "use super::stage::Floor;", "widgets must not import stage"),
        ("gui/stage/rope.rs", "use super::Floor;", "gui/stage/ring.rs -> gui/stage/rope.rs"),
        ("lang.rs", "use crate::rules::A; pub struct B;", "lang.rs -> rules.rs"),
        ("gui/extra.rs", "", "extra is not among the layers"),
    ]
    for file, line, expected in cases:
        found = faults(sound | {file: f"{sound.get(file, '')}\n{line}"})
        if not (any(expected in fault for fault in found) if expected else found == []):
            sys.exit(f"with `{line}` in {file}, expected {expected} but found {found}")


def main() -> None:
    if sys.argv[1:] == ["--self-test"]:
        self_test()
        return
    src = Path(__file__).resolve().parent.parent / "src"
    files = src.rglob("*.rs")
    found = faults({file.relative_to(src).as_posix(): file.read_text("utf-8") for file in files})
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
