using LibChess;

using var game = new Game();
game.Play("e4");
Choice reply = await game.ChooseAsync(new Search { Level = 8 });
using Position position = game.Position();
Console.WriteLine($"move: {position.FormatMove(reply.Move)}");
