"""The referee for Maurice, the solo variant of The Bloody Inn. Its library is `referee.rules` and `referee.lab`."""

__version__ = "1.0.0"
