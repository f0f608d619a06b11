using System;
using System.Threading;
using System.Threading.Tasks;
using static LibChess.Native;

namespace LibChess;

/// <summary>A position and its history, for one thread at a time.</summary>
public sealed unsafe class Game : IDisposable
{
    internal readonly ChessGame Handle;

    /// <summary>A game of chess from the start.</summary>
    public Game()
    {
        using var start = Position.Start();
        Check(chess_game_new(start.Handle, out Handle));
    }

    public Game(Position start) => Check(chess_game_new(start.Handle, out Handle));

    internal Game(Status status, ChessGame handle)
    {
        Check(status);
        Handle = handle;
    }

    public GameStatus Status => (GameStatus)Get<int>(status => chess_game_status(Handle, status));
    public Outcome Outcome => (Outcome)Get<int>(result => chess_game_result(Handle, result));
    public Game Clone() => new(chess_game_clone(Handle, out var handle), handle);
    public Position CurrentPosition() => new(chess_game_position(Handle, out var handle), handle);
    public Move[] Moves() => CopyMoves((moves, size, count) => chess_game_moves(Handle, moves, size, count));

    public void Play(Move move) => Check(chess_game_play(Handle, move.Raw));

    /// <summary>Plays a move in any notation.</summary>
    public void Play(string move)
    {
        using var position = CurrentPosition();
        Play(position.ParseMove(move));
    }

    public void Undo() => Check(chess_game_undo(Handle));
    public void Redo() => Check(chess_game_redo(Handle));
    public void GoTo(int ply) => Check(chess_game_go_to(Handle, (nuint)ply));
    public void Resign(Side side) => Check(chess_game_resign(Handle, (int)side));
    public void TimeOut(Side side) => Check(chess_game_time_out(Handle, (int)side));
    public void AgreeDraw() => Check(chess_game_agree_draw(Handle));
    public void ClaimDraw() => Check(chess_game_claim_draw(Handle));

    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public Choice Choose(Search search = default, CancellationToken cancellation = default) =>
        search.Run(cancellation, (strength, limits, stop, user, choice) => chess_choose(Handle, strength, limits, stop, user, choice));

    /// <summary>Chooses on another thread, in a copy of the game, so this one may change meanwhile.</summary>
    public Task<Choice> ChooseAsync(Search search = default, CancellationToken cancellation = default) =>
        WithCopy(copy => copy.Choose(search, cancellation), cancellation);

    internal Task<Choice> WithCopy(Func<Game, Choice> work, CancellationToken cancellation)
    {
        var copy = Clone();
        return Task.Run(() => { using (copy) return work(copy); }, cancellation);
    }

    public void Dispose() => Handle.Dispose();
}
