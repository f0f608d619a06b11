static void make_every_message(void) {
    CHECK_OK(chess_catalogue_new("ru", &large.catalogue, NULL));
    CHECK_OK(chess_messages_examples(0, &large.messages));
}

static void try_many_messages(void) {
    use_large(make_every_message);
    TRY(chess_catalogue_new("ru", NEW_OTHER(chess_catalogue_free), ERROR));
    TRY(chess_messages_text(large.messages, large.catalogue, TEXT_BUFFER));
    TRY(chess_catalogue_add(large.catalogue, "ru", repeated("", "phrase-%d = Ha.\n", 600, ""), ERROR));
}
