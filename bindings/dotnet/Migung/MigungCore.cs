using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Facts about the native library.</summary>
    public static unsafe class MigungCore
    {
        /// <summary>The version that is running, such as "1.1.0".</summary>
        public static string Version => FromUtf8(Native.migung_version());
    }
}
