"""The figures that every part of the game shares."""

ROOMS = 4  # in each inn
ACTIONS = 2  # a round
STARTING_FRANCS = 5
TRACK_LIMIT = 40
CHECK = 10
PEASANTS_IN_HAND = 2
PEASANTS_IN_BISTRO = 2
PEASANTS_PER_BRIBE = 2
RENT = 1  # for each occupied room with the player's key
WAGE = 1  # for each card in hand
