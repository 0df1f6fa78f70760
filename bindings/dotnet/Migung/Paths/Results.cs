using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>The way between two cells of a grid.</summary>
    public sealed unsafe class GridPath
    {
        internal GridPath(migung_path* path)
        {
            Found = path->found != 0;
            Cost = path->cost;
            Expanded = path->expanded;
            Cells = ToArray<Cell>(path->cells, path->cell_count);
        }

        /// <summary>If false, no cost and no cells, unless the nearest was asked for.</summary>
        public bool Found { get; }

        public long Cost { get; }

        /// <summary>How many cells the search closed.</summary>
        public long Expanded { get; }

        /// <summary>Every one, from the start to the goal.</summary>
        public IReadOnlyList<Cell> Cells { get; }
    }

    /// <summary>The way between two places of a dungeon.</summary>
    public sealed unsafe class Route
    {
        internal Route(migung_route* route)
        {
            Found = route->found != 0;
            Cost = route->cost;
            Expanded = route->expanded;
            Places = ToArray<Place>(route->places, route->place_count);
        }

        /// <summary>If false, no cost and no places, unless the nearest was asked for.</summary>
        public bool Found { get; }

        /// <summary>Taking the stairs costs nothing.</summary>
        public long Cost { get; }

        /// <summary>How many cells its searches closed.</summary>
        public long Expanded { get; }

        /// <summary>Stairs count on both of their floors.</summary>
        public IReadOnlyList<Place> Places { get; }
    }

    /// <summary>One thing that a search did.</summary>
    public readonly struct TraceEvent
    {
        internal unsafe TraceEvent(migung_trace_event* step)
        {
            Cell = new Cell(step->x, step->y);
            Closed = step->closed != 0;
            G = step->g;
            H = step->h;
            F = step->f;
        }

        public Cell Cell { get; }

        /// <summary>False when the cell is opened, or reached more cheaply.</summary>
        public bool Closed { get; }

        /// <summary>The cost so far.</summary>
        public long G { get; }

        /// <summary>The guess at the rest.</summary>
        public long H { get; }

        /// <summary>Their sum.</summary>
        public long F { get; }
    }
}
