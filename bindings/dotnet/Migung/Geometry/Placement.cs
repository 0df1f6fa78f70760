using System;
using System.Numerics;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Where to put a model that stands on its origin and faces north.</summary>
    public readonly struct Placement
    {
        internal Placement(migung_placement placement)
        {
            Position = ToVector(placement.position);
            YawDegrees = placement.yaw_degrees;
            Scale = ToVector(placement.scale);
        }

        public Vector3 Position { get; }

        /// <summary>The turn about Y, with the sign that the engine expects.</summary>
        public float YawDegrees { get; }

        /// <summary>The same turn.</summary>
        public Quaternion Rotation =>
            Quaternion.CreateFromAxisAngle(Vector3.UnitY, YawDegrees * (float)Math.PI / 180);

        /// <summary>Applies before the turn. X is -1 for a mirrored room, and a door's width.</summary>
        public Vector3 Scale { get; }

        /// <summary>Where a point of the model ends up.</summary>
        public Vector3 Transform(Vector3 point) =>
            Position + Vector3.Transform(point * Scale, Rotation);
    }
}
