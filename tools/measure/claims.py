"""Stockfish's check of a claim that a move allows or misses a mate, or a win of material."""

from dataclasses import dataclass

import chess
import chess.engine

WORTH = {chess.PAWN: 100, chess.KNIGHT: 300, chess.BISHOP: 300, chess.ROOK: 500, chess.QUEEN: 900}
PAWN = WORTH[chess.PAWN]
MATE = 100_000
SEARCH = chess.engine.Limit(depth=13)
MATE_NODES = 2_000_000
# The library counts the moves of a mate only up to this length.
COUNTED_MATE = 4
# Material is won if it is still there at every quiet point of so many more plies.
HOLDING_PLIES = 4
# Later plies of a line were searched too shallowly to be believed.
HORIZON = 12


@dataclass(frozen=True)
class Claim:
    board: chess.Board
    played: chess.Move
    best: chess.Move
    line: list[chess.Move]
    mate_in: int
    material_cp: int

    @property
    def is_missed(self) -> bool:
        return self.line[0] != self.played

    @property
    def winner(self) -> chess.Color:
        return self.board.turn == self.is_missed


def after(board: chess.Board, line: list[chess.Move]) -> chess.Board:
    board = board.copy(stack=False)
    for move in line:
        board.push(move)
    return board


def balance(board: chess.Board, side: chess.Color) -> int:
    return sum(cp * (len(board.pieces(kind, side)) - len(board.pieces(kind, not side))) for kind, cp in WORTH.items())


def taken(start: chess.Board, line: list[chess.Move], winner: chess.Color) -> set[chess.Square]:
    """The squares on which the pieces that the winner takes in a line stood at its start."""
    origins = {square: square for square in chess.SquareSet(start.occupied_co[not winner])}
    board, victims = start.copy(stack=False), set()
    for move in line:
        if board.turn != winner:
            origins[move.to_square] = origins.pop(move.from_square, move.from_square)
        board.push(move)
        victims |= {origins.pop(square) for square in [*origins] if board.color_at(square) == winner}
    return victims


def is_sacrifice(board: chess.Board, move: chess.Move) -> bool:
    """Whether a piece that is in no danger takes a lesser one that is defended."""
    mover, victim = (WORTH.get(board.piece_type_at(it) or 0, 0) for it in (move.from_square, move.to_square))
    is_safe = not board.is_check() and not board.is_attacked_by(not board.turn, move.from_square)
    return is_safe and mover > victim > 0 and board.is_attacked_by(not board.turn, move.to_square)


def kept(start: chess.Board, line: list[chess.Move], winner: chess.Color, horizon: int) -> int:
    """The greatest gain that the winner has at a quiet point within the horizon, and holds at the following ones.
    What the winner then gives up of its own free will does not count against it."""
    board, gains, stops = start.copy(stack=False), {}, []
    for ply, move in enumerate(line):
        is_quiet = not (board.is_capture(move) or move.promotion or board.is_check() or board.gives_check(move))
        if board.turn == winner and is_sacrifice(board, move):
            stops.append(ply)
        if ply > 1 and (is_quiet or ply in stops):
            gains[ply] = balance(board, winner) - balance(start, winner)
        board.push(move)
    # A line that ends with a capture may lack the recapture.
    if not gains or not board.is_attacked_by(board.turn, line[-1].to_square):
        gains[len(line)] = balance(board, winner) - balance(start, winner)

    def held(ply: int) -> int:
        last = min([ply + HOLDING_PLIES, *(stop for stop in stops if stop >= ply)])
        return min(gain for later, gain in gains.items() if ply <= later <= last)

    return max(map(held, [ply for ply in gains if ply <= horizon] or [min(gains)]))


class Judge:
    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self.engine = engine
        self.game = object()

    def search(self, board: chess.Board, side: chess.Color) -> tuple[int, list[chess.Move]]:
        """A side's score, in which a mate counts MATE less its moves, and the best line."""
        if outcome := board.outcome():
            return {None: 0, side: MATE, not side: -MATE}[outcome.winner], []
        found = self.engine.analyse(board, SEARCH, game=self.game)
        return found["score"].pov(side).score(mate_score=MATE), found["pv"]

    def mates(self, board: chess.Board, winner: chess.Color, moves: int) -> bool:
        """Whether the winner mates in so many moves. The search ends as soon as it is settled."""
        if board.is_game_over():
            return board.is_checkmate()
        with self.engine.analysis(board, chess.engine.Limit(nodes=MATE_NODES), game=self.game) as analysis:
            scores = (info["score"].pov(winner) for info in analysis if "score" in info and "upperbound" not in info)
            return any(0 < (score.mate() or 0) <= moves for score in scores)

    def fault(self, claim: Claim) -> str | None:
        """What is wrong with a claim, if anything."""
        self.game = object()  # A new game clears Stockfish's table.
        return self.fault_of_mate(claim) if claim.mate_in else self.fault_of_material(claim)

    def other_line(self, claim: Claim) -> tuple[int, list[chess.Move]]:
        """The winner's score and the line after the move with which the claim compares its own."""
        other = claim.played if claim.is_missed else claim.best
        score, line = self.search(after(claim.board, [other]), claim.winner)
        return score, [other, *line]

    def fault_of_mate(self, claim: Claim) -> str | None:
        moves = claim.mate_in - 1 if claim.mate_in <= COUNTED_MATE else MATE
        if not self.mates(after(claim.board, claim.line[: 1 if claim.is_missed else 2]), claim.winner, moves):
            return "no such mate"
        as_soon = claim.mate_in - claim.is_missed
        return "the other move mates as soon" if self.other_line(claim)[0] >= MATE - as_soon else None

    def fault_of_material(self, claim: Claim) -> str | None:
        """Stockfish defends. The winner keeps to the claim's line for as long as the defence does."""
        plies = 1 if claim.is_missed else 2
        score, rest = self.search(after(claim.board, claim.line[:plies]), claim.winner)
        while rest and plies + 2 <= len(claim.line) and rest[0] == claim.line[plies]:
            plies += 2
            is_on_line = rest[:2] == claim.line[plies - 2 : plies]
            rest = rest[2:] if is_on_line else self.search(after(claim.board, claim.line[:plies]), claim.winner)[1]
        other_score, other = self.other_line(claim)
        if score <= other_score and other_score < MATE // 2:
            return "the other move is no better"
        if score > MATE // 2:
            return None
        # The claim's figure may leave out the played move's capture, which its line has.
        total = balance(after(claim.board, claim.line), claim.winner) - balance(claim.board, claim.winner)
        # A piece is still lost if it takes a pawn with it.
        least = total - (PAWN if claim.material_cp > PAWN else 0)
        won = kept(claim.board, claim.line[:plies] + rest, claim.winner, max(HORIZON, len(claim.line) + 2))
        if won < least:
            return "the best defence loses less"
        plies = len(claim.line) + HOLDING_PLIES
        same = taken(claim.board, claim.line, claim.winner) & taken(claim.board, other[:plies], claim.winner)
        falls_anyway = same and kept(claim.board, other, claim.winner, plies) >= max(won, total)
        return "it falls after the other move too" if falls_anyway else None
