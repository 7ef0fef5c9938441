"""A game that a person plays: `Table.scene` is all that a screen needs, and `Table.choose` makes each choice."""
