/// The same as `None`, which is a macro after X11's headers.
Ongoing = CHESS_RESULT_NONE,
