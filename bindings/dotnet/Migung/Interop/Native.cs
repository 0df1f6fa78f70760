using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // Its functions and constants are those of migung.h, which `make bindings` writes into Raw/.
    internal static partial class Native
    {
        private const string Library = "migung";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;
    }
}
