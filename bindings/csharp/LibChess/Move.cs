using System;
using System.Runtime.InteropServices;
using static LibChess.Native;

namespace LibChess;

public enum Side : byte
{
    White = CHESS_WHITE,
    Black = CHESS_BLACK,
}

/// <summary>What stands on a square.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Piece
{
    public readonly PieceKind Kind;
    public readonly Side Side;
}

/// <summary>A plain value. Squares run from 0 for a1 to 63 for h8.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Move : IEquatable<Move>
{
    public readonly byte From, To;
    public readonly PieceKind Promotion, Drop;

    public Move(byte from, byte to, PieceKind promotion = PieceKind.None, PieceKind drop = PieceKind.None) =>
        (From, To, Promotion, Drop) = (from, to, promotion, drop);

    internal Move(ChessMove move) : this(move.from, move.to, (PieceKind)move.promotion, (PieceKind)move.drop) { }

    internal ChessMove Raw => new() { from = From, to = To, promotion = (byte)Promotion, drop = (byte)Drop };

    /// <summary>The move in UCI, or an empty text if it is no move.</summary>
    public override unsafe string ToString()
    {
        byte* text = stackalloc byte[CHESS_MOVE_TEXT_SIZE];
        return chess_move_to_uci(Raw, text, CHESS_MOVE_TEXT_SIZE, null) == Status.Ok ? Text(text) : "";
    }

    public bool Equals(Move other) => GetHashCode() == other.GetHashCode();
    public override bool Equals(object? other) => other is Move move && Equals(move);
    public override int GetHashCode() => From | To << 8 | (int)Promotion << 16 | (int)Drop << 24;
    public static bool operator ==(Move left, Move right) => left.Equals(right);
    public static bool operator !=(Move left, Move right) => !left.Equals(right);
}
