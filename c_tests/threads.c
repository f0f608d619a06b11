/* Many threads at once, and stops from another thread. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <time.h>

#include "check.h"

enum { PLAYERS = 64, PLIES = 12, STOPS = 10000 };

static ChessPosition *starts[9];

typedef struct {
    uint32_t number;
    uint64_t digest;
} Player;

/* Plays from a shared position, by turns with an engine and without, and digests every choice. */
static void *play(void *argument) {
    Player *player = argument;
    ChessGame *game = NULL;
    ChessEngine *engine = NULL;
    ChessStrength strength;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 300};
    ChessChoice choice = {.size = sizeof choice};
    const ChessPosition *start = starts[player->number % COUNT_OF(starts)];
    CHECK_OK(chess_strength_init(&strength, sizeof strength));
    strength.seed = player->number, strength.level = player->number % (CHESS_MAX_LEVEL + 1);
    CHECK_OK(chess_game_new(start, &game));
    CHECK_OK(chess_engine_new(64, &engine));
    for (int ply = 0; ply < PLIES; ply++) {
        uint64_t leaves = 0;
        ChessStatus status = ply % 2 ? chess_choose(game, &strength, &limits, NULL, NULL, &choice)
                                     : chess_engine_search(engine, game, &strength, &limits, NULL, NULL, NULL, &choice);
        if (status == CHESS_ERR_NO_LEGAL_MOVE) break;
        CHECK_OK(status);
        CHECK_OK(chess_game_play(game, choice.move));
        CHECK_OK(chess_perft(start, 2, &leaves));
        player->digest = player->digest * 1000003 + (choice.nodes << 32) + ((uint32_t)choice.score_cp << 12) +
                         choice.move.from * 64u + choice.move.to + leaves;
    }
    chess_engine_free(engine);
    chess_game_free(game);
    return NULL;
}

static void threads_get_the_results_that_they_get_alone(void) {
    pthread_t threads[PLAYERS];
    Player together[PLAYERS];
    CHECK_OK(chess_position_start(&starts[0]));
    for (int32_t pairing = 1; pairing < 9; pairing++) {
        CHECK_OK(chess_position_start_sanki(pairing / 3, pairing % 3, &starts[pairing]));
    }
    for (uint32_t number = 0; number < PLAYERS; number++) {
        together[number] = (Player){number, 0};
        CHECK(pthread_create(&threads[number], NULL, play, &together[number]) == 0);
    }
    for (uint32_t number = 0; number < PLAYERS; number++) {
        Player alone = {number, 0};
        CHECK(pthread_join(threads[number], NULL) == 0);
        play(&alone);
        CHECK(alone.digest == together[number].digest);
    }
    for (size_t index = 0; index < COUNT_OF(starts); index++) {
        chess_position_free(starts[index]);
    }
}

static struct {
    ChessEngine *engine;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    int asked;
} stopper = {NULL, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};

/* Sends one stop for each search, some before it starts and some during it, and reads the progress meanwhile. */
static void *stop_each_search(void *unused) {
    uint32_t random = 1;
    for (int sent = 0; sent < STOPS; sent++) {
        ChessChoice progress = {.size = sizeof progress};
        pthread_mutex_lock(&stopper.mutex);
        while (stopper.asked == sent) pthread_cond_wait(&stopper.changed, &stopper.mutex);
        pthread_mutex_unlock(&stopper.mutex);
        random = random * 1664525 + 1013904223;
        if (random >> 30) nanosleep(&(struct timespec){0, (long)(random >> 14)}, NULL);
        CHECK_OK(chess_engine_progress(stopper.engine, &progress));
        CHECK_OK(chess_engine_stop(stopper.engine));
    }
    return unused;
}

static void no_stop_is_lost(void) {
    /* Only a lost stop lets a search reach this. */
    const ChessLimits limits = {.size = sizeof limits, .max_nodes = 50000000};
    ChessChoice choice = {.size = sizeof choice};
    ChessGame *game = game_of(START_FEN, "");
    pthread_t thread;
    CHECK_OK(chess_engine_new(64, &stopper.engine));
    CHECK_OK(chess_engine_begin(stopper.engine, game, NULL, NULL));
    CHECK_OK(chess_engine_finish(stopper.engine, &choice));
    CHECK(pthread_create(&thread, NULL, stop_each_search, NULL) == 0);
    for (int search = 0; search < STOPS; search++) {
        CHECK_OK(chess_engine_set_threads(stopper.engine, search % 1000 < 900 ? 1 : 3));
        pthread_mutex_lock(&stopper.mutex);
        stopper.asked++;
        pthread_cond_signal(&stopper.changed);
        pthread_mutex_unlock(&stopper.mutex);
        CHECK_OK(chess_engine_search(stopper.engine, game, NULL, &limits, NULL, NULL, NULL, &choice));
        CHECK(choice.nodes < limits.max_nodes);
        CHECK_OK(chess_game_play(game, choice.move));
        CHECK_OK(chess_game_undo(game));
    }
    CHECK(pthread_join(thread, NULL) == 0);
    chess_engine_free(stopper.engine);
    chess_game_free(game);
}

int main(void) {
    threads_get_the_results_that_they_get_alone();
    no_stop_is_lost();
    return 0;
}
