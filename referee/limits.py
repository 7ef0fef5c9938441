"""The upper limits on what a user may give, each far above real use. docs/programmers/limits.md lists them all."""

ANSWER = 300  # characters
ENDLESS_LINE = 256_000_000  # bytes of one piped line, after which its end is no longer waited for
NAME = 1000  # characters of a seed or of a level's name
LEVEL_NAME = 40  # characters of the name under which a level is saved
LEVELS = 100  # saved by the player
PLAYER = 60  # characters of a player's name
ARGUMENT = 4096  # characters
ARGUMENTS = 1000
FILE = 1_000_000  # bytes: some fifty times the longest real game or layout
LIST = 10_000_000  # bytes of the list of saves that are kept elsewhere
DEPTH = 20  # of tables and lists within each other
DIGITS = 18  # of a whole number in a file
MOVES = 3000  # the longest game that the rules allow has about 500
SIDE_MOVES = 2500  # the moves after which a game takes only those that bring its end nearer
ORDER = 500  # cards
DEALS = 1_000_000
BOOKLET = 100  # deals
GAMES = 100_000_000
WORKERS = 1024
FRANCS = 100_000
COUNT = 1000  # of cards, corpses or anything else on the table
IMPORT = 30_000_000  # bytes of one file, which is room for the largest export
SAVES = 20_000  # in one export, one import or one ranking
UNPACKED = 100_000_000  # bytes of those saves
NESTED = 3  # ZIP files within each other
FOLDER = 50_000  # files of any kind under a folder to rank
