
bool operator==(Piece other) const { return kind == other.kind && side == other.side; }
bool operator!=(Piece other) const { return !(*this == other); }
