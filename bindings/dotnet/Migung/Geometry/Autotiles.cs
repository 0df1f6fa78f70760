using System;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>How a tile's neighbours choose its picture.</summary>
    public enum AutotileScheme
    {
        /// <summary>0 to 15: north 1, east 2, south 4 and west 8.</summary>
        Sides = 0,
        /// <summary>0 to 255: north 1, north-east 2, and so on clockwise.</summary>
        Neighbours = 1,
        /// <summary>0 to 46: that sum's index in the <see cref="BlobSet"/>.</summary>
        Blob = 2,
    }

    /// <summary>The masks in which a corner counts only if both sides next to it do.</summary>
    public static class BlobSet
    {
        public const int Count = 47;

        /// <summary>The index for any mask of neighbours from 0 to 255.</summary>
        public static int IndexOf(int mask) => Optional(Native.migung_blob_index(mask))
            ?? throw new ArgumentOutOfRangeException(nameof(mask));

        /// <summary>The mask that an index's picture must show.</summary>
        public static int MaskAt(int index) => Optional(Native.migung_blob_mask(index))
            ?? throw new ArgumentOutOfRangeException(nameof(index));
    }
}
