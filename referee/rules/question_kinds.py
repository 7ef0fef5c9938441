"""The kinds of question that a game can ask. Scripts, saves and the page's `data-waiting` show these values."""

from enum import StrEnum


class QuestionKind(StrEnum):
    """The kind of question that a game or a screen is waiting to have answered."""

    # With real cards, a game asks about the stages of a round, and then about the lines of the scoring.
    SETUP = "setup"
    CARD = "card"
    WELCOME = "welcome"
    ACTIONS = "actions"
    END = "end"
    TRACK = "track"
    CHECKS = "checks"
    ANNEXES = "annexes"
    EXIT = "exit"
    BURIED = "buried"
    UNBURIED = "unburied"
    # A full game asks for actions too, and for a room for each arrival.
    ROOM = "room"
    # A move that is begun waits on one of these.
    PAYMENT = "payment"
    CONFIRM = "confirm"
    WHICH = "which"  # A question that a fix raises.
    # Only a screen's question has these.
    LIST = "list"
    TARGET = "target"
    FIX = "mend"
    OVER = "over"
