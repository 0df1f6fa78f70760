using System;
using System.Collections.Generic;
using System.Linq;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    public enum SearchMethod
    {
        /// <summary>Jump point search wherever it is exact, and otherwise A*.</summary>
        Auto = 0,
        AStar = 1,
        /// <summary>A query is refused where it would not be exact.</summary>
        JumpPoint = 2,
    }

    public enum Heuristic
    {
        /// <summary>Always gives a shortest path.</summary>
        Octile = 0,
        /// <summary>Does so with 4 moves; with 8, it trades length for speed.</summary>
        Manhattan = 1,
    }

    /// <summary>
    /// The rules of movement, and the memory for queries on any grid. Keep one for each thread. It
    /// starts with 8 moves that cost 10 and 14, for a walker of one cell who cuts no corner.
    /// </summary>
    public sealed unsafe class PathSearch : IDisposable
    {
        internal NativeHandle Handle { get; } =
            new NativeHandle(Native.migung_search_new(), Native.migung_search_free);

        /// <summary>Allows 4 or 8 moves, and returns this search.</summary>
        public PathSearch SetMoves(int moves)
        {
            migung_error error;
            Check(Native.migung_search_set_moves(Handle, moves, &error), &error);
            return this;
        }

        /// <summary>What a step costs on plain ground: each from 1 to 1,000,000.</summary>
        public PathSearch SetCosts(int straight, int diagonal)
        {
            migung_error error;
            Check(Native.migung_search_set_costs(Handle, straight, diagonal, &error), &error);
            return this;
        }

        public PathSearch SetMethod(SearchMethod method)
        {
            migung_error error;
            Check(Native.migung_search_set_method(Handle, (int)method, &error), &error);
            return this;
        }

        public PathSearch SetHeuristic(Heuristic heuristic)
        {
            migung_error error;
            Check(Native.migung_search_set_heuristic(Handle, (int)heuristic, &error), &error);
            return this;
        }

        /// <summary>
        /// The walker is a square of 1 to 64 cells a side, and each cell is its top left corner.
        /// </summary>
        public PathSearch SetSize(int size)
        {
            migung_error error;
            Check(Native.migung_search_set_size(Handle, size, &error), &error);
            return this;
        }

        /// <summary>Whether a diagonal step needs only its own cell open.</summary>
        public PathSearch SetCutCorners(bool on)
        {
            Native.migung_search_set_cut_corners(Handle, on ? 1 : 0);
            return this;
        }

        /// <summary>Gives up on paths and routes that cost more. Null is no limit.</summary>
        public PathSearch SetReach(long? reach)
        {
            if (reach < 0)
                throw new ArgumentOutOfRangeException(nameof(reach), "It must be 0 or more, or null.");
            migung_error error;
            Check(Native.migung_search_set_reach(Handle, reach ?? Native.MIGUNG_NONE, &error), &error);
            return this;
        }

        /// <summary>
        /// Whether a path or route that is not found leads to the cell within reach that is nearest
        /// the goal.
        /// </summary>
        public PathSearch SetNearest(bool on)
        {
            Native.migung_search_set_nearest(Handle, on ? 1 : 0);
            return this;
        }

        /// <summary>
        /// Whether a blocked start and goal count as plain ground, so that monsters can be obstacles.
        /// </summary>
        public PathSearch SetBlockedEnds(bool on)
        {
            Native.migung_search_set_blocked_ends(Handle, on ? 1 : 0);
            return this;
        }

        /// <summary>A blocked or walled-in end is no error, but a path that is not found.</summary>
        /// <exception cref="MigungException">An end is off the map.</exception>
        public GridPath FindPath(PathGrid grid, Cell from, Cell to)
        {
            using (Handle.Borrow())
                return new GridPath(Query(grid, from, to));
        }

        /// <summary>
        /// Likewise, but refills a list of yours, so that a query in each frame makes no garbage.
        /// </summary>
        public bool TryFindPath(PathGrid grid, Cell from, Cell to, List<Cell> cells, out long cost)
        {
            NotNull(cells, nameof(cells)).Clear();
            using (Handle.Borrow())
            {
                migung_path* path = Query(grid, from, to);
                for (int i = 0; i < path->cell_count; i++)
                    cells.Add(path->cells[i]);
                cost = path->cost;
                return path->found != 0;
            }
        }

        /// <summary>Finds a path, and lists each cell that was opened or closed on the way.</summary>
        public GridPath TracePath(
            PathGrid grid, Cell from, Cell to, out IReadOnlyList<TraceEvent> trace)
        {
            using (Handle.Borrow())
            using (var events = new Collector<TraceEvent>())
            {
                Native.migung_search_set_trace(Handle, Visitors.Trace, events.Context);
                try
                {
                    GridPath path = FindPath(grid, from, to);
                    trace = events.Finish();
                    return path;
                }
                finally
                {
                    Native.migung_search_set_trace(Handle, null, IntPtr.Zero);
                }
            }
        }

        /// <summary>
        /// The few cells of a path, both ends among them, between which a body can go straight. Its
        /// radius is in tiles, from 0 to half of the walker's size.
        /// </summary>
        public IReadOnlyList<Cell> SmoothPath(PathGrid grid, IEnumerable<Cell> path, float radius = 0)
        {
            double thousandths = Math.Round(1000.0 * radius);
            if (!(thousandths >= 0 && thousandths <= int.MaxValue))
                throw new ArgumentOutOfRangeException(nameof(radius));
            Cell[] steps = NotNull(path, nameof(path)).ToArray();
            int count;
            migung_error error;
            fixed (Cell* cells = steps)
            {
                Check(Native.migung_smooth_path(Handle, NotNull(grid, nameof(grid)).Handle,
                    cells, steps.Length, (int)thousandths, cells, &count, &error), &error);
                return ToArray<Cell>(cells, count);
            }
        }

        public void Dispose() => Handle.Dispose();

        private migung_path* Query(PathGrid grid, Cell from, Cell to)
        {
            migung_path* path;
            migung_error error;
            Check(Native.migung_find_path(Handle, NotNull(grid, nameof(grid)).Handle,
                from.X, from.Y, to.X, to.Y, &path, &error), &error);
            return path;
        }
    }
}
