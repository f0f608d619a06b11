using System;
using static LibChess.Native;

namespace LibChess;

/// <summary>An immutable position, which any thread may read.</summary>
public sealed unsafe class Position : IDisposable
{
    internal readonly ChessPosition Handle;

    internal Position(Status status, ChessPosition handle, ChessError* error = null)
    {
        if (error == null) Check(status); else Check(status, error);
        Handle = handle;
    }

    public static Position Start() => new(chess_position_start(out var handle), handle);
    public static Position StartChess960(uint number) => new(chess_position_start_chess960(number, out var handle), handle);

    public static Position StartSanki(Army white, Army black) =>
        new(chess_position_start_sanki((int)white, (int)black, out var handle), handle);

    public static Position FromFen(string fen)
    {
        ChessError error;
        fixed (byte* text = Terminated(fen)) return new(chess_position_from_fen(text, out var handle, &error), handle, &error);
    }

    public static Position FromFeen(string feen)
    {
        ChessError error;
        fixed (byte* text = Terminated(feen)) return new(chess_position_from_feen(text, out var handle, &error), handle, &error);
    }

    public Side SideToMove => (Side)Get<int>(side => chess_position_side_to_move(Handle, side));
    public bool IsCheck => Get<int>(answer => chess_position_is_check(Handle, answer)) != 0;
    public string ToFen() => CopyText((text, size, length) => chess_position_to_fen(Handle, text, size, length));
    public string ToFeen() => CopyText((text, size, length) => chess_position_to_feen(Handle, text, size, length));
    public Move[] LegalMoves() => CopyMoves((moves, size, count) => chess_legal_moves(Handle, moves, size, count));
    public Position After(Move move) => new(chess_make_move(Handle, move.Raw, out var handle), handle);
    public ulong Perft(uint depth) => Get<ulong>(nodes => chess_perft(Handle, depth, nodes));

    /// <summary>What stands on each square, from a1 to h8.</summary>
    public Piece[] Board()
    {
        var board = new Piece[64];
        nuint count;
        fixed (Piece* squares = board) Check(chess_position_board(Handle, (ChessPiece*)squares, 64, &count));
        return board;
    }

    /// <summary>How many of a kind a side has in its hand or tray.</summary>
    public int HandCount(Side side, PieceKind kind) =>
        (int)Get<uint>(count => chess_position_hand_count(Handle, (int)side, (int)kind, count));

    /// <summary>Reads a legal move in any notation.</summary>
    public Move ParseMove(string move)
    {
        ChessError error;
        ChessMove parsed;
        fixed (byte* text = Terminated(move)) Check(chess_parse_move(Handle, text, &parsed, &error), &error);
        return new(parsed);
    }

    public string FormatMove(Move move, Notation notation = Notation.San) =>
        CopyText((text, size, length) => chess_format_move(Handle, move.Raw, (int)notation, text, size, length));

    public void Dispose() => Handle.Dispose();
}
