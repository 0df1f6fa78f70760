using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    /// <summary>
    /// Gathers what the core tells a visitor. The caller's code never runs inside the core, so it
    /// can neither throw through C frames nor change a handle that is in use.
    /// </summary>
    internal sealed class Collector<T> : IDisposable
    {
        private readonly List<T> items = new List<T>();
        private GCHandle self;
        private Exception failure;

        public Collector() => self = GCHandle.Alloc(this);

        public IntPtr Context => GCHandle.ToIntPtr(self);

        /// <summary>Adds what <c>read</c> makes of two pointers. False means stop.</summary>
        public static bool Add(
            IntPtr context, Func<IntPtr, IntPtr, T> read, IntPtr first, IntPtr second)
        {
            var collector = (Collector<T>)GCHandle.FromIntPtr(context).Target;
            try
            {
                if (collector.failure == null)
                    collector.items.Add(read(first, second));
            }
            catch (Exception exception)
            {
                collector.failure = exception;
            }
            return collector.failure == null;
        }

        public IReadOnlyList<T> Finish()
        {
            if (failure != null)
                ExceptionDispatchInfo.Capture(failure).Throw();
            return items.AsReadOnly();
        }

        public void Dispose() => self.Free();
    }
}
