"""Games through a pseudo-terminal, read from an emulated screen."""

import os
import re
import signal

import pyte
import pytest

from tests.rules.test_worked_game import ANSWERS
from tests.tables import COMMAND

pexpect = pytest.importorskip("pexpect")


class Terminal:
    """Maurice running in a pseudo-terminal, with an emulated screen."""

    def __init__(self, *arguments, columns=80, **environment):
        environment = os.environ | {"TERM": "xterm"} | environment
        self.process = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *arguments], dimensions=(24, columns), env=environment)
        self.process.delaybeforesend = None
        self.screen = pyte.Screen(columns, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.read()

    def read(self):
        """Return the lines written since the last answer, without their colours."""
        self.process.expect(rb"> $")
        chunk = self.process.before + self.process.after
        self.raw += chunk
        self.stream.feed(chunk)
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", chunk.decode()).replace("\r", "").split("\n")[1:]

    def type(self, keys=""):
        self.process.send(keys + "\r")
        return self.read()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def status(self):
        self.process.expect(pexpect.EOF)
        self.process.close()
        return self.process.exitstatus


@pytest.mark.parametrize(("columns", "language"), [(80, "en"), (80, "fr"), (50, "fr")])
def test_every_screen_of_a_game_fits(columns, language):
    terminal = Terminal("play", "--seed", "42", "--lang", language, columns=columns)
    for press in range(64):
        written = terminal.type("yes" * (press == 63))  # The last one agrees to skip the count.
        assert len(written) <= 24
        assert max(map(len, written)) <= columns
        if columns == 80 and 1 <= press < 60 and press % 3:  # the welcome and the actions
            assert re.search(rf"── (Round|Tour) {press // 3 + 1} \w+ 20(.*\n)+╭─+ 1 ─", terminal.text)
    assert "194F" in terminal.text
    terminal.process.send("\r")
    assert terminal.status() == 0


@pytest.mark.parametrize("language", ["en", "fr"])
def test_both_inns_of_a_full_game_fit_one_screen(language):
    terminal, heights = Terminal("play", "--full", "--seed", "worked 11", "--lang", language), []
    for answer in ANSWERS[:-1]:
        written = terminal.type(answer)
        while written[-1].endswith(("no [1] > ", "non [1] > ", "[no] > ", "[non] > ")):
            written = terminal.type("yes")
        if any("╭" in line for line in written):
            heights.append(len(written))
            assert terminal.text.count("╭") == 8
    assert len(heights) == 59
    assert max(heights) <= 24


def colour_codes(terminal):
    return {code for codes in re.findall(rb"\x1b\[([0-9;]*)m", terminal.raw) for code in codes.split(b";")}


def test_colours_are_those_that_read_on_light_and_dark():
    terminal = Terminal("play", "--tutorial")
    for _ in range(8):
        terminal.type()
    assert {b"31", b"35"} <= colour_codes(terminal) <= {b"0", b"1", b"31", b"32", b"35", b"36"}


def test_no_color_keeps_the_cards_and_drops_the_colours():
    terminal = Terminal("play", "--full", NO_COLOR="1")
    assert "╭" in terminal.text
    assert not colour_codes(terminal)


def test_a_screen_reader_gets_sentences():
    terminal = Terminal("play", "--seed", "42", "--brief", "--screen-reader")
    assert "room 1, the 26F traveler, rank 3" in " ".join(terminal.type())
    assert not re.search("[─│╭]|--|\x1b.*m", terminal.raw.decode())


def test_a_console_without_utf_8_gets_ascii_cards():
    terminal = Terminal("play", "--brief", "--lang", "fr", PYTHONIOENCODING="ascii")
    terminal.type()
    assert terminal.raw.isascii()
    assert "+---- 1 -----+" in terminal.text


def test_the_prompt_has_history_and_line_editing():
    terminal = Terminal("play", "--brief")
    terminal.type()
    terminal.type("bry\x1b[D\x1b[Du")
    terminal.type("\x1b[A")
    assert "Buried: 2 of 7" in terminal.text


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_ctrl_c_and_ctrl_d_say_how_to_resume(key, status):
    terminal = Terminal("play")
    terminal.process.sendcontrol(key)
    assert terminal.status() == status
    assert b"maurice resume" in terminal.process.before


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_quiet_round_is_the_board_and_a_few_lines(language):
    terminal = Terminal("play", "--seed", "42", "--lang", language)
    for _ in range(22):
        terminal.type()
    written = [line for _ in range(3) for line in terminal.type()]
    assert re.match("── (Round|Tour) 8", written[1])
    # Three prompts, the heading, the kidnapping, the totals, and each side's end of the round.
    assert len([line for line in written if line and line[0] not in "╭│╰"]) == 8


def test_what_is_pasted_after_a_refused_line_is_dropped():
    terminal = Terminal("play", "--seed", "42", "--brief")
    terminal.type()
    assert "not understood" in " ".join(terminal.type("Dear Ann,\r\rThank you for the game.\r\rSee you soon.\r"))
    assert "Round 1 of 20" in " ".join(terminal.type("board"))


def test_the_prompt_and_its_line_are_drawn_again_after_ctrl_z():
    terminal = Terminal("play", "--seed", "42", "--brief")
    terminal.type()
    terminal.process.send("stab 2")
    terminal.process.expect(b"stab 2")
    terminal.process.kill(signal.SIGSTOP)
    terminal.process.kill(signal.SIGCONT)
    if getattr(pytest.importorskip("readline"), "backend", None) == "editline":
        terminal.process.expect(rb"\[Enter\] > $")  # That editor begins the line afresh.
        terminal.process.send("stab 2")
        terminal.process.expect(b"stab 2")
    else:
        terminal.process.expect(rb"\[Enter\] > stab 2")
    assert "in Maurice's room 1" in " ".join(terminal.type("\x7f1"))


def test_leaving_a_finished_game_takes_two_lines():
    terminal = Terminal("play", "--seed", "42", "--brief")
    terminal.type()
    terminal.type("arrested")
    terminal.process.send("\r")
    assert (terminal.status(), len(terminal.process.before.strip().splitlines())) == (0, 2)


def test_no_prompt_of_a_french_game_takes_45_columns():
    terminal = Terminal("play", "--follow", "--lang", "fr", "--house-rule", "travelers-only")
    answers = [
        "",
        "",
        "",
        "18",
        "8",
        "",
        "",
        "26",
        "12",
        "8",
        "poignarder 1",
        "",
        "",
        "12",
        "enterrer",
        "P8",
        "P8",
        "non",
    ]
    assert max(len(terminal.type(answer)[-1]) for answer in answers) < 45


def test_the_brief_style_is_remembered_for_the_next_game():
    first = Terminal("play")
    first.type("brief")
    first.process.send("quit\r")
    assert first.status() == 0
    assert "The style is brief, as in your last game" in Terminal("play").text
    assert "Setup 1 of 2" in Terminal("play", "--no-brief").text
