#!/usr/bin/env python3
"""Runs two servers behind nginx with TLS, as docs/online.md says, and plays through it.

Everything stays on loopback. Needs nginx, openssl, and the `websockets` package for the example.
Usage: scripts/check-online.py FREEFIGHT
"""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from real_window import wait_until

ROOT = Path(__file__).resolve().parent.parent
MANUAL = (ROOT / "docs/online.md").read_text(encoding="utf-8")
PATIENCE_SECONDS = 120
# The rest of a configuration, for a user who may write only in the scratch folder.
NGINX = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{ access_log off; client_body_temp_path tmp; proxy_temp_path tmp;
fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp; {} }}"""


@contextmanager
def running(*command: object, trusts: bool = True) -> Iterator[subprocess.Popen[str]]:
    environment = os.environ | {"FREEFIGHT_HOME": "home", "no_proxy": "*"}
    if trusts:
        environment["SSL_CERT_FILE"] = "certificate.pem"
    words = [str(word) for word in command]
    errors = None if trusts else subprocess.STDOUT
    with subprocess.Popen(
        words, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def first_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().strip()


def last_line(process: subprocess.Popen[str]) -> str:
    assert process.wait(PATIENCE_SECONDS) == 0 and process.stdout
    return process.stdout.read().splitlines()[-1]


def make_certificate() -> None:
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
        " -keyout key.pem -out certificate.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_site(freefight: Path, stack: ExitStack) -> str:
    """Returns its address. Only the manual's ports and paths are changed."""
    [configuration] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
    for line, listen, prefix in re.findall(
        r"^freefight (serve --listen (\S+) --prefix (\w+).*)", MANUAL, re.MULTILINE
    ):
        words = shlex.split(line.replace(listen, "127.0.0.1:0"))
        server = stack.enter_context(running(freefight, *words, "--data", prefix))
        configuration = configuration.replace(listen, first_line(server).split("/")[2])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    configuration = configuration.replace("listen 443", f"listen 127.0.0.1:{port}")
    configuration = re.sub(r"/etc/\S+\.pem", "certificate.pem", configuration)
    configuration = re.sub(r"/etc/\S+\.key", "key.pem", configuration)
    Path("nginx.conf").write_text(NGINX.format(configuration))
    nginx = shutil.which("nginx") or "/usr/sbin/nginx"
    stack.enter_context(running(nginx, "-p", Path.cwd(), "-c", "nginx.conf", "-e", "stderr"))
    wait_until("nginx", lambda: is_listening(port))
    return f"https://127.0.0.1:{port}"


def check_links_reach_their_servers(freefight: Path, site: str) -> None:
    prefixes = set()
    for rules in ["league", "classic", "original", "championship"]:
        with running(freefight, "join", site, "--json", "--a", "simple", "--rules", rules) as a:
            link = json.loads(first_line(a))["link"]
            code = link.removeprefix(f"{site}/#room=")
            assert [path.parent.name for path in Path().glob(f"?/{code}.json")] == [code[0]]
            prefixes.add(code[0])
            with running(freefight, "join", link, "--json", "--a", "improved") as b:
                results = sorted(json.loads(last_line(bot))["result"] for bot in (a, b))
        assert results in (["loss", "win"], ["draw", "draw"]), results
    assert prefixes == {"A", "B"}, prefixes
    print("test links_reach_their_servers_through_tls ... ok")


def check_example(freefight: Path, site: str) -> None:
    example = (sys.executable, ROOT / "examples/online_bot.py")
    with running(*example, site) as a, running(*example, first_line(a)) as b:
        assert last_line(a).split()[1:] == last_line(b).split()[1:] != []
    match = ("--rules", "classic", "--draft", "--best-of-three")
    with running(freefight, "join", site, "--json", "--a", "simple", *match) as a:
        link = json.loads(first_line(a))["link"]
        with running(*example, link) as b:
            assert " after " in last_line(b) and json.loads(last_line(a))["battles"] >= 2
    print("test the_example_client_plays ... ok")


def check_strange_certificate(freefight: Path, site: str) -> None:
    with running(freefight, "--lang", "en", "join", site, "--a", "simple", trusts=False) as a:
        assert "No secure connection" in first_line(a) and a.wait(PATIENCE_SECONDS) == 1
    print("test a_strange_certificate_is_refused ... ok")


def main(freefight: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        os.chdir(scratch)
        make_certificate()
        site = start_site(freefight, stack)
        check_links_reach_their_servers(freefight, site)
        check_example(freefight, site)
        check_strange_certificate(freefight, site)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
