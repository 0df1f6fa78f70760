using System;
using System.Collections.Generic;
using System.Linq;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// A recipe as an editor holds it: a preset, and settings over it. They are kept as they were
    /// typed, even if wrong, so that a drawing can be half done. Each change gives a new draft.
    /// </summary>
    public sealed class RecipeDraft
    {
        private readonly SortedDictionary<string, string> settings =
            new SortedDictionary<string, string>(StringComparer.Ordinal);

        private RecipeForm form;

        /// <param name="preset">Empty for none.</param>
        /// <param name="settings">Of a key that is given twice, the last counts.</param>
        public RecipeDraft(string preset = "", IEnumerable<KeyValuePair<string, string>> settings = null)
        {
            Preset = NotNull(preset, nameof(preset));
            foreach (var setting in settings ?? Array.Empty<KeyValuePair<string, string>>())
                this.settings[setting.Key] = NotNull(setting.Value, nameof(settings));
        }

        /// <summary>What <see cref="Add"/> takes: "prefab", "spawn", "flow" and so on.</summary>
        public static IReadOnlyList<string> Families =>
            RecipeOption.Patterns.Select(RecipeForm.GroupOf).Distinct().ToArray();

        public string Preset { get; }

        /// <summary>In the order of their keys.</summary>
        public IReadOnlyDictionary<string, string> Settings => settings;

        /// <summary>The groups of plain keys, and then each prefab, flow and other named thing.</summary>
        public IReadOnlyList<RecipeSection> Sections => Form.Sections;

        /// <summary>The first reason why no seed would give a dungeon, or null.</summary>
        public string Problem => Form.Problem;

        public IReadOnlyList<RecipeWarning> Warnings => Form.Warnings;

        private RecipeForm Form => form ?? (form = new RecipeForm(this));

        /// <summary>Keeps the code's preset, and sets only what differs from that.</summary>
        /// <exception cref="MigungException">The code is wrong.</exception>
        public static RecipeDraft FromCode(string code)
        {
            using (Recipe recipe = Recipe.FromCode(code))
            using (Recipe start = StartFrom(PresetIn(code)))
            {
                IEnumerable<KeyValuePair<string, string>> added =
                    recipe.GetChanges().Where(entry => !start.TryGet(entry.Key, out _));
                IEnumerable<KeyValuePair<string, string>> changed = start.GetEntries()
                    .Select(entry => Pair(entry.Key, recipe.TryGet(entry.Key, out string now) ? now : ""))
                    .Where(entry => entry.Value != start[entry.Key]);
                return new RecipeDraft(PresetIn(code), added.Concat(changed));
            }
        }

        /// <summary>A new recipe, which the caller disposes.</summary>
        /// <exception cref="MigungException">The preset or a value is wrong.</exception>
        public Recipe CreateRecipe()
        {
            using (Recipe recipe = StartFrom(Preset))
            {
                foreach (var setting in settings)
                    recipe.Set(setting.Key, setting.Value);
                return recipe.Copy();
            }
        }

        /// <summary>The same settings over another preset, or over none if it is empty.</summary>
        public RecipeDraft WithPreset(string preset) => new RecipeDraft(preset, settings);

        public RecipeDraft With(string key, string value) =>
            new RecipeDraft(Preset, settings.Append(Pair(key, value)));

        /// <summary>Takes back one key, or every key under a section's title.</summary>
        public RecipeDraft Without(string keyOrTitle) => new RecipeDraft(Preset, settings.Where(
            setting => !(setting.Key + ".").StartsWith(keyOrTitle + ".", StringComparison.Ordinal)));

        /// <summary>Gives a new thing of one of the <see cref="Families"/> its section.</summary>
        /// <exception cref="MigungException">The name is not allowed.</exception>
        public RecipeDraft Add(string family, string name)
        {
            string title = $"{family}.{NotNull(name, nameof(name)).Trim()}";
            if (Sections.Any(section => section.Title == title))
                return this;

            // A recipe has the thing once any key of it is set, so one is set to its default.
            RecipeOption option = RecipeOption.Patterns.FirstOrDefault(
                pattern => RecipeForm.GroupOf(pattern) == family && pattern.DefaultValue.Length > 0)
                ?? throw new ArgumentOutOfRangeException(nameof(family));
            string key = $"{title}.{RecipeForm.LabelOf(option)}";
            using (var trial = new Recipe())
                trial.Set(key, option.DefaultValue);
            return With(key, option.DefaultValue);
        }

        private static Recipe StartFrom(string preset) =>
            preset.Length == 0 ? new Recipe() : Recipe.FromPreset(preset);

        private static KeyValuePair<string, string> Pair(string key, string value) =>
            new KeyValuePair<string, string>(key, value);

        // A spelling that this misses only costs the link to the preset: its keys are then set.
        private static string PresetIn(string code)
        {
            string[] pairs = code.Trim().TrimStart('?', '#').Split('&');
            bool IsNamed(Preset preset) => pairs.Contains("preset=" + preset.Name);
            return Migung.Preset.All.FirstOrDefault(IsNamed)?.Name ?? "";
        }
    }
}
