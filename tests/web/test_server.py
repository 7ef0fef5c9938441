"""`maurice web` as a process, on loopback alone."""

import json
import os
import signal
import socket
import subprocess
import sys
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from referee.history import load_history, short_hash
from referee.storage.folders import data_folder
from tests.systems import unix_only
from tests.tables import COMMAND
from tests.web import hosts
from tests.web.hosts import get, serving
from webapp.server import listening
from webapp.server.routes import LARGEST_REQUEST

START = json.dumps({"query": "seed=42&start=1", "acts": True, "languages": [], "address": ""})
JSON = {"Content_Type": "application/json"}
# Another loopback address plays the part of the Wi-Fi's.
ON_A_LAN = """
import referee.cli, webapp.server.listening
webapp.server.listening.lan_address = lambda: "127.0.0.2"
referee.cli.main()
"""


@pytest.fixture
def server():
    with serving() as server:
        yield server


def cookie_of(address):
    return get(address).headers["Set-Cookie"].split(";")[0]


def test_its_first_line_is_an_address_that_answers_on_loopback_alone(server):
    address = server.printed
    page = get(address, Accept_Language="fr-FR,fr;q=0.9")
    assert urlsplit(address).hostname == "127.0.0.1"
    assert page.status == 200
    assert "Nouvelle partie" in page.text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "frame-ancestors 'none'" in policy
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", urlsplit(address).port))


def test_a_foreign_or_malformed_request_starts_no_game(server):
    address, port = server.address, urlsplit(server.address).port
    get = partial(hosts.get, Cookie=cookie_of(server.printed))
    for status, body, headers in [
        (403, START, {**JSON, "Host": f"inn.example:{port}"}),
        (403, START, {**JSON, "Host": f"127.0.0.1.inn.example:{port}"}),
        (403, START, {**JSON, "Origin": "https://inn.example"}),
        (403, START, {**JSON, "Origin": "null"}),
        (403, START, {**JSON, "Origin": f"http://127.0.0.1:{port + 1}"}),
        (415, START, {"Content_Type": "text/plain"}),
        (413, START + " " * 70_000, JSON),
        (413, None, {**JSON, "Content_Length": str(LARGEST_REQUEST + 1)}),
        *(
            (400, body, JSON)
            for body in ("{", "[]", "[" * 30_000, START.replace("[]", "[1]"), START[:-1] + ', "files": [1]}')
        ),
    ]:
        assert get(address + "ask", "POST", body, **headers).status == status, (body and body[:80], headers)
    assert get(address, Host="inn.example").status == 403
    assert get(address + "?seed=42&start=1").status == 200
    assert load_history().games == []
    assert get(address + "ask", "POST", START, Origin=address.rstrip("/"), **JSON).status == 200
    assert len(load_history().games) == 1


def test_no_path_reaches_a_file_that_is_not_the_pages(server):
    address, get = server.address, partial(hosts.get, Cookie=cookie_of(server.printed))
    for path in (
        "scripts/../app.py",
        "scripts/%2e%2e/%2e%2e/pyproject.toml",
        "scripts/..%5capp.py",
        "static/page.js",
        "phone.svg",
    ):
        assert get(address + path).status == 404
    assert get(address + "scripts/page.js").headers.get_content_type() == "text/javascript"


def test_without_the_key_no_game_is_read_or_changed(maurice, server):
    maurice("play", "--seed", "private", input="")
    (game,) = load_history().games
    abandon = START.replace("seed=42&start=1", f"abandon={short_hash(game.id)}")
    name = cookie_of(server.printed).partition("=")[0]
    for query, cookie in (("", ""), ("?key=", ""), ("?key=None", ""), ("?key=%C3%A9", f"{name}="), ("", f"{name}=x")):
        answers = [get(server.address + path + query, Cookie=cookie) for path in ("", "scripts/page.js", "nothing")]
        answers += [
            get(server.address + path + query, "POST", abandon, Cookie=cookie, **JSON) for path in ("ask", "import")
        ]
        assert {(answer.status, "private" in answer.text, answer.headers["Set-Cookie"]) for answer in answers} == {
            (403, False, None)
        }
    assert load_history().games == [game]
    get(server.address + "ask", "POST", abandon, Cookie=cookie_of(server.printed), **JSON)
    assert load_history().games[0].abandoned


def test_the_key_lasts_and_is_for_its_owners_eyes_only(server, monkeypatch, tmp_path):
    file = data_folder() / "key.txt"
    modes = [file.stat().st_mode & 0o777]
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    file.chmod(0o644)
    with serving() as again:
        modes.append(file.stat().st_mode & 0o777)
    monkeypatch.setenv("MAURICE_HOME", str(tmp_path))
    (tmp_path / "key.txt").write_bytes(bytes(35))
    with serving() as another:
        assert again.key == server.key != another.key
    assert modes == [0o600, 0o600] or sys.platform == "win32"
    assert server.key.removeprefix("key=") not in get(server.printed).text


def test_a_data_folder_that_cannot_keep_the_key_still_needs_one(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MAURICE_HOME", str(tmp_path / "file" / "home"))
    with serving(stderr=subprocess.PIPE) as server:
        assert "A bookmark will only work until" in server.process.stderr.readline()
        assert (get(server.address).status, get(server.printed).status) == (403, 200)


@pytest.fixture
def opened(tmp_path):
    """Start a server, and yield what the browser that it started was given: an `address` and an `environment`."""
    note = "import json, os, sys; print(json.dumps([sys.argv[1], dict(os.environ)]))"
    environment = os.environ | {"BROWSER": f"{sys.executable} -c '{note}' %s", "LANGUAGE": "de_DE:de"}
    with subprocess.Popen([*COMMAND, "web", "--port", "0"], stdout=subprocess.PIPE, text=True, env=environment) as web:
        try:
            printed, (address, environment) = web.stdout.readline().strip(), json.loads(web.stdout.readline())
            yield SimpleNamespace(printed=printed, address=address, environment=environment)
        finally:
            web.kill()


@unix_only
def test_the_browser_gets_the_users_environment_and_an_address_that_works_once(opened):
    first, second, key = get(opened.address), get(opened.address), urlsplit(opened.printed).query
    assert opened.environment["LANGUAGE"] == "de_DE:de"
    assert key not in opened.address
    assert (first.headers["Location"], second.status) == (f"/?{key}", 403)


@pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="they act as another account, which needs root"
)
def test_another_account_cannot_use_the_browsers_address_first(opened):
    os.seteuid(65534)
    try:
        refused = get(opened.address).status
    finally:
        os.seteuid(0)
    assert (refused, get(opened.address).status) == (403, 303)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address ready")
def test_on_a_lan_every_request_needs_the_secret_of_the_qr_code():
    on_a_lan = partial(serving, [sys.executable, "-c", ON_A_LAN], ["--port", "0", "--lan"], stderr=subprocess.PIPE)
    with serving() as lasting, on_a_lan() as earlier, on_a_lan() as server:
        _advice, phone, *code = (server.process.stderr.readline().strip("\n") for _line in range(12))
        bare, secret = phone.split("?")
        assert phone == server.printed.replace("127.0.0.1", "127.0.0.2")
        assert "█" in code[-1]
        for path in (
            "",
            "?key=",
            "?key=wrong",
            "?key=%C3%A9",
            f"?{earlier.key}",
            f"?{lasting.key}",
            "phone.svg",
            "scripts/page.js",
        ):
            assert get(bare + path).status == 403
        assert get(f"{server.address}?{lasting.key}").status == 200
        assert get(server.address).status == get(bare + "ask", "POST", START, **JSON).status == 403
        welcome = get(f"{phone}&seed=1")
        cookie = welcome.headers["Set-Cookie"]
        assert welcome.status == 303
        assert welcome.headers["Location"] == "/?seed=1"
        assert "HttpOnly" in cookie
        started = get(bare + "ask", "POST", START, Cookie=cookie.split(";")[0], **JSON)
        assert started.status == 200
        assert secret.removeprefix("key=") not in started.text
        assert get(bare + "phone.svg", Cookie=cookie.split(";")[0]).status == 200


def test_a_computer_on_no_network_has_no_lan_address(monkeypatch):
    def unreachable(_socket, _address):
        raise OSError(101, "Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", unreachable)
    assert listening.lan_address() is None


def test_a_port_that_is_taken_is_named_with_the_way_out(maurice):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = maurice("web", "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "another program uses it" in result.stderr
    assert "--port 0" in result.stderr


@unix_only
def test_ctrl_c_stops_it_quietly():
    with serving(COMMAND, ["--port", "0", "--lang", "fr"], stderr=subprocess.PIPE) as server:
        assert "Nouvelle partie" in get(server.printed).text
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 130
        assert "Traceback" not in server.process.stderr.read()
