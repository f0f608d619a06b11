#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace LibChess
{
    public sealed partial class Engine
    {
        private const ulong NodesPerStep = 500;

        /// <summary>The best line so far, or null before the first search. Any thread may read it at any time.</summary>
        public Choice? Progress => BestSoFar();

        /// <summary>Chooses on another thread, in a copy of the game. <paramref name="progress"/> runs on that thread.</summary>
        public Task<Choice> ChooseAsync(
            Game game, Search search = default, CancellationToken cancellation = default, Action<Choice>? progress = null) =>
            game.WithCopy(copy => Choose(copy, search, cancellation, progress), cancellation);

        /// <summary>
        /// Searches with no thread, for about <paramref name="slice"/> at each step of the enumeration. Each item is the
        /// best line so far, and the last one is the choice. Take one in each frame.
        /// </summary>
        public IEnumerable<Choice> Think(Game game, Search search, TimeSpan slice)
        {
            Begin(game, search);
            for (var watch = Stopwatch.StartNew(); !Step(NodesPerStep);)
            {
                if (watch.Elapsed < slice) continue;
                yield return Progress!;
                watch.Restart();
            }
            yield return Finish();
        }
    }
}
