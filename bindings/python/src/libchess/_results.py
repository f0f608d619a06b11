"""Turns what the extension gives into Python's types."""

from ._generated.constants import MOTIF, PGN_NO_NODE, Motif
from ._move import MOVES, Move


def moves_from(length_and_codes: list[int]) -> list[Move]:
    return [*map(MOVES.__getitem__, length_and_codes[1:])]


def motifs_from(bits: int) -> frozenset[Motif]:
    return frozenset(motif for bit, motif in MOTIF.members.items() if motif and bits >> bit & 1)


def node_or_none(node: int) -> int | None:
    return None if node == PGN_NO_NODE else node
