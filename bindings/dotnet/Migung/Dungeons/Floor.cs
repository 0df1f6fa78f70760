using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// One floor of a dungeon. Its tiles and each of its lists are copied from the core when they
    /// are first read, which must be before the dungeon is disposed.
    /// </summary>
    public sealed unsafe class Floor
    {
        private readonly IntPtr pointer;
        private TileKind[] tiles;
        private byte[] terrain;
        private IReadOnlyList<PartitionNode> nodes;
        private IReadOnlyList<Room> rooms;
        private IReadOnlyList<Door> doors;
        private IReadOnlyList<Passage> passages;
        private IReadOnlyList<Marker> markers;
        private IReadOnlyList<FlowLock> locks;

        internal Floor(Dungeon dungeon, int index)
        {
            Dungeon = dungeon;
            Index = index;
            pointer = Native.migung_floor_at(dungeon.Handle, index);
        }

        public Dungeon Dungeon { get; }
        public int Index { get; }

        /// <summary>Row after row: the tile at (x, y) is <c>Tiles[y * Width + x]</c>.</summary>
        public ReadOnlySpan<TileKind> Tiles => TileArray;

        /// <summary>
        /// Each tile's index into <see cref="Dungeon.TerrainKinds"/>, laid out as the tiles are.
        /// It is empty on a floor that has no terrain.
        /// </summary>
        public ReadOnlySpan<byte> Terrain => TerrainArray;

        /// <summary>The partition. Node 0 is the whole map.</summary>
        public IReadOnlyList<PartitionNode> Nodes => nodes ?? (nodes = Copy(
            Native.migung_node_count, i => new PartitionNode(i, Native.migung_node_at(pointer, i))));

        public IReadOnlyList<Room> Rooms => rooms ?? (rooms = Copy(
            Native.migung_room_count, ReadRoom));

        public IReadOnlyList<Door> Doors => doors ?? (doors = Copy(
            Native.migung_door_count, i => new Door(Index, i, Native.migung_door_at(pointer, i))));

        public IReadOnlyList<Passage> Passages => passages ?? (passages = Copy(
            Native.migung_passage_count, ReadPassage));

        public IReadOnlyList<Marker> Markers => markers ?? (markers = Copy(
            Native.migung_marker_count, i => new Marker(this, Native.migung_marker_at(pointer, i))));

        /// <summary>By the lock of doors and keys. Only a floor with a flow lists them.</summary>
        public IReadOnlyList<FlowLock> Locks => locks ?? (locks = Copy(Native.migung_lock_count,
            i => new FlowLock(Dungeon.NameOf(Native.migung_lock_at(pointer, i)->name))));

        /// <summary>The recipe's name for the flow that it follows, or null.</summary>
        public string FlowName
        {
            get
            {
                using (Dungeon.Handle.Borrow())
                    return TextOrNull(Native.migung_floor_flow_name(pointer));
            }
        }

        /// <summary>That flow, with every piece filled in; or null.</summary>
        public string FlowText
        {
            get
            {
                using (Dungeon.Handle.Borrow())
                    return TextOrNull(Native.migung_floor_flow_text(pointer));
            }
        }

        public Marker Start
        {
            get
            {
                using (Dungeon.Handle.Borrow())
                    return new Marker(this, Native.migung_floor_start(pointer));
            }
        }

        public Marker Exit
        {
            get
            {
                using (Dungeon.Handle.Borrow())
                    return new Marker(this, Native.migung_floor_exit(pointer));
            }
        }

        private TileKind[] TileArray => tiles ?? (tiles = CopyTiles());

        private byte[] TerrainArray => terrain ?? (terrain = CopyTerrain());

        /// <summary>The tile at (x, y). Off the map is rock.</summary>
        public TileKind this[int x, int y] =>
            Holds(x, y) ? TileArray[y * Dungeon.Width + x] : TileKind.Rock;

        public TileKind this[Cell cell] => this[cell.X, cell.Y];

        /// <summary>Null on a tile with no terrain, and off the map.</summary>
        public TerrainKind GetTerrain(Cell cell) => Holds(cell.X, cell.Y) && TerrainArray.Length > 0
            ? Dungeon.TerrainOf(TerrainArray[cell.Y * Dungeon.Width + cell.X])
            : null;

        /// <summary>The room whose floor, stairs, water or doorway is on a tile, or null.</summary>
        public Room GetRoom(Cell cell) => OnTile(Rooms, Native.migung_room_on_tile, cell);

        /// <summary>The door on a tile, or null.</summary>
        public Door GetDoor(Cell cell) => OnTile(Doors, Native.migung_door_on_tile, cell);

        /// <summary>The first marker on a tile, or null.</summary>
        public Marker GetMarker(Cell cell) => OnTile(Markers, Native.migung_marker_on_tile, cell);

        /// <summary>
        /// Sets a tile of an editable copy, and its terrain, while no other thread uses the dungeon.
        /// Travellers follow the edit, and grids and geometry that were made earlier do not. Rooms,
        /// doors and markers stay listed.
        /// </summary>
        public void SetTile(Cell cell, TileKind tile, TerrainKind terrainKind = null)
        {
            int kind = terrainKind?.Index ?? 0;
            migung_error error;
            Check(Native.migung_dungeon_set_tile(
                Dungeon.Handle, Index, cell.X, cell.Y, (byte)tile, kind, &error), &error);

            int index = cell.Y * Dungeon.Width + cell.X;
            if (tiles != null)
                tiles[index] = tile;
            if (terrain?.Length > 0)
                terrain[index] = (byte)kind;
            else
                terrain = null;
        }

        /// <summary>
        /// A grid of the walkable tiles at the cost of their terrain, for one who holds some keys and
        /// knows no secret door.
        /// </summary>
        /// <param name="keys">Bit 0 opens the doors of lock 0, and so on; all by default.</param>
        public PathGrid CreateGrid(ulong keys = Traveller.AllKeys)
        {
            migung_error error;
            Check(Native.migung_floor_grid(
                Dungeon.Handle, Index, keys, out IntPtr grid, &error), &error);
            return new PathGrid(grid);
        }

        /// <summary>As <see cref="CreateGrid"/>, with every secret door open.</summary>
        public PathGrid CreateGridWithSecrets(ulong keys = Traveller.AllKeys)
        {
            migung_error error;
            Check(Native.migung_floor_grid_with_secrets(
                Dungeon.Handle, Index, keys, out IntPtr grid, &error), &error);
            return new PathGrid(grid);
        }

        /// <summary>
        /// A grid to look across. Rock, walls and every door but an arch are blocked, and water is
        /// open. To open a door, set its tiles to 1.
        /// </summary>
        public PathGrid CreateSightGrid()
        {
            migung_error error;
            Check(Native.migung_floor_sight_grid(
                Dungeon.Handle, Index, out IntPtr grid, &error), &error);
            return new PathGrid(grid);
        }

        /// <summary>
        /// The number of a tile's picture, by which of its neighbours are among the characters of
        /// <c>alike</c>: "#" joins walls to walls, and "# " to rock too.
        /// </summary>
        public int GetAutotile(AutotileScheme scheme, string alike, Cell cell)
        {
            using (Dungeon.Handle.Borrow())
            {
                int number = Native.migung_autotile_at(
                    pointer, (int)scheme, ToUtf8(alike, nameof(alike)), cell.X, cell.Y);
                return Optional(number) ?? throw new ArgumentOutOfRangeException(nameof(scheme));
            }
        }

        /// <summary><see cref="GetAutotile"/> for every tile, row after row.</summary>
        public byte[] GetAutotiles(AutotileScheme scheme, string alike)
        {
            var numbers = new byte[Dungeon.Width * Dungeon.Height];
            migung_error error;
            using (Dungeon.Handle.Borrow())
            {
                fixed (byte* values = numbers)
                {
                    Check(Native.migung_autotile_fill(pointer, (int)scheme, ToUtf8(alike, nameof(alike)),
                        values, (UIntPtr)numbers.Length, &error), &error);
                }
            }
            return numbers;
        }

        /// <summary>The borders between open and solid tiles, for colliders and shadows.</summary>
        public IReadOnlyList<WallOutline> GetOutlines(Blocks blocks)
        {
            migung_error error;
            Check(Native.migung_floor_outlines(
                Dungeon.Handle, Index, (int)blocks, out IntPtr traced, &error), &error);
            using (var outlines = new NativeHandle(traced, Native.migung_outlines_free))
            {
                return ToList(Native.migung_outline_count(outlines),
                    i => new WallOutline(Native.migung_outline_at(outlines, i)));
            }
        }

        /// <summary>A few rectangles that cover the solid tiles exactly and never overlap.</summary>
        public IReadOnlyList<TileRect> GetBoxes(Blocks blocks)
        {
            migung_error error;
            Check(Native.migung_floor_boxes(
                Dungeon.Handle, Index, (int)blocks, out IntPtr merged, &error), &error);
            using (var boxes = new NativeHandle(merged, Native.migung_boxes_free))
                return ToList(Native.migung_box_count(boxes), i => ToRect(Native.migung_box_at(boxes, i)));
        }

        /// <summary>The tiles as characters, with a line feed after each row.</summary>
        public string ToText()
        {
            ReadOnlySpan<byte> bytes = MemoryMarshal.AsBytes(Tiles);
            var text = new StringBuilder(bytes.Length + Dungeon.Height);
            for (int start = 0; start < bytes.Length; start += Dungeon.Width)
                text.Append(Encoding.ASCII.GetString(bytes.Slice(start, Dungeon.Width))).Append('\n');
            return text.ToString();
        }

        private static string TextOrNull(byte* text) => text == null ? null : FromUtf8(text);

        private static TileRect ToRect(migung_box* box) => new TileRect(box->x, box->y, box->w, box->h);

        private T OnTile<T>(IReadOnlyList<T> things, Func<IntPtr, int, int, int> find, Cell cell)
            where T : class
        {
            using (Dungeon.Handle.Borrow())
            {
                int index = find(pointer, cell.X, cell.Y);
                return index == Native.MIGUNG_NONE ? null : things[index];
            }
        }

        private bool Holds(int x, int y) => (uint)x < Dungeon.Width && (uint)y < Dungeon.Height;

        private byte[] CopyTerrain()
        {
            using (Dungeon.Handle.Borrow())
            {
                byte* kinds = Native.migung_floor_terrain(pointer);
                return ToArray<byte>(kinds, kinds == null ? 0 : Dungeon.Width * Dungeon.Height);
            }
        }

        private TileKind[] CopyTiles()
        {
            using (Dungeon.Handle.Borrow())
                return ToArray<TileKind>(Native.migung_tiles(pointer), Dungeon.Width * Dungeon.Height);
        }

        private IReadOnlyList<T> Copy<T>(Func<IntPtr, int> count, Func<int, T> itemAt)
        {
            using (Dungeon.Handle.Borrow())
                return ToList(count(pointer), itemAt);
        }

        private Room ReadRoom(int index)
        {
            migung_room* room = Native.migung_room_at(pointer, index);
            return new Room(this, index, room,
                ToList(room->door_count, nth => Native.migung_room_door(pointer, index, nth)));
        }

        private Passage ReadPassage(int index)
        {
            int doorCount = Native.migung_passage_at(pointer, index)->door_count;
            return new Passage(
                index, ToList(doorCount, nth => Native.migung_passage_door(pointer, index, nth)));
        }
    }
}
