#nullable enable
using System;
using System.Runtime.InteropServices;
using static LibChess.Native;

namespace LibChess
{
    /// <summary>What stands on a square.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Piece
    {
        /// <summary><see cref="PieceKind.None"/> for an empty square.</summary>
        public readonly PieceKind Kind;

        /// <summary>Its owner.</summary>
        public readonly Side Side;

        /// <summary>A side's piece of a kind.</summary>
        public Piece(PieceKind kind, Side side) => (Kind, Side) = (kind, side);

        internal Piece(ChessPiece raw) : this((PieceKind)raw.kind, (Side)raw.side) { }

        internal ChessPiece Raw => new ChessPiece { kind = (byte)Kind, side = (byte)Side };
    }

    /// <summary>A plain value. The default is no move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Move : IEquatable<Move>
    {
        /// <summary>A square, from 0 for a1 to 63 for h8.</summary>
        public readonly byte From, To;

        /// <summary>A kind of piece, or <see cref="PieceKind.None"/>.</summary>
        public readonly PieceKind Promotion, Drop;

        /// <summary>A move, which need not be legal anywhere.</summary>
        public Move(byte from, byte to, PieceKind promotion = PieceKind.None, PieceKind drop = PieceKind.None) =>
            (From, To, Promotion, Drop) = (from, to, promotion, drop);

        internal Move(ChessMove raw) : this(raw.from, raw.to, (PieceKind)raw.promotion, (PieceKind)raw.drop) { }

        internal ChessMove Raw => new ChessMove { from = From, to = To, promotion = (byte)Promotion, drop = (byte)Drop };

        /// <summary>The move in UCI, or an empty text if a field is out of its range.</summary>
        public override unsafe string ToString()
        {
            byte* text = stackalloc byte[CHESS_MOVE_TEXT_SIZE];
            return chess_move_to_uci(Raw, text, CHESS_MOVE_TEXT_SIZE, null) == Status.Ok ? ReadText(text) : "";
        }

#pragma warning disable CS1591
        public bool Equals(Move other) => GetHashCode() == other.GetHashCode();
        public override bool Equals(object? other) => other is Move move && Equals(move);
        public override int GetHashCode() => From | To << 8 | (int)Promotion << 16 | (int)Drop << 24;
        public static bool operator ==(Move left, Move right) => left.Equals(right);
        public static bool operator !=(Move left, Move right) => !left.Equals(right);
    }
}
