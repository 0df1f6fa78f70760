using System.Collections.Generic;

namespace Migung
{
    /// <summary>The rows of a recipe's form for one group of keys, or for one named thing.</summary>
    public sealed class RecipeSection
    {
        internal RecipeSection(string title, IReadOnlyList<RecipeField> fields,
            IReadOnlyList<RecipeField> moreFields, bool isRemovable)
        {
            Title = title;
            Fields = fields;
            MoreFields = moreFields;
            IsRemovable = isRemovable;
        }

        /// <summary>What its keys start with, such as "rooms" or "prefab.cell".</summary>
        public string Title { get; }

        public IReadOnlyList<RecipeField> Fields { get; }

        /// <summary>For a tier, the keys that it could also set, with their values outside it.</summary>
        public IReadOnlyList<RecipeField> MoreFields { get; }

        /// <summary>True for a named thing that the preset does not bring.</summary>
        public bool IsRemovable { get; }
    }
}
