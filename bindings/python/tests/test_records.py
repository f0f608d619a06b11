"""PGN files, their text, and python-chess at the other end."""

import io
import pickle
import random
import tempfile
import unittest
from pathlib import Path

import chess
import chess.pgn
from libchess import ChessError, Game, Move, Pgn, PgnReader, Position, Review, Square, Status, read_games

FILE = '[White "Ada"]\n\n1. e4 e5 *\n\n[White "Bo"]\n\n1. e4 e5 2. Ke3 *\n\n[White "Cy"]\n\n1. d4 (1. c4) -- 2. c4 *\n'


class Records(unittest.TestCase):
    def test_a_record_shows_right_and_is_saved_with_its_own_bytes(self):
        for encoding in "latin-1", "utf-8":
            record = Pgn.from_bytes('[White "Hübner"]\n\n1. e4 {très bien} *'.encode(encoding))
            self.assertEqual((record.tags["White"], record.comment_text(1)), ("Hübner", "très bien"))
            self.assertIn("Hübner", str(record))
            record.add_move(1, "e5")
            self.assertIn('"Hübner"'.encode(encoding), bytes(record))

    def test_a_code_page_is_detected_and_a_record_stays_in_one_encoding(self):
        for encoding, white, black in ("cp1251", "Каспаров", "Таль"), ("cp1250", "Ljubojević", "Świercz"):
            record = Pgn.from_bytes(f'[White "{white}"] *'.encode(encoding))
            record.set_tag("Black", black)
            self.assertEqual((record.tags["White"], record.tags["Black"]), (white, black))
            self.assertEqual(bytes(record).decode(encoding), str(record))
            record.set_comment_text(0, "象棋")
            self.assertEqual((bytes(record).decode(), record.tags["White"]), (str(record), white))

    def test_a_pickle_keeps_an_encoding_that_one_game_does_not_show(self):
        place = '[Site "Plzeň"] *\n\n'.encode("cp1250")
        named = Pgn.from_bytes(place)
        named.set_encoding("windows-1250")
        detected, _ = read_games(io.BytesIO(place + '[White "Ftáčnik, Ľubomír"] {Černý měl hrát} *'.encode("cp1250")))
        for record in named, detected:
            self.assertEqual(pickle.loads(pickle.dumps(record)).tags["Site"], "Plzeň")

    def test_a_file_whose_letters_come_late_is_saved_in_one_encoding(self):
        file = ('[White "Smith"]\n1. e4 *\n\n' * 5000 + '[White "Каспаров"] *').encode("cp1251")
        records = list(read_games(io.BytesIO(file)))
        records[0].tags["Black"] = "Таль"
        self.assertRegex(b"".join(map(bytes, records)).decode("cp1251"), "(?s)Таль.*Каспаров")

    def test_tags_change_their_record(self):
        record = Pgn('[White "Ada"] [Site "?"] *')
        record.tags["White"] = "Bo"
        del record.tags["Site"]
        self.assertEqual((record.tag("White"), record.tags), ("Bo", {"White": "Bo"}))
        self.assertRaises(KeyError, record.tags.pop, "Site")

    def test_a_retry_takes_any_notation_and_a_refusal_names_its_cause(self):
        review = Review.from_pgn(Pgn("1. f3 *"), max_nodes=500)
        review.run()
        self.assertEqual(review.retry(0, "Nf3").position(1), Position().make_move("Nf3"))
        self.assertRaisesRegex(ChessError, "blocked by the pawn on e2", review.retry, 0, Move("f1c4"))
        self.assertRaisesRegex(ChessError, "another game", review.annotate, Pgn("1. e4 *"))
        self.assertRaisesRegex(ChessError, "the line has no move$", Game().hint, [], "idea")

    def test_a_long_comment_comes_back_whole(self):
        record, comment = Pgn(), "é" * 100_000
        record.set_comment_text(0, comment)
        self.assertEqual(Pgn(str(record)).comment_text(0), comment)

    def test_a_bad_game_raises_unless_it_is_handled(self):
        with self.assertRaisesRegex(ChessError, "game 2"):
            list(read_games(io.StringIO(FILE)))
        errors = []
        names = [record.tag("White") for record in read_games(io.StringIO(FILE), on_error=errors.append)]
        self.assertEqual((names, [error.status for error in errors]), (["Ada", "Cy"], [Status.ILLEGAL_MOVE]))

    def test_a_file_of_many_chunks_is_read_by_its_path(self):
        reader = PgnReader()
        reader.set_mode("tags")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "games.pgn")
            path.write_bytes(b"\xef\xbb\xbf" + (FILE + "\n").replace("\n", "\r\n").encode() * 1000)
            self.assertEqual(sum(1 for _ in read_games(path, reader=reader)), 3000)

    def test_the_main_line_skips_variations_and_keeps_null_moves(self):
        record = Pgn(FILE.split("*\n\n")[2])
        self.assertEqual([move for _, move in record.main_line()], ["d2d4", "0000", "c2c4"])
        self.assertEqual(list(record.positions()), [Position(), *(record.position(n) for n, _ in record.main_line())])

    def test_games_pass_to_and_from_python_chess(self):
        dice = random.Random(1)
        for _ in range(10):
            game, board = Game(), chess.Board()
            while game.legal_moves and game.ply < 150:
                self.assertEqual(set(game.legal_moves), {move.uci() for move in board.legal_moves})
                move = dice.choice(game.legal_moves)
                game.play(move)
                board.push_uci(move)
            self.assertEqual(game.fen(), board.fen(en_passant="fen"))
            self.assertEqual(Game(board.fen()).position.key, game.position.key)
            self.assertEqual(int(game.position.occupied_by("white")), board.occupied_co[chess.WHITE])
            self.assertEqual(game.position.piece_at(chess.E1) is None, board.piece_at(Square.E1) is None)
            theirs = chess.pgn.read_game(io.StringIO(str(Pgn.from_game(game))))
            self.assertEqual(list(theirs.mainline_moves()), board.move_stack)
            self.assertEqual(Pgn(str(chess.pgn.Game.from_board(board))).to_game().moves, game.moves)
