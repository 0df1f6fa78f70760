using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Describes a built-in recipe; see <see cref="Recipe.FromPreset"/>.</summary>
    public sealed unsafe class Preset
    {
        private static IReadOnlyList<Preset> all;

        private Preset(migung_preset* preset)
        {
            Name = FromUtf8(preset->name);
            Help = FromUtf8(preset->help);
        }

        public static IReadOnlyList<Preset> All => all ?? (all = ToList(
            Native.migung_preset_count(), i => new Preset(Native.migung_preset_at(i))));

        public string Name { get; }
        public string Help { get; }
    }
}
