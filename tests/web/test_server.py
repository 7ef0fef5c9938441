"""`maurice web` as a process, on loopback alone."""

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from referee.storage.history import saved_games
from tests.systems import unix_only
from tests.tables import COMMAND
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
def address():
    with serving() as server:
        yield server.address


def test_its_first_line_is_an_address_that_answers_on_loopback_alone(address):
    page = get(address, Accept_Language="fr-FR,fr;q=0.9")
    assert (urlsplit(address).hostname, page.status, "Nouvelle partie" in page.text) == ("127.0.0.1", 200, True)
    policy = page.headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy, "frame-ancestors 'none'" in policy) == (
        True,
        False,
        True,
    )
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", urlsplit(address).port))


def test_a_foreign_or_malformed_request_starts_no_game(address):
    port = urlsplit(address).port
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
    assert saved_games()[0] == []
    assert get(address + "ask", "POST", START, Origin=address.rstrip("/"), **JSON).status == 200
    assert len(saved_games()[0]) == 1


def test_no_path_reaches_a_file_that_is_not_the_pages(address):
    for path in (
        "scripts/../app.py",
        "scripts/%2e%2e/%2e%2e/pyproject.toml",
        "scripts/..%5capp.py",
        "static/page.js",
        "phone.svg",
    ):
        assert get(address + path).status == 404
    assert get(address + "scripts/page.js").headers.get_content_type() == "text/javascript"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address ready")
def test_on_a_lan_every_request_needs_the_secret_of_the_qr_code():
    with serving([sys.executable, "-c", ON_A_LAN], ["--port", "0", "--lan"], stderr=subprocess.PIPE) as server:
        _advice, phone, *code = (server.process.stderr.readline().strip("\n") for _line in range(12))
        bare, secret = phone.split("?")
        assert (phone, "█" in code[-1]) == (server.address.replace("127.0.0.1", "127.0.0.2"), True)
        for path in ("", "?key=", "?key=wrong", "?key=%C3%A9", "phone.svg", "scripts/page.js"):
            assert get(bare + path).status == 403
        assert get(server.address.split("?")[0]).status == get(bare + "ask", "POST", START, **JSON).status == 403
        welcome = get(f"{phone}&seed=1")
        cookie = welcome.headers["Set-Cookie"]
        assert (welcome.status, welcome.headers["Location"], "HttpOnly" in cookie) == (303, "/?seed=1", True)
        started = get(bare + "ask", "POST", START, Cookie=cookie.split(";")[0], **JSON)
        assert (started.status, secret.removeprefix("key=") in started.text) == (200, False)
        assert get(bare + "phone.svg", Cookie=cookie.split(";")[0]).status == 200


def test_a_computer_on_no_network_has_no_lan_address(monkeypatch):
    def unreachable(_socket, _address):
        raise OSError(101, "Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", unreachable)
    assert listening.lan_address() is None


def test_a_port_that_is_taken_is_named_with_the_way_out(maurice):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = maurice("web", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.exit_code, "another program uses it" in result.stderr, "--port 0" in result.stderr) == (
        1,
        True,
        True,
    )


@unix_only
def test_ctrl_c_stops_it_quietly():
    with serving(COMMAND, ["--port", "0", "--lang", "fr"], stderr=subprocess.PIPE) as server:
        assert "Nouvelle partie" in get(server.address).text
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(10), "Traceback" in server.process.stderr.read()) == (130, False)
