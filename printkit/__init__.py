"""The print kit, which makes the cards, aid cards, setup sheets, mat and board for `maurice print`."""
