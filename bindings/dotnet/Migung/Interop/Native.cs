using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // Its functions and constants are those of migung.h, which `make bindings` writes into Raw/.
    internal static partial class Native
    {
        private const string Library = "migung";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

#if MIGUNG_LINKED
        // IL2CPP compiles the core into the game. Mono, which Android may use instead, does not.
        private static readonly bool IsInProgram = FindInProgram();

        private static unsafe bool FindInProgram()
        {
            try
            {
                return InProgram.migung_version() != null;
            }
            catch (TypeLoadException)
            {
                return false;
            }
        }
#endif
    }
}
