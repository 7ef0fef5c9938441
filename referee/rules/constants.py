"""The numeric constants of the game, such as the number of rooms and the limit of the track."""

ROOMS = 4  # in each inn
ACTIONS = 2  # in each round
STARTING_FRANCS = 5
TRACK_LIMIT = 40
CHECK = 10  # francs
PEASANTS_IN_HAND = 2
PEASANTS_IN_BISTRO = 2
PEASANTS_PER_BRIBE = 2
RENT = 1  # for each occupied room with the player's key
WAGE = 1  # for each card in hand
