using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using static Migung.Unity.SceneObjects;

namespace Migung.Unity
{
    /// <summary>Makes a dungeon's objects in 3D. Every coordinate comes from the layout.</summary>
    internal sealed class SceneBuilder
    {
        private readonly WorldLayout layout;
        private readonly DungeonLook look;
        private readonly List<UnityEngine.Object> made;

        /// <summary>Each mesh is added to <c>made</c>.</summary>
        public SceneBuilder(WorldLayout layout, DungeonLook look, List<UnityEngine.Object> made)
        {
            this.layout = layout;
            this.look = look;
            this.made = made;
        }

        public static bool LacksMeshes(Transform root) =>
            root.Cast<Transform>().SelectMany(SurfacesIn).Any(surface => surface.sharedMesh == null);

        public void Build(Transform root)
        {
            foreach (Floor floor in layout.Dungeon.Floors)
            {
                Transform group = AddFloor(root, floor);
                AddSurfaces(group, floor);
                AddObjects(group, floor);
            }
        }

        /// <summary>Gives each surface that has no mesh its own, and changes nothing else.</summary>
        public void RestoreMeshes(Transform root)
        {
            foreach (Floor floor in layout.Dungeon.Floors)
            {
                Transform group = FindFloor(root, floor);
                if (group != null)
                    RestoreMeshes(SurfacesIn(group), floor);
            }
        }

        // Placed objects are under holders, which have no mesh.
        private static MeshFilter[] SurfacesIn(Transform group) => group.Cast<Transform>()
            .Select(child => child.GetComponent<MeshFilter>())
            .Where(surface => surface != null)
            .ToArray();

        private static void Pose(Transform holder, Placement placement)
        {
            if (holder == null)
                return;
            holder.localPosition = placement.Position.ToUnity();
            holder.localRotation = Quaternion.Euler(0, placement.YawDegrees, 0);
            holder.localScale = placement.Scale.ToUnity();
        }

        private void RestoreMeshes(MeshFilter[] surfaces, Floor floor)
        {
            // The look may have been changed since they were built.
            bool ceilings = surfaces.Any(surface => surface.name == nameof(Surface.Ceiling));
            foreach (MeshPart part in MeshPart.CombineBySurface(layout.BuildMesh(floor.Index, ceilings)))
            {
                MeshFilter surface = Array.Find(surfaces, filter => filter.name == NameOf(part));
                if (surface == null || surface.sharedMesh != null)
                    continue;
                surface.sharedMesh = ToMesh(part);
                if (surface.TryGetComponent(out MeshCollider collider))
                    collider.sharedMesh = surface.sharedMesh;
            }
        }

        private TerrainKind TerrainOf(MeshPart part) => layout.Dungeon.TerrainKinds[part.Terrain];

        private string NameOf(MeshPart part) =>
            part.Terrain == 0 ? part.Surface.ToString() : $"{part.Surface} {TerrainOf(part).Name}";

        private Mesh ToMesh(MeshPart part)
        {
            var mesh = new Mesh
            {
                name = NameOf(part),
                indexFormat = part.Needs32BitIndices ? IndexFormat.UInt32 : IndexFormat.UInt16,
            };
            mesh.SetVertices(Array.ConvertAll(part.Positions.ToArray(), Vectors.ToUnity));
            mesh.SetNormals(Array.ConvertAll(part.Normals.ToArray(), Vectors.ToUnity));
            mesh.SetUVs(0, Array.ConvertAll(part.Uvs.ToArray(), Vectors.ToUnity));
            mesh.SetTriangles(part.Indices.ToArray(), 0);
            mesh.RecalculateTangents();
            made.Add(mesh);
            return mesh;
        }

        // A renderer with no material is magenta.
        private Material MaterialOf(MeshPart part)
        {
            Material own = look.MaterialFor(part.Surface, TerrainOf(part));
            return own != null ? own : Resources.Load<Material>("migung/Plain");
        }

        private void AddSurfaces(Transform group, Floor floor)
        {
            IReadOnlyList<MeshPart> parts = layout.BuildMesh(floor.Index, look.ceilings);
            foreach (MeshPart part in MeshPart.CombineBySurface(parts))
            {
                Mesh mesh = ToMesh(part);
                GameObject surface = AddChild(group, mesh.name);
                surface.transform.localPosition = layout.OriginOf(floor.Index).ToUnity();
                surface.AddComponent<MeshFilter>().sharedMesh = mesh;
                surface.AddComponent<MeshRenderer>().sharedMaterial = MaterialOf(part);
                if (look.colliders)
                    surface.AddComponent<MeshCollider>().sharedMesh = mesh;
            }
        }

        private void AddObjects(Transform group, Floor floor)
        {
            foreach (Room room in floor.Rooms)
                Pose(PlaceObject(group, look.ObjectFor(room), floor, room.Index), layout.PlacementOf(room));
            foreach (Door door in floor.Doors)
            {
                GameObject prefab = look.ObjectFor(door.Kind, IsSmall(floor, door.Lock));
                Pose(PlaceObject(group, prefab, floor, door.Room, door.Lock, door.OtherRoom),
                    layout.PlacementOf(door));
            }
            foreach (Marker marker in floor.Markers)
            {
                GameObject prefab = look.ObjectFor(marker, IsSmall(floor, marker.Lock));
                Pose(PlaceObject(group, prefab, floor, marker.Room, marker.Lock), layout.PlacementOf(marker));
            }
        }
    }
}
