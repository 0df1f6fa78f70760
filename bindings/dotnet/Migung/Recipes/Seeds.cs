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

        /// <summary>
        /// The seed of any text, such as a date or a player's word. Digits give their own number.
        /// Otherwise white space at either end and the case of A to Z make no difference.
        /// </summary>
        public static ulong FromText(string text) =>
            Native.migung_seed_from_text(ToUtf8(text, nameof(text)));

        /// <summary>An unrelated seed for each number, such as a depth or a day.</summary>
        public static ulong Derive(ulong seed, ulong number) => Native.migung_seed_derive(seed, number);
    }
}
