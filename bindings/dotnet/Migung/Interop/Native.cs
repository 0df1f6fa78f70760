using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // Its functions and constants are those of migung.h, which `make bindings` writes into Raw/.
    internal static partial class Native
    {
#if MIGUNG_LINKED
        // To Mono and IL2CPP this means the program itself, into which the core is linked.
        private const string Library = "__Internal";
#else
        private const string Library = "migung";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;
    }
}
