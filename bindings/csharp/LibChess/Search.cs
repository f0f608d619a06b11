using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using static LibChess.Native;

namespace LibChess;

/// <summary>Who plays, and for how long. The default is full strength within the default budget of nodes.</summary>
public unsafe struct Search
{
    public const uint MaxLevel = CHESS_MAX_LEVEL;

    /// <summary>From 1 to <see cref="MaxLevel"/>, or 0 for full strength.</summary>
    public uint Level { get; set; }
    public Style Style { get; set; }
    public ulong Seed { get; set; }
    public uint MaxDepth { get; set; }
    public ulong MaxNodes { get; set; }
    public TimeSpan MaxTime { get; set; }
    /// <summary>The time on the mover's clock.</summary>
    public TimeSpan Remaining { get; set; }
    public TimeSpan Increment { get; set; }
    /// <summary>How many of the best moves <see cref="Engine.Line"/> can give.</summary>
    public uint Lines { get; set; }
    /// <summary>Searches until it is cancelled.</summary>
    public bool Infinite { get; set; }

    public static uint LevelForElo(uint elo) => chess_level_for_elo(elo);

    internal delegate Status Call(ChessStrength* strength, ChessLimits* limits, ChessStopFn stop, void* user, ChessChoice* choice);

    internal void Fill(ChessStrength* strength, ChessLimits* limits)
    {
        static ulong Milliseconds(TimeSpan time) => checked((ulong)Math.Ceiling(time.TotalMilliseconds));
        Check(chess_strength_init(strength, (nuint)sizeof(ChessStrength)));
        Check(chess_style_weights((int)Style, &strength->weights));
        (strength->level, strength->seed, strength->max_depth) = (Level, Seed, MaxDepth);
        Check(chess_limits_init(limits, (nuint)sizeof(ChessLimits)));
        (limits->max_nodes, limits->max_time_ms, limits->lines) = (MaxNodes, Milliseconds(MaxTime), Lines);
        (limits->remaining_ms, limits->increment_ms) = (Milliseconds(Remaining), Milliseconds(Increment));
        limits->infinite = Infinite ? 1 : 0;
        // The library counts a stop callback as a limit, but a token may never be cancelled.
        if (!Infinite && (Level | MaxDepth | MaxNodes | limits->max_time_ms | limits->remaining_ms | limits->increment_ms) == 0)
        {
            limits->max_nodes = CHESS_DEFAULT_NODES;
        }
    }

    internal Choice Run(CancellationToken cancellation, Call call)
    {
        ChessStrength strength;
        ChessLimits limits;
        var choice = Choice.Empty;
        Fill(&strength, &limits);
        var token = GCHandle.Alloc(cancellation);
        try
        {
            Check(call(&strength, &limits, Stop, (void*)GCHandle.ToIntPtr(token), &choice));
        }
        finally
        {
            token.Free();
        }
        cancellation.ThrowIfCancellationRequested();
        return new(choice);
    }

    // A static field keeps the delegate from the collector.
    private static readonly ChessStopFn Stop = IsCancelled;

    [MonoPInvokeCallback(typeof(ChessStopFn))]
    private static int IsCancelled(void* token) =>
        ((CancellationToken)GCHandle.FromIntPtr((IntPtr)token).Target).IsCancellationRequested ? 1 : 0;
}

/// <summary>IL2CPP finds callbacks by an attribute of this name, from any assembly.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute : Attribute
{
    public MonoPInvokeCallbackAttribute(Type type) { }
}

/// <summary>A move, its score from the mover's side, and the line that is expected after it.</summary>
public sealed unsafe class Choice
{
    private readonly ChessChoice raw;

    internal Choice(ChessChoice choice)
    {
        raw = choice;
        Line = new ReadOnlySpan<Move>(choice.pv, (int)choice.pv_length).ToArray();
    }

    internal static ChessChoice Empty => new() { size = (uint)sizeof(ChessChoice) };

    public Move Move => new(raw.move);
    public int Centipawns => raw.score_cp;
    /// <summary>The moves to mate: negative when the mover is mated, and 0 if no mate is seen.</summary>
    public int MateIn => raw.mate_in;
    public int Depth => (int)raw.depth;
    public ulong Nodes => raw.nodes;
    /// <summary>In thousandths.</summary>
    public (int Win, int Draw, int Loss) Chances => ((int)raw.win_permille, (int)raw.draw_permille, (int)raw.loss_permille);
    public IReadOnlyList<Move> Line { get; }
}
