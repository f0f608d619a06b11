
bool operator==(Move other) const {
    return from == other.from && to == other.to && promotion == other.promotion && drop == other.drop;
}
bool operator!=(Move other) const { return !(*this == other); }
