"""The questions about names: who played an imported file, what a change of my name means, and whether to merge."""

from htpy import Node, a, button, div, form, input, label, p, span

from referee.history import History, ImportPlan, ImportSource
from referee.links.writing import Pairs
from referee.locale import _
from referee.words import history as words
from referee.words import transfer
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.links import ME, SOMEONE_ELSE, WHO
from webapp.parts.controls import group, hidden, main_button
from webapp.parts.frame import long_screen
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.players import PlayerPickerOptions, name_field, player_field

CORRECTION, HANDOVER = "correction", "handover"


def who_played(plan: ImportPlan, source: ImportSource, proposed: str | None, state: Pairs) -> HtmlScreen:
    """Ask who played one imported file. `state` goes back with the answer, and names the import and the file."""
    if proposed not in (None, *plan.other_players) and not (source.sender or source.folder_name):
        proposed = ""  # The file's name is one that Maurice made up, so a real one must be typed.
    about, players = (
        plan.question(source),
        PlayerPickerOptions(plan.owner, plan.other_players, proposed, asks_my_name=False),
    )
    body = form(method="post")[
        hidden(state),
        div(".found")[paragraphs(about)],
        player_field(players, transfer.who_played_question(), source.sender and plan.unused_name(source.sender)),
        div(".dock")[main_button("answer", "1", "import")[_("Import these games")]],
    ]
    origin = dict(state)
    address = links.page("challenge", only=origin["only"]) if origin["import"] == "challenge" else links.page("history")
    return long_screen("who-is-who", _("Import"), body, f"{address}&importing=1", address, joined_text(about))


def name_change(history: History, name: str | None) -> HtmlScreen:
    """Ask whether my new name is a correction or a new owner, and whether the games under that name are mine."""
    old, questions = history.owner.name or "", []
    if history.could_be_a_handover(name):
        answers = {CORRECTION: words.name_correction_label(name), HANDOVER: words.handover_label(old)}
        questions.append(_question(words.name_change_question(old), "change", answers))
    if name and (theirs := history.games_of_another(name)):
        answers = {ME: _("Yes, that is me"), SOMEONE_ELSE: _("No, someone else")}
        question = _question(words.are_they_yours_question(name, len(theirs)), WHO, answers)
        field = name_field(history.unused_name(name), span[words.namesake_prompt()], "namesake")
        questions.append(div(".who.namesake")[question, field])
    dock = div(".dock")[main_button("me", "1", "save")[_("Save")]]
    body = form(method="post")[hidden([("player", name or "")]), questions, dock]
    return long_screen("who-is-who", _("Your name"), body, links.page("history"), links.page("history"))


def same_player(history: History, old: str, new: str) -> HtmlScreen:
    """Ask before a new name joins two players' games, since that can only be undone game by game."""
    way_back = links.page("history", player=old)
    answers = [
        button(".plain.danger", name="merge", value="1")[_("Yes, put their games together")],
        a(".plain", href=way_back)[_("No, choose another name")],
    ]
    fields = hidden([("rename", old), ("player", new), (WHO, SOMEONE_ELSE)])
    question = p[words.same_player_question(old, new, len(history.games_of(new)))]
    return long_screen(
        "who-is-who", _("Players"), form(method="post")[fields, question, div(".choices")[answers]], way_back, way_back
    )


def _question(title: str, field: str, answers: dict[str, str]) -> Node:
    """Draw a question that must be answered, with no answer proposed."""
    tiles = [
        label(".option")[input(type="radio", name=field, value=value, required=True), span(".words")[text]]
        for value, text in answers.items()
    ]
    return group(title, tiles, "sentences")
