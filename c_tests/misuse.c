/* Every export, against every fault that its arguments can have. It fails if the header declares one that is not here. */
#include "misuse/arguments.h"
#include "misuse/exports.h"

#define IS_UNKNOWN(name) (strcmp(name, "unknown") == 0)

static void exports_with_no_status(int32_t bad) {
    EXPECT(chess_square_is_valid(bad) == 0);
    EXPECT(chess_square_file(bad) == -1 && chess_square_rank(bad) == -1);
    EXPECT(chess_square_from_file_rank(bad, 0) == CHESS_SQUARE_NONE && chess_square_from_file_rank(0, bad) == CHESS_SQUARE_NONE);
    EXPECT(chess_square_from_0x88(bad) == CHESS_SQUARE_NONE && chess_square_to_0x88(bad) == -1);
    EXPECT(chess_piece_letter((ChessPiece){13, CHESS_WHITE}) == 0 && chess_piece_letter((ChessPiece){1, 2}) == 0);
    EXPECT(IS_UNKNOWN(chess_piece_name(bad, CHESS_ARMY_CHESS)) && IS_UNKNOWN(chess_piece_name(CHESS_PIECE_ROOK, bad)));
    EXPECT(IS_UNKNOWN(chess_status_name(bad)) && IS_UNKNOWN(chess_game_status_name(bad)));
    EXPECT(IS_UNKNOWN(chess_style_name(bad)) && IS_UNKNOWN(chess_move_class_name(bad)));
    EXPECT(chess_level_for_elo(0) == 1 && chess_level_for_elo(UINT32_MAX) == CHESS_MAX_LEVEL);
    EXPECT(chess_version() != NULL && chess_version_number() == CHESS_VERSION_NUMBER);
    SURVIVE(chess_position_free(NULL));
    SURVIVE(chess_game_free(NULL));
    SURVIVE(chess_pgn_free(NULL));
    SURVIVE(chess_pgn_reader_free(NULL));
    SURVIVE(chess_book_free(NULL));
    SURVIVE(chess_engine_free(NULL));
    SURVIVE(chess_review_free(NULL));
}

static int count_exports_and_find_each_listed(void) {
    char line[256];
    int exports = 0;
    FILE *header = fopen("include/chess.h", "r");
    CHECK(header != NULL);
    while (fgets(line, sizeof line, header)) {
        char *name = strstr(line, "chess_");
        if (name && !strchr(" /", line[0])) {
            name[strcspn(name, "(") + 1] = 0;
            CHECK_TEXT(strstr(listed, name) ? name : "missing from this file", name);
            exports++;
        }
    }
    fclose(header);
    return exports;
}

int main(void) {
    const int32_t bad[] = {-1, 256, 256 + CHESS_PIECE_PAWN, INT32_MIN, INT32_MAX};
    make_fixture();
    use_fixture(NULL);
    try_every_export();
    for (size_t index = 0; index < COUNT_OF(bad); index++) {
        exports_with_no_status(bad[index]);
    }
    free_fixture();
    int exports = count_exports_and_find_each_listed();
    CHECK(exports > 100);
    printf("%d calls of %d exports\n", trials_made, exports);
    return 0;
}
