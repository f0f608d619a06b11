static ChessCatalogue *catalogue;
static ChessMessages *messages;
static ChessEditor *kingless;

static void make_messages(void) {
    CHECK_OK(chess_catalogue_new("de", &catalogue, NULL));
    CHECK_OK(chess_position_move_messages(the.position, move_of(PROMOTION), &messages));
    CHECK_OK(chess_editor_from_text("4k3/8/8/8/8/8/8/8 w", &kingless, NULL));
}

static void release_messages(void) {
    chess_catalogue_free(catalogue);
    chess_messages_free(messages);
    chess_editor_free(kingless);
}

static void describe_messages(char *text) {
    CHECK_OK(chess_messages_text(messages, catalogue, text + strlen(text), 512, NULL));
}

#define MESSAGES required(messages)
#define MESSAGE_INDEX number(0, 0, 0, CHESS_ERR_NOT_FOUND)
#define NEW_MESSAGES NEW_OTHER(chess_messages_free)

static void try_messages(void) {
    static const OwnFixture fixture = {make_messages, release_messages, describe_messages};
    use_fixture(&fixture);
    TRY(chess_catalogue_new(TEXT("es"), NEW_OTHER(chess_catalogue_free), ERROR));
    TRY(chess_catalogue_add(required(catalogue), TEXT("de"),
                            text("move-promotion = Neu!", CHESS_MAX_CATALOGUE_LENGTH, CHESS_ERR_INVALID_UTF8), ERROR));
    TRY(chess_messages_examples(UINT32_MAX, NEW_MESSAGES));
    TRY(chess_messages_text(MESSAGES, optional(NULL), TEXT_BUFFER));
    TRY(chess_messages_count(MESSAGES, OUT));
    TRY(chess_messages_text_at(MESSAGES, MESSAGE_INDEX, optional(NULL), TEXT_BUFFER));
    TRY(chess_messages_id_at(MESSAGES, MESSAGE_INDEX, TEXT_BUFFER));
    TRY(chess_messages_arguments_at(MESSAGES, MESSAGE_INDEX, LIST(ChessArgument)));
    TRY(chess_position_move_messages(POSITION, MOVE, NEW_MESSAGES));
    TRY(chess_position_illegal_move_messages(POSITION, ANY_MOVE, NEW_MESSAGES));
    TRY(chess_position_risk_messages(POSITION, MOVE, NEW_MESSAGES));
    TRY(chess_editor_fault_messages(required(kingless), NEW_MESSAGES));
    TRY(chess_review_from_move(GAME, MOVE, strength(), limits(0), NEW(review)));
    TRY(chess_review_set_learner(REVIEW, SIDE, UINT32_MAX));
    TRY(chess_review_set_catalogue(REVIEW, optional(catalogue)));
    TRY(chess_review_verdict_messages(REVIEW, PLY(0), NEW_MESSAGES));
    TRY(chess_review_story_messages(REVIEW, NEW_MESSAGES));
    SURVIVE(chess_catalogue_free(NULL));
    SURVIVE(chess_messages_free(NULL));
    use_fixture(NULL);
}
