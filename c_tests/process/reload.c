/* Loads the shared library that the argument names, searches with threads and unloads it, 1,000 times. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <time.h>

#include "../check.h"

#define CALL(function, ...) (__extension__(__typeof__(function) *) dlsym(library, #function))(__VA_ARGS__)

static void use(void *library) {
    ChessPosition *start = NULL;
    ChessGame *game = NULL;
    ChessEngine *engine = NULL;
    ChessLimits limits = {.size = sizeof limits, .max_nodes = 200};
    ChessChoice choice = {.size = sizeof choice};
    CHECK(CALL(chess_position_from_fen, "x", &start, NULL) != CHESS_OK);
    CHECK(CALL(chess_position_start, &start) == CHESS_OK);
    CHECK(CALL(chess_game_new, start, &game) == CHESS_OK);
    CHECK(CALL(chess_engine_new, 64, &engine) == CHESS_OK);
    CHECK(CALL(chess_engine_set_threads, engine, 2) == CHESS_OK);
    CHECK(CALL(chess_engine_search, engine, game, NULL, &limits, NULL, NULL, NULL, &choice) == CHESS_OK);
    CALL(chess_engine_free, engine);
    CALL(chess_game_free, game);
    CALL(chess_position_free, start);
}

static void *load_use_and_unload(void *path) {
    void *library = dlopen(path, RTLD_NOW);
    CHECK(library != NULL);
    use(library);
    CHECK(dlclose(library) == 0);
    CHECK(dlopen(path, RTLD_NOW | RTLD_NOLOAD) == NULL);
    return NULL;
}

static long threads_of_this_process(void) {
    char line[256];
    long threads = 0;
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status != NULL);
    while (fgets(line, sizeof line, status)) sscanf(line, "Threads: %ld", &threads);
    fclose(status);
    return threads;
}

int main(int count, char **arguments) {
    size_t in_use = 0;
    pthread_t thread;
    pthread_key_t first_key, last_key;
    CHECK(count == 2 && pthread_key_create(&first_key, NULL) == 0);
    for (int round = 0; round < 1000; round++) {
        load_use_and_unload(arguments[1]);
        /* By then the C library has filled its own caches. */
        if (round == 99) in_use = mallinfo2().uordblks;
    }
    CHECK(mallinfo2().uordblks < in_use + 900);
    /* A thread that ends after the unloading would crash in any destructor that the library had left it. */
    CHECK(pthread_create(&thread, NULL, load_use_and_unload, arguments[1]) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(pthread_key_create(&last_key, NULL) == 0 && last_key == first_key + 1);
    /* The kernel counts a joined thread for a moment longer. */
    for (int wait = 0; wait < 1000 && threads_of_this_process() > 1; wait++) nanosleep(&(struct timespec){0, 1000000}, NULL);
    CHECK(threads_of_this_process() == 1);
    return 0;
}
