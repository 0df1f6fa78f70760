using System;
using System.Collections.Generic;
using System.Linq;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>From the bottom up. All but the last are those of the command's Tiled maps.</summary>
    public enum TileLayer
    {
        Ground = 0,
        Terrain = 1,
        Shadows = 2,
        Walls = 3,
        Doors = 4,
        Markers = 5,
    }

    /// <summary>Which tile of the <see cref="Tileset"/> goes where on one floor.</summary>
    public sealed class TileLayers
    {
        private const int WornOneIn = 6;

        // In the order of a mask's bits: clockwise from the north.
        private static readonly Cell[] Neighbours =
        {
            new Cell(0, -1), new Cell(1, -1), new Cell(1, 0), new Cell(1, 1),
            new Cell(0, 1), new Cell(-1, 1), new Cell(-1, 0), new Cell(-1, -1),
        };

        private readonly Floor floor;
        private readonly HashSet<Cell> secretDoors;

        public TileLayers(Floor floor)
        {
            this.floor = NotNull(floor, nameof(floor));
            secretDoors = new HashSet<Cell>(floor.Doors
                .Where(door => door.Kind.GetTraits().IsHidden)
                .SelectMany(door => CellsOf(door.Bounds)));
        }

        /// <summary>The cells of a layer that have a tile. Markers may share a cell.</summary>
        public IEnumerable<(Cell Cell, int Tile)> GetTiles(TileLayer layer)
        {
            switch (layer)
            {
                case TileLayer.Ground:
                    return Everywhere(cell => GroundAt(cell));
                case TileLayer.Terrain:
                    return Everywhere(cell => Tileset.FirstTerrain - 1 + floor.GetTerrain(cell)?.Index);
                case TileLayer.Shadows:
                    return Everywhere(ShadowAt);
                case TileLayer.Walls:
                    return Everywhere(cell => IsWall(cell) ? WallAt(cell) : (int?)null);
                case TileLayer.Doors:
                    return floor.Doors.SelectMany(GetTiles);
                case TileLayer.Markers:
                    return floor.Markers.Select(marker => (marker.Cell, Tileset.OfMarker(marker.Kind)));
                default:
                    throw new ArgumentOutOfRangeException(nameof(layer));
            }
        }

        /// <summary>One door's leaf. An arch has none, and a secret door's looks like wall.</summary>
        public IEnumerable<(Cell Cell, int Tile)> GetTiles(Door door)
        {
            DoorTraits traits = NotNull(door, nameof(door)).Kind.GetTraits();
            if (!traits.HasLeaf)
                return Array.Empty<(Cell, int)>();
            bool inSideWall = door.Facing == Direction.East || door.Facing == Direction.West;
            int plain = inSideWall ? Tileset.SideDoor : Tileset.Door;
            int locked = inSideWall ? Tileset.LockedSideDoor : Tileset.LockedDoor;
            int leaf = traits.IsLocked ? locked : plain;
            return CellsOf(door.Bounds).Select(cell => (cell, traits.IsHidden ? WallAt(cell) : leaf));
        }

        private static IEnumerable<Cell> CellsOf(TileRect bounds)
        {
            for (int y = bounds.Y; y < bounds.Y + bounds.Height; y++)
            {
                for (int x = bounds.X; x < bounds.X + bounds.Width; x++)
                    yield return new Cell(x, y);
            }
        }

        // Looks random, but depends on the place alone.
        private static bool IsWorn(Cell cell)
        {
            uint hash = unchecked(((uint)cell.X << 16 | (uint)cell.Y) * 0x9E3779B1U);
            return (unchecked((hash ^ (hash >> 15)) * 0x85EBCA6BU) >> 16) % WornOneIn == 0;
        }

        private IEnumerable<(Cell Cell, int Tile)> Everywhere(Func<Cell, int?> tileAt)
        {
            foreach (Cell cell in CellsOf(new TileRect(0, 0, floor.Dungeon.Width, floor.Dungeon.Height)))
            {
                if (tileAt(cell) is int tile)
                    yield return (cell, tile);
            }
        }

        private bool IsWall(Cell cell) =>
            floor[cell].GetTraits().IsOpaque && floor[cell].GetTraits().IsBuilt;

        // Walls and shadows run on past a secret door, or they would give it away.
        private bool LooksSolid(int x, int y) =>
            floor[x, y].GetTraits().IsOpaque || secretDoors.Contains(new Cell(x, y));

        private int GroundAt(Cell cell)
        {
            TileTraits traits = floor[cell].GetTraits();
            if (traits.IsOpaque)
                return Tileset.Rock;
            if (!traits.IsWalkable)
                return Tileset.Water;
            if (traits.FloorStep != 0)
                return traits.FloorStep < 0 ? Tileset.StairsUp : Tileset.StairsDown;
            if (traits.IsPassage)
                return Tileset.Corridor;
            return IsWorn(cell) ? Tileset.WornFloor : Tileset.Floor;
        }

        private int? ShadowAt(Cell cell)
        {
            if (LooksSolid(cell.X, cell.Y))
                return null;
            bool west = LooksSolid(cell.X - 1, cell.Y);
            if (LooksSolid(cell.X, cell.Y - 1))
                return west ? Tileset.ShadowBoth : Tileset.ShadowNorth;
            return west ? Tileset.ShadowWest : (int?)null;
        }

        private int WallAt(Cell cell)
        {
            int mask = 0;
            for (int bit = 0; bit < Neighbours.Length; bit++)
            {
                if (LooksSolid(cell.X + Neighbours[bit].X, cell.Y + Neighbours[bit].Y))
                    mask |= 1 << bit;
            }
            return BlobSet.IndexOf(mask);
        }
    }
}
