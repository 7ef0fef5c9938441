"""The terminal's help on what can be typed, and its errors for a request that cannot be served."""

from referee import limits
from referee.errors import BadAnswerError, UserFacingError
from referee.locale import N_, _
from referee.rules.setup import Mode

_REAL_CARDS = (
    (N_("Enter"), N_("nothing happened: go on")),
    (N_("stab 2, s2"), N_("stab in his room 2; “stab” alone gives the cost")),
    (N_("bury, b"), N_("record a burial; also bury 18, bury peasant")),
    (N_("arrested, broke"), N_("you lost, to the police or to unpaid wages")),
    (N_("money 85"), N_("give your money, and see where you stand")),
    (N_("fix, fix 3"), N_("see and fix an earlier round")),
)
_HELP = {
    Mode.FOLLOW: (
        (N_("18, P12, monk"), N_("the card that you revealed; P is for an officer")),
        *_REAL_CARDS,
    ),
    Mode.FULL: (
        (N_("Enter"), N_("accept what is in brackets")),
        (N_("2, all"), N_("a room for this traveler; the proposed rooms for all")),
        (N_("bribe monk"), N_("also bribe 2, bribe peasants, kill 3, stab 4")),
        (N_("build monk"), N_("also bury count under barn")),
        (N_("... with baron"), N_("name the accomplices who pay")),
        (N_("pass, launder 20F"), N_("do nothing; turn francs into checks")),
        (N_("moves, hint"), N_("list what you can do; ask for advice")),
    ),
}
_EVERYWHERE = (
    (N_("undo, redo"), N_("also undo 3, undo round")),
    (N_("board, cards"), N_("show the position; Maurice's cards so far")),
    (N_("forecast"), N_("the scores to expect")),
    (N_("rules stab"), N_("look up a rule or a card; or end a question with ?")),
    (N_("brief, reminders"), N_("change the style")),
    (N_("save FILE"), N_("copy the game to a file")),
    (N_("quit"), N_("leave; the game is saved after every answer")),
    (N_("abandon"), N_("leave it for good, neither won nor lost")),
)


def commands_help(mode: Mode) -> list[tuple[str, str]]:
    """Return each thing that can be typed in a game, with what it does."""
    return [(_(typed), _(effect)) for typed, effect in (*_HELP.get(mode, _REAL_CARDS), *_EVERYWHERE)]


def type_help_tip() -> str:
    return _("Type help at any prompt.")


def help_outside_a_game_text() -> str:
    return _("Enter takes the answer in brackets, if any. You can also type undo, rules or quit.")


def what_to_play_next_tip(title: str, has_a_rematch: bool) -> str:
    """Say what to type, once a game is over, to play the one that `title` names."""
    text = _("{title}. Type new game to play it.").format(title=title)
    return f"{text} " + _("Type rematch for this deal again.") if has_a_rematch else text


def no_rematch_error() -> BadAnswerError:
    return BadAnswerError(_("This game cannot be dealt again. Type new game for another."))


def how_to_stab_tip() -> str:
    return _("To stab, add the room, like “stab 2”.")


def how_to_tell_more(money: bool, top: bool) -> list[str]:
    """Return the tips for giving a forecast what it lacks: the player's `money`, or the back of his `top` card."""
    tips = [_("Give your money, like “money 85”, to see where you stand.")] if money else []
    if top:
        tips.append(_("Add the value on the back of his next card, like “top 18”."))
    return tips


def no_forecast_error() -> BadAnswerError:
    return BadAnswerError(_("A forecast needs a game under way. For a whole level, run “maurice odds”."))


def no_hint_error() -> BadAnswerError:
    return BadAnswerError(_("A hint needs a game under way in which the referee sees your cards: “play --full”."))


def endless_line_error() -> UserFacingError:
    message = _("The input has a line of over {size} MB, so it is not a list of answers. Give one answer a line.")
    return UserFacingError(message.format(size=limits.ENDLESS_LINE // 10**6))


def unknown_code_page_error() -> UserFacingError:
    message = _(
        "An answer is not in UTF-8, and its letters cannot be read with certainty. Save the answers as UTF-8; in "
        "cmd, first type “chcp 65001”."
    )
    return UserFacingError(message)
