"""The words of the game, each with a short answer for someone who meets it for the first time."""

from referee.locale import N_
from referee.words.rulebook import RulebookTopic

_WORDS = (
    RulebookTopic(
        "rank",
        N_("Rank"),
        N_(
            "A card's rank is its number from 0 to 3. It is how many accomplices it takes to bribe, kill, bury or "
            "build that card. The ranks are worth {values}F in turn, and a peasant {peasant_value}F."
        ),
    ),
    RulebookTopic(
        "aptitude",
        N_("Aptitude"),
        N_(
            "An aptitude is the action that a card is good at: played to pay for that action, it comes back to your "
            "hand. Artisans build, merchants bribe, religious cards bury and police kill. Nobles and peasants have "
            "none."
        ),
    ),
    RulebookTopic(
        "symbols",
        N_("Symbols"),
        N_(
            "A card's symbol is its aptitude: the trowel builds, the banknotes bribe, the coffin buries and the pistol "
            "kills. The number from 0 to 3 is its rank, and the larger one is its value in francs."
        ),
    ),
    RulebookTopic(
        "traveler",
        N_("Traveler"),
        N_(
            "Every card but the peasants is a traveler. One who sleeps in your rooms can be bribed or killed, and "
            "otherwise leaves at the end of the round. One who sleeps in Maurice's can only be stabbed."
        ),
    ),
    RulebookTopic(
        "accomplice",
        N_("Accomplice"),
        N_("An accomplice is a card in your hand. You get one by bribing, and play it to pay for an action."),
    ),
    RulebookTopic(
        "hand",
        N_("Your hand"),
        N_(
            "Your hand may hold any number of cards, but each costs {wage}F in wages every round. You may not discard "
            "at will: a card only leaves when you pay with it or build it."
        ),
    ),
    RulebookTopic(
        "key",
        N_("Keys"),
        N_(
            "A key of your colour earns {rent}F if a traveler is still in its room at the end of the round. A white "
            "key earns nothing. You start with one of your own, and building a Room gives you another."
        ),
    ),
    RulebookTopic(
        "entrance",
        N_("The Entrance"),
        N_("The Entrance is your deck, face down. You draw {rooms} travelers from it each round."),
        (7, 8),
    ),
    RulebookTopic(
        "exit",
        N_("The Exit"),
        N_(
            "The Exit is your discard pile. Travelers who leave go there, and so do the accomplices that you spend, "
            "except peasants. Some annexes count its cards at the end."
        ),
        (8,),
    ),
    RulebookTopic(
        "bistro",
        N_("The bistro"),
        N_(
            "The bistro is where the peasants wait. One action bribes up to {peasants_per_bribe} of them, for nothing, "
            "and they go back there once spent."
        ),
    ),
    RulebookTopic(
        "annex",
        N_("Annex"),
        N_(
            "An annex is a card that you have built from your hand. It has an effect, and holds as many corpses as its "
            "rank. A corpse stays there for good, so once your annexes are full, build another."
        ),
    ),
    RulebookTopic(
        "corpse",
        N_("Corpse"),
        N_(
            "A corpse is a card that you have killed or stabbed. It pays nothing until it is buried, and until then "
            "the police must not sleep in your rooms."
        ),
    ),
    RulebookTopic(
        "money",
        N_("Earning money"),
        N_(
            "Most of your money comes from burying corpses: each pays its card's value. Each room with your key also "
            "earns {rent}F if it is occupied at the end of a round. Some annexes pay when built, or at the end of "
            "the game."
        ),
    ),
    RulebookTopic(
        "check",
        N_("Checks"),
        N_(
            "A check is worth {check}F at the scoring. You get checks by laundering money from the track. They "
            "are never cashed, so they cannot pay wages."
        ),
    ),
    RulebookTopic(
        "track",
        N_("The track"),
        N_("The marker on the track shows the francs that you can spend. {end_of_the_track}"),
        (13,),
    ),
    RulebookTopic(
        "maurice",
        N_("Maurice"),
        N_(
            "Maurice is the innkeeper's son, and makes no choices. A traveler comes to his rooms each round. When they "
            "are full, he kidnaps the last one and sells them through the tunnel, which is his only income."
        ),
    ),
    RulebookTopic(
        "forecast",
        N_("Forecast"),
        N_("The forecast gives the scores that you and Maurice are likely to end with, from the cards seen so far."),
    ),
    RulebookTopic(
        "daily",
        N_("Deal of the day"),
        N_("The deal of the day has today's date as its seed, so everyone who plays it meets the same Maurice."),
    ),
    RulebookTopic(
        "seed",
        N_("Seed"),
        N_("A seed is any word or number. With a level, it fixes the deal, so that a friend can play the same one."),
    ),
)
WORDS = {word.id: word for word in _WORDS}
