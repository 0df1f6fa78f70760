using System;
using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>How a key's value is written.</summary>
    public enum OptionType
    {
#pragma warning disable CA1720 // It is the manual's name for this type.
        Integer = 0,
#pragma warning restore CA1720
        /// <summary>Up to three decimals; Min and Max count thousandths.</summary>
        Fraction = 1,
        Boolean = 2,
        /// <summary>"8,10,3"; Min and Max bound each entry.</summary>
        IntegerList = 3,
        /// <summary>"3" or "2..5"; Min and Max bound both ends.</summary>
        Range = 4,
        /// <summary>"2..5", "3..", "1,4..6", "all" or "none", counted from 1.</summary>
        Floors = 5,
        Choice = 6,
        /// <summary>Up to Max bytes, without dots; empty for none.</summary>
        Name = 7,
        /// <summary>"boss,treasure": up to Max names.</summary>
        NameList = 8,
        /// <summary>Lines of text; Min and Max bound each side.</summary>
        Drawing = 9,
        /// <summary>"3,4" for a tile's x and y, or "none"; Min and Max bound both.</summary>
        Point = 10,
        /// <summary>Lines in the flow language; up to Max bytes.</summary>
        Flow = 11,
        /// <summary>Lines of . and _, or empty for none; Max bounds each side.</summary>
        Mask = 12,
        /// <summary>"#rrggbb".</summary>
        Color = 13,
        /// <summary>Words for people, of up to Max bytes; it may have several lines.</summary>
        Text = 14,
    }

    /// <summary>Describes one recipe key, for editors and help texts.</summary>
    public sealed unsafe class RecipeOption
    {
        private static IReadOnlyList<RecipeOption> all;
        private static IReadOnlyList<RecipeOption> patterns;

        private RecipeOption(migung_option* option)
        {
            Key = FromUtf8(option->key);
            DefaultValue = FromUtf8(option->default_value);
            Help = FromUtf8(option->help);
            Type = (OptionType)option->type;
            Min = option->min;
            Max = option->max;
            Choices = Array.AsReadOnly(
                FromUtf8(option->choices).Split(',', StringSplitOptions.RemoveEmptyEntries));
        }

        /// <summary>The plain keys, which every recipe has.</summary>
        public static IReadOnlyList<RecipeOption> All => all ?? (all = ToList(
            Native.migung_option_count(), i => new RecipeOption(Native.migung_option_at(i))));

        /// <summary>The keys of prefabs, spawn rules and tiers, such as "prefab.NAME.map".</summary>
        public static IReadOnlyList<RecipeOption> Patterns => patterns ?? (patterns = ToList(
            Native.migung_option_pattern_count(),
            i => new RecipeOption(Native.migung_option_pattern_at(i))));

        public string Key { get; }
        public string DefaultValue { get; }
        public string Help { get; }
        public OptionType Type { get; }
        public int Min { get; }
        public int Max { get; }

        /// <summary>Empty unless the type is <see cref="OptionType.Choice"/>.</summary>
        public IReadOnlyList<string> Choices { get; }
    }
}
