/* NULL arguments and short buffers, for positions, moves, games, widgets and books. */
#include "check.h"

#define UNTOUCHED 0x55

static ChessGame *game;
static const ChessPosition *position;
static ChessBook *book;
static ChessMove move;

/* Room for any output. */
static union {
    char text[CHESS_DIAGRAM_SIZE];
    ChessPiece pieces[64];
    ChessPerftEntry shares[64];
    ChessBookEntry entries[64];
    ChessPosition *position;
    size_t size;
} out;

static void clear_out(void) {
    memset(&out, UNTOUCHED, sizeof out);
}

static int out_is_untouched_from(size_t offset) {
    while (offset < sizeof out && ((const unsigned char *)&out)[offset] == UNTOUCHED) {
        offset++;
    }
    return offset == sizeof out;
}

/* In these macros `call` is written in terms of `handle` and `result`, or of `handle`, `buffer`, `capacity` and
 * `length`, and is made with several values of each. */
#define CHECK_GETTER(Handle, valid, call) \
    do { \
        Handle *handle = NULL; \
        void *result = &out; \
        CHECK_NULL_REFUSED(call); \
        handle = valid, result = NULL; \
        CHECK_NULL_REFUSED(call); \
        CHECK(out_is_untouched_from(0)); \
    } while (0)

/* `extra` is 1 for the NUL of a text, and 0 for a list. */
#define CHECK_COPIER(Handle, valid, call, extra, item_size) \
    do { \
        Handle *handle = valid; \
        void *buffer = NULL; \
        size_t capacity = 0, needed = 0, reported = 0, *length = &needed; \
        CHECK_STATUS(call, CHESS_ERR_BUFFER_TOO_SMALL); \
        capacity = needed + extra, length = &reported; \
        CHECK_NULL_REFUSED(call); \
        buffer = &out, handle = NULL; \
        CHECK_NULL_REFUSED(call); \
        handle = valid, length = NULL; \
        CHECK_STATUS(call, extra ? CHESS_OK : CHESS_ERR_NULL_ARGUMENT); \
        clear_out(); \
        capacity--, reported = 0, length = &reported; \
        CHECK_STATUS(call, CHESS_ERR_BUFFER_TOO_SMALL); \
        CHECK(reported == needed && out_is_untouched_from(0)); \
        capacity++, reported = 0; \
        CHECK_OK(call); \
        CHECK(reported == needed && out_is_untouched_from(capacity * (item_size))); \
        CHECK(!extra || strlen(out.text) == needed); \
        clear_out(); \
    } while (0)

#define POSITION_GETTER(call) CHECK_GETTER(const ChessPosition, position, call)
#define GAME_GETTER(call) CHECK_GETTER(const ChessGame, game, call)
#define TEXT_READER(text, call) CHECK_GETTER(const char, text, call)
#define POSITION_TEXT(call) CHECK_COPIER(const ChessPosition, position, call, 1, 1)
#define POSITION_LIST(Item, call) CHECK_COPIER(const ChessPosition, position, call, 0, sizeof(Item))
#define GAME_LIST(Item, call) CHECK_COPIER(const ChessGame, game, call, 0, sizeof(Item))

static void positions_refuse_null(void) {
    ChessError error;
    CHECK_NULL_REFUSED(chess_position_start(NULL));
    CHECK_NULL_REFUSED(chess_position_start_chess960(0, NULL));
    CHECK_NULL_REFUSED(chess_position_from_fen(NULL, &out.position, &error));
    CHECK(error.status == CHESS_ERR_NULL_ARGUMENT && strstr(error.message, "NULL") != NULL);
    TEXT_READER(START_FEN, chess_position_from_fen(handle, result, NULL));
    TEXT_READER(START_FEN, chess_position_from_fen_with_rules(handle, CHESS_RULES_FIDE, result, NULL));
    TEXT_READER("e4", chess_square_from_text(handle, result, NULL));
    TEXT_READER("e2e4", chess_move_from_uci(handle, result, NULL));
    POSITION_GETTER(chess_position_clone(handle, result));
    POSITION_GETTER(chess_position_with_counters(handle, 0, 0, result));
    POSITION_GETTER(chess_position_equals(handle, position, result));
    POSITION_GETTER(chess_position_equals(position, handle, result));
    POSITION_GETTER(chess_position_key(handle, result));
    POSITION_GETTER(chess_position_rules(handle, result));
    POSITION_GETTER(chess_position_side_to_move(handle, result));
    POSITION_GETTER(chess_position_piece_at(handle, 0, result));
    POSITION_GETTER(chess_position_board(handle, result, 64));
    POSITION_GETTER(chess_position_castling_rook(handle, CHESS_WHITE, CHESS_WING_KING, result));
    POSITION_GETTER(chess_position_en_passant_square(handle, result));
    POSITION_GETTER(chess_position_halfmove_clock(handle, result));
    POSITION_GETTER(chess_position_fullmove_number(handle, result));
    POSITION_GETTER(chess_position_plies(handle, result));
    POSITION_GETTER(chess_position_is_check(handle, result));
    POSITION_GETTER(chess_position_is_checkmate(handle, result));
    POSITION_GETTER(chess_position_is_stalemate(handle, result));
    POSITION_GETTER(chess_position_material_balance(handle, result));
    POSITION_GETTER(chess_make_move(handle, move, result));
    POSITION_GETTER(chess_perft(handle, 1, result));
    chess_position_free(NULL);
}

static void games_refuse_null(void) {
    POSITION_GETTER(chess_game_new(handle, result));
    POSITION_GETTER(chess_position_has_mating_material(handle, CHESS_WHITE, result));
    GAME_GETTER(chess_game_clone(handle, result));
    GAME_GETTER(chess_game_position(handle, result));
    GAME_GETTER(chess_game_peek_position(handle, result));
    GAME_GETTER(chess_game_position_at(handle, 0, result));
    GAME_GETTER(chess_game_ply(handle, result));
    GAME_GETTER(chess_game_repetitions(handle, result));
    GAME_GETTER(chess_game_status(handle, result));
    GAME_GETTER(chess_game_result(handle, result));
    CHECK_NULL_REFUSED(chess_game_play(NULL, move));
    CHECK_NULL_REFUSED(chess_game_undo(NULL));
    CHECK_NULL_REFUSED(chess_game_redo(NULL));
    CHECK_NULL_REFUSED(chess_game_go_to(NULL, 0));
    CHECK_NULL_REFUSED(chess_game_add_earlier_position(NULL, position, 1));
    CHECK_NULL_REFUSED(chess_game_add_earlier_position(game, NULL, 1));
    CHECK_NULL_REFUSED(chess_game_resign(NULL, CHESS_WHITE));
    CHECK_NULL_REFUSED(chess_game_agree_draw(NULL));
    CHECK_NULL_REFUSED(chess_game_claim_draw(NULL));
    CHECK_NULL_REFUSED(chess_game_time_out(NULL, CHESS_WHITE));
    chess_game_free(NULL);
}

static void widgets_editors_and_books_refuse_null(void) {
    static const uint8_t entry[16];
    ChessPiece board[64];
    CHECK_OK(chess_position_board(position, board, 64));
    POSITION_GETTER(chess_drag_targets(handle, 0, result));
    POSITION_GETTER(chess_drop_targets(handle, CHESS_PIECE_FU, result));
    POSITION_GETTER(chess_premove_targets(handle, 0, result));
    POSITION_GETTER(chess_premove_drop_targets(handle, CHESS_PIECE_FU, result));
    POSITION_GETTER(chess_drag_move(handle, move.from, move.to, CHESS_PIECE_QUEEN, result, NULL));
    POSITION_GETTER(chess_describe_move(handle, move, result));
    POSITION_GETTER(chess_diagnose_move(handle, move, result, NULL));
    POSITION_GETTER(chess_position_king_square(handle, CHESS_WHITE, result));
    POSITION_GETTER(chess_position_checkers(handle, result));
    POSITION_GETTER(chess_position_pinned(handle, CHESS_WHITE, result));
    POSITION_GETTER(chess_position_attackers(handle, 0, CHESS_WHITE, result));
    POSITION_GETTER(chess_position_setup(handle, result));
    CHECK_NULL_REFUSED(chess_setup_init(NULL, sizeof(ChessSetup)));
    CHECK_GETTER(const ChessPiece, board, chess_position_from_board(handle, 64, NULL, 0, NULL, result, NULL));
    CHECK_NULL_REFUSED(chess_position_from_board(board, 64, NULL, 1, NULL, &out.position, NULL));
    POSITION_GETTER(chess_position_polyglot_key(handle, result));
    POSITION_GETTER(chess_book_pick(book, handle, 1, result));
    CHECK_GETTER(const ChessBook, book, chess_book_pick(handle, position, 1, result));
    CHECK_GETTER(const uint8_t, entry, chess_book_from_bytes(handle, sizeof entry, result, NULL));
    CHECK_NULL_REFUSED(chess_book_entries(NULL, position, out.entries, 64, &out.size));
    CHECK_NULL_REFUSED(chess_book_entries(book, NULL, out.entries, 64, &out.size));
    CHECK_NULL_REFUSED(chess_book_entries(book, position, out.entries, 64, NULL));
    chess_book_free(NULL);
}

static void a_short_buffer_gets_the_length_and_nothing_else(void) {
    size_t needed_by_name = 0;
    POSITION_TEXT(chess_position_to_fen(handle, buffer, capacity, length));
    POSITION_TEXT(chess_position_to_shredder_fen(handle, buffer, capacity, length));
    POSITION_TEXT(chess_position_to_diagram(handle, CHESS_DIAGRAM_UNICODE, CHESS_WHITE, buffer, capacity, length));
    POSITION_TEXT(chess_explain_move(handle, move_of("e1e8"), buffer, capacity, length));
    POSITION_LIST(ChessMove, chess_legal_moves(handle, buffer, capacity, length));
    POSITION_LIST(ChessMove, chess_legal_moves_from(handle, move.from, buffer, capacity, length));
    POSITION_LIST(ChessPerftEntry, chess_perft_divide(handle, 1, buffer, capacity, length));
    POSITION_LIST(ChessPiece, chess_promotion_choices(handle, move.from, move.to, buffer, capacity, length));
    GAME_LIST(ChessMove, chess_game_legal_moves(handle, buffer, capacity, length));
    GAME_LIST(ChessMove, chess_game_moves(handle, buffer, capacity, length));
    GAME_LIST(ChessMove, chess_game_undone_moves(handle, buffer, capacity, length));
    GAME_LIST(ChessPiece, chess_game_captured_by(handle, CHESS_WHITE, buffer, capacity, length));
    CHECK_STATUS(chess_position_board(position, out.pieces, 63), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK_STATUS(chess_square_to_text(0, out.text, 2, NULL), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK_STATUS(chess_move_to_uci(move, out.text, 5, NULL), CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK_STATUS(chess_piece_name(CHESS_PIECE_ROOK, CHESS_ARMY_CHESS, out.text, 4, &needed_by_name),
                 CHESS_ERR_BUFFER_TOO_SMALL);
    CHECK(needed_by_name == 4 && out_is_untouched_from(0));
}

int main(void) {
    /* A game with a capture, an undone move and a promotion to play, so that no list is empty. */
    game = game_of("4k3/1p6/P7/8/8/8/8/4K3 w", "a6b7 e8e7 b7b8q");
    move = move_of("b7b8q");
    CHECK_OK(chess_game_undo(game));
    CHECK_OK(chess_book_from_bytes(NULL, 0, &book, NULL));
    position = current_of(game);
    clear_out();
    positions_refuse_null();
    games_refuse_null();
    widgets_editors_and_books_refuse_null();
    a_short_buffer_gets_the_length_and_nothing_else();
    chess_book_free(book);
    chess_game_free(game);
    return 0;
}
