using LibChess;

using var game = new Game();
game.Play("e4");
Choice reply = await game.ChooseAsync(new Search { Rating = 1200 });
using Position position = game.Position();
Console.WriteLine($"move: {position.FormatMove(reply.Move)}");
game.Play(reply.Move);
