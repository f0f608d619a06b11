using LibChess;

using var game = new Game();
game.Play("e4");
var opponent = new Search { Rating = 1200, Seed = (ulong)DateTime.UtcNow.Ticks }; // a new seed for each game
Choice reply = await game.ChooseAsync(opponent, CancellationToken.None);
using Position position = game.Position();
Console.WriteLine($"move: {position.FormatMove(reply.Move)}");
game.Play(reply.Move);
