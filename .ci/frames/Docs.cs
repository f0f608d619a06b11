// The C# in the last release's docs, which .ci/examples puts in after the two names in capitals.
using LibChess;

await AnswerOnAnotherThread(CancellationToken.None);
using var fresh = new Game();
using var thinker = new Engine();
foreach (var _ in AnswerInFrames(fresh, thinker)) { }
if (fresh.Ply != 1) throw new Exception("no move was played in frames");

static async Task AnswerOnAnotherThread(CancellationToken cancellationToken)
{
    // CSHARP
    if (game.Ply != 2) throw new Exception("no reply was played");
}

// Unity leaves these checks off.
#nullable disable
static System.Collections.IEnumerable AnswerInFrames(Game game, Engine engine)
{
    // UNITY
}
