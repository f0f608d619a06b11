#nullable enable
using System;
using System.Threading;

namespace LibChess
{
    public sealed partial class Position
    {
        /// <summary>
        /// The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with
        /// the depth.
        /// </summary>
        /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
        public Move BestMove(int depth, CancellationToken cancellation = default)
        {
            Native.Unsigned(depth, nameof(depth));
            using var game = new Game(this);
            return game.Choose(new Search { MaxDepth = depth }, cancellation).Move;
        }
    }
}
