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

        internal Task<Choice> WithCopy(Func<Game, Choice> work, CancellationToken cancellation)
        {
            var copy = Clone();
            return Task.Run(() => { using (copy) return work(copy); }, cancellation);
        }
    }
}
