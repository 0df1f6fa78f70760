namespace Migung
{
    /// <summary>One row of a recipe's form.</summary>
    public sealed class RecipeField
    {
        internal RecipeField(
            string key, string label, RecipeOption option, string value, bool isSet, string problem)
        {
            Key = key;
            Label = label;
            Option = option;
            Value = value;
            IsSet = isSet;
            Problem = problem;
        }

        /// <summary>Such as "prefab.cell.map".</summary>
        public string Key { get; }

        /// <summary>The key without its section's title, such as "map".</summary>
        public string Label { get; }

        public RecipeOption Option { get; }

        /// <summary>As it was typed, or else the preset's or the default.</summary>
        public string Value { get; }

        /// <summary>True if the draft sets it, rather than the preset or the default.</summary>
        public bool IsSet { get; }

        /// <summary>Why the value is refused, or null.</summary>
        public string Problem { get; }

        public bool IsMultiline => Option.Type == OptionType.Drawing
            || Option.Type == OptionType.Flow || Option.Type == OptionType.Mask
            || Option.Type == OptionType.Text;
    }
}
