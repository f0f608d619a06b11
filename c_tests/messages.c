/* Messages as data, and in the words of a catalogue. */
#include "check.h"

static const char *text_of(const ChessMessages *messages, const ChessCatalogue *catalogue) {
    static char text[2048];
    CHECK_OK(chess_messages_text(messages, catalogue, text, sizeof text, NULL));
    return text;
}

static ChessMessages *risk_of(const char *move) {
    ChessPosition *position = position_of("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w");
    ChessMessages *messages = NULL;
    CHECK_OK(chess_position_risk_messages(position, move_of(move), &messages));
    chess_position_free(position);
    return messages;
}

static void a_message_is_data(void) {
    ChessMessages *risk = risk_of("e1e6"), *none = risk_of("h2h3");
    ChessArgument arguments[3];
    char id[CHESS_MESSAGE_ID_SIZE];
    size_t count = 9;
    CHECK_OK(chess_messages_count(none, &count));
    CHECK(count == 0 && text_of(none, NULL)[0] == 0);
    CHECK_OK(chess_messages_id_at(risk, 0, id, sizeof id, NULL));
    CHECK_TEXT(id, "risk-capture");
    CHECK_OK(chess_messages_arguments_at(risk, 0, arguments, 3, &count));
    CHECK(count == 3 && arguments[0].kind == CHESS_ARGUMENT_SIDE && arguments[0].side == CHESS_BLACK);
    CHECK_TEXT(arguments[1].name, "victim");
    CHECK(arguments[1].kind == CHESS_ARGUMENT_PIECE && arguments[1].piece == CHESS_PIECE_QUEEN);
    CHECK(arguments[1].side == CHESS_WHITE && arguments[1].square == square_of("e6"));
    CHECK_TEXT(uci_of(arguments[2].move), "f7e6");
    CHECK_TEXT(arguments[2].text, "fxe6");
    chess_messages_free(risk);
    chess_messages_free(none);
}

static void a_list_gives_an_argument_for_each_item(void) {
    ChessPosition *start = position_of(START_FEN);
    ChessMessages *why = NULL;
    ChessArgument arguments[8];
    size_t count = 0;
    CHECK_OK(chess_position_illegal_move_messages(start, move_of("e1g1"), &why));
    CHECK_TEXT(text_of(why, NULL), "Castling is not possible with the bishop on f1 and the knight on g1 in the way.");
    CHECK_OK(chess_messages_arguments_at(why, 0, arguments, 8, &count));
    CHECK(count == 2 && !strcmp(arguments[0].name, "blockers") && !strcmp(arguments[1].name, "blockers"));
    CHECK(arguments[0].square == square_of("f1") && arguments[1].piece == CHESS_PIECE_KNIGHT);
    chess_messages_free(why);
    chess_position_free(start);
}

static void a_catalogue_words_it(void) {
    ChessMessages *risk = risk_of("e1e6");
    ChessCatalogue *spanish = NULL;
    ChessError error;
    CHECK_STATUS(chess_catalogue_new("fr", &spanish, &error), CHESS_ERR_INVALID_ARGUMENT);
    CHECK_OK(chess_catalogue_new("es-MX", &spanish, NULL));
    CHECK_TEXT(text_of(risk, NULL), "Black can take your queen on e6 with fxe6.");
    CHECK_STATUS(chess_catalogue_add(spanish, "es", "risk-capture = Ay.\nrisk-mate = {", &error), CHESS_ERR_CATALOGUE);
    CHECK(!strncmp(error.message, "line 2: ", 8));
    CHECK_TEXT(text_of(risk, spanish), "Las negras pueden capturar tu dama de e6 con fxe6.");
    CHECK_OK(chess_catalogue_add(spanish, "es", "risk-capture = Cuidado con { THE($victim) }.", NULL));
    CHECK_TEXT(text_of(risk, spanish), "Cuidado con la dama.");
    chess_catalogue_free(spanish);
    chess_messages_free(risk);
}

static void every_id_and_name_fits(void) {
    ChessMessages *all = NULL;
    ChessArgument arguments[64];
    char id[CHESS_MESSAGE_ID_SIZE];
    size_t count = 0, argument_count = 0;
    CHECK_OK(chess_messages_examples(0, &all));
    CHECK_OK(chess_messages_count(all, &count));
    CHECK(count > 50);
    for (size_t index = 0; index < count; index++) {
        CHECK_OK(chess_messages_id_at(all, index, id, sizeof id, NULL));
        CHECK_OK(chess_messages_arguments_at(all, index, arguments, COUNT_OF(arguments), &argument_count));
        while (argument_count > 0) CHECK(arguments[--argument_count].name[0] != 0);
    }
    chess_messages_free(all);
}

static void a_single_move_is_judged_in_any_language(void) {
    const ChessLimits limits = {.size = sizeof limits, .max_nodes = 3000};
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 g1f3 d8h4");
    ChessVerdict verdict = {.size = sizeof verdict};
    ChessReview *review = NULL;
    ChessCatalogue *german = NULL;
    ChessMessages *comment = NULL;
    size_t remaining = 1;
    CHECK_OK(chess_catalogue_new("de", &german, NULL));
    CHECK_OK(chess_review_from_move(game, move_of("b1c3"), NULL, &limits, &review));
    while (remaining > 0) CHECK_OK(chess_review_step(review, &remaining));
    CHECK_OK(chess_review_verdict_messages(review, 0, &comment));
    CHECK(!strncmp(text_of(comment, german), "Grober Fehler. Du ", 18) && strstr(text_of(comment, german), "Sxh4"));
    CHECK_OK(chess_review_verdict(review, 0, &verdict));
    CHECK(!strncmp(verdict.text, "You ", 4));
    CHECK_OK(chess_review_set_learner(review, CHESS_BLACK, 0));
    CHECK_OK(chess_review_verdict(review, 0, &verdict));
    CHECK(!strncmp(verdict.text, "White ", 6));
    chess_messages_free(comment);
    chess_catalogue_free(german);
    chess_review_free(review);
    chess_game_free(game);
}

static void a_hint_is_given_in_any_language(void) {
    ChessGame *game = game_of(START_FEN, "");
    const ChessMove knight = move_of("g1f3");
    ChessCatalogue *spanish = NULL;
    ChessMessages *hint = NULL;
    CHECK_OK(chess_catalogue_new("es", &spanish, NULL));
    CHECK_OK(chess_game_hint_messages(game, &knight, 1, CHESS_HINT_MOVE, 800, &hint));
    CHECK_TEXT(text_of(hint, spanish), "Juega Cf3.");
    chess_messages_free(hint);
    chess_catalogue_free(spanish);
    chess_game_free(game);
}

int main(void) {
    a_hint_is_given_in_any_language();
    a_single_move_is_judged_in_any_language();
    a_message_is_data();
    a_list_gives_an_argument_for_each_item();
    a_catalogue_words_it();
    every_id_and_name_fits();
    return 0;
}
