static void try_records(void) {
    TRY(chess_position_polyglot_key(POSITION, OUT));
    TRY(chess_book_from_bytes(ARRAY(the.book_bytes, 16), NEW(book), ERROR));
    TRY(chess_book_entries(BOOK, POSITION, LIST(ChessBookEntry)));
    TRY(chess_book_pick(BOOK, POSITION, UINT64_MAX, OUT));
}
