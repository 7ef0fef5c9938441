"""Buttons and fields. Every one belongs to a form, which static/page.js sends."""

from collections.abc import Iterable

from htpy import Element, Node, button, div, fieldset, input, label, legend, small, span

from referee.links.writing import Pairs
from referee.locale import _
from referee.table.questions import MORE, Choice
from referee.words.text import capital


def hidden(pairs: Pairs) -> Node:
    return [input(type="hidden", name=name, value=value) for name, value in pairs]


def chooser(id: str, kind: str = "", key: str | None = None) -> Element:
    """The button that plays a choice. `key` presses it from a keyboard."""
    return button(class_=kind, name="choice", value=id, data_choice=id, aria_keyshortcuts=key)


def choice_button(choice: Choice, kind: str = "plain", key: str | None = None) -> Node:
    return chooser(choice.id, kind, key)[capital(choice.label), "…" if choice.id.endswith(MORE) else None]


def action_button(sent: str, choice: str, title: str, note: str, kind: str) -> Node:
    """Draw a button with a note under its title. It is known as `choice`, and plays the choice that is `sent`."""
    words = span(".words")[span[capital(title)], small[note]]
    return button(class_=f"action {kind}", name="choice", value=sent, data_choice=choice)[words]


def popup_button(what: str, kind: str = "", key: str | None = None, leads_to: str | None = None) -> Element:
    """The button that opens a popup, and changes nothing. `leads_to` is the choice that the popup will offer."""
    return button(
        class_=kind,
        name="look",
        value=what,
        formmethod="get",
        aria_haspopup="dialog",
        aria_keyshortcuts=key,
        data_choice=leads_to and leads_to + MORE,
    )


def sender(name: str, value: str, kind: str = "plain", acts: bool = False) -> Element:
    """The button that sends its form with one field changed. It is no submit button, so Enter does not press it."""
    return button(class_=kind, type="button", name=name, value=value, data_sends="post" if acts else "get")


def main_button(name: str, value: str, choice: str | None = None) -> Element:
    """What Enter presses."""
    return button(".main", name=name, value=value, data_choice=choice or value, data_default=True)


def group(title: str, options: Node, kind: str = "") -> Node:
    return fieldset[legend[title], div(class_=["options", kind])[options]]


def option(
    type: str,
    name: str,
    value: str,
    title: str,
    checked: bool = False,
    note: str = "",
    picture: Node = None,
    remembered: bool = False,
) -> Node:
    """A radio button or a checkbox, as a tile. static/memory.js picks a `remembered` one again."""
    words = span(".words")[span(".title")[title], note and small[note]]
    field = input(type=type, name=name, value=value, checked=checked, data_remembered=remembered)
    return label(".option")[field, picture, words]


def radios(
    name: str, title: str, labels: dict[str, str], picked: str, kind: str = "pairs", remembered: bool = False
) -> Node:
    tiles = [
        option("radio", name, value, text, value == picked, remembered=remembered) for value, text in labels.items()
    ]
    return group(title, tiles, kind)


def paper_field(papers: Iterable[str], picked: str) -> Node:
    return radios("paper", _("Paper"), {paper: paper.capitalize() for paper in papers}, picked, remembered=True)


def remembered_margin() -> Node:
    """Return a hidden field that static/memory.js fills with the margin that the print form was last given."""
    return input(type="hidden", name="margin", value="", data_remembered=True)


def number_field(name: str, title: str, value: int | str | None) -> Node:
    return label(".field")[span[title], input(name=name, value=value, inputmode="numeric", autocomplete="off")]


def exact_text(name: str, value: str, type: str = "text", placeholder: str | None = None) -> Node:
    """A phone's keyboard would capitalise it, and curl its apostrophes."""
    untouched = {"autocapitalize": "none", "autocorrect": "off", "autocomplete": "off", "spellcheck": "false"}
    return input(untouched, type=type, name=name, value=value, placeholder=placeholder)
