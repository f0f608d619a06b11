static void try_endgames(void) {
}
