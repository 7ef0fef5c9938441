"""Drives the page without a browser: requests go straight to the app, and the HTML is read back."""

import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urlencode

from webapp.app import App
from webapp.exchange import PythonRuntime, Request


class Html(HTMLParser):
    """Parsed HTML: its tags, each as a dict of attributes, and its text."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html.encode().decode())  # as Markup, its text would be escaped again

    def handle_starttag(self, tag, attrs):
        self.tags.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [tag[attribute] for tag in self.tags if attribute in tag]

    @property
    def hidden(self):
        return [(tag["name"], tag["value"]) for tag in self.tags if tag.get("type") == "hidden"]


class Visitor:
    """A player who uses the page, and holds its last response and screen."""

    def __init__(self, language="en", on_a_site=False):
        self.app, self.language = App(PythonRuntime(in_browser=on_a_site)), language

    def ask(self, query, changes_state=False, uploads=()):
        """Send a request until its work is done, and return the response. Fail on an internal error."""
        query = query if isinstance(query, str) else urlencode(query)
        request = Request(query.lstrip("?"), changes_state, (self.language,), "https://inn.example/", uploads)
        self.response = self.app.answer(request)
        while self.response.again:
            self.response = self.app.answer(request)
        assert "fault of his own" not in self.response.notice + (
            self.response.screen.html if self.response.screen else ""
        )
        if self.response.screen:
            self.screen, self.page = self.response.screen, Html(self.response.screen.html)
        return self.response

    def start(self, link):
        self.ask(f"{link}&start=1", changes_state=True)
        return self

    def at(self, query):
        """Go to an address."""
        self.ask(query)
        return self

    def press(self, name, value=None, **typed):
        """Send the first form that has that button, as a browser would. None unticks a field."""
        forms = [[]]
        for tag in self.page.tags:
            forms[-1].append(tag) if tag["tag"] != "form" else forms.append([tag])

        def is_it(tag):
            return tag["tag"] == "button" and tag.get("name") == name and value in (None, tag["value"])

        form, button = next((form, tag) for form in forms for tag in form if is_it(tag))
        inputs = [tag for tag in form if tag["tag"] == "input" and "name" in tag and tag["name"] not in typed]
        sent = [tag for tag in inputs if tag.get("type") not in ("radio", "checkbox") or "checked" in tag]
        pairs = [(tag["name"], tag.get("value") or "") for tag in (*sent, button)]
        pairs += [pair for pair in typed.items() if pair[1] is not None]
        self.ask(
            pairs, changes_state=button.get("data-sends", button.get("formmethod", form[0].get("method"))) == "post"
        )
        return self

    def tap(self, *choices):
        for choice in choices:
            self.ask([*self.page.hidden, ("choice", choice)], changes_state=True)
        return self

    def compose(self, **fields):
        """Press the main button of a question whose answer is typed or ticked."""
        return self.ask(
            urlencode([*self.page.hidden, ("compose", "1"), *fields.items()], doseq=True), changes_state=True
        )

    def look(self, what):
        """Open a popup, and return its HTML."""
        return Html(self.ask([*self.page.hidden, ("look", what)]).popup)

    @property
    def shared(self):
        """The texts and links that the result screen offers to share."""
        links = [tag["value"] for tag in self.page.tags if "data-link" in tag]
        return [*map(unescape, re.findall("<textarea[^>]*>([^<]*)", str(self.screen.html))), *links]

    @property
    def picked(self):
        return {tag["name"]: tag["value"] for tag in self.page.tags if "checked" in tag}

    def follow(self, words):
        """Follow the first link with those words."""
        links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', str(self.screen.html))
        return self.at(next(unescape(address) for address, inside in links if words in unescape(inside)))

    @property
    def default(self):
        return next((tag.get("data-choice") for tag in self.page.tags if "data-default" in tag), None)

    @property
    def state(self):
        """The round, and what the game is waiting for."""
        main = self.page.tags[0]
        return int(main["data-round"]), main["data-waiting"]

    def until(self, waiting, round=None):
        """Press the main button until the game waits for that, in that round if one is given."""
        while self.state[1] != waiting or round not in (None, self.state[0]):
            assert self.state[1], "the game ended first"
            self.tap(self.default)
        return self
