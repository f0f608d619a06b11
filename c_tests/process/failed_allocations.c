/* Fails each allocation of 4 KB or more in turn: in every export with ordinary inputs, and then with large ones.
 * run.rs checks that the exports which returned CHESS_ERR_OUT_OF_MEMORY are those whose comments list it. */
#define _DEFAULT_SOURCE
#define OUTPUT_SIZE (256 * 1024)

#include "failed_allocations/trials.h"

#include "../misuse/exports.h"
#include "failed_allocations/games.h"
#include "failed_allocations/messages.h"
#include "failed_allocations/pgn.h"
#include "failed_allocations/players.h"
#include "failed_allocations/records.h"
#include "failed_allocations/texts.h"
#include "failed_allocations/training.h"

int main(void) {
    prepare_trials();
    make_fixture();
    use_fixture(NULL);
    try_every_export();
    try_long_games();
    try_large_pgn();
    try_players();
    try_many_messages();
    try_large_records();
    try_long_texts();
    try_large_training();
    printf("%d calls met a failed allocation\n", calls_with_failures);
    return broken_calls > 0;
}
