"""Tests the packaging. Usage: python3 -m unittest discover scripts"""

import plistlib
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from licences import Crate, MissingLicence, licences_of
from package import MACOS, SYSTEMS, package


class Packaging(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def licence_files(self, licence: str, *files: str) -> list[str]:
        for name in files:
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text("text")
        crate = Crate("sample", "1.0.0", licence, [], None, self.folder)
        return [path.name for _, path in licences_of(crate)]

    def test_a_crates_own_text_is_used(self) -> None:
        files = self.licence_files("MIT", "LICENSE", "src/copying.rs", "tests/COPYRIGHT")
        self.assertEqual(files, ["LICENSE"])

    def test_a_crate_without_a_text_gets_the_standard_ones(self) -> None:
        files = self.licence_files("(Unheard-Of OR MIT) AND OFL-1.1")
        self.assertEqual(files, ["MIT.txt", "OFL-1.1.txt"])

    def test_a_licence_without_any_text_is_refused(self) -> None:
        with self.assertRaisesRegex(MissingLicence, "sample 1.0.0"):
            self.licence_files("MIT AND Unheard-Of")

    def test_an_unknown_font_is_refused(self) -> None:
        with self.assertRaisesRegex(MissingLicence, "Sample.ttf"):
            self.licence_files("MIT", "LICENSE", "src/Sample.ttf")

    def test_each_systems_archive_is_complete(self) -> None:
        (self.folder / "site").mkdir()
        (self.folder / "site/index.html").write_text("a stand-in")
        site = Path(shutil.make_archive(str(self.folder / "site"), "zip", self.folder, "site"))
        for target, crate_of_its_own in [
            ("aarch64-apple-darwin", "objc2-metal"),
            ("x86_64-pc-windows-msvc", "clipboard-win"),
            ("x86_64-unknown-linux-gnu", "wayland-client"),
        ]:
            with self.subTest(target):
                system = SYSTEMS[target]
                stand_in = self.folder / "stand-in"
                stand_in.write_bytes(system.magic)
                archive = package(target, stand_in, site, self.folder)
                shutil.unpack_archive(archive, self.folder / target)
                [top] = (self.folder / target).iterdir()

                self.assertEqual((top / system.program).read_bytes(), system.magic)
                beside = "../Resources/web" if system == MACOS else "web"
                self.assertTrue(((top / system.program).parent / beside / "index.html").is_file())
                text = (top / "licences/third-party.txt").read_text(encoding="utf-8")
                for name in ["The font Inter", "Phosphor", "miniaudio", "bevy", crate_of_its_own]:
                    self.assertTrue(re.search(rf"^{name}\s", text, re.MULTILINE), name)
                if system == MACOS:
                    app = top / "Jumble Jab.app/Contents"
                    properties = plistlib.loads((app / "Info.plist").read_bytes())
                    self.assertTrue((app / "MacOS" / properties["CFBundleExecutable"]).is_file())
                    self.assertTrue((app / "Resources" / properties["CFBundleIconFile"]).is_file())
