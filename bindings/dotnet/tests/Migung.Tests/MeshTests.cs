using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class MeshTests
    {
        public static void FrontsFaceAsEachEngineExpects()
        {
            foreach (WorldAxes axes in AllAxes)
            {
                // In Unity and glTF, (b - a) × (c - a) points out of the front. In Godot, the back.
                int sign = axes == WorldAxes.Godot ? -1 : 1;
                foreach (MeshPart part in new WorldLayout(Generate("preset=temple"), axes).BuildMesh(0))
                {
                    Vector3[] corners = CornersOf(part);
                    Vector3[] normals = part.Normals.ToArray();
                    int[] indices = part.Indices.ToArray();
                    for (int i = 0; i < corners.Length; i += 3)
                    {
                        Vector3 cross =
                            Vector3.Cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
                        True(sign * Vector3.Dot(cross, normals[indices[i]]) > 0, $"{axes} winds right");
                    }
                }
            }
        }

        public static void TheGroundLiesOnItsTiles()
        {
            Dungeon dungeon = Generate(ThreeLockedFloors);
            foreach (WorldAxes axes in AllAxes)
            {
                var layout = new WorldLayout(dungeon, axes, 0.5f, 2);
                IReadOnlyList<MeshPart> parts = layout.BuildMesh(2, true);
                True(parts.Any(part => part.Surface == Surface.Ceiling), "it has ceilings");
                foreach (MeshPart part in parts.Where(part => part.Surface == Surface.Floor))
                {
                    True(part.Room.HasValue != part.Passage.HasValue, "it has one owner");
                    Vector3[] corners = CornersOf(part);
                    for (int i = 0; i < corners.Length; i += 3)
                    {
                        Vector3 middle = (corners[i] + corners[i + 1] + corners[i + 2]) / 3;
                        Place place;
                        layout.TryGetPlace(layout.OriginOf(2) + middle, out place);
                        True(place.Floor == 2 && dungeon.Floors[2][place.Cell].IsWalkable(),
                            $"{place} can be walked on");
                    }
                }
                Throws<MigungException>(() => layout.BuildMesh(3));
            }
        }

        public static void TexturesStandUpright()
        {
            foreach (WorldAxes axes in AllAxes)
            {
                MeshPart wall = new WorldLayout(Generate(""), axes).BuildMesh(0)
                    .First(part => part.Surface == Surface.Wall);
                Vector3[] positions = wall.Positions.ToArray();
                Vector2[] uvs = wall.Uvs.ToArray();
                float rise = uvs[Array.FindIndex(positions, position => position.Y == 3)].Y
                    - uvs[Array.FindIndex(positions, position => position.Y == 0)].Y;
                Equal(axes == WorldAxes.Unity ? 1.5f : -1.5f, rise);
            }
        }

        public static void CombiningKeepsTrianglesAndWidensIndices()
        {
            Dungeon dungeon = Generate("map.width=600&map.height=600");
            IReadOnlyList<MeshPart> parts = new WorldLayout(dungeon, WorldAxes.Unity).BuildMesh(0);
            IReadOnlyList<MeshPart> combined = MeshPart.CombineBySurface(parts);
            Equal(2, combined.Select(whole => whole.Needs32BitIndices).Distinct().Count());
            foreach (MeshPart whole in combined)
            {
                True(parts.Where(part => part.Surface == whole.Surface).SelectMany(CornersOf)
                    .SequenceEqual(CornersOf(whole)), "the triangles are the same");
                int[] indices = whole.Indices.ToArray();
                Equal(indices.Max() >= ushort.MaxValue, whole.Needs32BitIndices);
                if (whole.Needs32BitIndices)
                    Throws<InvalidOperationException>(() => whole.To16BitIndices());
                else
                    Same(indices, whole.To16BitIndices().Select(index => (int)index));
            }
        }

        private static Vector3[] CornersOf(MeshPart part)
        {
            Vector3[] positions = part.Positions.ToArray();
            return Array.ConvertAll(part.Indices.ToArray(), index => positions[index]);
        }
    }
}
