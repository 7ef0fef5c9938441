"""A game with a person: the next question, the journal and saves. It reads no keyboard and draws nothing."""
