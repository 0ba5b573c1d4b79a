"""Makes up the zip that Moodle would export for a class of 30, with work as students hand it in."""

import io
import json
import tarfile
import unicodedata
import zipfile
from dataclasses import dataclass
from pathlib import Path

Files = dict[str, str | bytes]

EXAMPLES = Path(__file__).parent.parent / "examples"
GOOD = (EXAMPLES / "bot.py").read_text()
NODE = (EXAMPLES / "bot.js").read_text()
JAVA = """
import java.io.*;
import java.util.regex.*;

public class Bot {
    public static void main(String[] arguments) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in));
        var id = Pattern.compile("\\"id\\":(\\\\d+)");
        for (String line; (line = input.readLine()) != null; ) {
            var ask = id.matcher(line);
            if (ask.find()) {
                var choice = line.contains("team-order") ? "[1,2,3,4,5,6]" : "\\"trainer\\"";
                System.out.println("{\\"id\\":" + ask.group(1) + ",\\"choice\\":" + choice + "}");
            }
        }
    }
}
"""
MODULE = 'import { createRequire } from "module"; const require = createRequire(import.meta.url);'
HTML = "<img src=x onerror=alert(1)>"
LEAK = "held.append(b'x' * ({} << 20))"
PYTHON = """
import json, os, random, sys, time
{before}
for line in sys.stdin:
    ask = json.loads(line)
    if ask["ask"] == "start":
        random.seed(ask["seed"])
    elif "id" in ask:
        view, legal = ask["view"], ask.get("legal", [[1, 2, 3, 4, 5, 6]])
        choice = {choice}
        {each}
        print(json.dumps({{"id": ask["id"], "choice": choice, "reason": "{reason}"}}), flush=True)
{after}
"""


def python(
    choice: str = "random.choice(legal)",
    before: str = "",
    each: str = "pass",
    after: str = "",
    reason: str = "my secret plan",
) -> str:
    """A bot that runs `each` at every ask, between `before` and `after`."""
    return PYTHON.format(choice=choice, before=before, each=each, after=after, reason=reason)


def zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


@dataclass
class Student:
    name: str
    files: Files
    absent: str = ""
    """Part of the reason why the entry shouldn't play."""


def students() -> list[Student]:
    simple = python('"trainer-power" if "trainer-power" in legal else legal[0]')
    think = "end = time.process_time() + 0.004\n        while time.process_time() < end: pass"
    library = "def pick(legal): return legal[-1]"
    copy = "import shutil; shutil.copy2('bot.py', os.environ['TMPDIR'])"
    save = "time.sleep(1.5); open('weights.bin', 'wb').write(bytes(22_000_000))"
    snoop = "open('../../../results.jsonl')"
    return [
        Student("Tidy", {"bot.py": GOOD}),
        Student("Copy of Tidy", {"bot-1.py": GOOD.replace("\n", "\r\n"), "report.pdf": "%PDF"}),
        Student("Node", {"bot.js": NODE}),
        Student("Node Module", {"bot.mjs": MODULE + NODE.replace("legal[0]", "legal.at(-1)")}),
        Student("Java", {"Bot.java": JAVA}),
        Student(
            "Java Packed", {"work.zip": zipped({"src/Main.java": JAVA.replace("Bot", "Main")})}
        ),
        Student("Zoé", {"main.py": python("legal[len(legal) // 2]")}),
        Student("Beside Its Zip", {"work/bot.py": python(reason="1"), "work.zip": zipped({})}),
        Student("Source Folder", {"src/bot.py": python(reason="2"), "report.docx": "PK"}),
        Student(
            "Zip In Zip", {"a.zip": zipped({"b/c.zip": zipped({"bot.py": python(reason="3")})})}
        ),
        Student("Tar", {"work.tar.gz": tarred({"./work/my_bot.py": python(reason="4")})}),
        Student("Windows Lines", {"run.sh": "python3 a.py\r\n", "a.py": python(reason="5")}),
        Student(
            "Windows Path",
            {"bot.json": json.dumps({"command": "python src\\go.py"}), "src/go.py": simple},
        ),
        Student(
            "Library", {"main.py": python("pick(legal)", "from bot import pick"), "bot.py": library}
        ),
        Student("=SUM(A1) <b>&amp;", {"bot.py": python(each=f"assert view['turn'] < 7, {HTML!r}")}),
        Student("Long " * 14 + "Name", {"bot.py": python(reason="6")}),
        Student("Thinker", {"bot.py": python(each=think)}),
        Student("Learner", {"bot.py": python(before=copy, after=save)}),
        Student("Slow Leak", {"bot.py": python(before="held = []", each=LEAK.format(2))}),
        Student("Chatty", {"bot.py": python(each="print(view, file=sys.stderr)")}),
        Student(
            "Fast Leak", {"bot.py": python(before="held = []", each=LEAK.format(300))}, "memory"
        ),
        Student("Endless", {"bot.py": python(each="while view['turn'] == 2: pass")}, "out of time"),
        Student(
            "No Module", {"bot.py": python(before="import jumble")}, "No module named 'jumble'"
        ),
        Student("Snoop", {"bot.py": python(before=snoop)}, "Permission denied"),
        Student("Rar", {"work.rar": "Rar!"}, "work.rar"),
        Student("Seven", {"work.7z": "7z"}, "work.7z"),
        Student("Notebook", {"bot.ipynb": "{}"}, "bot.ipynb"),
        Student("Two Tries", {"one/bot.py": GOOD, "two/bot.py": simple}, "one/bot.py, two/bot.py"),
        Student("Cut Short", {"work.zip": zipped({"bot.py": GOOD})[:200]}, "can't be opened"),
        Student("Way Out", {"work.zip": zipped({"../../bot.py": GOOD})}, "leads out of its folder"),
    ]


def export(path: Path) -> None:
    """Every student also has an online text, under a name whose accents are written apart."""
    files: Files = {}
    for number, student in enumerate(students(), 7001):
        for name, content in student.files.items():
            files[f"{student.name}_{number}_assignsubmission_file_/{name}"] = content
        twin = unicodedata.normalize("NFD", student.name)
        files[f"{twin}_{number}_assignsubmission_onlinetext_/onlinetext.html"] = "<p>Here it is</p>"
    path.write_bytes(zipped(files))
