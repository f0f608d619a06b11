### What a move changes on the board.
