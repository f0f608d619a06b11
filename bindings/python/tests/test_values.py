"""Squares, moves, constants and results, as Python's own types."""

import copy
import dataclasses
import json
import os
import pickle
import unittest
from datetime import timedelta
from xml.etree import ElementTree

import libchess
from libchess import Game, Motif, Move, MoveClass, Pgn, Piece, PieceKind, Position, Side, Square, SquareSet

FORK = "q3k3/5ppp/8/3N4/8/8/5PPP/2R3K1 w - - 0 1"


def played(moves, start=None):
    game = Game(start)
    for move in moves.split():
        game.play(move)
    return game


class Values(unittest.TestCase):
    def test_the_choice_is_that_of_c(self):
        choice = Game().choose(max_nodes=20_000)
        self.assertEqual(f"{choice.move} {choice.centipawns} {choice.nodes}", os.environ["CHESS_EXPECTED_CHOICE"])

    def test_a_move_is_its_uci(self):
        move = Position("8/4P3/8/8/8/8/k7/4K3 w").parse_move("e8=N")
        self.assertEqual((move, move.from_square, move.to_square, move.promotion), ("e7e8n", "e7", "e8", "knight"))
        self.assertIs(move, Move.between("e7", Square.E8, PieceKind.KNIGHT))
        self.assertEqual((repr(move), json.dumps([move])), ("Move('e7e8n')", '["e7e8n"]'))
        self.assertEqual((Move("F@e4").drop, bool(Move("0000")), bool(move)), (PieceKind.FU, False, True))

    def test_a_square_is_a_name_and_an_index(self):
        self.assertEqual((Square("e4"), int(Square.E4), Square.E4.file, Square.E4.rank), (Square.at(4, 3), 28, 4, 3))
        self.assertTrue(Square.A1)
        start, king = Position(), Piece(PieceKind.KING, Side.WHITE)
        self.assertEqual([start.piece_at(e1) for e1 in (Square.E1, "e1", 4)], [king] * 3)
        self.assertEqual((start.board[Square.E1], start.piece_at("e4"), start.en_passant_square), (king, None, None))

    def test_sets(self):
        knights = Position().pieces_of("black", "knight")
        self.assertEqual((list(knights), int(knights), knights), (["b8", "g8"], 1 << 57 | 1 << 62, {"g8", "b8"}))
        self.assertEqual(knights & SquareSet(["b8", "a1"]), SquareSet([Square.B8]))
        self.assertEqual(("b8" in knights, "z9" in knights, len({knights, frozenset(knights)})), (True, False, 1))
        self.assertEqual(Position(FORK).line_motifs("Nc7+ Kd7 Nxa8"), {Motif.FORK})

    def test_constants_have_names_and_an_order(self):
        self.assertEqual((Game().status, played("f3 e5 g4 Qh4").status), ("ongoing", libchess.GameStatus.CHECKMATE))
        self.assertEqual((bool(Game().result), played("f3 e5 g4 Qh4").result), (False, "black_wins"))
        self.assertTrue(MoveClass.BLUNDER > MoveClass.MISTAKE >= "inaccuracy" > MoveClass.BEST)

    def test_times(self):
        game = Game()
        self.assertIsNone(game.clock("white", 0))
        game.time_control = "180+2"
        game.play_timed("e4", timedelta(seconds=5))
        game.play_timed("e5", 0.25)
        self.assertEqual([game.clock(side, 0).remaining.total_seconds() for side in Side], [177, 181.75])

    def test_a_game_gives_its_fen_and_history(self):
        game = played("e2e4 c5 Ng1-f3")
        self.assertEqual((game.history(), game.history("uci")), (["e4", "c5", "Nf3"], ["e2e4", "c7c5", "g1f3"]))
        self.assertEqual(game.fen(), "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
        self.assertEqual((str(game), Game().history(), Game().find_puzzle()), ("1. e4 c5 2. Nf3", [], None))

    def test_a_further_argument_reaches_its_export(self):
        self.assertEqual(Position().format_move(Position().parse_move("Sf3", letters="KDTLS"), letters="RDTFC"), "Cf3")
        game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
        game.claim_draw("Ng8")
        self.assertEqual(game.status, "threefold_claimed")

    def test_settings_have_the_defaults_of_c(self):
        self.assertEqual((libchess.BookOptions().max_plies, libchess.Weights().material), (40, 100))
        start = Position()
        self.assertEqual(Position.from_board(start.board, [], start.setup), start)
        self.assertEqual(
            Position.from_board(start.board, [], libchess.Setup(side_to_move=Side.BLACK)).fen()[-9:], "b - - 0 1"
        )

    def test_results_survive_json_and_pickle(self):
        game, timed = Game(FORK), Game()
        timed.time_control = "60+0.5"
        verdict = game.review_move("h3", max_nodes=3000)
        effect = game.position.describe_move("Nc7+")
        for value in (
            game.choose(max_depth=3),
            verdict,
            game.find_puzzle(),
            effect,
            timed.clock("white", 0),
            Position().setup,
        ):
            with self.subTest(type(value).__name__):
                for again in (
                    type(value).from_dict(json.loads(json.dumps(value.to_dict()))),
                    pickle.loads(pickle.dumps(value)),
                ):
                    # A member of an enum equals its string, but does not print as it.
                    self.assertEqual(repr(again), repr(value))
        self.assertEqual(verdict.to_dict()["tactic"]["motif"], "fork")
        self.assertRaises(dataclasses.FrozenInstanceError, setattr, verdict, "text", "")

    def test_positions_games_and_records_survive_pickle(self):
        game = Game()
        game.time_control = "60"
        for move in "e4", "e5", "Nf3":
            game.play_timed(move, 2)
        game.undo()
        game.offer_draw("black")
        for again in pickle.loads(pickle.dumps(game)), copy.copy(game), copy.deepcopy(game):
            self.assertEqual((again.moves, again.undone_moves), (["e2e4", "e7e5"], ["g1f3"]))
            self.assertEqual((again.clock("white", 0), again.is_offering_draw("black")), (game.clock("white", 0), True))
        sanki = Position.start_sanki("ogi", "xiongqi")
        self.assertEqual(len({sanki, pickle.loads(pickle.dumps(sanki)), eval(repr(sanki))}), 1)
        self.assertEqual(str(pickle.loads(pickle.dumps(Pgn.from_game(game)))), str(Pgn.from_game(game)))
        self.assertRaisesRegex(TypeError, "Engine cannot be pickled", pickle.dumps, libchess.Engine())

    def test_a_notebook_shows_the_board(self):
        def pieces(shown):
            texts = ElementTree.fromstring(shown._repr_svg_()).iterfind("{*}text[@font-size='40']")
            return {(text.text, float(text.get("x")) // 45, float(text.get("y")) // 45) for text in texts}

        self.assertEqual(pieces(Position("7k/8/8/8/8/8/8/KR6 w")), {("♚", 7, 0), ("♚", 0, 7), ("♜", 1, 7)})
        for shown in played("e4"), Pgn("1. e4 *"), Position.start_sanki("ogi", "xiongqi"):
            self.assertEqual(len(pieces(shown)), 32)
