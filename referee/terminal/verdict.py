"""The final count, the verdict, and the line to share."""

import os
import re
import shlex

from referee.locale import N_, _, ngettext
from referee.rules.figures import CHECK
from referee.rules.levels import LEVELS, Level
from referee.rules.scoring import END_ANNEXES, Count, Outcome, Reason, Result
from referee.table.count_sheet import CountSheet
from referee.table.journal import Position
from referee.table.setup import Mode
from referee.terminal.board import values
from referee.terminal.screen import Screen
from referee.words.names import annex_name, the_annex, type_plural
from referee.words.text import or_list, printable

_LOSSES = {
    Reason.POLICE: N_("You lose: the police found an unburied corpse in your inn."),
    Reason.WAGES: N_("You lose: you could not pay your accomplices' wages."),
    Reason.UNBURIED: N_("You lose: a corpse is still unburied at the end."),
    Reason.BURIALS: N_("You lose: the level asks for {goal} buried, and you have {buried}."),
    Reason.MONEY: N_("You lose: Maurice has {maurice}F to your {money}F."),
}
_QUESTIONS = {
    "track": N_("Francs on your track"),
    "checks": N_("Number of 10F checks"),
    "annexes": N_("Annexes that pay at the end"),
    "buried": N_("Corpses buried"),
    "unburied": N_("Corpses left unburied"),
}


def count_question(sheet: CountSheet) -> str:
    annex = sheet.counted_annex
    if annex and annex.type:
        return _("For {annex}, {cards} in the Exit").format(annex=the_annex(annex), cards=type_plural(annex.type))
    return _(_QUESTIONS[sheet.question or "track"])


def end_annexes_advice() -> str:
    return _("Name those that you have built, if any: {annexes}.").format(annexes=or_list(map(annex_name, END_ANNEXES)))


def show_count(screen: Screen, count: Count) -> None:
    checks = ngettext("{n} check", "{n} checks", count.checks).format(n=count.checks)
    lines = [(_("Track"), count.track), (checks, count.checks * CHECK)]
    lines += [(annex_name(annex), francs) for annex, francs in count.bonuses]
    lines += [(_("Lost to the 40F stop"), -count.wasted)] if count.wasted else []
    for label, francs in [*lines, (_("Your total"), count.total)]:
        screen.line(f"  {label:<28}{francs:>5}F")


def verdict_text(result: Result, count: Count | None, maurice: int, buried: int, goal: int) -> str:
    sentence = _(_LOSSES[result.reason])
    if result.outcome is Outcome.WIN:
        sentence = _("You win, with {money}F to Maurice's {maurice}F and {buried} buried for a goal of {goal}!")
    elif result.outcome is Outcome.DRAW:
        sentence = _("A draw: you and Maurice both have {money}F, and you have buried enough.")
    return sentence.format(money=count and count.total, maurice=maurice, buried=buried, goal=goal)


def show_verdict(screen: Screen, position: Position) -> None:
    result, score, goal = position.result, position.maurice.score, position.setup.level.burials
    screen.heading(_("The verdict"))
    if position.money:
        show_count(screen, position.money)
    text = _("Maurice scores {score}F: {cards}.") if score else _("Maurice has {score}F.")
    screen.say(text.format(score=score, cards=values(position.maurice.tunnel)))
    if result is None:
        text = _("No count, so no result. A win takes more than {score}F, at least {goal} buried and none unburied.")
        screen.say(text.format(score=score, goal=goal), "strong")
    else:
        text = verdict_text(result, position.money, score, position.buried, goal)
        screen.say(text, "alarm" if result.outcome is Outcome.LOSS else "good")
    if not position.setup.tutorial:
        screen.say(_("Share this line, and a friend gets the same deal:"))
        screen.line("  " + share_line(position))


def share_line(position: Position) -> str:
    setup = position.setup
    if setup.seed is None:
        return f'maurice trace --order "{values(position.revealed)}"'
    words = ["maurice play", *["--full"] * (setup.mode is Mode.FULL), level_flags(setup.level)]
    words += [f"--house-rule {rule}" for rule in sorted(setup.house_rules)]
    return " ".join([*words, f"--seed {quoted(setup.seed)}"])


def level_flags(level: Level) -> str:
    if LEVELS.get(level.name) == level:
        return f"--difficulty {level.name}"
    return f"--police {level.police} --values {','.join(map(str, level.values))} --burials {level.burials}"


def quoted(text: str) -> str:
    """One word for a shell: for every shell when that can be done, else for bash and zsh."""
    if re.fullmatch(r"[\w./:+-]+", text) or (os.name == "nt" and re.fullmatch(r"[\w.\\:-]+", text)):
        return text
    if printable(text) != text:
        return "$'" + "".join(f"\\x{byte:02x}" for byte in text.encode(errors="surrogateescape")) + "'"
    return shlex.quote(text) if re.search(r'["$`!]' if os.name == "nt" else r'["$`!\\]', text) else f'"{text}"'
