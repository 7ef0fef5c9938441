"""Refuses mistyped options that click would take for something else, such as `-stacked` for the seed `tacked`."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

import click

from referee.locale import _
from referee.words.names import level_words
from referee.words.text import fold, printable

# A word processor or a chat turns two hyphens into one of these.
_TYPOGRAPHIC = re.compile(r"-?[‐-―−﹘－][-‐-―−﹘－]?")

OptionsByFlag = dict[str, click.Option]  # An option is there under each of its spellings.


def refuse_typos(command: click.Command, ctx: click.Context, args: Sequence[str]) -> None:
    """Raise click's UsageError, with the likely meaning, if an option is mistyped or given twice with two values."""
    first: dict[click.Option, str] = {}
    for option, value in _given_options(
        _options_by_flag(command, ctx), ctx, iter(args), isinstance(command, click.Group)
    ):
        if not option.multiple and first.setdefault(option, value) != value:
            ctx.fail(given_twice_message(option.opts[0], first[option], value))


def given_twice_message(flag: str, one: str, other: str) -> str:
    """Return the error message for an option that is given two different values."""
    message = _("{option} is given twice, as “{one}” and as “{other}”. Keep one.")
    return message.format(option=flag, one=_excerpt(one), other=_excerpt(other))


def _options_by_flag(command: click.Command, ctx: click.Context) -> OptionsByFlag:
    options = (param for param in command.get_params(ctx) if isinstance(param, click.Option))
    return {flag: option for option in options for flag in (*option.opts, *option.secondary_opts)}


def _given_options(
    options: OptionsByFlag, ctx: click.Context, words: Iterator[str], is_group: bool
) -> Iterator[tuple[click.Option, str]]:
    """Yield each option on the command line with its value, and fail on a mistyped one.

    What click refuses by itself is passed over.
    """
    for word in words:
        if meant := _with_right_dashes(word, options):
            ctx.fail(_did_you_mean(word, meant, options))
        if word == "--" or (is_group and not word.startswith("-")):
            return
        flag, value = _flag_and_value(word)
        if not (option := options.get(flag)):
            _refuse_a_misplaced_option(word, options, ctx, is_group)
            continue
        if option.is_flag:
            yield option, flag if flag in option.secondary_opts else option.opts[0]
            continue
        if value is None:
            if (value := next(words, None)) is None:
                return
            _refuse_an_option_for_a_value(option, value, options, ctx)
        elif not word.startswith("--"):
            _refuse_a_word_for_a_value(option, word, ctx)
        if not value and isinstance(option.type, click.Path):  # A script's empty variable would mean this folder.
            ctx.fail(_("{option} is empty. Give it a path, or leave it out.").format(option=flag))
        yield option, value


def _flag_and_value(word: str) -> tuple[str, str | None]:
    """Split a word such as `--seed=42` or `-s42` into its flag and its value, which is None if none is joined."""
    if not word.startswith("--"):
        return word[:2], word[2:] or None
    flag, sign, value = word.partition("=")
    return flag, value if sign else None


def _with_right_dashes(word: str, options: OptionsByFlag) -> str | None:
    """Return an option that was typed with the wrong dash as it should have been typed, or None for other words."""
    if dash := _TYPOGRAPHIC.match(word):
        name, sign, value = word[dash.end() :].partition("=")
        flag = f"-{name}" if f"-{name}" in options else _long_option_like(name, options)
    elif re.match(r"-[^-]", word):
        name, sign, value = word[1:].partition("=")
        flag = f"-{name}" if sign and f"-{name}" in options else _long_option_like(name, options)
    else:
        return None
    if flag and not sign and (glued := re.fullmatch(rf"{flag.lstrip('-')}([0-9].*)", name)):
        value = glued[1]
    return flag and f"{flag} {value}".strip()


def _long_option_like(name: str, options: OptionsByFlag) -> str | None:
    """Return the long option that a name most resembles, or None if none is close."""
    if len(name) < 3:
        return None
    flag, known = f"--{name[:40].lower()}", [flag for flag in options if flag.startswith("--")]
    begun = [other for other in known if other.startswith(flag) or flag.startswith(other)]
    return next(iter(get_close_matches(flag, begun, 1, 0) or get_close_matches(flag, known, 1, 0.85)), None)


def _did_you_mean(word: str, meant: str, options: OptionsByFlag) -> str:
    """Return the error message that suggests the option `meant` for a mistyped word."""
    message = _("“{word}” is not an option. Did you mean {option}?").format(word=_excerpt(word), option=_excerpt(meant))
    is_a_guess = f"-{word.lower()}" not in options and " " not in meant
    if is_a_guess and word[:2] in options and not options[word[:2]].is_flag:
        message += " " + _space_advice(word)
    return message


def _refuse_a_misplaced_option(word: str, options: OptionsByFlag, ctx: click.Context, is_group: bool) -> None:
    """Fail on a level typed as an option, or on an option put before its command.

    click refuses these too, but its guess at their meaning would be wrong.
    """
    if word.startswith("-") and "--difficulty" in options and fold(word) in level_words():
        ctx.fail(_did_you_mean(word, f"--difficulty {fold(word)}", options))
    if is_group and not _long_option_like(word.lstrip("-"), options):
        message = (
            _("There is no option “{word}” here.") + " " + _("An option goes after its command, as in “play --full”.")
        )
        ctx.fail(message.format(word=_excerpt(word)))


def _refuse_an_option_for_a_value(option: click.Option, value: str, options: OptionsByFlag, ctx: click.Context) -> None:
    """Fail if what follows an option looks like another option rather than its value."""
    if value in options or re.match(r"--([a-zA-Z]|$)", value) or _with_right_dashes(value, options):
        message = _("{option} needs a value before “{value}”. If that is its value, write {option}={value}.")
        ctx.fail(message.format(option=option.opts[0], value=_excerpt(value)))


def _refuse_a_word_for_a_value(option: click.Option, word: str, ctx: click.Context) -> None:
    """Fail on a word like `-show`, which click would read as `-s how`.

    A level may be joined to its option, since no wrong one is accepted.
    """
    if option.name != "difficulty" and re.fullmatch(r"-[^\W\d]{2}([^\W\d]|-)+(=.*)?", word):
        ctx.fail(_("There is no option “{word}” here.").format(word=_excerpt(word)) + " " + _space_advice(word))


def _space_advice(word: str) -> str:
    """Return the advice to put a space between a short flag and its value."""
    message = _("If you meant a value for {flag}, put a space before it: “{flag} {value}”.")
    return message.format(flag=word[:2], value=_excerpt(word[2:]))


def _excerpt(text: str) -> str:
    """Return the start of a typed text, made safe to quote in a message."""
    return printable(text[:80])
