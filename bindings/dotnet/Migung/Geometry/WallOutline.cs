using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>What an outline stops. Rock and walls are always solid, and doorways open.</summary>
    public enum Blocks
    {
        /// <summary>Water is open.</summary>
        Sight = 0,
        /// <summary>Water is solid.</summary>
        Walking = 1,
    }

    /// <summary>A closed loop, with open ground on its right as drawn with y down.</summary>
    public sealed unsafe class WallOutline
    {
        internal WallOutline(migung_outline* outline)
        {
            Points = ToArray<Cell>(outline->points, outline->point_count);
            IsIsland = outline->is_island != 0;
        }

        /// <summary>The top left corners of these tiles. The last joins the first.</summary>
        public IReadOnlyList<Cell> Points { get; }

        /// <summary>True if it has solid tiles inside, and open ones outside.</summary>
        public bool IsIsland { get; }
    }
}
