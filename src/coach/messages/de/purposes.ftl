### What a good move is for.
