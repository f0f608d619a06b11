#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace LibChess
{
    public sealed partial class Review
    {
        /// <summary>It takes a few milliseconds, after which the token is checked.</summary>
        private const ulong NodesPerStep = 4000;

        /// <summary>
        /// Reviews the moves that have no verdict yet, and gives every verdict by its ply. <paramref name="progress"/> is
        /// told how many moves are left, each time that changes. It undoes <see cref="SetStepNodes"/>.
        /// </summary>
        /// <exception cref="OperationCanceledException">The token was cancelled. Another call goes on from there.</exception>
        public IReadOnlyList<Verdict> Run(CancellationToken cancellation = default, IProgress<int>? progress = null) =>
            StepToEnd(Step, Verdict, cancellation, progress);

        /// <summary>Searches every position of the game, as <see cref="Run"/> does, and gives each one's puzzle or null.</summary>
        public IReadOnlyList<Puzzle?> FindPuzzles(CancellationToken cancellation = default, IProgress<int>? progress = null) =>
            StepToEnd(StepPuzzles, Puzzle, cancellation, progress);

        /// <summary><see cref="Run"/> on another thread. Leave the review alone until the task has ended.</summary>
        public Task<IReadOnlyList<Verdict>> RunAsync(CancellationToken cancellation = default, IProgress<int>? progress = null) =>
            Task.Run(() => Run(cancellation, progress), cancellation);

        /// <summary><see cref="FindPuzzles"/> on another thread. Leave the review alone until the task has ended.</summary>
        public Task<IReadOnlyList<Puzzle?>> FindPuzzlesAsync(CancellationToken cancellation = default, IProgress<int>? progress = null) =>
            Task.Run(() => FindPuzzles(cancellation, progress), cancellation);

        /// <summary>Prepares to judge a move in any notation, in place of the reviewed one at <paramref name="ply"/>.</summary>
        public Review Retry(int ply, string move)
        {
            using var position = Position(ply);
            return Retry(ply, position.ParseMove(move));
        }

        private List<T> StepToEnd<T>(Func<int> step, Func<int, T> read, CancellationToken cancellation, IProgress<int>? progress)
        {
            SetStepNodes(NodesPerStep);
            try
            {
                for (var told = -1; told != 0;)
                {
                    cancellation.ThrowIfCancellationRequested();
                    var remaining = step();
                    if (remaining != told) progress?.Report(remaining);
                    told = remaining;
                }
            }
            finally
            {
                SetStepNodes(0);
            }
            var all = new List<T>();
            try
            {
                while (true) all.Add(read(all.Count));
            }
            catch (ChessException end) when (end.Status == Status.NoSuchPly)
            {
                return all;
            }
        }
    }
}
