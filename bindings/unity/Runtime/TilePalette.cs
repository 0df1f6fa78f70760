using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Migung.Unity
{
    /// <summary>Turns a tile's number into your tile, or else cuts one from the tileset.</summary>
    internal sealed class TilePalette
    {
        private readonly Dictionary<int, TileBase> known = new Dictionary<int, TileBase>();
        private readonly Dungeon dungeon;
        private readonly TilemapLook look;
        private readonly Texture2D picture;

        public TilePalette(Dungeon dungeon, TilemapLook look)
        {
            this.dungeon = dungeon;
            this.look = look;
            picture = look.tileset != null ? look.tileset : Resources.Load<Texture2D>("migung/Tiles");
        }

        /// <summary>The tiles that were cut, each with a sprite of its own.</summary>
        public List<Tile> CutTiles { get; } = new List<Tile>();

        public TileBase TileOf(int number)
        {
            if (!known.TryGetValue(number, out TileBase tile))
                known[number] = tile = number < Tileset.FirstTerrain ? Choose(number) : ChooseTerrain(number);
            return tile;
        }

        private TileBase Choose(int number)
        {
            TileBase own = look.TileFor(number);
            return own != null ? own : Cut(number, $"Tile {number}", 0xFFFFFF);
        }

        private TileBase ChooseTerrain(int number)
        {
            TerrainKind kind = dungeon.TerrainKinds[number - Tileset.FirstTerrain + 1];
            TileBase own = look.TileFor(kind);
            return own != null ? own : Cut(Tileset.Floor, kind.Name, kind.Color);
        }

        private Tile Cut(int number, string name, int tint)
        {
            Cell corner = Tileset.FromBottomLeft(number);
            int width = picture.width / Tileset.Columns;
            int height = picture.height / Tileset.Rows;
            var area = new Rect(corner.X * width, corner.Y * height, width, height);

            Tile tile = ScriptableObject.CreateInstance<Tile>();
            tile.name = name;
            tile.sprite = Sprite.Create(picture, area, new Vector2(0.5f, 0.5f), width, 0, SpriteMeshType.FullRect);
            tile.color = new Color32((byte)(tint >> 16), (byte)(tint >> 8), (byte)tint, byte.MaxValue);
            tile.colliderType = Tile.ColliderType.None;
            CutTiles.Add(tile);
            return tile;
        }
    }
}
