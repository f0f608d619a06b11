static void try_notation(void) {
    const ChessMove line[] = {move_of(PROMOTION)};
    TRY(chess_parse_move(POSITION, TEXT("b8=Q"), OUT, ERROR));
    TRY(chess_format_move(POSITION, MOVE, RANGE(1, 0, CHESS_NOTATION_SANKI_ARRAY), TEXT_BUFFER));
    TRY(chess_parse_move_with_letters(POSITION, TEXT("b8=D"), TEXT("KDTLS"), OUT, ERROR));
    TRY(chess_format_move_with_letters(POSITION, MOVE, TEXT("KDTLS"), TEXT_BUFFER, ERROR));
    TRY(chess_format_line(POSITION, ARRAY(line, 1), TEXT("KDTLS"), TEXT_BUFFER, ERROR));
    TRY(chess_move_from_uci(TEXT("e2e4"), OUT, ERROR));
    TRY(chess_move_to_uci(ANY_MOVE, TEXT_BUFFER));
}
