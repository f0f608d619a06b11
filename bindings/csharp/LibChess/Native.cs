using System;
using System.Runtime.InteropServices;
using System.Text;

namespace LibChess;

/// <summary>A call that the library refused. Nothing was changed.</summary>
public sealed class ChessException : Exception
{
    internal ChessException(Status status, string message, ulong offset = 0) : base(message) =>
        (Status, Offset) = (status, offset);

    public Status Status { get; }

    /// <summary>For a text that was read, the byte of its UTF-8 where the fault begins.</summary>
    public ulong Offset { get; }
}

internal abstract class Handle : SafeHandle
{
    protected Handle() : base(IntPtr.Zero, true) { }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected abstract void Free(IntPtr pointer);

    protected override bool ReleaseHandle()
    {
        Free(handle);
        return true;
    }
}

internal static unsafe partial class Native
{
#if UNITY_IOS && !UNITY_EDITOR || UNITY_WEBGL && !UNITY_EDITOR
    private const string Library = "__Internal";
#else
    private const string Library = "chess";
#endif

    public delegate Status Getter<T>(T* value) where T : unmanaged;
    public delegate Status Filler<T>(T* buffer, nuint capacity, nuint* length) where T : unmanaged;

    public static void Check(Status status)
    {
        if (status != Status.Ok) throw new ChessException(status, Text(chess_status_name(status)));
    }

    public static void Check(Status status, ChessError* error)
    {
        if (status != Status.Ok) throw new ChessException(status, Text(error->message), error->offset);
    }

    public static T Get<T>(Getter<T> call, T value = default) where T : unmanaged
    {
        Check(call(&value));
        return value;
    }

    /// <summary>Calls a function that fills a buffer, and again if the first guess at its size was short.</summary>
    public static ReadOnlySpan<T> Copy<T>(Filler<T> call) where T : unmanaged
    {
        for (nuint length = 96; ;)
        {
            var items = new T[length + 1];
            Status status;
            fixed (T* buffer = items) status = call(buffer, (nuint)items.Length, &length);
            if (status == Status.BufferTooSmall) continue;
            Check(status);
            return items.AsSpan(0, (int)length);
        }
    }

    public static string CopyText(Filler<byte> call) => Encoding.UTF8.GetString(Copy(call));

    public static Move[] CopyMoves(Filler<ChessMove> call) => MemoryMarshal.Cast<ChessMove, Move>(Copy(call)).ToArray();

    public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

    public static byte[] Terminated(string text) => text.Contains('\0')
        ? throw new ChessException(Status.InvalidArgument, "the text has a NUL in it")
        : Encoding.UTF8.GetBytes(text + '\0');
}
