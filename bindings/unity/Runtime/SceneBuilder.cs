using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Migung.Unity
{
    /// <summary>Makes a dungeon's objects. Every coordinate comes from the layout.</summary>
    internal sealed class SceneBuilder
    {
        private readonly WorldLayout layout;
        private readonly DungeonLook look;

        public SceneBuilder(WorldLayout layout, DungeonLook look)
        {
            this.layout = layout;
            this.look = look;
        }

        /// <summary>The meshes that were made, which do not die with their objects.</summary>
        public List<Mesh> Meshes { get; } = new List<Mesh>();

        /// <summary>
        /// Returns an inactive child, so that no script wakes before all is in its place.
        /// </summary>
        public GameObject Build(Transform parent)
        {
            GameObject root = AddChild(parent, "Dungeon");
            root.SetActive(false);
            foreach (Floor floor in layout.Dungeon.Floors)
            {
                Transform group = AddChild(root.transform, $"Floor {floor.Index + 1}").transform;
                AddSurfaces(group, floor);
                AddObjects(group, floor);
            }
            return root;
        }

        private static GameObject AddChild(Transform parent, string name)
        {
            var child = new GameObject(name) { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            return child;
        }

        private static Mesh ToMesh(MeshPart part, TerrainKind terrain)
        {
            var mesh = new Mesh
            {
                name = terrain.Index == 0 ? part.Surface.ToString() : $"{part.Surface} {terrain.Name}",
                indexFormat = part.Needs32BitIndices ? IndexFormat.UInt32 : IndexFormat.UInt16,
            };
            mesh.SetVertices(Array.ConvertAll(part.Positions.ToArray(), Vectors.ToUnity));
            mesh.SetNormals(Array.ConvertAll(part.Normals.ToArray(), Vectors.ToUnity));
            mesh.SetUVs(0, Array.ConvertAll(part.Uvs.ToArray(), Vectors.ToUnity));
            mesh.SetTriangles(part.Indices.ToArray(), 0);
            mesh.RecalculateTangents();
            return mesh;
        }

        private static FlowLock LockOf(Floor floor, int? number) =>
            number < floor.Locks.Count ? floor.Locks[number.Value] : null;

        private static bool IsSmall(Floor floor, int? number) => LockOf(floor, number)?.IsSmall ?? false;

        private static void Place(Transform group, GameObject prefab, Placement placement,
            Floor floor, int? room, int? @lock, int? otherRoom = null)
        {
            if (prefab == null)
                return;

            // A holder takes the placement, so the object keeps its own offset, turn and scale.
            Transform holder = AddChild(group, prefab.name).transform;
            holder.localPosition = placement.Position.ToUnity();
            holder.localRotation = Quaternion.Euler(0, placement.YawDegrees, 0);
            holder.localScale = placement.Scale.ToUnity();

            GameObject placed = UnityEngine.Object.Instantiate(prefab, holder, false);
            MigungItem item = placed.AddComponent<MigungItem>();
            item.floor = floor.Index;
            item.room = room ?? MigungItem.None;
            item.otherRoom = otherRoom ?? MigungItem.None;
            item.roomShape = room == null ? "" : floor.Rooms[room.Value].Shape;
            item.lockNumber = @lock ?? MigungItem.None;
            item.lockName = LockOf(floor, @lock)?.Name ?? "";
            item.smallLock = IsSmall(floor, @lock);
            item.flowId = (room == null ? null : floor.Rooms[room.Value].Flow) ?? "";
        }

        private void AddSurfaces(Transform group, Floor floor)
        {
            IReadOnlyList<MeshPart> parts = layout.BuildMesh(floor.Index, look.ceilings);
            foreach (MeshPart part in MeshPart.CombineBySurface(parts))
            {
                TerrainKind terrain = floor.Dungeon.TerrainKinds[part.Terrain];
                Mesh mesh = ToMesh(part, terrain);
                Meshes.Add(mesh);

                GameObject surface = AddChild(group, mesh.name);
                surface.transform.localPosition = layout.OriginOf(floor.Index).ToUnity();
                surface.AddComponent<MeshFilter>().sharedMesh = mesh;
                surface.AddComponent<MeshRenderer>().sharedMaterial =
                    look.MaterialFor(part.Surface, terrain);
                if (look.colliders)
                    surface.AddComponent<MeshCollider>().sharedMesh = mesh;
            }
        }

        private void AddObjects(Transform group, Floor floor)
        {
            foreach (Room room in floor.Rooms)
            {
                Place(group, look.ObjectFor(room), layout.PlacementOf(room),
                    floor, room.Index, null);
            }
            foreach (Door door in floor.Doors)
            {
                Place(group, look.ObjectFor(door.Kind, IsSmall(floor, door.Lock)),
                    layout.PlacementOf(door), floor, door.Room, door.Lock, door.OtherRoom);
            }
            foreach (Marker marker in floor.Markers)
            {
                Place(group, look.ObjectFor(marker, IsSmall(floor, marker.Lock)),
                    layout.PlacementOf(marker), floor, marker.Room, marker.Lock);
            }
        }
    }
}
