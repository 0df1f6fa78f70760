using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Something in a recipe that is legal, but surely not meant.</summary>
    public sealed class RecipeWarning
    {
        internal unsafe RecipeWarning(migung_error* warning)
        {
            Key = KeyOf(warning);
            Message = FromUtf8(warning->message);
        }

        /// <summary>The dotted recipe key that it is about, or null.</summary>
        public string Key { get; }

        public string Message { get; }

        public override string ToString() => Message;
    }
}
