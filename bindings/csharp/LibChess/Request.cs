#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;
using static LibChess.Native;

namespace LibChess
{
    /// <summary>A <see cref="Search"/> as C takes it, with its callbacks, for the length of one call.</summary>
    internal sealed unsafe class Request : IDisposable
    {
        // IL2CPP takes only static callbacks, and static fields keep them from the collector.
        public static readonly ChessStopFn Stop = ShouldStop;
        public static readonly ChessProgressFn Progress = Report;

        public readonly ChessStrength* Strength;
        public readonly ChessLimits* Limits;

        private readonly List<GCHandle> handles = new List<GCHandle>();
        private CancellationToken cancellation;
        private Action<Choice>? progress;
        private ExceptionDispatchInfo? thrown;

        public Request(Search search)
        {
            try
            {
                Strength = Keep(new[] { ChessStrength.Blank() });
                Limits = Keep(new[] { ChessLimits.Blank() });
                Strength->weights = Library.StyleWeights(search.Style).Raw;
                search.Fill(this);
                if (search.Seed == 0 && (search.Rating != 0 || search.Level != 0)) Strength->seed = RandomSeed();
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        public void* User { get; private set; }

        /// <summary>Pins an array until the request is disposed of.</summary>
        public T* Keep<T>(T[] items) where T : unmanaged => (T*)Hold(items, GCHandleType.Pinned).AddrOfPinnedObject();

        public void CancelWith(CancellationToken cancellation)
        {
            ListenTo(cancellation);
            Limits->should_cancel = Marshal.GetFunctionPointerForDelegate(Stop);
            Limits->user = User;
        }

        public void Watch(CancellationToken cancellation, Action<Choice>? progress)
        {
            ListenTo(cancellation);
            this.progress = progress;
            // The library counts a stop callback as a limit, but a token may never be cancelled.
            var depths = Strength->rating | Strength->level | Strength->max_depth | Limits->mate | (uint)Limits->infinite;
            var budgets = Limits->max_nodes | Limits->max_time_ms | Limits->remaining_ms | Limits->increment_ms;
            if ((depths | budgets) == 0) Limits->max_nodes = CHESS_DEFAULT_NODES;
        }

        public void ThrowIfStopped()
        {
            thrown?.Throw();
            cancellation.ThrowIfCancellationRequested();
        }

        public void Dispose() => handles.ForEach(handle => handle.Free());

        // A Random may be seeded by the clock, and so repeat itself within a frame.
        private static ulong RandomSeed() => BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0) | 1;

        private void ListenTo(CancellationToken cancellation)
        {
            this.cancellation = cancellation;
            User = (void*)GCHandle.ToIntPtr(Hold(this, GCHandleType.Normal));
        }

        private GCHandle Hold(object value, GCHandleType type)
        {
            handles.Add(GCHandle.Alloc(value, type));
            return handles[handles.Count - 1];
        }

        private static Request Of(void* user) => (Request)GCHandle.FromIntPtr((IntPtr)user).Target!;

        [MonoPInvokeCallback(typeof(ChessStopFn))]
        private static int ShouldStop(void* user) =>
            Of(user).thrown != null || Of(user).cancellation.IsCancellationRequested ? 1 : 0;

        [MonoPInvokeCallback(typeof(ChessProgressFn))]
        private static void Report(void* user, ChessChoice* line)
        {
            var request = Of(user);
            try
            {
                if (request.thrown == null) request.progress?.Invoke(new Choice(*line));
            }
            catch (Exception exception)
            {
                // No exception may cross the library.
                request.thrown = ExceptionDispatchInfo.Capture(exception);
            }
        }
    }

    /// <summary>IL2CPP finds callbacks by an attribute of this name, from any assembly.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
