"""Paper for Maurice: cards, aids, setup sheets and the table. Its interface is `maurice print`."""
