#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace LibChess
{
    public sealed partial class Game
    {
        /// <summary>A game of chess from the start.</summary>
        public Game()
        {
            using var start = LibChess.Position.Start();
            Raw = new Game(start).Raw;
        }

        /// <summary>Plays a move in any notation.</summary>
        public void Play(string move)
        {
            using var position = Position();
            Play(position.ParseMove(move));
        }

        /// <summary>Chooses on another thread, in a copy of the game, so this one may change meanwhile.</summary>
        public Task<Choice> ChooseAsync(Search search = default, CancellationToken cancellation = default) =>
            WithCopy(copy => copy.Choose(search, cancellation), cancellation);

        /// <summary>Judges a move on another thread, in a copy of the game, so the move may be played meanwhile.</summary>
        public Task<Verdict> ReviewMoveAsync(Move move, Search search = default, CancellationToken cancellation = default) =>
            WithCopy(copy => copy.ReviewMove(move, search, cancellation), cancellation);

        /// <summary>Looks for a puzzle on another thread, in a copy of the game.</summary>
        public Task<Puzzle?> FindPuzzleAsync(
            Tablebase? tablebase = null, Search search = default, CancellationToken cancellation = default) =>
            WithCopy(copy => copy.FindPuzzle(tablebase, search, cancellation), cancellation);

        internal Task<T> WithCopy<T>(Func<Game, T> work, CancellationToken cancellation)
        {
            var copy = Clone();
            return Task.Run(() => { using (copy) return work(copy); }, cancellation);
        }
    }
}
