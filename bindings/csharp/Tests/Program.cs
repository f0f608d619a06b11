// A plain program, so that the tests need no package. CHESS_EXPECTED_CHOICE is what C gets from the same search.
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using LibChess;

Test("positions", () =>
{
    using var start = Position.Start();
    Equal(start.Perft(4), 197281UL);
    var next = start.MakeMove(start.ParseMove("e4"));
    Equal(next.ToFen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    Equal((next.Board()[28]?.Kind, next.Board()[60]?.Side), (PieceKind.Pawn, Side.Black));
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
    Equal((game.Status, game.Result, game.Moves()[0]), (GameStatus.Checkmate, Outcome.WhiteWins, new Move(Square.A8, Square.A8, drop: PieceKind.Rook)));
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

Test("several outputs", () => Equal(Position.Start().DiagnoseMove(new Move(Square.A1, Square.A3)), (Illegality.Blocked, new SquareSet(1UL << 8))));

Test("structs and lists go in", () =>
{
    var (board, none) = (Position.FromFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").Board(), Array.Empty<Piece>());
    Equal(Position.FromBoard(board, none, new Setup { SideToMove = Side.Black }).ToFen(), "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
    Equal(Position.FromBoard(board, none).SideToMove, Side.White);
    Equal(new Game().Choose(new Search { MaxDepth = 2, RootMoves = new[] { new Move(Square.A2, Square.A3) } }).Move.ToString(), "a2a3");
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

Test("squares and sets", () =>
{
    var start = Position.Start();
    Equal((start.DragTargets(Square.G1), start.DragTargets(Square.G1).Count), (SquareSet.Of(Square.F3, Square.H3), 2));
    Equal((start.KingSquare(Side.Black), Square.E2.File(), Square.E2.Rank(), start.EnPassantSquare), (Square.E8, 4, 1, null));
    Equal((start.PieceAt(Square.D8), start.PieceAt(Square.D4)), (new Piece(PieceKind.Queen, Side.Black), null));
    foreach (var square in start.PiecesOf(Side.White, PieceKind.King)) Equal(square, Square.E1);
});

Test("FEN, history, properties and overloads", () =>
{
    var game = GameOf("e2e4 e7e5 g1f3");
    Equal((string.Join(",", game.History()), new Game().History().Length), ("e4,e5,Nf3", 0));
    Equal(game.ToFen(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    Equal(new Game { IsStrict = true }.IsStrict, true);
    Equal(Position.FromFen(game.ToFen(), Rules.Chess960).Rules, Rules.Chess960);
    Equal(Position.Start().FormatMove(Move.Parse("g1f3"), "KDTLS"), "Sf3");
});

Test("durations", () =>
{
    var game = new Game { TimeControl = "60+2" };
    game.PlayTimed(Move.Parse("e2e4"), TimeSpan.FromSeconds(1.5));
    Equal(game.Clock(Side.White, TimeSpan.Zero)?.Remaining, TimeSpan.FromSeconds(60.5));
    Fails(() => game.PlayTimed(Move.Parse("e7e5"), TimeSpan.FromSeconds(-1)), "invalid argument: spent = -00:00:01");
});

Test("errors name the argument and the rule", () =>
{
    var (game, blocked) = (new Game(), Move.Parse("a1a3"));
    var reason = game.Position().ExplainMove(blocked);
    Equal(reason.Contains("a2"), true);
    Fails(() => game.Play(blocked), reason);
    Fails(() => Pgn.FromGame(game).AddMove(Library.PgnRoot, blocked), reason);
    Fails(() => game.GoTo(9), "no such ply: ply = 9");
    Fails(() => game.Choose(new Search { Rating = 5000 }), "invalid argument: Rating = 5000, outside 100 to 3000");
    Fails(() => game.Position().BestMove(-1), "invalid argument: depth = -1");
});

Test("what is absent is null", () =>
{
    Equal((new Game().FindPuzzleAsync().Result, new Game().Hint(new[] { Move.Parse("e2e4") }, HintStep.Idea).Tactic), (null, null));
    var fork = new Game(Position.FromFen("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1"));
    var line = Array.ConvertAll(new[] { "d5c7", "e8d7", "c7a8" }, Move.Parse);
    Equal((fork.Hint(line, HintStep.Idea).Tactic?.Motif, fork.Position().LineMotifs(line).HasFlag(Motifs.Fork)), (Motif.Fork, true));
});

Test("JSON", () =>
{
    static T Again<T>(T value) => JsonSerializer.Deserialize<T>(JsonSerializer.Serialize(value))!;
    var verdict = GameOf("f3 e5").ReviewMoveAsync(Move.Parse("g2g4"), new Search { MaxNodes = 2000 }).Result;
    Equal((Again(verdict).Played, Again(verdict).Reply), (Move.Parse("g2g4"), Move.Parse("d8h4")));
    Equal(JsonSerializer.Serialize(Again(verdict)), JsonSerializer.Serialize(verdict));
    var setup = Position.Start().Setup();
    Equal((Again(setup), setup.CastlingRooks.Count), (setup, 4));
    Equal(Again(Position.Start().Board()).SequenceEqual(Position.Start().Board()), true);
});

Test("no table", () =>
{
    static ulong Nodes(int? hashKb) => new Game().Choose(new Search { MaxDepth = 6, HashKb = hashKb }).Nodes;
    Equal((Nodes(null) == Nodes(Library.DefaultHashKb), Nodes(null) == Nodes(0)), (true, false));
});

Test("a rated opponent varies unless it has a seed", () =>
{
    static int FirstMoves(ulong seed) =>
        Enumerable.Range(0, 60).Select(_ => new Game().Choose(new Search { Rating = 800, Seed = seed }).Move).Distinct().Count();
    Equal((FirstMoves(0) > 1, FirstMoves(7)), (true, 1));
});

Test("a cancelled verdict, puzzle and review", () =>
{
    var (game, endless, soon) = (GameOf("e4 e5"), new Search { MaxNodes = 1UL << 60 }, new CancellationTokenSource(20).Token);
    Thrown<OperationCanceledException>(() => game.ReviewMove(Move.Parse("a2a3"), endless, soon));
    Thrown<OperationCanceledException>(() => game.FindPuzzle(null, endless, soon));
    Thrown<OperationCanceledException>(() => new Review(game, endless).Run(new CancellationTokenSource(20).Token));
});

Test("a whole review", () =>
{
    var game = new Game(Position.FromFen("r2k4/6p1/8/3N4/8/8/4P1P1/4K3 b"));
    game.Play("Ke8");
    var review = new Review(game, new Search { MaxNodes = 10000 });
    var (verdicts, puzzles) = (review.RunAsync().Result, review.FindPuzzlesAsync().Result);
    Equal((verdicts.Single().MoveClass, puzzles.Count, puzzles[1]?.Motifs), (MoveClass.Blunder, 2, Motifs.Fork));
});

Test("Latin-1 shows right and keeps its bytes", () =>
{
    var pgn = Pgn.FromBytes(Encoding.Latin1.GetBytes("[White \"Hübner\"]\n\n1. e4 {schön} *"));
    Equal((pgn.Tag("White"), pgn.CommentText(pgn.LastNode), pgn.ToText().Contains("Hübner")), ("Hübner", "schön", true));
    Equal(Encoding.Latin1.GetString(pgn.ToBytes()).Contains("Hübner"), true);
});

Test("Windows-1251 shows right and stays in one encoding", () =>
{
    var pgn = Pgn.FromBytes(Encoding.Latin1.GetBytes("[White \"\u00ca\u00e0\u00f1\u00ef\u00e0\u00f0\u00ee\u00e2\"] *"));
    pgn.SetTag("Black", "Таль");
    Equal((pgn.Tag("White"), Encoding.Latin1.GetString(pgn.ToBytes()).Contains("\u00d2\u00e0\u00eb\u00fc")), ("Каспаров", true));
    pgn.SetTag("Site", "Köln");
    Equal(Encoding.UTF8.GetString(pgn.ToBytes()), pgn.ToText());
});

Test("a file's first game has the encoding of its last", () =>
{
    var text = string.Concat(Enumerable.Repeat("[White \"Smith\"]\n1. e4 *\n\n", 5000)) + "[White \"\u00ca\u00e0\u00f1\u00ef\u00e0\u00f0\u00ee\u00e2\"] *";
    using var reader = new PgnReader(new MemoryStream(Encoding.Latin1.GetBytes(text)));
    Equal(reader.Next()!.Encoding, "windows-1251");
});

Test("a choice ignores Infinite", () => Equal(new Game().Choose(new Search { Infinite = true }).Nodes, new Game().Choose(new Search()).Nodes));

Test("the best move can be cancelled", () =>
{
    var start = Position.Start();
    Thrown<OperationCanceledException>(() => start.BestMove(60, new CancellationTokenSource(10).Token));
    Equal(start.LegalMoves().Contains(start.BestMove(0)), true);
});

Test("a retry takes any notation, and a refusal names its cause", () =>
{
    var review = Review.FromPgn(Pgn.Parse("1. f3 *"), new Search { MaxNodes = 500 });
    review.Run();
    Equal(review.Retry(0, "Nf3").Position(1).PieceAt(Square.F3)?.Kind, PieceKind.Knight);
    Fails(() => review.Retry(0, Library.MoveFromUci("f1c4")), "the bishop is blocked by the pawn on e2");
    Fails(() => review.Annotate(Pgn.Parse("1. e4 *")), "invalid argument: the record is of another game than the review");
    Fails(() => new Game().Hint(Array.Empty<Move>(), HintStep.Idea), "invalid argument: the line has no move, or the step is out of range");
});

static Game GameOf(string moves)
{
    var game = new Game();
    foreach (var move in moves.Split(' ')) game.Play(move);
    return game;
}

static void Fails(Action action, string message) => Equal(Thrown<ChessException>(action).Message, message);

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
