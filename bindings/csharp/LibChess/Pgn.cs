#nullable enable
using System;
using System.IO;
using System.Text;
using static LibChess.Native;

namespace LibChess
{
    public sealed unsafe partial class Pgn
    {
        /// <summary>The first game of a text.</summary>
        public static Pgn Parse(string text) => FromBytes(System.Text.Encoding.UTF8.GetBytes(text));

        /// <summary>The main line.</summary>
        public Game ToGame() => ToGame(LastNode);

        /// <summary>Export format, to be shown.</summary>
        public override string ToString() => ToText();

        /// <summary>A tag's value, or null. With an encoding, its bytes are read in that and not in the record's.</summary>
        public string? GetTag(string name, Encoding? encoding = null)
        {
            if (encoding == null) return Tag(name);
            byte* value = stackalloc byte[CHESS_PGN_MAX_TAG_LENGTH + 1];
            nuint length;
            Status status;
            fixed (byte* key = Terminated(name, nameof(name))) status = chess_pgn_tag(Raw, key, value, CHESS_PGN_MAX_TAG_LENGTH + 1, &length);
            if (status == Status.NotFound) return null;
            Check(status);
            return encoding.GetString(value, (int)length);
        }
    }

    public sealed partial class PgnReader
    {
        private readonly Stream? input;
        private byte[]? chunk;
        private long nextByte;
        private bool hasEnded;

        /// <summary>Reads the games of a stream, which it does not close, with no need to feed it.</summary>
        public PgnReader(Stream input) : this() => this.input = input;

        /// <summary>The next game, or null at the end. With no stream, it is also null when more must be fed.</summary>
        /// <exception cref="ChessException">The game is bad. The next call goes on after it.</exception>
        public Pgn? Next()
        {
            while (true)
            {
                var pgn = Take();
                if (pgn != null || input == null || hasEnded) return pgn;
                // The first games of a file get the encoding that its start shows.
                var isFirst = chunk == null && nextByte == 0 && input.CanSeek;
                chunk ??= new byte[1 << 16];
                var bytes = isFirst && input.Length > chunk.Length ? new byte[Math.Min(input.Length, CHESS_PGN_LOOK_AHEAD)] : chunk;
                var length = input.Read(bytes, 0, bytes.Length);
                nextByte += length;
                Feed(bytes.AsSpan(0, length));
                hasEnded = length == 0;
                if (hasEnded) Finish();
            }
        }

        /// <summary>
        /// Goes to the game at an <see cref="Offset"/> of the same file. Games and lines count from there. With no stream,
        /// feed the bytes from that offset next.
        /// </summary>
        public void Seek(ulong offset)
        {
            input?.Seek(checked((long)offset) - nextByte, SeekOrigin.Current);
            (nextByte, hasEnded) = ((long)offset, false);
            RestartAt(offset);
        }
    }
}
