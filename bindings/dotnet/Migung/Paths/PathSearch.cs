using System;
using System.Collections.Generic;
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
    /// starts with 8 moves that cost 10 and 14, and never cuts a corner.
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
