
static Limits nodes(uint64_t most) {
    Limits limits;
    limits.max_nodes = most;
    return limits;
}
static Limits time(std::chrono::milliseconds most) {
    Limits limits;
    limits.max_time = most;
    return limits;
}
