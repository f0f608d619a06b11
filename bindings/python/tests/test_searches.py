"""Searches: their settings, other threads, and the ways to stop them."""

import signal
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

from libchess import ChessError, Engine, Game, Pgn, Review, Status

ENDLESS = {"max_nodes": 10**12}


def scholars_mate():
    return Pgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0").to_game()


class Searches(unittest.TestCase):
    def test_a_rated_opponent_varies_unless_it_has_a_seed(self):
        for player in {"rating": 1300}, {"level": 5, "seed": 0}:
            self.assertGreater(len({Game().choose(**player).move for _ in range(60)}), 1)
        self.assertEqual(len({Game().choose(rating=1300, seed=2**64 - 1).move for _ in range(20)}), 1)

    def test_the_table_can_be_turned_off(self):
        used = [
            Game().choose(max_nodes=20_000, **search).hash_permille > 0 for search in ({"hash_kb": 64}, {"hash_kb": 0})
        ]
        self.assertEqual(used, [True, False])

    def test_root_moves_may_be_text(self):
        self.assertIn(Game().choose(max_depth=2, root_moves=["Na3", "h2h4"]).move, ["b1a3", "h2h4"])

    def test_should_stop_gives_the_best_move_so_far(self):
        self.assertIn(Game().choose(**ENDLESS, should_stop=lambda: True).move, Game().legal_moves)

    def test_only_an_engine_searches_without_end(self):
        for search in Game().choose, Game().assess, Game().threat:
            self.assertEqual(search(infinite=True), search())

    def test_no_time_left_is_a_limit(self):
        for limit in "remaining", "max_time":
            self.assertLess(Game().choose(**{limit: 0}).nodes, 100_000)

    def test_should_stop_cancels_an_analysis(self):
        review = Review(scholars_mate(), max_nodes=2000)
        for analysis in (lambda **stop: Game().review_move("e4", **ENDLESS, **stop)), review.run, review.find_puzzles:
            with self.assertRaises(ChessError) as raised:
                analysis(should_stop=lambda: True)
            self.assertEqual(raised.exception.status, Status.CANCELLED)
        remaining = []
        self.assertEqual(review.run(on_progress=remaining.append)[5].move_class, "blunder")
        self.assertEqual((remaining[-7:], review.find_puzzles()[6].solution), ([6, 5, 4, 3, 2, 1, 0], ("h5f7",)))

    def test_progress_comes_at_each_depth(self):
        lines = []
        choice = Engine().search(Game(), max_depth=4, on_progress=lines.append)
        self.assertEqual(([line.depth for line in lines], lines[-1].line), ([1, 2, 3, 4], choice.line))

    def test_an_exception_in_a_callback_ends_the_search(self):
        for callback in "should_stop", "on_progress":
            self.assertRaises(ZeroDivisionError, Engine().search, Game(), infinite=True, **{callback: lambda *_: 1 / 0})

    def test_other_threads_run_during_a_search_and_may_change_its_game(self):
        game, engine = Game(), Engine()
        with ThreadPoolExecutor() as pool:
            # With no callback it never takes the GIL, and it ends only when this thread stops it.
            search = pool.submit(engine.search, game, infinite=True)
            while engine.progress() is None:
                pass
            game.play("e4")
            with self.assertRaises(ChessError) as raised:
                engine.clear()
            engine.stop()
            self.assertEqual(raised.exception.status, Status.BUSY)
            self.assertIn(search.result().move, Game().legal_moves)

    def test_ctrl_c_interrupts_whatever_searches(self):
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        game = scholars_mate()
        game.go_to(2)
        for search in (
            lambda: game.choose(**ENDLESS),
            lambda: Engine().search(game, infinite=True),
            lambda: game.review_move("a3", **ENDLESS),
            lambda: Review(game, **ENDLESS).run(),
            lambda: game.position.best_move(60),
            lambda: game.position.perft(12),
            lambda: game.position.perft_divide(12),
        ):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
                search()

    def test_calls_that_are_split_for_ctrl_c_give_the_known_answers(self):
        start = Game().position
        self.assertEqual([start.perft(depth) for depth in (0, 4, 5)], [1, 197_281, 4_865_609])
        self.assertEqual({entry.move: entry.nodes for entry in start.perft_divide(5)}["e2e4"], 405_385)
        self.assertEqual(Pgn("1. f3 e5 2. g4 *").to_game().position.best_move(2), "d8h4")
        self.assertIn(Game().position.best_move(60, should_stop=lambda: True), Game().legal_moves)
        self.assertRaisesRegex(ChessError, "depth=21", start.perft, 21)

    def test_python_exits_while_a_daemon_thread_searches(self):
        program = """if True:
            import threading, time, libchess
            began = threading.Event()
            search = lambda: libchess.Game().choose(max_nodes=10**12, should_stop=began.set)
            threading.Thread(target=search, daemon=True).start()
            began.wait()
            class Slow:
                def __del__(self, sleep=time.sleep):
                    sleep(0.5)
            time.slow = Slow()  # The search asks for the GIL while the modules are being cleared.
        """
        self.assertEqual(subprocess.run([sys.executable, "-c", program]).returncode, 0)
