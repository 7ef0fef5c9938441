"""Buttons and fields. Every one belongs to a form, which static/page.js sends."""

from collections.abc import Iterable

from htpy import Element, Node, button, div, fieldset, input, label, legend, small, span

from referee.links.writing import Pairs
from referee.locale import _
from referee.table.questions import MORE, Choice
from referee.words.text import capital


def hidden(pairs: Pairs) -> Node:
    """Render a hidden field for each name and value."""
    return [input(type="hidden", name=name, value=value) for name, value in pairs]


def choice_element(id: str, classes: str = "", key: str | None = None) -> Element:
    """Return an empty button that plays a choice. `key` presses it from a keyboard."""
    return button(class_=classes, name="choice", value=id, data_choice=id, aria_keyshortcuts=key)


def choice_button(choice: Choice, classes: str = "plain", key: str | None = None) -> Node:
    """Render the button that plays a choice, with its label."""
    return choice_element(choice.id, classes, key)[capital(choice.label), "…" if choice.id.endswith(MORE) else None]


def action_button(sent: str, choice: str, title: str, note: str, classes: str) -> Node:
    """Render a button with a note under its title. It is known as `choice`, and plays the choice that is `sent`."""
    words = span(".words")[span[capital(title)], small[note]]
    return button(class_=f"action {classes}", name="choice", value=sent, data_choice=choice)[words]


def popup_button(what: str, classes: str = "", key: str | None = None, leads_to: str | None = None) -> Element:
    """Return an empty button that opens a popup. `leads_to` is the choice that the popup will offer."""
    return button(
        class_=classes,
        name="look",
        value=what,
        formmethod="get",
        aria_haspopup="dialog",
        aria_keyshortcuts=key,
        data_choice=leads_to and leads_to + MORE,
    )


def send_button(name: str, value: str, classes: str = "plain", changes_state: bool = False) -> Element:
    """Return an empty button that sends its form with one field changed. It is no submit button, so Enter skips it."""
    return button(class_=classes, type="button", name=name, value=value, data_sends="post" if changes_state else "get")


def main_button(name: str, value: str, choice: str | None = None) -> Element:
    """Return the screen's red button, still empty, which Enter presses."""
    return button(".main", name=name, value=value, data_choice=choice or value, data_default=True)


def group(title: str, options: Node, classes: str = "") -> Node:
    """Render options as a fieldset with a title."""
    return fieldset[legend[title], div(class_=["options", classes])[options]]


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
    """Render a radio button or a checkbox as a tile. static/preferences.js picks a `remembered` one again."""
    words = span(".words")[span(".title")[title], note and small[note]]
    field = input(type=type, name=name, value=value, checked=checked, data_remembered=remembered)
    return label(".option")[field, picture, words]


def radios(
    name: str, title: str, labels: dict[str, str], picked: str, classes: str = "pairs", remembered: bool = False
) -> Node:
    """Render a titled group of radio buttons, from their labels by value."""
    tiles = [
        option("radio", name, value, text, value == picked, remembered=remembered) for value, text in labels.items()
    ]
    return group(title, tiles, classes)


def paper_field(papers: Iterable[str], picked: str) -> Node:
    return radios("paper", _("Paper"), {paper: paper.capitalize() for paper in papers}, picked, remembered=True)


def remembered_margin() -> Node:
    """Return a hidden field that static/preferences.js fills with the margin that the print form was last given."""
    return input(type="hidden", name="margin", value="", data_remembered=True)


def number_field(name: str, title: str, value: int | str | None) -> Node:
    return label(".field")[span[title], input(name=name, value=value, inputmode="numeric", autocomplete="off")]


def exact_text(name: str, value: str, type: str = "text", placeholder: str | None = None) -> Node:
    """Render a text field that a phone's keyboard will not capitalise, correct, or give curly apostrophes."""
    no_corrections = {"autocapitalize": "none", "autocorrect": "off", "autocomplete": "off", "spellcheck": "false"}
    return input(no_corrections, type=type, name=name, value=value, placeholder=placeholder)
