#nullable enable
using System;

namespace LibChess
{
    /// <summary>A call that the library refused. Nothing was changed.</summary>
    public sealed class ChessException : Exception
    {
        internal ChessException(Status status, string message, ulong offset = 0) : base(message) =>
            (Status, Offset) = (status, offset);

        /// <summary>The cause.</summary>
        public Status Status { get; }

        /// <summary>For a text that was read, the byte of its UTF-8 where the fault begins.</summary>
        public ulong Offset { get; }

        private bool IsAboutAMove => Status == Status.IllegalMove || Status == Status.PromotionRequired;

        /// <summary>The same failure with the rule that the move breaks as its message, if that is the cause.</summary>
        internal ChessException Explained(Position position, Move move) =>
            IsAboutAMove && position.ExplainMove(move) is { Length: > 0 } reason ? new ChessException(Status, reason) : this;

        internal ChessException Explained(Game game, Move move)
        {
            using var position = game.Position();
            return Explained(position, move);
        }

        internal ChessException Explained(Pgn pgn, int node, Move move)
        {
            if (!IsAboutAMove) return this;
            using var position = pgn.Position(node);
            return Explained(position, move);
        }

        internal ChessException Explained(Review review, int ply, Move move)
        {
            if (!IsAboutAMove) return this;
            using var position = review.Position(ply);
            return Explained(position, move);
        }
    }
}
