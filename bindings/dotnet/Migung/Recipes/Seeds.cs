using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Seeds as people type them.</summary>
    public static unsafe class Seeds
    {
        /// <summary>Reads a seed in decimal, as the command does.</summary>
        public static ulong Parse(string text)
        {
            ulong seed;
            migung_error error;
            Check(Native.migung_seed_parse(ToUtf8(text, nameof(text)), &seed, &error), &error);
            return seed;
        }
    }
}
