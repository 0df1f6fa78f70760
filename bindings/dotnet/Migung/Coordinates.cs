using System;

namespace Migung
{
    /// <summary>A tile of a floor or a cell of a grid. X runs right and Y down.</summary>
    public readonly struct Cell : IEquatable<Cell>
    {
        public Cell(int x, int y)
        {
            X = x;
            Y = y;
        }

        public int X { get; }
        public int Y { get; }

        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        public override bool Equals(object obj) => obj is Cell other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y);

        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>A tile of a dungeon. Floors are counted from 0, the topmost.</summary>
    public readonly struct Place : IEquatable<Place>
    {
        public Place(int floor, int x, int y)
        {
            Floor = floor;
            X = x;
            Y = y;
        }

        public int Floor { get; }
        public int X { get; }
        public int Y { get; }

        public Cell Cell => new Cell(X, Y);

        public static bool operator ==(Place left, Place right) => left.Equals(right);

        public static bool operator !=(Place left, Place right) => !left.Equals(right);

        public bool Equals(Place other) =>
            Floor == other.Floor && X == other.X && Y == other.Y;

        public override bool Equals(object obj) => obj is Place other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(Floor, X, Y);

        public override string ToString() => $"({Floor}, {X}, {Y})";
    }

    /// <summary>A rectangle of tiles, by its top left one and its size.</summary>
    public readonly struct TileRect : IEquatable<TileRect>
    {
        public TileRect(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }

        public bool Contains(Cell cell) =>
            cell.X >= X && cell.X - X < Width && cell.Y >= Y && cell.Y - Y < Height;

        public static bool operator ==(TileRect left, TileRect right) => left.Equals(right);

        public static bool operator !=(TileRect left, TileRect right) => !left.Equals(right);

        public bool Equals(TileRect other) =>
            X == other.X && Y == other.Y && Width == other.Width && Height == other.Height;

        public override bool Equals(object obj) => obj is TileRect other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

        public override string ToString() => $"({X}, {Y}, {Width}, {Height})";
    }

    /// <summary>North is towards y = 0. A value counts quarter turns clockwise from there.</summary>
    public enum Direction
    {
        North = 0,
        East = 1,
        South = 2,
        West = 3,
    }

    /// <summary>A set of directions, such as those in which no step may leave a cell.</summary>
    [Flags]
    public enum GridDirections
    {
        None = 0,
        North = 1 << (int)Direction.North,
        East = 1 << (int)Direction.East,
        South = 1 << (int)Direction.South,
        West = 1 << (int)Direction.West,
    }
}
