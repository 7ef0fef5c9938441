"""The asks about the history: its pages, its changes, its exports and its imports."""

from collections.abc import Sequence
from itertools import islice

from htpy import Node

from referee.history import amending, imports
from referee.history.challenge import challenge_in
from referee.history.games import History
from referee.link_fields import Fields
from referee.seeds import given_player, given_seed
from referee.words.lines import Line
from referee.words.transfer import refused
from webapp import level_pages
from webapp.exchange import Ask, Host, Reply
from webapp.games import transfer
from webapp.games.amending import OTHER, SAME, TAPS, amended, answer_on_a_sender
from webapp.games.shelf import Shelf, found_in
from webapp.screens import whose
from webapp.screens.challenge import challenge_page
from webapp.screens.entry import entry_page
from webapp.screens.history import history_page

ACTS = ("import", "sender", *TAPS)
_ON_ITS_OWN_PAGE = ("correct", "prefer")
_MOST_QUESTIONS = 3  # at a time


class HistoryPages:
    def __init__(self, host: Host, shelf: Shelf) -> None:
        self.host, self.shelf = host, shelf

    def history(self, fields: Fields) -> Reply:
        return Reply(history_page(self.host, self.shelf.listed(), "all" in fields))

    def entry(self, name: str, report: Sequence[Line] = ()) -> Reply:
        history = self.shelf.listed()
        return Reply(entry_page(history, found_in(history, name), report))

    def challenge(self, ask: Ask, fields: Fields, report: Sequence[Line] = (), questions: Node = None) -> Reply:
        seed = given_seed(fields["only"]) if fields["only"].strip() else ""
        challenge = challenge_in(self.shelf.listed(), seed)
        if "get" in fields:
            return Reply(file=transfer.ranking_file(challenge, fields["get"]))
        site = self.host.public(ask.address)
        return Reply(challenge_page(challenge, seed, site, ask.paper, report, questions, level_pages.choices()))

    def export(self, fields: Fields) -> Reply:
        history = self.shelf.listed()
        if fields["export"] in ("all", "backup"):
            return Reply(file=transfer.all_exported(history, fields["export"] == "backup"))
        return Reply(file=transfer.exported(history, found_in(history, fields["export"])))

    def act(self, ask: Ask, fields: Fields) -> Reply:
        if "sender" in fields:
            answer_on_a_sender(self.shelf, self.shelf.listed(), fields)
            return self._after_an_import(ask, fields, self.shelf.listed())
        if "import" in fields:
            post = transfer.post_of(ask.uploads)
            if fields["import"] == "challenge":  # An organiser wants the members' games, and not their levels.
                post.levels.clear()
            return self._after_an_import(ask, fields, self.shelf.take_in(post).after)
        return self._amend(fields)

    def _amend(self, fields: Fields) -> Reply:
        if "me" in fields and fields["me"] not in (SAME, OTHER):
            history, name = self.shelf.listed(), given_player(fields["player"])
            if name and (old := amending.name_at_stake(history, name)):
                return Reply(history_page(self.host, history, False, (), whose.same_person(old, name)))
        done = [Line(amended(self.shelf, fields))]
        if tap := next((tap for tap in _ON_ITS_OWN_PAGE if tap in fields), None):
            return self.entry(fields[tap], done)
        return Reply(history_page(self.host, self.shelf.listed(), False, done))

    def _after_an_import(self, ask: Ask, fields: Fields, history: History) -> Reply:
        """An organiser is only asked about games that have no name, or that may be their own."""
        imported = self.shelf.last_import
        assert imported
        report, is_a_challenge = (
            [*imported.report(history), *refused(imported.refusals)],
            fields["import"] == "challenge",
        )
        asked = (
            sender
            for sender in imports.senders(imported, history)
            if sender.handle not in self.shelf.answered
            and (not is_a_challenge or sender.lacks_a_name or sender.is_likely_me)
        )
        way_back = [("import", fields["import"]), ("only", fields["only"])]
        questions = [whose.who_sent(sender, way_back) for sender in islice(asked, _MOST_QUESTIONS)]
        if is_a_challenge:
            return self.challenge(ask, fields, report, questions)
        return Reply(history_page(self.host, history, False, report, questions))
