
/// With no seed, each call draws its own, and so no two games are alike.
static Strength at_level(uint32_t level, uint64_t seed = 0) {
    Strength strength;
    strength.level = level;
    strength.seed = seed;
    return strength;
}
static Strength rated(uint32_t rating, uint64_t seed = 0) {
    Strength strength;
    strength.rating = rating;
    strength.seed = seed;
    return strength;
}
