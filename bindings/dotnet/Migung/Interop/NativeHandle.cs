using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    /// <summary>Owns one of the core's handles, and keeps alive the one that it depends on.</summary>
    internal sealed class NativeHandle : SafeHandle
    {
        private readonly Action<IntPtr> free;
        private readonly NativeHandle parent;

        /// <summary>Takes over <c>pointer</c>. The core gives null when it has no memory.</summary>
        public NativeHandle(IntPtr pointer, Action<IntPtr> free, NativeHandle parent = null)
            : base(IntPtr.Zero, true)
        {
            if (pointer == IntPtr.Zero)
                throw MigungException.NoMemory();
            this.free = free;
            SetHandle(pointer);

            bool held = false;
            parent?.DangerousAddRef(ref held);
            this.parent = parent;
        }

        /// <summary>Passes a handle that belongs to another, and never frees it.</summary>
        public static NativeHandle Unowned(IntPtr pointer) => new NativeHandle(pointer, _ => { });

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>
        /// P/Invoke protects a handle during a call alone. Hold a lease while using a pointer into
        /// it, so that neither the collector nor another thread's Dispose can free that.
        /// </summary>
        public Lease Borrow()
        {
            // Not only DangerousAddRef's own test: that passes while a dependent holds this one.
            if (IsDisposed)
                throw new ObjectDisposedException(null);
            bool held = false;
            DangerousAddRef(ref held);
            return new Lease(this);
        }

        private bool IsDisposed { get; set; }

        protected override void Dispose(bool disposing)
        {
            IsDisposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            free(handle);
            parent?.DangerousRelease();
            return true;
        }

        public readonly struct Lease : IDisposable
        {
            private readonly NativeHandle owner;

            public Lease(NativeHandle owner) => this.owner = owner;

            public IntPtr Pointer => owner.DangerousGetHandle();

            public void Dispose() => owner.DangerousRelease();
        }
    }
}
