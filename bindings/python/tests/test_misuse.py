"""Mistakes get an exception that names the cause, and never crash Python."""

import contextlib
import inspect
import pickle
import random
import sys
import threading
import unittest
from datetime import timedelta

import libchess
from libchess import ChessError, Editor, Engine, Game, Move, Pgn, Position, Review, Status


class Errors(unittest.TestCase):
    def test_an_error_names_its_argument(self):
        game, start = Game(), Position()
        for error, words, call in [
            (ValueError, "side must be a member of Side .'white', 'black'., not 'red'", lambda: game.resign("red")),
            (TypeError, "side must be .* not True", lambda: game.resign(True)),
            (ValueError, "square must be a square.* not 'i9'", lambda: start.piece_at("i9")),
            (ValueError, "square must be a square.* not 64", lambda: start.piece_at(64)),
            (TypeError, "move must be a Move or its text, not int", lambda: game.play(5)),
            (TypeError, "depth must be int, not str", lambda: start.perft("3")),
            (ValueError, "ply must be from 0 to", lambda: game.go_to(-1)),
            (ChessError, "no such ply: ply=7", lambda: game.go_to(7)),
            (ChessError, "number=960", lambda: Position.start_chess960(960)),
            (ValueError, "rating must be from 100 to 3000, not 5000", lambda: game.choose(rating=5000)),
            (TypeError, "no field 'elo'", lambda: game.choose(elo=1500)),
            (ValueError, "max_time must be finite and not negative", lambda: game.choose(max_time=-1)),
            (ValueError, "^depth must be from 0", lambda: start.best_move(-1)),
            (ChessError, '"latin-1" does not name .* latin1', lambda: Pgn().set_encoding("latin-1")),
            (ValueError, "seed must be from 0", lambda: game.choose(seed=-1)),
            (ChessError, "root_moves=.'e2e5'.", lambda: game.choose(root_moves=["e2e5"])),
            (TypeError, "should_stop must be callable", lambda: game.choose(should_stop=True)),
            (TypeError, "start must be Position, not Pgn", lambda: Game(Pgn())),
            (TypeError, "data must be bytes, not str", lambda: libchess.Book.from_bytes("book.bin")),
            (ValueError, "fen has a NUL", lambda: Position("8/8\0")),
        ]:
            with self.subTest(words):
                self.assertRaisesRegex(error, words, call)

    def test_an_illegal_move_is_explained(self):
        pinned = Position("4k3/4r3/8/8/8/8/4N3/4K3 w")
        game, why = Game(pinned), pinned.explain_move("e2c3")
        self.assertIn("pinned", why)
        for call in game.play, game.review_move, pinned.make_move, lambda move: Pgn.from_game(game).add_move(0, move):
            with self.assertRaises(ChessError) as raised:
                call(Move("e2c3"))
            self.assertEqual((raised.exception.status, str(raised.exception)), (Status.ILLEGAL_MOVE, why))
        self.assertRaisesRegex(ChessError, "pinned", game.play, "Nc3")
        line = "Kd1 Kd8 Ke1 Ke8 e2c3"
        self.assertRaisesRegex(ChessError, r"line\[4\] is e2c3: .*pinned", pinned.line_motifs, line)
        self.assertEqual(game.ply, 0)

    def test_an_error_has_its_offset_and_survives_pickle(self):
        with self.assertRaises(ChessError) as raised:
            Position("4k3/8/8/8/8/8/8/4K3 x")
        again = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((again.status, again.offset, str(again)), (Status.SIDE, 20, str(raised.exception)))


class Handles(unittest.TestCase):
    def test_a_closed_or_uninitialised_object_is_refused(self):
        with Game() as game:
            pass
        game.close()
        self.assertRaisesRegex(ChessError, "game is closed", game.play, Move("e2e4"))
        self.assertRaisesRegex(ChessError, "game is closed", Engine().search, game)
        self.assertRaisesRegex(ChessError, "never initialised", Game.__new__(Game).undo)
        self.assertRaisesRegex(TypeError, "only once", Game().__init__)

    def test_a_subclass_works(self):
        class Named(Game):
            def __init__(self, name):
                super().__init__()
                self.name = name

        self.assertEqual(Pgn.from_game(Named("Ada")).to_game().fen(), Game().fen())

    def test_a_callback_may_close_what_is_searching(self):
        game, engine = Game(), Engine()
        choice = engine.search(game, max_depth=5, on_progress=lambda _: (game.close(), engine.close()))
        self.assertEqual(choice.depth, 5)
        self.assertRaisesRegex(ChessError, "engine is closed", engine.clear)

    def test_an_argument_cannot_free_or_change_the_object_of_its_call(self):
        class Meddler:
            def __init__(self, meddle):
                self.meddle = meddle

            def __index__(self):
                self.meddle()
                return 0

        game = Game()
        self.assertRaisesRegex(ChessError, "game is in use", game.position_at, Meddler(lambda: game.play("e4")))
        self.assertEqual(game.position_at(Meddler(game.close)), Position())

    def test_a_record_may_be_merged_with_itself(self):
        record = Pgn("1. e4 (1. d4) *")
        before = str(record)
        record.merge(record)
        self.assertEqual(str(record), before)

    def test_threads_that_share_objects_get_errors_at_worst(self):
        game = Pgn("1. e4 e5 2. Nf3 Nc6 *").to_game()
        review, outcomes = Review(game, max_nodes=20_000), set()
        actions = [
            game.undo,
            game.redo,
            game.fen,
            lambda: game.choose(max_depth=2),
            review.step,
            review.run,
        ]

        def work(seed):
            dice = random.Random(seed)
            for _ in range(300):
                try:
                    dice.choice(actions)()
                except Exception as error:
                    outcomes.add(getattr(error, "status", error))

        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-5)
        threads = [threading.Thread(target=work, args=[seed]) for seed in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertLessEqual(outcomes, {Status.BUSY, Status.NO_SUCH_PLY})
        self.assertEqual(game.moves + game.undone_moves, ["e2e4", "e7e5", "g1f3", "b8c6"])

    def test_every_method_takes_any_arguments_without_a_crash(self):
        """It also shows that what a method passes and reads is what the extension takes and gives."""
        closed, dice = Game(), random.Random(1)
        closed.close()

        def objects():
            game = Pgn("1. e4 e5 *").to_game()
            review = Review(game, max_nodes=50)
            review.run()
            makers = [Editor, Engine, libchess.Openings, libchess.PgnReader, libchess.Rater, libchess.Tablebase]
            builder, epd = libchess.BookBuilder(), libchess.Epd(game.position)
            words = libchess.Catalogue("de"), game.position.move_messages("Nf3")
            return [game, game.position, Pgn.from_game(game), review, builder, epd, *words, *(it() for it in makers)]

        plain = [
            None,
            0,
            1,
            -1,
            2**70,
            0.5,
            "",
            "white",
            "e4",
            "g1f3",
            "\ud800",
            b"\xff",
            [],
            ["e2e4"],
            [None],
            timedelta(0),
        ]
        for index, receiver in enumerate(objects()):
            for name, method in inspect.getmembers(type(receiver), inspect.isfunction):
                parameters = inspect.signature(method).parameters.values()
                positional = [it for it in parameters if it.kind is it.POSITIONAL_OR_KEYWORD and it.name != "self"]
                search = {"max_nodes": 50} if any(it.kind is it.VAR_KEYWORD for it in parameters) else {}
                fresh = objects()
                for _ in range(0 if name.startswith("_") else 30 if positional else 1):
                    arguments = dice.choices([*plain, *plain, closed, *fresh[:3]], k=len(positional))
                    with self.subTest(name, arguments=arguments), contextlib.suppress(TypeError, ValueError):
                        try:
                            getattr(fresh[index], name)(*arguments, **search)
                        except ChessError as error:
                            self.assertNotIn(error.status, [Status.NULL_ARGUMENT, Status.INTERNAL])
