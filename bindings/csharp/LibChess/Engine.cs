using System;
using System.Threading;
using System.Threading.Tasks;
using static LibChess.Native;

namespace LibChess;

/// <summary>
/// A player that keeps its tables between searches. Any thread may read <see cref="Progress"/> at any time. Of the
/// other calls one runs at a time, and a second fails with <see cref="Status.Busy"/>.
/// </summary>
public sealed unsafe class Engine : IDisposable
{
    private readonly ChessEngine handle;

    public Engine(uint hashKb = CHESS_DEFAULT_HASH_KB) => Check(chess_engine_new(hashKb, out handle));

    /// <summary>The best line so far, or null before the first search.</summary>
    public Choice? Progress
    {
        get
        {
            var choice = Choice.Empty;
            var status = chess_engine_progress(handle, &choice);
            if (status == Status.NotFound) return null;
            Check(status);
            return new(choice);
        }
    }

    public void Clear() => Check(chess_engine_clear(handle));
    public void SetThreads(uint threads) => Check(chess_engine_set_threads(handle, threads));

    /// <exception cref="OperationCanceledException">The token was cancelled. <see cref="Progress"/> has the best move so far.</exception>
    public Choice Choose(Game game, Search search = default, CancellationToken cancellation = default) =>
        search.Run(cancellation, (strength, limits, stop, user, choice) =>
            chess_engine_search(handle, game.Handle, strength, limits, stop, null, user, choice));

    /// <summary>Chooses on another thread, in a copy of the game.</summary>
    public Task<Choice> ChooseAsync(Game game, Search search = default, CancellationToken cancellation = default) =>
        game.WithCopy(copy => Choose(copy, search, cancellation), cancellation);

    /// <summary>Begins a search that <see cref="Step"/> carries on, with no thread.</summary>
    public void Begin(Game game, Search search = default)
    {
        ChessStrength strength;
        ChessLimits limits;
        search.Fill(&strength, &limits);
        Check(chess_engine_begin(handle, game.Handle, &strength, &limits));
    }

    /// <summary>Searches about this many more nodes, and says whether the search is over.</summary>
    public bool Step(ulong nodes)
    {
        int isOver;
        Check(chess_engine_step(handle, nodes, &isOver));
        return isOver != 0;
    }

    public Choice Finish() => new(Get(choice => chess_engine_finish(handle, choice), Choice.Empty));

    /// <summary>One of the last search's lines, from rank 0 for the best.</summary>
    public Choice Line(uint rank) => new(Get(choice => chess_engine_line(handle, rank, choice), Choice.Empty));

    public void Dispose() => handle.Dispose();
}
