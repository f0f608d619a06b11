/* An opponent of a chosen rating, its manners, and a rating from a player's moves. */
#include <stddef.h>

#include "check.h"

static void people_open_with_the_kings_pawn(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessPrediction moves[20];
    ChessMove e4 = move_of("e2e4");
    size_t count = 0;
    uint32_t total = 0;
    CHECK_OK(chess_predict_moves(game, 1200, moves, COUNT_OF(moves), &count));
    for (size_t index = 0; index < count; index++) total += moves[index].ppm;
    CHECK(count == 20 && total == 1000000 && memcmp(&moves[0].move, &e4, sizeof e4) == 0);
    chess_game_free(game);
}

static void a_club_player_beats_a_child_and_is_rated_higher(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessStrength players[2];
    ChessEstimate estimates[2] = {{.size = sizeof(ChessEstimate)}, {.size = sizeof(ChessEstimate)}};
    int32_t result = CHESS_RESULT_NONE;
    for (int side = 0; side < 2; side++) {
        CHECK_OK(chess_strength_init(&players[side], sizeof players[side]));
        players[side].rating = side == CHESS_WHITE ? 1900 : CHESS_MIN_RATING;
    }
    for (int side = 0; result == CHESS_RESULT_NONE; side = !side) {
        ChessChoice choice = {.size = sizeof choice};
        ChessManners manners = {.size = sizeof manners};
        CHECK_OK(chess_advise(game, side, &players[side], NULL, &manners));
        CHECK(manners.think_ms > 0 && !manners.resigns);
        CHECK_OK(chess_choose(game, &players[side], NULL, NULL, NULL, &choice));
        CHECK_OK(chess_game_play(game, choice.move));
        CHECK_OK(chess_game_result(game, &result));
    }
    for (int side = 0; side < 2; side++) {
        ChessRater *rater = NULL;
        CHECK_OK(chess_rater_new(&rater));
        CHECK_OK(chess_rater_add_game(rater, game, side));
        CHECK_OK(chess_rater_estimate(rater, &estimates[side]));
        chess_rater_free(rater);
    }
    CHECK(result == CHESS_RESULT_WHITE_WINS && estimates[0].rating > estimates[1].rating);
    chess_game_free(game);
}

static void a_struct_from_before_ratings_has_none(void) {
    ChessGame *game = game_of(START_FEN, "");
    ChessStrength older;
    ChessChoice choice = {.size = sizeof choice};
    memset(&older, 0x55, sizeof older);
    CHECK_OK(chess_strength_init(&older, offsetof(ChessStrength, rating)));
    older.level = 5;
    CHECK_OK(chess_choose(game, &older, NULL, NULL, NULL, &choice));
    older.size = sizeof older;
    CHECK(chess_choose(game, &older, NULL, NULL, NULL, &choice) == CHESS_ERR_INVALID_ARGUMENT);
    chess_game_free(game);
}

static void a_level_plays_as_its_rating_does_unless_a_rating_is_given(void) {
    ChessGame *game = game_of(KIWIPETE_FEN, "");
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 2000};
    ChessChoice by_level = {.size = sizeof by_level}, by_rating = {.size = sizeof by_rating};
    ChessStrength strength;
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    for (uint32_t level = 1; level <= CHESS_MAX_LEVEL; level++) {
        strength.level = level, strength.rating = 0, strength.seed = level;
        CHECK_OK(chess_choose(game, &strength, &limits, NULL, NULL, &by_level));
        strength.level = CHESS_MAX_LEVEL + 1 - level;
        CHECK_OK(chess_level_elo(level, &strength.rating));
        CHECK_OK(chess_choose(game, &strength, &limits, NULL, NULL, &by_rating));
        CHECK(memcmp(&by_level.move, &by_rating.move, sizeof(ChessMove)) == 0);
        CHECK(by_level.nodes == by_rating.nodes && by_level.score_cp == by_rating.score_cp);
    }
    strength.level = CHESS_MAX_LEVEL + 1;
    CHECK_STATUS(chess_choose(game, &strength, &limits, NULL, NULL, &by_level), CHESS_ERR_INVALID_ARGUMENT);
    chess_game_free(game);
}

static void a_rater_is_saved_and_goes_on(void) {
    ChessRater *rater = NULL, *restored = NULL;
    ChessEstimate before = {.size = sizeof before}, after = {.size = sizeof after};
    ChessError error;
    char text[CHESS_RATER_TEXT_SIZE];
    CHECK_OK(chess_rater_new(&rater));
    CHECK_OK(chess_rater_add_result(rater, CHESS_BLACK, CHESS_RESULT_BLACK_WINS, 1800));
    CHECK_OK(chess_rater_estimate(rater, &before));
    CHECK_OK(chess_rater_to_text(rater, text, sizeof text, NULL));
    CHECK_OK(chess_rater_from_text(text, &restored, NULL));
    CHECK_OK(chess_rater_estimate(restored, &after));
    CHECK(before.rating > 1700 && before.results == 1 && memcmp(&before, &after, sizeof after) == 0);
    CHECK_OK(chess_rater_fade(restored, 365));
    CHECK_OK(chess_rater_estimate(restored, &after));
    CHECK(after.uncertainty > before.uncertainty);
    chess_rater_free(restored);
    text[30] = 0;
    CHECK_STATUS(chess_rater_from_text(text, &restored, &error), CHESS_ERR_RATER_FORMAT);
    CHECK(strstr(error.message, "cut short") != NULL);
    chess_rater_free(rater);
}

static void a_character_plays_from_a_book_that_the_host_has_freed(void) {
    /* The start position's key, a2-a4, and a weight of 1. */
    static const uint8_t entry[16] = {0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c, 0x02, 0x18, 0, 1};
    ChessGame *game = game_of(START_FEN, "");
    const ChessMove a4 = move_of("a2a4");
    ChessChoice choice = {.size = sizeof choice};
    ChessStrength strength;
    ChessEngine *engine = NULL;
    ChessBook *book = NULL;
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.rating = 1500;
    CHECK_OK(chess_engine_new(0, &engine));
    CHECK_OK(chess_book_from_bytes(entry, sizeof entry, &book, NULL));
    CHECK_OK(chess_engine_set_book(engine, book));
    chess_book_free(book);
    CHECK_OK(chess_engine_search(engine, game, &strength, NULL, NULL, NULL, NULL, &choice));
    CHECK(memcmp(&choice.move, &a4, sizeof a4) == 0);
    chess_engine_free(engine);
    chess_game_free(game);
}

static void a_beginner_is_left_to_play_the_mate(void) {
    ChessGame *game = game_of("6k1/5ppp/8/8/8/8/5PPP/2BQK1N1 b - - 0 40", "");
    ChessStrength strength;
    int resignations[2] = {0, 0};
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    for (strength.seed = 0; strength.seed < 20; strength.seed++) {
        ChessManners manners = {.size = sizeof manners};
        strength.opponent_rating = strength.seed % 2 ? 600 : 2000;
        CHECK_OK(chess_advise(game, CHESS_BLACK, &strength, NULL, &manners));
        resignations[strength.seed % 2] += manners.resigns;
    }
    CHECK(resignations[0] > 0 && resignations[1] == 0);
    chess_game_free(game);
}

int main(void) {
    a_rater_is_saved_and_goes_on();
    a_character_plays_from_a_book_that_the_host_has_freed();
    a_beginner_is_left_to_play_the_mate();
    people_open_with_the_kings_pawn();
    a_club_player_beats_a_child_and_is_rated_higher();
    a_struct_from_before_ratings_has_none();
    a_level_plays_as_its_rating_does_unless_a_rating_is_given();
    return 0;
}
