/* What a board widget asks, in chess, Chess960 and Sanki. */
#include "check.h"

#define PAWN_FEN "1r5k/P7/8/8/8/8/1P6/K7 w"
#define CHESS960_FEN "4k3/8/8/8/8/8/8/RK5R w HA"
#define DROP_FEEN "k^7/2K^5/8/1B6/1R6/8/7F/8 F/ J/j"

/* The position that a FEN or a FEEN gives, which lasts until the next call. NULL only frees the last one. */
static const ChessPosition *at(const char *text) {
    static ChessPosition *position;
    chess_position_free(position);
    position = NULL;
    if (text != NULL) {
        CHECK_OK((strchr(text, '^') ? chess_position_from_feen : chess_position_from_fen)(text, &position, NULL));
    }
    return position;
}

typedef ChessStatus (*SetQuery)(const ChessPosition *, int32_t, uint64_t *);

static uint64_t ask(SetQuery query, const char *text, int32_t argument) {
    uint64_t set = 1;
    CHECK_OK(query(at(text), argument, &set));
    return set;
}

static void a_square_has_its_moves_and_targets(void) {
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0;
    CHECK_OK(chess_legal_moves_from(at(PAWN_FEN), square_of("a7"), moves, COUNT_OF(moves), &count));
    CHECK(count == 8 && moves[0].from == square_of("a7") && moves[7].from == square_of("a7"));
    CHECK_OK(chess_legal_moves_from(at(START_FEN), square_of("e7"), moves, COUNT_OF(moves), &count));
    CHECK(count == 0);
    CHECK_STATUS(chess_legal_moves_from(at(START_FEN), 64, moves, 1, &count), CHESS_ERR_INVALID_ARGUMENT);
    CHECK(ask(chess_drag_targets, KIWIPETE_FEN, square_of("e1")) == set_of("a1 c1 d1 f1 g1 h1"));
    CHECK(ask(chess_drag_targets, "3k^4/8/8/8/8/8/8/4G^1n-R / C/w", square_of("e1")) == set_of("d1 f1 g1"));
    CHECK(ask(chess_drop_targets, "k^3r3/8/8/8/4-K^3/8/8/8 F/ J/j", CHESS_PIECE_FU) == set_of("e5 e6 e7"));
    CHECK(ask(chess_drop_targets, DROP_FEEN, CHESS_PIECE_ROOK) == 0);
}

static void a_premove_is_a_move_that_some_reply_makes_legal(void) {
    uint64_t last_rank_and_king = set_of("a1 b1 c1 d1 e1 f1 g1 h1 a8");
    CHECK(ask(chess_premove_targets, START_FEN, square_of("g8")) == set_of("f6 h6"));
    CHECK(ask(chess_premove_targets, START_FEN, square_of("g1")) == 0);
    CHECK(ask(chess_premove_targets, "4k3/8/8/8/3p4/8/2P5/K7 w", square_of("d4")) == set_of("d3 c3"));
    CHECK(ask(chess_premove_drop_targets, "k^7/8/8/8/8/8/8/7K^ /f W/j", CHESS_PIECE_FU) == ~last_rank_and_king);
}

/* The letters of the pieces on offer, which last until the next call. */
static const char *choices(const char *text, const char *from, const char *to) {
    static char letters[CHESS_MAX_PROMOTION_CHOICES + 1];
    ChessPiece pieces[CHESS_MAX_PROMOTION_CHOICES];
    size_t count = 0;
    CHECK_OK(chess_promotion_choices(at(text), square_of(from), square_of(to), pieces, COUNT_OF(pieces), &count));
    for (size_t index = 0; index < count; index++) {
        letters[index] = chess_piece_letter(pieces[index]);
    }
    letters[count] = 0;
    return letters;
}

/* The move's UCI text, or the name of the failure. */
static const char *drag(const char *text, const char *from, const char *to, int32_t promotion) {
    ChessMove move;
    ChessStatus status = chess_drag_move(at(text), square_of(from), square_of(to), promotion, &move, NULL);
    return status == CHESS_OK ? uci_of(move) : chess_status_name(status);
}

static void a_drag_becomes_a_move(void) {
    ChessMove move;
    ChessError error;
    CHECK_TEXT(choices(PAWN_FEN, "a7", "b8"), "QRBN");
    CHECK_TEXT(choices(PAWN_FEN, "b2", "b4"), "");
    CHECK_TEXT(choices("7k/8/8/8/8/8/p7/7K b", "a2", "a1"), "qrbn");
    CHECK_TEXT(choices("7k^/S7/8/8/8/8/8/G^7 / C/w", "a7", "a8"), "ERBN");
    CHECK_TEXT(choices("7k^/F7/8/8/8/8/8/K^7 / J/w", "a7", "a8"), "");
    CHECK_TEXT(drag("7k^/F7/8/8/8/8/8/K^7 / J/w", "a7", "a8", CHESS_PIECE_NONE), "a7a8t");
    CHECK_TEXT(drag(PAWN_FEN, "a7", "a8", CHESS_PIECE_NONE), "CHESS_ERR_PROMOTION_REQUIRED");
    CHECK_TEXT(drag(PAWN_FEN, "a7", "a8", CHESS_PIECE_KNIGHT), "a7a8n");
    CHECK_TEXT(drag(PAWN_FEN, "b2", "b4", CHESS_PIECE_QUEEN), "b2b4");
    CHECK_TEXT(drag(PAWN_FEN, "b2", "b4", 13), "CHESS_ERR_INVALID_ARGUMENT");
    CHECK_TEXT(drag(KIWIPETE_FEN, "e1", "h1", CHESS_PIECE_NONE), "e1g1");
    CHECK_TEXT(drag(KIWIPETE_FEN, "e1", "c1", CHESS_PIECE_NONE), "e1c1");
    CHECK_TEXT(drag(CHESS960_FEN, "b1", "g1", CHESS_PIECE_NONE), "b1h1");
    CHECK_STATUS(chess_drag_move(at(START_FEN), square_of("f1"), square_of("c4"), CHESS_PIECE_NONE, &move, &error),
                 CHESS_ERR_ILLEGAL_MOVE);
    CHECK_TEXT(error.message, "the bishop is blocked by the pawn on e2");
}

static ChessMoveEffect effect_of(const char *text, const char *uci) {
    ChessMoveEffect effect;
    effect.size = sizeof effect;
    CHECK_OK(chess_describe_move(at(text), move_of(uci), &effect));
    return effect;
}

static void a_move_is_described_for_animation_and_sound(void) {
    ChessMoveEffect effect = effect_of("4k3/8/8/1pP5/8/8/8/4K3 w - b6", "c5b6");
    CHECK(chess_piece_letter(effect.piece) == 'P' && effect.from == square_of("c5") && effect.to == square_of("b6"));
    CHECK(chess_piece_letter(effect.captured) == 'p' && effect.captured_square == square_of("b5"));
    CHECK(effect.rook_from == CHESS_SQUARE_NONE && effect.to_hand.kind == CHESS_PIECE_NONE && effect.check == 0);
    effect = effect_of(CHESS960_FEN, "b1h1");
    CHECK(effect.to == square_of("g1") && effect.rook_from == square_of("h1") && effect.rook_to == square_of("f1"));
    CHECK(effect.captured.kind == CHESS_PIECE_NONE && effect.captured_square == CHESS_SQUARE_NONE);
    effect = effect_of(PAWN_FEN, "a7b8q");
    CHECK(chess_piece_letter(effect.promotion) == 'Q' && effect.check == 1 && effect.checkmate == 0);
    effect = effect_of("6k1/5ppp/8/8/8/8/8/1R4K1 w", "b1b8");
    CHECK(effect.check == 1 && effect.checkmate == 1);
    effect = effect_of(DROP_FEEN, "F@e4");
    CHECK(chess_piece_letter(effect.piece) == 'F' && effect.from == CHESS_SQUARE_NONE && effect.to == square_of("e4"));
    effect = effect_of("7k^/t7/8/8/8/8/R7/6K^1 / J/j", "a2a7");
    CHECK(chess_piece_letter(effect.captured) == 't' && chess_piece_letter(effect.to_hand) == 'F');
    CHECK_STATUS(chess_describe_move(at(START_FEN), move_of("e2e5"), &effect), CHESS_ERR_ILLEGAL_MOVE);
}

static void a_struct_is_filled_only_up_to_its_size(void) {
    ChessMoveEffect effect;
    effect.size = offsetof(ChessMoveEffect, to);
    effect.to = 99;
    CHECK_OK(chess_describe_move(at(START_FEN), move_of("e2e4"), &effect));
    CHECK(effect.from == square_of("e2") && effect.to == 99 && effect.size == offsetof(ChessMoveEffect, to));
    effect.size = 0;
    CHECK_STATUS(chess_describe_move(at(START_FEN), move_of("e2e4"), &effect), CHESS_ERR_STRUCT_SIZE);
}

static void every_reason_for_an_illegal_move_is_reached(void) {
    static const struct {
        const char *position, *uci;
        int32_t reason;
        const char *culprits, *words;
    } cases[] = {
        {START_FEN, "e2e4", CHESS_ILLEGAL_NONE, "", ""},
        {START_FEN, "e4e5", CHESS_ILLEGAL_NO_PIECE, "", "no piece on e4"},
        {START_FEN, "e7e5", CHESS_ILLEGAL_WRONG_SIDE, "", "White's move"},
        {START_FEN, "g1g3", CHESS_ILLEGAL_UNREACHABLE, "", "the knight cannot"},
        {START_FEN, "f1c4", CHESS_ILLEGAL_BLOCKED, "e2", "blocked"},
        {START_FEN, "d1d2", CHESS_ILLEGAL_OCCUPIED, "d2", "its own pieces"},
        {"4k3/8/8/8/1b6/2N5/8/4K3 w", "c3e4", CHESS_ILLEGAL_PINNED, "b4", "pinned"},
        {"4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", CHESS_ILLEGAL_STILL_IN_CHECK, "b4", "leaves the king in check"},
        {"4k3/8/8/8/8/8/8/r3K3 w", "e1f1", CHESS_ILLEGAL_INTO_CHECK, "a1", "rook on a1"},
        {"4k3/8/8/8/8/8/8/4K2R w -", "e1g1", CHESS_ILLEGAL_NO_CASTLING_RIGHT, "", "no longer"},
        {"k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", CHESS_ILLEGAL_CASTLING_IN_CHECK, "e8", "while in check"},
        {"k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", CHESS_ILLEGAL_CASTLING_THROUGH_CHECK, "f8", "through check"},
        {PAWN_FEN, "a7a8", CHESS_ILLEGAL_PROMOTION_REQUIRED, "", "must promote"},
        {PAWN_FEN, "b2b3q", CHESS_ILLEGAL_WRONG_PROMOTION, "", "last rank"},
        {DROP_FEEN, "N@e4", CHESS_ILLEGAL_NOT_IN_HAND, "", "no knight in hand"},
        {DROP_FEEN, "F@e8", CHESS_ILLEGAL_DROP_ON_LAST_RANK, "", "last rank"},
        {DROP_FEEN, "F@h5", CHESS_ILLEGAL_NIFU, "h2", "h-file"},
        {"k^7/2K^5/8/1N6/8/8/8/8 F/ J/j", "F@a7", CHESS_ILLEGAL_UCHIFUZUME, "", "mate"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const ChessPosition *position = at(cases[index].position);
        ChessMove move = move_of(cases[index].uci);
        char text[CHESS_EXPLANATION_SIZE];
        int32_t reason = -1;
        uint64_t culprits = 1;
        CHECK_OK(chess_diagnose_move(position, move, &reason, NULL));
        CHECK_OK(chess_diagnose_move(position, move, &reason, &culprits));
        CHECK(reason == cases[index].reason && culprits == set_of(cases[index].culprits));
        CHECK_OK(chess_explain_move(position, move, text, sizeof text, NULL));
        CHECK(strstr(text, cases[index].words) != NULL && (text[0] == 0) == (reason == CHESS_ILLEGAL_NONE));
    }
}

static void checkers_pins_and_attackers_are_sets(void) {
    static const char fen[] = "4k3/8/8/8/1b6/2N2n2/6P1/r3K3 w";
    uint64_t set = 0;
    int32_t square = 0;
    CHECK_OK(chess_position_checkers(at(fen), &set));
    CHECK(set == set_of("a1 f3"));
    CHECK(ask(chess_position_pinned, fen, CHESS_WHITE) == set_of("c3"));
    CHECK(ask(chess_position_pinned, fen, CHESS_BLACK) == 0);
    CHECK(ask(chess_position_pinned, "4g^3/8/8/8/4N3/8/8/4K^3 / W/c", CHESS_WHITE) == set_of("e4"));
    CHECK_OK(chess_position_attackers(at(fen), square_of("d1"), CHESS_WHITE, &set));
    CHECK(set == set_of("c3 e1"));
    CHECK_OK(chess_position_king_square(at(fen), CHESS_BLACK, &square));
    CHECK(square == square_of("e8"));
}

static void a_board_is_drawn_as_text(void) {
    static const char crowded[] = "k^rbnrbnr/rrrrrrrr/nnnnnnnn/8/NNNNNNNN/RRRRRRRR/BBBBBBBB/K^RBNRBNR 2B2R/2b2r J/j";
    char text[CHESS_DIAGRAM_SIZE];
    CHECK_OK(chess_position_to_diagram(at(PAWN_FEN), CHESS_DIAGRAM_ASCII, CHESS_WHITE, text, sizeof text, NULL));
    CHECK_TEXT(text, "8 . r . . . . . k\n7 P . . . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . . . . . .\n"
                     "3 . . . . . . . .\n2 . P . . . . . .\n1 K . . . . . . .\n  a b c d e f g h\n");
    CHECK_OK(chess_position_to_diagram(at(crowded), CHESS_DIAGRAM_UNICODE, CHESS_BLACK, text, sizeof text, NULL));
    CHECK(strstr(text, "1 \xE2\x99\x96") == text && strstr(text, "Black's hand: ") != NULL);
    CHECK_STATUS(chess_position_to_diagram(at(PAWN_FEN), 2, CHESS_WHITE, text, sizeof text, NULL),
                 CHESS_ERR_INVALID_ARGUMENT);
}

int main(void) {
    a_square_has_its_moves_and_targets();
    a_premove_is_a_move_that_some_reply_makes_legal();
    a_drag_becomes_a_move();
    a_move_is_described_for_animation_and_sound();
    a_struct_is_filled_only_up_to_its_size();
    every_reason_for_an_illegal_move_is_reached();
    checkers_pins_and_attackers_are_sets();
    a_board_is_drawn_as_text();
    at(NULL);
    return 0;
}
