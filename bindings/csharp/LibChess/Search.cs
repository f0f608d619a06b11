#nullable enable
namespace LibChess
{
    public partial struct Search
    {
        /// <summary>The strongest level below full strength.</summary>
        public const uint MaxLevel = Library.MaxLevel;

        /// <summary>The level whose rating is nearest.</summary>
        public static uint LevelForElo(uint elo) => Library.LevelForElo(elo);
    }

    public sealed partial class Choice
    {
        /// <summary>In thousandths.</summary>
        public (int Win, int Draw, int Loss) Chances => (WinPermille, DrawPermille, LossPermille);
    }
}
