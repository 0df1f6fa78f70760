using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Migung.Unity
{
    /// <summary>Builds a dungeon from tilemaps under its object, and shows one floor of it.</summary>
    [AddComponentMenu("migung/Dungeon Tilemap")]
    [DisallowMultipleComponent]
    [ExecuteAlways]
    public sealed class MigungTilemap : MigungLevel
    {
        [Tooltip("Counted from 0, the topmost.")]
        [SerializeField] private int shownFloor;

        public TilemapLook look = new TilemapLook();

        // They are saved with a scene, but not with a prefab.
        [SerializeField, HideInInspector] private List<Tile> cutTiles = new List<Tile>();

        /// <summary>The index of the floor that is active, which points and paths are on.</summary>
        public int ShownFloor =>
            Dungeon == null ? shownFloor : Math.Clamp(shownFloor, 0, Dungeon.Floors.Count - 1);

        private protected override float TileLength => 1;
        private protected override float WallHeight => 1;

        /// <summary>Makes one floor active, or the nearest that there is. The others keep their state.</summary>
        public void ShowFloor(int index)
        {
            shownFloor = index;
            EditMode.RecordChange(this);
            if (Dungeon == null)
                return;
            foreach (Floor floor in Dungeon.Floors)
            {
                Transform group = SceneObjects.FindFloor(Root.transform, floor);
                if (group == null)
                    continue;
                group.gameObject.SetActive(floor.Index == ShownFloor);
                EditMode.RecordChange(group.gameObject);
            }
        }

        /// <summary>A layer of the shown floor, or null if it has none such.</summary>
        public Tilemap GetTilemap(TileLayer layer)
        {
            Floor floor = BuiltLayout.Dungeon.Floors[ShownFloor];
            return TilemapBuilder.FindLayer(Root.transform, floor, layer);
        }

        /// <summary>
        /// The middle of each tile on the way between two points of the world, through no door whose
        /// key or secret the traveller lacks. It is empty if there is no way.
        /// </summary>
        public Vector3[] FindPath(Vector3 from, Vector3 to)
        {
            if (!TryGetPlace(from, out Place start) || !TryGetPlace(to, out Place goal))
                return Array.Empty<Vector3>();
            return Traveller.FindRoute(Search, start, goal).Places.Select(CenterOf).ToArray();
        }

        /// <summary>The middle of a tile in the world, where all floors lie in one place.</summary>
        public Vector3 CenterOf(Place place) =>
            transform.TransformPoint(FlatLayout.CenterOf(place.Cell).ToUnity());

        /// <summary>The tile of the shown floor that holds a point; false beside the map.</summary>
        public bool TryGetPlace(Vector3 point, out Place place)
        {
            Vector3 local = transform.InverseTransformPoint(point);
            bool onMap = FlatLayout.TryGetCell(
                BuiltLayout.Dungeon, new System.Numerics.Vector2(local.x, local.y), out Cell cell);
            place = new Place(ShownFloor, cell.X, cell.Y);
            return onMap;
        }

        private protected override void Build()
        {
            new TilemapBuilder(BuiltLayout, look).Build(Root);
            Paint();
            ShowFloor(shownFloor);
        }

        private protected override void RestoreWhatWasLost()
        {
            if (cutTiles.Any(tile => tile == null || tile.sprite == null))
                Paint();
        }

        private void Paint()
        {
            cutTiles = new TilemapBuilder(BuiltLayout, look).Paint(Root.transform);
            Made.AddRange(cutTiles);
            Made.AddRange(cutTiles.Select(tile => tile.sprite));
        }
    }
}
