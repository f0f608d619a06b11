// The program of bindings/c/scenario.c.
using LibChess;

using var game = new Game();
game.TimeControl = "180+2";
while (game.Ply < 40 && game.Result == Outcome.None)
{
    var side = (Side)(game.Ply % 2);
    var clock = game.Clock(side, TimeSpan.Zero)!;
    var player = new Search
    {
        Rating = side == Side.White ? 1500 : 600,
        Seed = 7,
        Remaining = clock.Remaining,
        Increment = clock.Increment,
    };
    var move = (await game.ChooseAsync(player)).Move;
    game.PlayTimed(move, game.Advise(side, player).ThinkTime);
    Console.WriteLine($"{move} {clock.Remaining.TotalMilliseconds}");
}

using var pgn = Pgn.FromGame(game);
using var review = new Review(game, new Search { MaxNodes = 2000 });
var verdicts = await review.RunAsync();
for (var ply = 0; ply < game.Ply; ply++)
{
    var verdict = verdicts[ply];
    if (verdict.Reason != Reason.None) Console.WriteLine($"reason {ply} {verdict.Line.Count}: {verdict.Text}");
}
review.Annotate(pgn);

var removed = pgn.AddMove(Library.PgnRoot, Move.Parse("h2h4"));
var kept = pgn.AddMove(Library.PgnRoot, Move.Parse("a2a3"));
pgn.RemoveNode(removed);
pgn.SetCommentText(kept, "Anderssen's move ♙");
pgn.SetArrows(kept, new[] { new Arrow { From = Square.B2, To = Square.B4, Color = ArrowColor.Blue } });
pgn.MakeMainLine(kept);

File.WriteAllBytes("scenario.pgn", pgn.ToBytes());
using var again = Pgn.FromBytes(File.ReadAllBytes("scenario.pgn"));
Console.OutputEncoding = new System.Text.UTF8Encoding();
Console.Write(again);
