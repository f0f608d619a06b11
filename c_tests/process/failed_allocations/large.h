/* The handles of the trials with large inputs, and the means to make such inputs. */
#include "digest.h"

static struct {
    ChessPosition *position;
    ChessGame *game;
    ChessPgn *pgn, *other_pgn;
    ChessPgnReader *reader;
    ChessEngine *engine;
    ChessReview *review;
    ChessRater *rater;
    ChessBook *book;
    ChessBookBuilder *builder;
    ChessOpenings *openings;
    ChessEpd *epd;
    ChessTablebase *tablebase;
    ChessCatalogue *catalogue;
    ChessMessages *messages;
    ChessRepertoire *repertoire;
    ChessReport *report;
} large;

static void release_large(void) {
    chess_position_free(large.position);
    chess_game_free(large.game);
    chess_pgn_free(large.pgn);
    chess_pgn_free(large.other_pgn);
    chess_pgn_reader_free(large.reader);
    chess_engine_free(large.engine);
    chess_review_free(large.review);
    chess_rater_free(large.rater);
    chess_book_free(large.book);
    chess_book_builder_free(large.builder);
    chess_openings_free(large.openings);
    chess_epd_free(large.epd);
    chess_tablebase_free(large.tablebase);
    chess_catalogue_free(large.catalogue);
    chess_messages_free(large.messages);
    chess_repertoire_free(large.repertoire);
    chess_report_free(large.report);
    memset(&large, 0, sizeof large);
}

static void describe_large(char *text) {
    digest = 0;
    digest_game(large.game);
    digest_pgn(large.pgn);
    digest_reader(large.reader);
    digest_engine(large.engine);
    digest_review(large.review);
    digest_epd(large.epd);
    DIGEST_STRUCT(ChessEstimate, chess_rater_estimate(large.rater, (void *)seen));
    DIGEST_LIST(uint8_t, chess_book_builder_to_bytes(large.builder, INTO(uint8_t)));
    DIGEST_LIST(char, chess_openings_name(large.openings, large.game, INTO(char)));
    DIGEST_VALUE(chess_repertoire_departure(large.repertoire, large.game, (void *)seen));
    DIGEST_LIST(ChessReportExercise, chess_report_exercises(large.report, INTO(ChessReportExercise)));
    DIGEST_VALUE(chess_tablebase_max_pieces(large.tablebase, (void *)seen));
    sprintf(text + strlen(text), " %llx", (unsigned long long)digest);
}

/* Replaces the large handles with those that `make` makes. */
static void use_large(void (*make)(void)) {
    static OwnFixture fixture = {NULL, release_large, describe_large};
    fixture.make = make;
    use_fixture(&fixture);
}

/* `head`, so many of `part`, and `tail`. A `%d` in `part` counts from 0. The text lasts for three more calls. */
static const char *repeated(const char *head, const char *part, int times, const char *tail) {
    static char texts[4][OUTPUT_SIZE];
    static size_t calls;
    char *text = texts[calls++ % COUNT_OF(texts)], *end = stpcpy(text, head);
    for (int index = 0; index < times; index++) {
        CHECK((size_t)(end - text) + 2 * strlen(part) + strlen(tail) + 16 < sizeof *texts);
        end += sprintf(end, part, index);
    }
    strcpy(end, tail);
    return text;
}

/* A game of arbitrary moves that has not ended. */
static ChessGame *wandering_game(int plies, uint64_t seed) {
    ChessGame *game = game_of(START_FEN, "");
    for (int ply = 0; ply < plies;) {
        ChessMove moves[CHESS_MAX_MOVES];
        size_t count = 0;
        int32_t status = 0;
        seed = seed * UINT64_C(6364136223846793005) + 1;
        CHECK_OK(chess_game_legal_moves(game, moves, COUNT_OF(moves), &count));
        CHECK_OK(chess_game_play(game, moves[(seed >> 33) % count]));
        CHECK_OK(chess_game_status(game, &status));
        if (status == CHESS_GAME_ONGOING) ply++;
        else CHECK_OK(chess_game_undo(game));
    }
    return game;
}

/* A copy has no spare room, so that the next edit must allocate. These free the original. */
static ChessGame *full_game(ChessGame *game) {
    ChessGame *copy = NULL;
    CHECK_OK(chess_game_clone(game, &copy));
    chess_game_free(game);
    return copy;
}

static ChessPgn *full_pgn(ChessPgn *pgn) {
    ChessPgn *copy = NULL;
    CHECK_OK(chess_pgn_clone(pgn, &copy));
    chess_pgn_free(pgn);
    return copy;
}

static ChessPgn *pgn_of(const char *text) {
    ChessPgn *pgn = NULL;
    ChessError error;
    chess_pgn_from_bytes(text, strlen(text), &pgn, &error);
    CHECK_TEXT(error.message, "");
    return full_pgn(pgn);
}

static ChessMove first_legal_move(const ChessPosition *position) {
    ChessMove moves[CHESS_MAX_MOVES];
    size_t count = 0;
    CHECK_OK(chess_legal_moves(position, moves, COUNT_OF(moves), &count));
    return moves[0];
}

/* The knights go out and back for this many plies. */
static const ChessMove *to_and_fro(size_t plies) {
    static const char *const round[] = {"g1f3", "g8f6", "f3g1", "f6g8"};
    static ChessMove line[3000];
    CHECK(plies <= COUNT_OF(line));
    for (size_t ply = 0; ply < plies; ply++) line[ply] = move_of(round[ply % 4]);
    return line;
}

static ChessGame *to_and_fro_game(size_t plies) {
    ChessGame *game = game_of(START_FEN, "");
    const ChessMove *line = to_and_fro(plies);
    for (size_t ply = 0; ply < plies; ply++) CHECK_OK(chess_game_play(game, line[ply]));
    return game;
}

/* White has 218 moves, the most that are known in chess. */
#define CROWDED_FEN "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
/* White can drop five kinds of piece on nearly every square. */
#define FULL_HANDS_FEEN "7k^/6ff/8/8/8/8/8/K^7 BFINR/ J/j"
