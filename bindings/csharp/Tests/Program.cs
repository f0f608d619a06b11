// A plain program, so that the tests need no package. CHESS_EXPECTED_CHOICE is what C gets from the same search.
using System.Runtime.InteropServices;
using System.Text;
using LibChess;

Test("positions", () =>
{
    using var start = Position.Start();
    Equal(start.Perft(4), 197281UL);
    var next = start.MakeMove(start.ParseMove("e4"));
    Equal(next.ToFen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    Equal((next.Board()[28].Kind, next.Board()[60].Side), (PieceKind.Pawn, Side.Black));
    Equal(Position.FromFen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -").LegalMoves().Length, 218);
    next.Dispose();
    Thrown<ObjectDisposedException>(() => next.ToFen());
});

Test("errors", () =>
{
    var error = Thrown<ChessException>(() => Position.FromFen("8/8/8/8/8/8/8/8 w"));
    Equal((error.Status, error.Message.Contains("one king")), (Status.Kings, true));
    Equal(Thrown<ChessException>(() => new Game().Play("e4\0x")).Status, Status.InvalidArgument);
});

Test("a Sanki drop", () =>
{
    var game = new Game(Position.FromFeen("7k^/6ff/8/8/8/8/8/K^7 R/ J/j"));
    Equal(game.Position().HandCount(Side.White, PieceKind.Rook), 1);
    game.Play("R@a8");
    Equal((game.Status, game.Result, game.Moves()[0]), (GameStatus.Checkmate, Outcome.WhiteWins, new Move(56, 56, drop: PieceKind.Rook)));
});

Test("the same choice as C", () =>
{
    var choice = new Game().ChooseAsync(new Search { MaxNodes = 20000 }).Result;
    Equal($"{choice.Line[0]} {choice.Centipawns} {choice.Nodes}", Environment.GetEnvironmentVariable("CHESS_EXPECTED_CHOICE"));
});

Test("a cancelled search", () =>
{
    var (engine, game, source) = (new Engine(1024), new Game(), new CancellationTokenSource());
    var search = engine.ChooseAsync(game, new Search { Infinite = true }, source.Token);
    SpinWait.SpinUntil(() => engine.Progress?.Depth >= 5);
    GC.Collect();
    source.Cancel();
    Thrown<OperationCanceledException>(() => search.GetAwaiter().GetResult());
    Equal((search.IsCanceled, game.Position().LegalMoves().Contains(engine.Progress!.Move)), (true, true));
});

Test("slices", () =>
{
    var (engine, game) = (new Engine(1024), new Game());
    engine.Begin(game, new Search { Level = 12, Style = Style.Solid, Lines = 2 });
    while (!engine.Step(100)) { }
    Equal(engine.Finish().Move != engine.Line(1).Move, true);
});

Test("PGN and review", () =>
{
    using var reader = new PgnReader(new MemoryStream(Encoding.Latin1.GetBytes("1. e5 *\n\n[White \"Zoë\"]\n1. f3 e5 2. g4 Qh4# 0-1")));
    Equal(Thrown<ChessException>(() => reader.Next()).Status, Status.IllegalMove);
    var pgn = reader.Next()!;
    Equal((reader.Next(), pgn.GetTag("White", Encoding.Latin1), pgn.GetTag("Opening")), (null, "Zoë", null));
    var review = new Review(pgn.ToGame(), new Search { MaxNodes = 2000 });
    while (review.Step() > 0) { }
    review.Annotate(pgn);
    pgn.SetTag("Black", "象棋");
    Equal((review.Verdict(2).MoveClass, pgn.ToString().Contains("g4 $4"), Pgn.Parse(pgn.ToString()).GetTag("Black")), (MoveClass.Blunder, true, "象棋"));
});

Test("seeking in a stream", () =>
{
    using var reader = new PgnReader(new MemoryStream(Encoding.UTF8.GetBytes("1. e4 *\n\n1. d4 *\n\n1. c4 *")));
    var offsets = new List<ulong>();
    while (reader.Next() != null) offsets.Add(reader.Offset);
    reader.Seek(offsets[1]);
    Equal(reader.Next()!.ToGame().Moves().Single().ToString(), "d2d4");
});

Test("several outputs", () => Equal(Position.Start().DiagnoseMove(new Move(0, 16)), (Illegality.Blocked, 1UL << 8)));

Test("structs and lists go in", () =>
{
    var (board, none) = (Position.FromFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").Board(), Array.Empty<Piece>());
    Equal(Position.FromBoard(board, none, new Setup { SideToMove = Side.Black }).ToFen(), "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
    Equal(Position.FromBoard(board, none).SideToMove, Side.White);
    Equal(new Game().Choose(new Search { MaxDepth = 2, RootMoves = new[] { new Move(8, 16) } }).Move.ToString(), "a2a3");
});

Test("bytes", () =>
{
    var chess960 = Position.StartChess960(100);
    Equal(Position.FromPacked(chess960.Pack()).IsSameAs(chess960), true);
    Equal(Thrown<ChessException>(() => Pgn.FromBytes(default)).Status, Status.NotFound);
});

Test("progress", () =>
{
    var (engine, game, depths) = (new Engine(1024), new Game(), new List<int>());
    engine.Choose(game, new Search { MaxDepth = 4 }, progress: line => depths.Add(line.Depth));
    Equal(string.Join(" ", depths), "1 2 3 4");
    Thrown<FormatException>(() => engine.Choose(game, new Search { Infinite = true }, progress: _ => throw new FormatException()));
    Equal(engine.Think(game, new Search { MaxDepth = 6 }, TimeSpan.Zero).Last().Depth, 6);
});

Test("the raw handle", () =>
{
    var game = new Game();
    Equal((chess_game_agree_draw(game.Handle), game.Result), (0, Outcome.Draw));

    [DllImport("chess")]
    static extern int chess_game_agree_draw(SafeHandle game);
});

static void Test(string name, Action test)
{
    test();
    Console.WriteLine($"ok: {name}");
}

static void Equal<T>(T actual, T expected)
{
    if (!Equals(actual, expected)) throw new Exception($"got {actual}, not {expected}");
}

static T Thrown<T>(Action action) where T : Exception
{
    try
    {
        action();
    }
    catch (T exception)
    {
        return exception;
    }
    throw new Exception($"no {typeof(T)} was thrown");
}
