using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>An engine's conventions. In each, Y is up and east is +X.</summary>
    public enum WorldAxes
    {
        /// <summary>Right-handed, north is -Z, and fronts run anticlockwise.</summary>
        Gltf = 0,
        /// <summary>Right-handed, north is -Z, and fronts run clockwise.</summary>
        Godot = 1,
        /// <summary>Left-handed, north is +Z, fronts run clockwise, and v runs up.</summary>
        Unity = 2,
    }

    /// <summary>
    /// Lays a dungeon out in an engine's world. The origin is the north-west corner of the top
    /// floor, on its ground, and each floor lies below the one before.
    /// </summary>
    public sealed unsafe class WorldLayout
    {
        // Never built: it only tells the core the sizes and the axes, and is small.
        private readonly NativeHandle settings = NewMesh();

        /// <summary>Each length is from 0.001 to 10,000, in the engine's unit.</summary>
        public WorldLayout(
            Dungeon dungeon, WorldAxes axes, float tileLength = 2, float wallHeight = 3)
        {
            if (axes < WorldAxes.Gltf || axes > WorldAxes.Unity)
                throw new ArgumentOutOfRangeException(nameof(axes));
            Dungeon = NotNull(dungeon, nameof(dungeon));
            Axes = axes;
            TileLength = tileLength;
            WallHeight = wallHeight;
            Configure(settings, false);
            FloorSpacing = Native.migung_mesh_floor_spacing(settings);
        }

        public Dungeon Dungeon { get; }
        public WorldAxes Axes { get; }
        public float TileLength { get; }
        public float WallHeight { get; }

        /// <summary>From one floor's ground to the next, so that the stairs meet.</summary>
        public float FloorSpacing { get; }

        /// <summary>The sign of Z towards the south.</summary>
        private int South => Axes == WorldAxes.Unity ? -1 : 1;

        /// <summary>Where to put a floor's mesh.</summary>
        public Vector3 OriginOf(int floor) => ToWorld(floor, 0, 0);

        /// <summary>The middle of a tile, on the ground.</summary>
        public Vector3 CenterOf(Place place) => ToWorld(place.Floor, place.X + 0.5f, place.Y + 0.5f);

        /// <summary>A point of the map, such as an outline's. Whole numbers are corners.</summary>
        public Vector3 ToWorld(int floor, float x, float y)
        {
            migung_vector point;
            Native.migung_world_point(settings, floor, x, y, &point);
            return ToVector(point);
        }

        /// <summary>
        /// The tile that holds a point; false beside the map. A floor reaches up to its ceiling,
        /// and all that is above or below the dungeon counts as the nearest floor.
        /// </summary>
        public bool TryGetPlace(Vector3 point, out Place place)
        {
            // Not migung_world_locate, as this also answers once the dungeon is disposed.
            double x = Math.Floor((double)point.X / TileLength);
            double y = Math.Floor((double)point.Z * South / TileLength);
            double floor = Math.Floor(((double)WallHeight - point.Y) / FloorSpacing);
            bool onMap = x >= 0 && x < Dungeon.Width && y >= 0 && y < Dungeon.Height
                && !double.IsNaN(floor);
            place = onMap
                ? new Place((int)Math.Clamp(floor, 0, Dungeon.Floors.Count - 1), (int)x, (int)y)
                : default(Place);
            return onMap;
        }

        /// <summary>
        /// For a model of a prefab as it is drawn, with the top row to the north, and the origin in
        /// the middle of the drawing, walls included.
        /// </summary>
        public Placement PlacementOf(Room room)
        {
            TileRect bounds = NotNull(room, nameof(room)).Bounds;
            var raw = new migung_room
            {
                x = bounds.X,
                y = bounds.Y,
                w = bounds.Width,
                h = bounds.Height,
                mirrored = room.Mirrored ? 1 : 0,
                turns = room.Turns,
            };
            migung_placement placement;
            Native.migung_world_room(settings, room.Floor, &raw, &placement);
            return new Placement(placement);
        }

        /// <summary>For a leaf that is one tile wide, which is stretched to fill its doorway.</summary>
        public Placement PlacementOf(Door door)
        {
            TileRect bounds = NotNull(door, nameof(door)).Bounds;
            var raw = new migung_door
            {
                x = bounds.X,
                y = bounds.Y,
                w = bounds.Width,
                h = bounds.Height,
                facing = (int)door.Facing,
            };
            migung_placement placement;
            Native.migung_world_door(settings, door.Floor, &raw, &placement);
            return new Placement(placement);
        }

        /// <summary>In the middle of its tile, with its back to its wall if it has one.</summary>
        public Placement PlacementOf(Marker marker)
        {
            Place place = NotNull(marker, nameof(marker)).Place;
            var raw = new migung_marker
            {
                x = place.X,
                y = place.Y,
                facing = (int?)marker.Facing ?? Native.MIGUNG_NONE,
            };
            migung_placement placement;
            Native.migung_world_marker(settings, place.Floor, &raw, &placement);
            return new Placement(placement);
        }

        /// <summary>A part for each surface of each room and passage of one floor.</summary>
        /// <param name="floor">Its ground is at 0; move the parts to <see cref="OriginOf"/>.</param>
        /// <param name="ceilings">Ceilings and lintels, in place of wall tops and outsides.</param>
        public IReadOnlyList<MeshPart> BuildMesh(int floor, bool ceilings = false)
        {
            using (NativeHandle mesh = NewMesh())
            {
                Configure(mesh, ceilings);
                migung_error error;
                Check(Native.migung_mesh_build(mesh, Dungeon.Handle, floor, &error), &error);
                return ToList(Native.migung_mesh_part_count(mesh),
                    i => new MeshPart(Native.migung_mesh_part_at(mesh, i), Axes == WorldAxes.Unity));
            }
        }

        /// <summary>The map's four sides, then each cut of the partition in its order.</summary>
        public IReadOnlyList<(Vector3 From, Vector3 To)> GetPartitionLines(int floor)
        {
            Func<int, int, Vector3> at = (x, y) => ToWorld(floor, x, y);
            int right = Dungeon.Width;
            int bottom = Dungeon.Height;
            var lines = new List<(Vector3 From, Vector3 To)>
            {
                (at(0, 0), at(right, 0)),
                (at(right, 0), at(right, bottom)),
                (at(right, bottom), at(0, bottom)),
                (at(0, bottom), at(0, 0)),
            };
            IReadOnlyList<PartitionNode> nodes = Dungeon.Floors[floor].Nodes;
            foreach (PartitionNode node in nodes.Where(node => node.FirstChild != null))
            {
                // A cut runs from the second part's first corner to the first part's last.
                TileRect first = nodes[node.FirstChild.Value].Bounds;
                TileRect second = nodes[node.FirstChild.Value + 1].Bounds;
                lines.Add(
                    (at(second.X, second.Y), at(first.X + first.Width, first.Y + first.Height)));
            }
            return lines;
        }

        /// <summary>
        /// The middle of each tile on a traveller's route between two points. It is empty if there
        /// is no way, or if an end is beside the map.
        /// </summary>
        public IReadOnlyList<Vector3> FindPath(
            Traveller traveller, PathSearch search, Vector3 from, Vector3 to)
        {
            if (NotNull(traveller, nameof(traveller)).Dungeon != Dungeon)
                throw new ArgumentException("The traveller is in another dungeon.", nameof(traveller));
            if (!TryGetPlace(from, out Place start) || !TryGetPlace(to, out Place goal))
                return Array.Empty<Vector3>();
            IReadOnlyList<Place> places = traveller.FindRoute(search, start, goal).Places;
            return ToList(places.Count, i => CenterOf(places[i]));
        }

        private static NativeHandle NewMesh() =>
            new NativeHandle(Native.migung_mesh_new(), Native.migung_mesh_free);

        private void Configure(NativeHandle mesh, bool ceilings)
        {
            int flags = ceilings ? Native.MIGUNG_MESH_CEILINGS : 0;
            if (Axes != WorldAxes.Gltf)
                flags |= Native.MIGUNG_MESH_CLOCKWISE;
            if (Axes == WorldAxes.Unity)
                flags |= Native.MIGUNG_MESH_LEFT_HANDED;

            migung_error error;
            Check(Native.migung_mesh_set_size(mesh, TileLength, WallHeight, &error), &error);
            Check(Native.migung_mesh_set_flags(mesh, (uint)flags, &error), &error);
        }
    }
}
