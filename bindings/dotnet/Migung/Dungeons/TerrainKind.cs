using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>What lies on a tile, such as lava or grass. The kinds are the recipe's own.</summary>
    public sealed unsafe class TerrainKind
    {
        internal TerrainKind(int index, migung_terrain* terrain)
        {
            Index = index;
            Name = FromUtf8(terrain->name);
            Cost = terrain->cost;
            Color = terrain->color;
        }

        /// <summary>Its value in <see cref="Floor.Terrain"/>.</summary>
        public int Index { get; }
        public string Name { get; }

        /// <summary>What a step onto it is multiplied by, or 0 if it blocks walking.</summary>
        public int Cost { get; }

        /// <summary>0xRRGGBB.</summary>
        public int Color { get; }
    }
}
