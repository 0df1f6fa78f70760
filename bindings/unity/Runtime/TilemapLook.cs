using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Migung.Unity
{
    /// <summary>One of your tiles, and the name in the recipe that it stands for.</summary>
    [Serializable]
    public sealed class NamedTile
    {
        public string name;
        public TileBase tile;
    }

    /// <summary>What a 2D level is drawn with. What is left empty comes from the tileset.</summary>
    [Serializable]
    public sealed class TilemapLook
    {
        [Tooltip("8 by 11 tiles with no gaps, laid out as migung's. If empty, that is used.")]
        public Texture2D tileset;

        [Tooltip("Boxes over walls, rock and water, whichever tiles draw them.")]
        public bool colliders = true;
        public bool shadows = true;

        [Tooltip("The Order in Layer of the ground. The five layers over it take the next ones.")]
        public int sortingOrder = -10;

        public TileBase floor;
        public TileBase corridor;
        public TileBase water;
        public TileBase rock;
        public TileBase stairsUp;
        public TileBase stairsDown;

        [Tooltip("For every wall, such as a Rule Tile.")]
        public TileBase wall;

        [Tooltip("The 47 autotiles, in the tileset's order. They come before Wall.")]
        public List<TileBase> wallAutotiles = new List<TileBase>();

        [Tooltip("By the name of a terrain in the recipe. Any other is floor in its own colour.")]
        public List<NamedTile> terrain = new List<NamedTile>();

        [Tooltip("By kind: door, arch, locked, secret or one_way. It takes the place of the tile.")]
        public List<NamedObject> doors = new List<NamedObject>();

        [Tooltip("By the name of a prefab in the recipe, with the top of its drawing up.")]
        public List<NamedObject> rooms = new List<NamedObject>();

        [Tooltip("By kind: start, exit, key, or one of the recipe's. It takes the place of the icon.")]
        public List<NamedObject> markers = new List<NamedObject>();

        internal TileBase TileFor(TerrainKind kind) => terrain.Find(entry => entry.name == kind.Name)?.tile;

        internal TileBase TileFor(int number)
        {
            switch (number)
            {
                case Tileset.Floor:
                case Tileset.WornFloor:
                    return floor;
                case Tileset.Corridor:
                    return corridor;
                case Tileset.Water:
                    return water;
                case Tileset.Rock:
                    return rock;
                case Tileset.StairsUp:
                    return stairsUp;
                case Tileset.StairsDown:
                    return stairsDown;
                default:
                    return number < BlobSet.Count ? WallFor(number) : null;
            }
        }

        internal GameObject ObjectFor(Door door) => Find(doors, door.Kind.GetTraits().Name);

        internal GameObject ObjectFor(Room room) => Find(rooms, room.Prefab);

        internal GameObject ObjectFor(Marker marker) => Find(markers, marker.Kind);

        private static GameObject Find(List<NamedObject> objects, string name) =>
            objects.Find(entry => entry.name == name)?.prefab;

        private TileBase WallFor(int index) =>
            index < wallAutotiles.Count && wallAutotiles[index] != null ? wallAutotiles[index] : wall;
    }
}
