using UnityEngine;

namespace Migung.Unity
{
    /// <summary>Between the library's coordinates and Unity's.</summary>
    public static class Vectors
    {
        public static Vector3 ToUnity(this System.Numerics.Vector3 vector) =>
            new Vector3(vector.X, vector.Y, vector.Z);

        public static Vector2 ToUnity(this System.Numerics.Vector2 vector) =>
            new Vector2(vector.X, vector.Y);

        public static System.Numerics.Vector3 ToNumerics(this Vector3 vector) =>
            new System.Numerics.Vector3(vector.x, vector.y, vector.z);

        /// <summary>A tile's position in the tilemaps, whose Y runs up.</summary>
        public static Vector3Int ToGrid(this Cell cell)
        {
            Cell flipped = FlatLayout.ToGrid(cell);
            return new Vector3Int(flipped.X, flipped.Y, 0);
        }
    }
}
