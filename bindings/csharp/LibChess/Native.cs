#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace LibChess
{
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
            if (status != Status.Ok) throw Failure(status);
        }

        public static ChessException Failure(Status status, string cause = "") =>
            new ChessException(status, cause.Length == 0 ? InWords(status) : $"{InWords(status)}: {cause}");

        public static ChessException Failure(Status status, ChessError* error) =>
            new ChessException(status, ReadText(error->message), error->offset);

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

        public static string[] ReadWords(ReadOnlySpan<byte> text) =>
            Encoding.UTF8.GetString(text).Split(' ', StringSplitOptions.RemoveEmptyEntries);

        public static byte[] Terminated(string text, string name) => (text ?? throw new ArgumentNullException(name)).Contains('\0')
            ? throw new ChessException(Status.InvalidArgument, $"{name} has a NUL in it")
            : Encoding.UTF8.GetBytes(text + '\0');

        public static uint Unsigned(int value, string name) =>
            value < 0 ? throw Failure(Status.InvalidArgument, $"{name} = {value}") : (uint)value;

        public static uint Unsigned(int value, string name, int least, int most) => value < least || value > most
            ? throw Failure(Status.InvalidArgument, $"{name} = {value}, outside {least} to {most}")
            : (uint)value;

        // Rounding down would turn a short time into no limit.
        public static ulong Milliseconds(TimeSpan time, string name) => time < TimeSpan.Zero
            ? throw Failure(Status.InvalidArgument, $"{name} = {time}")
            : (ulong)Math.Ceiling(time.TotalMilliseconds);

        public static TimeSpan Duration(ulong milliseconds) => milliseconds > long.MaxValue / TimeSpan.TicksPerMillisecond
            ? TimeSpan.MaxValue
            : TimeSpan.FromTicks((long)milliseconds * TimeSpan.TicksPerMillisecond);
    }
}

#if !NET5_0_OR_GREATER
namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs it for <c>init</c>, and .NET Standard 2.1 lacks it.</summary>
    internal static class IsExternalInit { }
}
#endif
