using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    public enum Surface
    {
        Floor = 0,
        /// <summary>Also lintels, banks of water and the sides of stair wells.</summary>
        Wall = 1,
        Ceiling = 2,
        Water = 3,
        Stairs = 4,
        WallTop = 5,
        /// <summary>The backs of walls, which face the rock.</summary>
        Outside = 6,
    }

    /// <summary>Triangles of one surface, measured from their floor's origin. It is never empty.</summary>
    public sealed class MeshPart
    {
        private readonly Vector3[] positions;
        private readonly Vector3[] normals;
        private readonly Vector2[] uvs;
        private readonly int[] indices;

        internal unsafe MeshPart(migung_mesh_part* part, bool vRunsUp)
        {
            positions = ToArray<Vector3>(part->positions, part->vertex_count);
            normals = ToArray<Vector3>(part->normals, part->vertex_count);
            uvs = ToArray<Vector2>(part->uvs, part->vertex_count);
            indices = ToArray<int>(part->indices, part->index_count);
            Surface = (Surface)part->surface;
            Room = Optional(part->room);
            Passage = Optional(part->passage);
            Terrain = part->terrain;
            for (int i = 0; vRunsUp && i < uvs.Length; i++)
                uvs[i].Y = -uvs[i].Y;
        }

        private MeshPart(Surface surface, int terrain, MeshPart[] parts)
        {
            Surface = surface;
            Terrain = terrain;
            positions = new Vector3[parts.Sum(part => part.positions.Length)];
            normals = new Vector3[positions.Length];
            uvs = new Vector2[positions.Length];
            indices = new int[parts.Sum(part => part.indices.Length)];

            int firstVertex = 0;
            int indexCount = 0;
            foreach (MeshPart part in parts)
            {
                part.positions.CopyTo(positions, firstVertex);
                part.normals.CopyTo(normals, firstVertex);
                part.uvs.CopyTo(uvs, firstVertex);
                foreach (int index in part.indices)
                    indices[indexCount++] = firstVertex + index;
                firstVertex += part.positions.Length;
            }
        }

        public Surface Surface { get; }

        /// <summary>The room that it belongs to, if one. A doorway belongs to its room.</summary>
        public int? Room { get; }

        /// <summary>The passage that it belongs to, if one.</summary>
        public int? Passage { get; }

        /// <summary>The index in <see cref="Dungeon.TerrainKinds"/> of what lies on it; 0 for none.</summary>
        public int Terrain { get; }

        public ReadOnlySpan<Vector3> Positions => positions;
        public ReadOnlySpan<Vector3> Normals => normals;

        /// <summary>A texture repeats once a tile's length.</summary>
        public ReadOnlySpan<Vector2> Uvs => uvs;

        /// <summary>Three a triangle.</summary>
        public ReadOnlySpan<int> Indices => indices;

        /// <summary>True above 65,535 vertices, as index 65,535 itself may restart a strip.</summary>
        public bool Needs32BitIndices => positions.Length > ushort.MaxValue;

        /// <summary>
        /// Joins the parts of one floor into one for each surface and terrain, for fewer draw calls.
        /// </summary>
        public static IReadOnlyList<MeshPart> CombineBySurface(IEnumerable<MeshPart> parts) =>
            NotNull(parts, nameof(parts))
                .GroupBy(part => (part.Surface, part.Terrain))
                .OrderBy(group => group.Key)
                .Select(group => new MeshPart(group.Key.Surface, group.Key.Terrain, group.ToArray()))
                .ToArray();

        /// <summary>The indices in half the memory.</summary>
        /// <exception cref="InvalidOperationException">They need 32 bits.</exception>
        public ushort[] To16BitIndices()
        {
            if (Needs32BitIndices)
                throw new InvalidOperationException($"{positions.Length} vertices need 32 bits.");
            return Array.ConvertAll(indices, index => (ushort)index);
        }
    }
}
