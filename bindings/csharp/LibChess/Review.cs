#nullable enable
namespace LibChess
{
    public sealed partial class Review
    {
        /// <summary>The verdict on a reviewed move, from ply 0.</summary>
        public Verdict this[int ply] => Verdict(ply);
    }
}
