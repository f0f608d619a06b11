#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static LibChess.Native;

// Serializers fill a struct through its properties, so those have `init`.
namespace LibChess
{
    /// <summary>A square's coordinates.</summary>
    public static class SquareExtensions
    {
        /// <summary>From 0 for the a-file to 7.</summary>
        public static int File(this Square square) => Library.SquareFile(square);

        /// <summary>From 0 for the first rank to 7.</summary>
        public static int Rank(this Square square) => Library.SquareRank(square);
    }

    /// <summary>A set of squares. <c>foreach</c> visits them from a1 to h8.</summary>
    // It is no IEnumerable, since a serializer would write that as a list and be unable to read it back.
    public readonly struct SquareSet : IEquatable<SquareSet>
    {
        /// <summary>The set in which bit n stands for square n.</summary>
        public SquareSet(ulong bits) => Bits = bits;

        /// <summary>The set of these squares.</summary>
        public static SquareSet Of(params Square[] squares) =>
            new SquareSet(squares.Aggregate(0UL, (bits, square) => bits | 1UL << (int)square));

        /// <summary>Bit n stands for square n.</summary>
        public ulong Bits { get; init; }

        /// <summary>How many squares it has.</summary>
        public int Count => Squares().Count();

        /// <summary>Whether it has this square.</summary>
        public bool Contains(Square square) => square <= Square.H8 && (Bits >> (int)square & 1) != 0;

        /// <summary>Its squares, from a1 to h8.</summary>
        public IEnumerable<Square> Squares() => Enumerable.Range(0, 64).Select(number => (Square)number).Where(Contains);

#pragma warning disable CS1591
        public IEnumerator<Square> GetEnumerator() => Squares().GetEnumerator();
        public override string ToString() => string.Join(", ", Squares());
        public bool Equals(SquareSet other) => Bits == other.Bits;
        public override bool Equals(object? other) => other is SquareSet set && Equals(set);
        public override int GetHashCode() => Bits.GetHashCode();
        public static bool operator ==(SquareSet left, SquareSet right) => left.Equals(right);
        public static bool operator !=(SquareSet left, SquareSet right) => !left.Equals(right);
        public static SquareSet operator |(SquareSet left, SquareSet right) => new SquareSet(left.Bits | right.Bits);
        public static SquareSet operator &(SquareSet left, SquareSet right) => new SquareSet(left.Bits & right.Bits);
        public static SquareSet operator ~(SquareSet set) => new SquareSet(~set.Bits);
#pragma warning restore CS1591
    }

    /// <summary>What stands on a square. An empty square is null.</summary>
    public readonly struct Piece : IEquatable<Piece>
    {
        /// <summary>A side's piece of a kind.</summary>
        public Piece(PieceKind kind, Side side) => (Kind, Side) = (kind, side);

        internal Piece(ChessPiece raw) : this((PieceKind)raw.kind, (Side)raw.side) { }

        /// <summary>What it is.</summary>
        public PieceKind Kind { get; init; }

        /// <summary>Its owner.</summary>
        public Side Side { get; init; }

        internal ChessPiece Raw => new ChessPiece { kind = (byte)Kind, side = (byte)Side };

#pragma warning disable CS1591
        public override string ToString() => $"{Side} {Kind}";
        public bool Equals(Piece other) => (Kind, Side) == (other.Kind, other.Side);
        public override bool Equals(object? other) => other is Piece piece && Equals(piece);
        public override int GetHashCode() => (Kind, Side).GetHashCode();
        public static bool operator ==(Piece left, Piece right) => left.Equals(right);
        public static bool operator !=(Piece left, Piece right) => !left.Equals(right);
#pragma warning restore CS1591
    }

    /// <summary>A plain value. The default is no move.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        /// <summary>A move, which need not be legal anywhere.</summary>
        public Move(Square from, Square to, PieceKind promotion = PieceKind.None, PieceKind drop = PieceKind.None) =>
            (From, To, Promotion, Drop) = (from, to, promotion, drop);

        internal Move(ChessMove raw) : this((Square)raw.from, (Square)raw.to, (PieceKind)raw.promotion, (PieceKind)raw.drop) { }

        /// <summary>The square that the piece leaves. In a drop it is <see cref="To"/>.</summary>
        public Square From { get; init; }

        /// <summary>The square that the piece goes to.</summary>
        public Square To { get; init; }

        /// <summary>What it becomes, or <see cref="PieceKind.None"/>.</summary>
        public PieceKind Promotion { get; init; }

        /// <summary>What is dropped, or <see cref="PieceKind.None"/>.</summary>
        public PieceKind Drop { get; init; }

        internal ChessMove Raw => new ChessMove { from = (byte)From, to = (byte)To, promotion = (byte)Promotion, drop = (byte)Drop };

        /// <summary>Reads what <see cref="ToString"/> writes. <see cref="Position.ParseMove(string)"/> reads any notation.</summary>
        public static Move Parse(string uci) => Library.MoveFromUci(uci);

        /// <summary>The move in UCI, such as "e7e8q", or its fields if one is out of its range.</summary>
        public override unsafe string ToString()
        {
            byte* text = stackalloc byte[CHESS_MOVE_TEXT_SIZE];
            var isValid = chess_move_to_uci(Raw, text, CHESS_MOVE_TEXT_SIZE, null) == Status.Ok;
            return isValid ? ReadText(text) : (From, To, Promotion, Drop).ToString();
        }

#pragma warning disable CS1591
        public bool Equals(Move other) => GetHashCode() == other.GetHashCode();
        public override bool Equals(object? other) => other is Move move && Equals(move);
        public override int GetHashCode() => (int)From | (int)To << 8 | (int)Promotion << 16 | (int)Drop << 24;
        public static bool operator ==(Move left, Move right) => left.Equals(right);
        public static bool operator !=(Move left, Move right) => !left.Equals(right);
    }
}
