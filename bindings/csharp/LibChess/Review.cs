using System;
using static LibChess.Native;

namespace LibChess;

/// <summary>A played move against the best one.</summary>
public sealed class Verdict
{
    private readonly ChessVerdict raw;

    internal Verdict(ChessVerdict verdict) => raw = verdict;

    public MoveClass Class => (MoveClass)raw.move_class;
    public Move Played => new(raw.played);
    public Move Best => new(raw.best);
    public int LossCentipawns => (int)raw.loss_cp;
    /// <summary>In thousandths of a point.</summary>
    public int LossPermille => (int)raw.loss_permille;
}

/// <summary>A game under review, one move for each <see cref="Step"/>.</summary>
public sealed unsafe class Review : IDisposable
{
    private readonly ChessReview handle;

    public Review(Game game, Search search = default)
    {
        ChessStrength strength;
        ChessLimits limits;
        search.Fill(&strength, &limits);
        Check(chess_review_new(game.Handle, &strength, &limits, out handle));
    }

    /// <summary>The verdict on a reviewed move, from ply 0.</summary>
    public Verdict this[int ply] =>
        new(Get(verdict => chess_review_verdict(handle, (nuint)ply, verdict), new ChessVerdict { size = (uint)sizeof(ChessVerdict) }));

    /// <summary>Judges the next move, and gives how many are left.</summary>
    public int Step() => (int)Get<nuint>(remaining => chess_review_step(handle, remaining));

    /// <summary>In thousandths.</summary>
    public int Accuracy(Side side) => (int)Get<uint>(accuracy => chess_review_accuracy(handle, (int)side, accuracy));

    /// <summary>Adds the verdicts so far to a record of the same game.</summary>
    public void Annotate(Pgn pgn) => Check(chess_review_annotate(handle, pgn.Handle));

    public void Dispose() => handle.Dispose();
}
