using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Migung.Unity.SceneObjects;

namespace Migung.Unity
{
    /// <summary>Makes a dungeon's objects in 2D. The library says which tile goes where.</summary>
    internal sealed class TilemapBuilder
    {
        private static readonly TileLayer[] Layers = (TileLayer[])Enum.GetValues(typeof(TileLayer));

        private readonly WorldLayout layout;
        private readonly TilemapLook look;

        /// <summary>The layout's tiles are one unit long, and its Z is the 2D world's Y.</summary>
        public TilemapBuilder(WorldLayout layout, TilemapLook look)
        {
            this.layout = layout;
            this.look = look;
        }

        /// <summary>Adds all but the tiles.</summary>
        public void Build(GameObject root)
        {
            root.AddComponent<Grid>();
            foreach (Floor floor in layout.Dungeon.Floors)
            {
                Transform group = AddFloor(root.transform, floor);
                AddLayers(group);
                if (look.colliders)
                    AddColliders(group, floor);
                AddObjects(group, floor);
            }
        }

        /// <summary>Fills every layer anew, and returns the tiles that it had to make.</summary>
        public List<Tile> Paint(Transform root)
        {
            var palette = new TilePalette(layout.Dungeon, look);
            foreach (Floor floor in layout.Dungeon.Floors)
            {
                foreach (TileLayer layer in Layers)
                {
                    Tilemap tilemap = FindLayer(root, floor, layer);
                    if (tilemap != null)
                        Paint(tilemap, TilesOf(floor, layer).ToArray(), palette);
                }
            }
            return palette.CutTiles;
        }

        /// <summary>Null if it was left out, deleted or renamed.</summary>
        public static Tilemap FindLayer(Transform root, Floor floor, TileLayer layer)
        {
            Transform group = FindFloor(root, floor);
            Transform child = group != null ? group.Find(layer.ToString()) : null;
            return child != null ? child.GetComponent<Tilemap>() : null;
        }

        private static void Paint(Tilemap tilemap, (Cell Cell, int Tile)[] tiles, TilePalette palette)
        {
            tilemap.ClearAllTiles();
            tilemap.SetTiles(Array.ConvertAll(tiles, placed => placed.Cell.ToGrid()),
                Array.ConvertAll(tiles, placed => palette.TileOf(placed.Tile)));
        }

        private static void AddColliders(Transform group, Floor floor)
        {
            GameObject body = AddChild(group, "Colliders");
            foreach (TileRect bounds in floor.GetBoxes(Blocks.Walking))
            {
                BoxCollider2D box = body.AddComponent<BoxCollider2D>();
                box.offset = FlatLayout.CenterOf(bounds).ToUnity();
                box.size = new Vector2(bounds.Width, bounds.Height);
            }
        }

        private static void Pose(Transform holder, Placement placement, bool turns)
        {
            if (holder == null)
                return;
            holder.localPosition = new Vector3(placement.Position.X, placement.Position.Z, 0);
            holder.localRotation = Quaternion.Euler(0, 0, turns ? -placement.YawDegrees : 0);
            holder.localScale = new Vector3(placement.Scale.X, placement.Scale.Z, 1);
        }

        private IEnumerable<(Cell Cell, int Tile)> TilesOf(Floor floor, TileLayer layer)
        {
            var layers = new TileLayers(floor);
            switch (layer)
            {
                case TileLayer.Doors:
                    return floor.Doors.Where(door => look.ObjectFor(door) == null).SelectMany(layers.GetTiles);
                case TileLayer.Markers:
                    return floor.Markers.Where(marker => look.ObjectFor(marker) == null)
                        .Select(marker => (marker.Cell, Tileset.OfMarker(marker.Kind)));
                default:
                    return layers.GetTiles(layer);
            }
        }

        private void AddLayers(Transform group)
        {
            foreach (TileLayer layer in Layers.Where(each => look.shadows || each != TileLayer.Shadows))
            {
                GameObject child = AddChild(group, layer.ToString());
                child.AddComponent<Tilemap>().tileAnchor = new Vector3(0.5f, 0.5f, 0);
                child.AddComponent<TilemapRenderer>().sortingOrder = look.sortingOrder + (int)layer;
            }
        }

        private void AddObjects(Transform group, Floor floor)
        {
            foreach (Room room in floor.Rooms)
                Pose(PlaceObject(group, look.ObjectFor(room), floor, room.Index), layout.PlacementOf(room), turns: true);
            foreach (Door door in floor.Doors)
            {
                Pose(PlaceObject(group, look.ObjectFor(door), floor, door.Room, door.Lock, door.OtherRoom),
                    layout.PlacementOf(door), turns: true);
            }
            foreach (Marker marker in floor.Markers)
            {
                Pose(PlaceObject(group, look.ObjectFor(marker), floor, marker.Room, marker.Lock),
                    layout.PlacementOf(marker), turns: false);
            }
        }
    }
}
