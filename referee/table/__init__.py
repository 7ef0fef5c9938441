"""A game with a person: `Table.scene` is all that a screen needs, and `Table.choose` the only way forward."""
