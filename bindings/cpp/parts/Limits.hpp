static Limits nodes(uint64_t most) {
    Limits limits;
    limits.max_nodes = most;
    return limits;
}
static Limits time_ms(uint64_t most) {
    Limits limits;
    limits.max_time_ms = most;
    return limits;
}
