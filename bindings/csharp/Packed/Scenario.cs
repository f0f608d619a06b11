// The program of bindings/c/scenario.c.
using LibChess;

using var game = new Game();
game.SetTimeControl("180+2");
while (game.Ply < 40 && game.Result == Outcome.None)
{
    var side = (Side)(game.Ply % 2);
    var clock = game.Clock(side, 0)!;
    var player = new Search
    {
        Rating = side == Side.White ? 1500u : 600u,
        Seed = 7,
        Remaining = TimeSpan.FromMilliseconds((double)clock.RemainingMs),
        Increment = TimeSpan.FromMilliseconds((double)clock.IncrementMs),
    };
    var move = (await game.ChooseAsync(player)).Move;
    game.PlayTimed(move, (ulong)game.Advise(side, player).ThinkMs);
    Console.WriteLine($"{move} {clock.RemainingMs}");
}

using var pgn = Pgn.FromGame(game);
using var review = new Review(game, new Search { MaxNodes = 2000 });
for (var ply = 0; ply < game.Ply; ply++)
{
    review.Step();
    var verdict = review.Verdict(ply);
    if (verdict.Reason != Reason.None) Console.WriteLine($"reason {ply} {verdict.Line.Count}: {verdict.Text}");
}
review.Annotate(pgn);

var removed = pgn.AddMove(Library.PgnRoot, Library.MoveFromUci("h2h4"));
var kept = pgn.AddMove(Library.PgnRoot, Library.MoveFromUci("a2a3"));
pgn.RemoveNode(removed);
pgn.SetCommentText(kept, "Anderssen's move ♙");
pgn.SetArrows(kept, new[] { new Arrow { From = 9, To = 25, Color = ArrowColor.Blue } });
pgn.MakeMainLine(kept);

File.WriteAllBytes("scenario.pgn", pgn.ToBytes());
using var again = Pgn.FromBytes(File.ReadAllBytes("scenario.pgn"));
Console.OutputEncoding = new System.Text.UTF8Encoding();
Console.Write(again);
