/* One good call of each export that returns a status. The program that includes this says what TRY does with it. */
#include "exports/rules.h"
#include "exports/notation.h"
#include "exports/game.h"
#include "exports/pgn.h"
#include "exports/records.h"
#include "exports/endgames.h"
#include "exports/bot.h"
#include "exports/people.h"
#include "exports/coach.h"
#include "exports/messages.h"
#include "exports/training.h"

static void try_every_export(void) {
    try_rules();
    try_notation();
    try_game();
    try_pgn();
    try_records();
    try_endgames();
    try_bot();
    try_people();
    try_coach();
    try_messages();
    try_training();
}
