"""The rules in our own words, topic by topic, for `rules` at the prompt and for the printed leaflet."""

from collections.abc import Collection
from typing import NamedTuple

from referee.locale import N_, _
from referee.rules import constants
from referee.rules.cards import PEASANT, VALUES
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.words.in_force import CLAUSES
from referee.words.text import and_list

_FIGURES = {name.lower(): figure for name, figure in vars(constants).items() if name.isupper()}


class RulebookTopic(NamedTuple):
    """A section of the rules or a word of the glossary, with its English text and the numbers of its rulings."""

    id: str
    source_title: str
    source_text: str
    rulings: tuple[int, ...] = ()

    @property
    def title(self) -> str:
        return _(self.source_title)

    def text(self, rules: Rules) -> str:
        """Return the translated text, as the house rules leave it."""
        return _(self.source_text).format(**_template_fields(rules))


_TOPICS = (
    RulebookTopic(
        "goal",
        N_("Winning and losing"),
        N_(
            "You win if you end with more money than Maurice and have buried as many corpses as the level asks. "
            "You lose at once if the police find an unburied corpse in your inn, or if you cannot pay a wage. "
            "A corpse still unburied at the end loses too."
        ),
        (5, 6),
    ),
    RulebookTopic(
        "setup",
        N_("Setup"),
        N_(
            "Draw Maurice's police and travelers as the level says. One traveler goes face up in his room 1. "
            "Split the others into equal piles, shuffle one officer into each, and stack them: that is his deck. "
            "The other travelers are your Entrance. You start on "
            "{starting_francs}F with no check, one key of your own and three white ones, the Barn and "
            "{peasants_in_hand} peasants in hand; {peasants_in_bistro} more sit in the bistro."
        ),
        (7, 11, 14),
    ),
    RulebookTopic(
        "welcome",
        N_("Welcome travelers"),
        N_(
            "Maurice's travelers move one room to the right, and the top card of his deck takes room 1. "
            "Then draw {rooms} travelers from the Entrance, one at a time, and give each an empty room of yours."
        ),
        (1, 8),
    ),
    RulebookTopic(
        "cellar",
        N_("Maurice's cellar"),
        N_(
            "When a traveler arrives and all of Maurice's rooms are taken, the traveler in room {rooms} is kidnapped "
            "and goes face down into his cellar. At the end of the round the captive leaves it, for the tunnel or for "
            "the police station. The Abbot's Cellar is an annex, and has nothing to do with it."
        ),
        (1, 2),
    ),
    RulebookTopic(
        "tunnel",
        N_("The tunnel"),
        N_(
            "With no police in Maurice's rooms, his captive is sold to the smuggler and goes to the tunnel. "
            "Maurice's score is the sum of the values there."
        ),
        (2, 10),
    ),
    RulebookTopic(
        "arrest",
        N_("The police station"),
        N_(
            "With a captive in his cellar and an officer in any of his rooms, Maurice is caught: both cards go to "
            "the police station and score nothing. The officer's room stays empty, so the next arrival only fills "
            "the gap and nobody is kidnapped."
        ),
        (1, 3),
    ),
    RulebookTopic(
        "actions",
        N_("Actions"),
        N_(
            "Take {actions} actions, or the same one twice: bribe, build, kill, bury, stab or pass. The first four "
            "cost as many accomplices as the target's rank. Those whose aptitude is that action come back to your "
            "hand; the others go to the Exit, and peasants to the bistro. You may decline a discount, but never pay "
            "more than the rank."
        ),
        (12,),
    ),
    RulebookTopic(
        "bribe",
        N_("Bribe"),
        N_(
            "Take into your hand one traveler from your rooms, or else up to {peasants_per_bribe} peasants from the "
            "bistro. Merchants played to bribe come back."
        ),
        (15,),
    ),
    RulebookTopic(
        "build",
        N_("Build"),
        N_(
            "Turn a card in your hand into its annex, which works at once. The card cannot pay for itself, and police "
            "and peasants have no annex. Artisans played to build come back."
        ),
        (12, 17),
    ),
    RulebookTopic(
        "kill",
        N_("Kill"),
        N_(
            "A traveler in your rooms, or a peasant in the bistro, becomes an unburied corpse. A killed peasant never "
            "returns. Police played to kill come back."
        ),
    ),
    RulebookTopic(
        "bury",
        N_("Bury"),
        N_(
            "Put a corpse under an annex and gain its value. An annex holds as many corpses as its rank, and the Barn "
            "holds one. Religious cards played to bury come back."
        ),
        (6,),
    ),
    RulebookTopic(
        "stab",
        N_("The stab"),
        N_(
            "Kill a traveler in one of Maurice's rooms. {stab_price} {stab_action} The corpse is yours, and must be "
            "buried like any other."
        ),
        (4, 1, 16),
    ),
    RulebookTopic(
        "pass",
        N_("Pass or launder"),
        N_(
            "Do nothing, or launder: move your marker back by tens, and take a {check}F check for each ten. Checks "
            "are never cashed. {end_of_the_track}"
        ),
        (13,),
    ),
    RulebookTopic(
        "investigation",
        N_("Police investigation"),
        N_(
            "Maurice's captive goes to the tunnel or to the police station; if his cellar is empty, nothing "
            "happens to him. Then, with an officer in one of your rooms and a corpse unburied, you lose. Police "
            "only investigate the inn that they sleep in."
        ),
        (3,),
    ),
    RulebookTopic(
        "leave",
        N_("Travelers leave"),
        N_(
            "Gain {rent}F for each occupied room with your key, then send the travelers in your rooms to the Exit. "
            "Maurice earns nothing, and his travelers stay."
        ),
        (9,),
    ),
    RulebookTopic(
        "wages",
        N_("Wages"),
        N_("Pay {wage}F for each card in your hand. If the track cannot pay, you lose, whatever checks you hold."),
        (9,),
    ),
    RulebookTopic(
        "count",
        N_("Scoring"),
        N_(
            "The round in which Maurice's last card is revealed is the last; play it through its wages. Then, with "
            "your last travelers in the Exit, the annexes that pay at the end do so. You score your track and {check}F "
            "a check; Maurice scores the values in the tunnel."
        ),
        (10, 13, 5, 18),
    ),
)
TOPICS = {topic.id: topic for topic in _TOPICS}

# This project's decisions where the published rules are silent: R1 is the first.
_RULINGS = (
    N_(
        "When Maurice's travelers move right, only those to the left of his first empty room move. The others stay "
        "where they are."
    ),
    N_("Maurice can kidnap an officer. In the cellar it arrests nobody, and in the tunnel it scores its value."),
    N_("Of two officers in Maurice's rooms, only the one in the higher-numbered room makes the arrest."),
    N_(
        "{stab_price} {stab_action} No annex changes it. Any rank can be stabbed, officers too, but the cellar is out "
        "of reach."
    ),
    N_("With enough burials, equal money is a draw. Too few burials is a loss, whatever the money."),
    "{buried_peasants}",
    N_("Cards are removed from your Entrance, unseen, until it holds a multiple of four."),
    N_(
        "When you must draw from an empty Entrance, shuffle the Exit into a new one; with both empty, rooms stay "
        "empty. Only Maurice's deck ends the game. A late reshuffle empties the Exit that some annexes count."
    ),
    N_("Rent comes before wages. Ending on exactly 0F is safe, and each Distillery spares one wage."),
    N_("The last round's captive is dealt with as usual. Travelers still in Maurice's rooms score nothing."),
    N_(
        "A custom level has one pile per officer, or a single pile with no police. Sizes differ by one at most, "
        "with the larger piles on top."
    ),
    N_(
        "Discounts add up, and a cost never goes below 0. A Workshop does not discount its own building. With several "
        "targets, add their ranks and take the discount once."
    ),
    "{end_bonuses}",
    N_("{backs} The captive in the cellar was seen, and stays known."),
    N_("One bribe takes travelers or peasants, never both, even with a Store and a Brewery."),
    N_("With the free stab, you may stab before, between or after your two actions."),
    N_(
        "You choose which white key a Room replaces, and it earns in that very round. Room Service is only paid by "
        "travelers who arrive later. With no key or room left to take, the annex is still built."
    ),
    N_("Police in your rooms in the last round investigate as usual: a corpse then loses to them, before any scoring."),
    N_("With a Chapel, every accomplice played to bury comes back: you may not discard one instead."),
)
_HEADINGS = {
    N_("The shift"): (1,),
    N_("Police at Maurice's"): (3, 2),
    N_("The stab"): (4, 16),
    N_("Your Entrance"): (7, 8),
    N_("Card backs"): (14,),
    N_("Annexes"): (12, 15, 17, 19),
    N_("Rent and wages"): (9,),
    N_("The last round"): (10, 13, 18),
    N_("Winning"): (5, 6),
    N_("Your own level"): (11,),
}


def rulings(rules: Rules = DEFAULT_RULES) -> dict[int, str]:
    """Return the text of each ruling by its number, as the house rules leave it."""
    facts = _template_fields(rules)
    return {number: _(text).format(**facts) for number, text in enumerate(_RULINGS, 1)}


def rulings_under_headings(numbers: Collection[int], rules: Rules) -> list[tuple[str, str]]:
    """Group some rulings under headings, as pairs of a heading and a paragraph.

    This is for a page that has only some of them, where their numbers would look like gaps.
    """
    texts = rulings(rules)
    chosen = {heading: [texts[n] for n in under if n in numbers] for heading, under in _HEADINGS.items()}
    return [(_(heading), " ".join(sentences)) for heading, sentences in chosen.items() if sentences]


def _template_fields(rules: Rules) -> dict[str, object]:
    """Return the figures and the sentences that fill the fields of a topic or a ruling."""
    worths = {"values": and_list(VALUES), "peasant_value": PEASANT.value}
    return _FIGURES | worths | {clause.__name__: clause(rules) for clause in CLAUSES}
