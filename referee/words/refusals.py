"""The sentence for each reason that the rules give for a refusal."""

from collections.abc import Mapping
from typing import Any

from referee.locale import N_, _, ngettext
from referee.rules.annexes import ANNEXES, Effect, EffectKind
from referee.rules.aptitudes import Action
from referee.words.board import up_to_round_text
from referee.words.in_force import one_of_each
from referee.words.names import action_name, guest_name, role_name, the_annex, the_role, type_name
from referee.words.text import and_list, capital, or_list, printable

_SENTENCES = {
    "seed-empty": N_("The seed is empty. Give any word or number, or leave --seed out to have one made up."),
    "seed-long": N_("The seed is too long. Give one of {most} characters at most."),
    "seed-not-text": N_("The seed is not valid text. Type it again, with plain letters and digits."),
    "player-long": N_("That name is too long. Give one of {most} characters at most."),
    "deck-code": N_("“{text}” is not the code of a deck. Check it with your friend."),
    "level-values": N_("A level needs four counts, for 8F, 12F, 18F and 26F, not {given}. Write them like 4,5,6,4."),
    "level-police": N_(
        "Maurice cannot take {wanted} officers: the game has {most}. Set the number of officers between 0 and {most}."
    ),
    "level-value": N_(
        "Maurice cannot take {wanted} cards worth {value}F: the game has {most}. "
        "Set the number worth {value}F between 0 and {most}."
    ),
    "level-few": N_(
        "Maurice needs at least {least} travelers, one for room 1 and one for each pile, and this level gives him "
        "{travelers}. Give him more travelers, or fewer officers."
    ),
    "level-many": N_(
        "This level leaves {left} cards for the player, who needs at least {least}. Give Maurice fewer travelers or "
        "officers."
    ),
    "level-burials": N_("Nobody can bury {wanted} corpses. Set the number to bury between 0 and {most}."),
    "order-short": N_('An order needs room 1\'s card and at least one more, like "18 8 P12 26".'),
    "stab-round": N_("There is no round {round} to stab in. Choose a round from 1 to {rounds}."),
    "story-round": N_("This game has no round {round}: it only goes {so_far}."),
    "no-such-room": N_("There is no room {room}. Choose a room from 1 to 4."),
    "stab-empty": N_("Maurice's room {room} is empty, so there is nobody to stab. Occupied rooms: {occupied}."),
    "stab-lacks": N_("A stab takes one card of each aptitude, and your hand lacks: {types}."),
    "stab-payment": N_("A stab is paid with {price}."),
    "stab-too-many": N_("No action is left for another stab in this round."),
    "doubt-no-police": N_("This level gives Maurice no police."),
    "doubt-police-first": N_("The card that starts in room 1 is never an officer."),
    "doubt-second-officer": N_("The pile of rounds {first} to {last} holds one officer, and this would make two."),
    "doubt-no-officer": N_("This card ends the pile of rounds {first} to {last}, whose officer has not come."),
    "doubt-police-value": N_("The game has {most} officers worth {value}F, and they have all come."),
    "doubt-value": N_("That is one {value}F traveler too many: this level gives Maurice {most}."),
    "fix-round": N_("You have given no card for round {round}."),
    "fix-nothing": N_("There is no such thing to fix in round {round}."),
    "fix-too-many-cards": N_("Maurice has only {cards} cards. First remove the one that was entered twice."),
    "fix-only-card": N_("That is the only card that you have given. Change it, or undo it."),
    "fix-too-many-stabs": N_("Without that card, a stab would have no action to go with. Remove that stab first."),
    "police-first": N_("A corpse that you stabbed is unburied, so a question about the police comes before that card."),
    "no-card-left": N_("This is the last round. If Maurice still has a card, an earlier one was entered twice."),
    "join-nothing": N_("Give all of Maurice's cards so far, from the one that began in room 1."),
    "join-few": N_(
        "A list holds all of Maurice's cards, from the first, and you have given {given} already. To go on, give "
        "one card at a time."
    ),
    "join-differs": N_(
        "A list holds all of Maurice's cards, from the first, and card {nth} was {card}. If that was wrong, fix its "
        "round. To go on, give one card at a time."
    ),
    "fix-corpse": N_("That corpse had not been stabbed by round {round}. Choose a later round."),
    "join-many": N_("Maurice has {most} cards in all, and that is {given}. Check the list."),
    "join-doubt": N_("Card {nth} of those, {card}, does not fit. {why} Check it, or give only the cards before it."),
    "total-fewer": N_("{buried} burials are recorded already. To have fewer, fix the round that has a wrong one."),
    "track-limit": N_("The track stops at {most}F. Give the marker alone: checks are counted apart."),
    "count-too-high": N_("{number} is more than a game can hold: {most} at most. Count again."),
    "too-many-checks": N_("No game holds {number} checks. Give how many you have, and not their worth."),
    "game-over": N_("The game is over."),
    "already-over": N_("That game is over, so it cannot be abandoned. The history can leave it out of the records."),
    "not-begun": N_("The game cannot be lost before its first round. Finish the setup first."),
    "too-many-moves": N_(
        "Past {most} moves, a game takes no more of that kind. Play on to its end, or take some back."
    ),
    "nothing-to-undo": N_("There is nothing to undo."),
    "nothing-to-redo": N_("There is nothing to redo."),
    "round-over": N_("The round is over, and the next one has not been dealt."),
    "not-now": N_("“{text}” cannot be played at this point of the game."),
    "notation": N_("“{text}” is not a move. Moves are written like “kill 2 with monk peasant”."),
    "place-first": N_("{The_role} is at the door: choose a room first."),
    "nobody-to-place": N_("Nobody is waiting for a room. Take an action."),
    "room-taken": N_("{The_role} already has room {room}. Choose an empty room."),
    "room-empty": N_("Your room {room} is empty. Choose a room with a traveler in it."),
    "no-action-left": N_("Your actions are used up: take your free stab, or pass."),
    "launder": N_("That would launder {checks}0F, and your track holds {track}F. Each check takes 10F."),
    "not-in-hand": N_("Your hand is short of this card: {role} (you can play {held})."),
    "no-annex": N_("{The_role} has no annex to build."),
    "pays-for-itself": N_("{The_role} cannot pay for its own annex. Choose other accomplices."),
    "build-room": N_("Choose one of these rooms for {the_annex}: {rooms}."),
    "build-no-room": N_("There is no room to choose for {the_annex}. Leave the room out."),
    "no-such-corpse": N_("You are short of this unburied corpse: {role} (you have {held})."),
    "annex-full": N_("There is no free grave under {the_annex}. Choose another annex, or build one."),
    "annex-not-owned": N_("You have not built {the_annex}. Choose one of your annexes."),
    "no-grave": N_("You have too few free graves. Build an annex of rank 1 or more first."),
    "travelers-or-peasants": N_("One action takes travelers or peasants, not both."),
    "too-many-peasants": N_("Too many peasants: this action takes {most} at most."),
    "bistro": N_("The bistro has too few peasants: {there}."),
    "no-target": N_("Say whom to {action}."),
    "one-target": N_("You can only {action} one at a time, until you build {allowing}."),
    "cannot-afford": N_("{Doing} takes {accomplices}, and you hold {held}."),
    "underpaid": N_("{Doing} takes {accomplices}, and you offer {offered}."),
    "overpaid": N_("{Doing} takes no more accomplices than the rank: {most}, and you offer {offered}."),
}
_DOING = {
    Action.BRIBE: N_("Bribing {whom}"),
    Action.BUILD: N_("Building {whom}"),
    Action.KILL: N_("Killing {whom}"),
    Action.BURY: N_("Burying {whom}"),
}


def explain_refusal(reason: str, facts: Mapping[str, Any]) -> str:
    """Return the message for a `RuleError`'s reason code, filled in with its facts."""
    return _(_SENTENCES[reason]).format(**_format_facts(facts))


def _format_facts(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Turn the facts of a refusal into the words that its sentence needs."""
    words = dict(facts)
    if "role" in facts:
        words.update(role=role_name(facts["role"]), The_role=capital(the_role(facts["role"])))
    if "annex" in facts:
        words["the_annex"] = the_annex(facts["annex"])
    if "action" in facts:
        words["action"] = action_name(facts["action"])
        allowing = Effect(EffectKind.ANY_NUMBER, action=facts["action"])
        words["allowing"] = or_list(the_annex(annex) for annex in ANNEXES.values() if allowing in annex.effects)
    if "roles" in facts:
        building = facts["action"] is Action.BUILD
        whom = and_list(the_annex(role.annex) if building else the_role(role) for role in facts["roles"])
        words["Doing"] = _(_DOING[facts["action"]]).format(whom=whom)
        words["accomplices"] = ngettext("{n} accomplice", "{n} accomplices", facts["cost"]).format(n=facts["cost"])
    if "types" in facts:
        words["types"] = and_list(map(type_name, facts["types"]))
    if "price" in facts:
        words["price"] = one_of_each(facts["price"])
    if "card" in facts:
        words["card"] = guest_name(facts["card"])
    if "reached" in facts:
        words["so_far"] = up_to_round_text(facts["reached"])
    if "text" in facts:
        words["text"] = printable(facts["text"][:60])
    return words | {rooms: or_list(facts[rooms]) or _("none") for rooms in ("rooms", "occupied") if rooms in facts}
