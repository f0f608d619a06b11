using System;
using System.IO;
using System.Text;
using static LibChess.Native;

namespace LibChess;

/// <summary>The PGN record of one game.</summary>
public sealed unsafe class Pgn : IDisposable
{
    internal readonly ChessPgn Handle;

    internal Pgn(ChessPgn handle) => Handle = handle;

    /// <summary>A record of the game up to its current position.</summary>
    public Pgn(Game game) => Check(chess_pgn_from_game(game.Handle, out Handle));

    /// <summary>The first game of a text.</summary>
    public static Pgn Parse(string text)
    {
        ChessError error;
        ChessPgn handle;
        var bytes = Encoding.UTF8.GetBytes(text);
        fixed (byte* start = bytes) Check(chess_pgn_from_bytes(start, (nuint)bytes.Length, out handle, &error), &error);
        return new(handle);
    }

    /// <summary>The main line.</summary>
    public Game ToGame() => new(chess_pgn_to_game(Handle, Get<int>(last => chess_pgn_last_node(Handle, last)), out var game), game);

    /// <summary>Export format, with tags and comments in the bytes that they came in.</summary>
    public byte[] ToBytes() => Copy<byte>((text, size, length) => chess_pgn_to_text(Handle, text, size, length)).ToArray();

    /// <summary>Export format, read as UTF-8.</summary>
    public override string ToString() => Encoding.UTF8.GetString(ToBytes());

    /// <summary>A tag's value, or null. It is read as UTF-8 unless another encoding is given.</summary>
    public string? GetTag(string name, Encoding? encoding = null)
    {
        byte* value = stackalloc byte[CHESS_PGN_MAX_TAG_LENGTH + 1];
        nuint length;
        Status status;
        fixed (byte* key = Terminated(name)) status = chess_pgn_tag(Handle, key, value, CHESS_PGN_MAX_TAG_LENGTH + 1, &length);
        if (status == Status.NotFound) return null;
        Check(status);
        return (encoding ?? Encoding.UTF8).GetString(value, (int)length);
    }

    public void SetTag(string name, string value)
    {
        ChessError error;
        fixed (byte* key = Terminated(name), text = Terminated(value)) Check(chess_pgn_set_tag(Handle, key, text, &error), &error);
    }

    public void Dispose() => Handle.Dispose();
}

/// <summary>Reads the games of a stream, which it does not close, and holds one at a time.</summary>
public sealed unsafe class PgnReader : IDisposable
{
    private readonly ChessPgnReader handle;
    private readonly Stream input;
    private readonly byte[] chunk = new byte[1 << 16];
    private bool hasEnded;

    public PgnReader(Stream input)
    {
        this.input = input;
        Check(chess_pgn_reader_new(out handle));
    }

    /// <summary>The next game, or null at the end.</summary>
    /// <exception cref="ChessException">The game is bad. The next call goes on after it.</exception>
    public Pgn? Next()
    {
        while (true)
        {
            ChessError error;
            Check(chess_pgn_reader_next(handle, out var pgn, &error), &error);
            if (!pgn.IsInvalid) return new(pgn);
            if (hasEnded) return null;
            var length = input.Read(chunk, 0, chunk.Length);
            hasEnded = length == 0;
            fixed (byte* bytes = chunk)
            {
                Check(hasEnded ? chess_pgn_reader_finish(handle) : chess_pgn_reader_feed(handle, bytes, (nuint)length));
            }
        }
    }

    public void Dispose() => handle.Dispose();
}
