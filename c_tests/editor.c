/* A position editor: a board that is not legal yet, its faults, and turning it round. */
#include "check.h"

static ChessFault faults[CHESS_MAX_FAULTS];

static ChessEditor *editor_of(const char *text) {
    ChessEditor *editor = NULL;
    CHECK_OK(chess_editor_from_text(text, &editor, NULL));
    return editor;
}

static const char *text_of(const ChessEditor *editor) {
    static char text[CHESS_EDITOR_TEXT_SIZE];
    CHECK_OK(chess_editor_to_text(editor, text, sizeof text, NULL));
    return text;
}

static size_t list_faults(const ChessEditor *editor) {
    size_t count = 0;
    CHECK_OK(chess_editor_faults(editor, faults, COUNT_OF(faults), &count));
    return count;
}

static void put(ChessEditor *editor, const char *square, int32_t kind, int32_t side) {
    ChessPiece piece = {(uint8_t)kind, (uint8_t)side};
    CHECK_OK(chess_editor_set_piece(editor, square_of(square), piece));
}

static void a_board_is_mended_fault_by_fault(void) {
    ChessEditor *editor = editor_of("P7/8/8/8/8/8/1P6/B3K3 w K - 3 20");
    ChessPosition *position = NULL;
    ChessSetup setup = {.size = sizeof setup};
    char sentence[CHESS_ERROR_MESSAGE_SIZE];
    CHECK_TEXT(text_of(editor), "P7/8/8/8/8/8/1P6/B3K3 w K - 3 20");
    CHECK(list_faults(editor) == 4);
    CHECK(faults[0].kind == CHESS_FAULT_PAWN_RANK && faults[0].squares == set_of("a8") && !faults[0].is_warning);
    CHECK(faults[1].kind == CHESS_FAULT_KINGS && faults[1].side == CHESS_BLACK && faults[1].squares == 0);
    CHECK(faults[2].kind == CHESS_FAULT_CASTLING && faults[2].squares == set_of("h1"));
    CHECK(faults[3].kind == CHESS_FAULT_STRANDED_BISHOP && faults[3].is_warning);
    CHECK_OK(chess_editor_explain_fault(editor, 1, sentence, sizeof sentence, NULL));
    CHECK_TEXT(sentence, "Black must have one king, and has 0");
    CHECK_STATUS(chess_editor_to_position(editor, &position, NULL), CHESS_ERR_PAWN_RANK);

    put(editor, "a8", CHESS_PIECE_NONE, CHESS_WHITE);
    put(editor, "e8", CHESS_PIECE_KING, CHESS_BLACK);
    CHECK_OK(chess_editor_setup(editor, &setup));
    setup.castling_rooks = 0;
    CHECK_OK(chess_editor_set_setup(editor, &setup));
    CHECK(list_faults(editor) == 1);
    CHECK_OK(chess_editor_to_position(editor, &position, NULL));
    CHECK_TEXT(fen_of(position), "4k3/8/8/8/8/8/1P6/B3K3 w - - 3 20");
    chess_position_free(position);
    chess_editor_free(editor);
}

static void a_sanki_board_is_built_from_nothing(void) {
    ChessEditor *editor = NULL;
    ChessSetup setup;
    ChessPiece board[64];
    size_t count = 0;
    uint32_t held = 0;
    CHECK_OK(chess_editor_new(&editor));
    CHECK_TEXT(text_of(editor), "8/8/8/8/8/8/8/8 w - - 0 1");
    CHECK_OK(chess_setup_init(&setup, sizeof setup));
    setup.rules = CHESS_RULES_SANKI, setup.white_army = CHESS_ARMY_OGI;
    CHECK_OK(chess_editor_set_setup(editor, &setup));
    CHECK_OK(chess_editor_set_hand_count(editor, CHESS_WHITE, CHESS_PIECE_FU, 2));
    put(editor, "b2", CHESS_PIECE_FU, CHESS_WHITE);
    CHECK_TEXT(text_of(editor), "8/8/8/8/8/8/1+F6/8 2F/ J/w");
    CHECK_OK(chess_editor_flip(editor));
    CHECK_OK(chess_editor_mirror(editor));
    CHECK_TEXT(text_of(editor), "8/6+f1/8/8/8/8/8/8 /2f j/W");
    CHECK_OK(chess_editor_hand_count(editor, CHESS_BLACK, CHESS_PIECE_FU, &held));
    CHECK_OK(chess_editor_board(editor, board, 64, &count));
    CHECK(held == 2 && board[square_of("g7")].kind == CHESS_PIECE_FU);
    chess_editor_free(editor);
}

static void a_position_is_flipped_mirrored_and_opened(void) {
    ChessPosition *position = position_of("4k3/8/8/1pP5/8/8/8/R3K3 w Q b6 0 30"), *flipped = NULL, *mirrored = NULL;
    ChessEditor *editor = NULL;
    CHECK_OK(chess_position_flipped(position, &flipped));
    CHECK_TEXT(fen_of(flipped), "r3k3/8/8/8/1Pp5/8/8/4K3 b q b3 0 30");
    CHECK_OK(chess_position_mirrored(position, &mirrored));
    CHECK_OK(chess_editor_from_position(mirrored, &editor));
    CHECK_TEXT(text_of(editor), "3k4/8/8/5Pp1/8/8/8/3K3R w - g6 0 30");
    chess_editor_free(editor);
    chess_position_free(position);
    chess_position_free(flipped);
    chess_position_free(mirrored);
}

static void pieces_are_found_and_counted(void) {
    ChessPosition *position = position_of(KIWIPETE_FEN);
    uint64_t knights = 0, fu = 1, white = 0;
    uint32_t pawns = 0;
    CHECK_OK(chess_position_pieces_of(position, CHESS_BLACK, CHESS_PIECE_KNIGHT, &knights));
    CHECK_OK(chess_position_pieces_of(position, CHESS_BLACK, CHESS_PIECE_FU, &fu));
    CHECK_OK(chess_position_piece_count(position, CHESS_WHITE, CHESS_PIECE_PAWN, &pawns));
    CHECK_OK(chess_position_occupied_by(position, CHESS_WHITE, &white));
    CHECK(knights == set_of("b6 f6") && fu == 0 && pawns == 8);
    CHECK(white == set_of("a1 e1 h1 a2 b2 c2 d2 e2 f2 g2 h2 c3 f3 e4 d5 e5"));
    chess_position_free(position);
}

int main(void) {
    a_board_is_mended_fault_by_fault();
    a_sanki_board_is_built_from_nothing();
    a_position_is_flipped_mirrored_and_opened();
    pieces_are_found_and_counted();
    return 0;
}
