#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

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
    }

    internal abstract class NativeHandle : SafeHandle
    {
        protected NativeHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free(IntPtr pointer);

        protected override bool ReleaseHandle()
        {
            Free(handle);
            return true;
        }
    }

    /// <summary>What the generated methods share.</summary>
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string NativeLibraryName = "__Internal";
#else
        private const string NativeLibraryName = "chess";
#endif

        /// <summary>The first guess at the size of a buffer.</summary>
        public const int FirstCapacity = 96;

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw new ChessException(status, ReadText(chess_status_name(status)));
        }

        public static void Check(Status status, ChessError* error)
        {
            if (status != Status.Ok) throw new ChessException(status, ReadText(error->message), error->offset);
        }

        /// <summary>Replaces a buffer that was too short, and says whether it did.</summary>
        public static bool Grow<T>(Status status, ref T[] buffer, nuint needed)
        {
            if (status != Status.BufferTooSmall || needed < (nuint)buffer.Length) return false;
            buffer = new T[checked((int)needed + 1)];
            return true;
        }

        public static string ReadText(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static T[] ReadList<TRaw, T>(TRaw* items, int count, Converter<TRaw, T> convert) where TRaw : unmanaged
        {
            var list = new T[count];
            for (var index = 0; index < count; index++) list[index] = convert(items[index]);
            return list;
        }

        public static T[] ReadList<TRaw, T>(TRaw[] items, int count, Converter<TRaw, T> convert) where TRaw : unmanaged
        {
            fixed (TRaw* first = items) return ReadList(first, count, convert);
        }

        public static TRaw[] NativeList<T, TRaw>(IReadOnlyList<T> items, Converter<T, TRaw> convert)
        {
            var list = new TRaw[items.Count];
            for (var index = 0; index < list.Length; index++) list[index] = convert(items[index]);
            return list;
        }

        public static byte[] Terminated(string text) => text.Contains('\0')
            ? throw new ChessException(Status.InvalidArgument, "the text has a NUL in it")
            : Encoding.UTF8.GetBytes(text + '\0');

        // Rounding down would turn a short time into no limit.
        public static ulong Milliseconds(TimeSpan time) => checked((ulong)Math.Ceiling(time.TotalMilliseconds));
    }
}
