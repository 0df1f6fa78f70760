using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>A broken guarantee, from <see cref="Dungeon.Check"/>.</summary>
    public sealed unsafe class Fault
    {
        internal Fault(migung_fault* fault)
        {
            Guarantee = fault->guarantee;
            Floor = Optional(fault->floor);
            Cell = fault->x == Native.MIGUNG_NONE ? (Cell?)null : new Cell(fault->x, fault->y);
            Message = FromUtf8(fault->message);
        }

        /// <summary>Its number in the manual, from 1.</summary>
        public int Guarantee { get; }

        /// <summary>Null for the dungeon as a whole.</summary>
        public int? Floor { get; }

        /// <summary>Null where no one tile is at fault.</summary>
        public Cell? Cell { get; }

        public string Message { get; }

        public override string ToString() => Message;
    }

    /// <summary>Describes a number that <see cref="Dungeon.Measure"/> gives.</summary>
    public sealed unsafe class Metric
    {
        private static IReadOnlyList<Metric> all;

        private Metric(migung_metric* metric)
        {
            Name = FromUtf8(metric->name);
            Help = FromUtf8(metric->help);
            Scale = metric->scale;
        }

        public static IReadOnlyList<Metric> All => all ?? (all = ToList(
            Native.migung_metric_count(), i => new Metric(Native.migung_metric_at(i))));

        public string Name { get; }
        public string Help { get; }

        /// <summary>True for a share from 0 to 1, and false for a count.</summary>
        public bool IsShare => Scale != 1;

        internal int Scale { get; }
    }
}
