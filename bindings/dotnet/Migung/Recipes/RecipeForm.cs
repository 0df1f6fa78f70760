using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Migung
{
    /// <summary>Judges a draft, and lays its keys out in sections by the option table.</summary>
    internal sealed class RecipeForm
    {
        // In a pattern, this stands for a letter of the drawing.
        private const string AnyLetter = "LETTER";

        // And this for the id of a flow's room.
        private const string AnyId = "ID";

        private readonly RecipeDraft draft;
        private readonly Dictionary<string, string> inherited;
        private readonly Dictionary<string, string> problems = new Dictionary<string, string>();

        public RecipeForm(RecipeDraft draft)
        {
            this.draft = draft;
            using (var recipe = new Recipe())
            {
                if (draft.Preset.Length > 0)
                    Problem = RefusalOf(() => recipe.UsePreset(draft.Preset));
                inherited = recipe.GetEntries().ToDictionary(entry => entry.Key, entry => entry.Value);
                foreach (var setting in draft.Settings)
                {
                    problems[setting.Key] = RefusalOf(() => recipe.Set(setting.Key, setting.Value));
                    Problem = Problem ?? problems[setting.Key];
                }
                Problem = Problem ?? RefusalOf(recipe.Validate);
                Warnings = recipe.GetWarnings();
            }
            Sections = PlainSections().Concat(RecipeDraft.Families.SelectMany(NamedSections)).ToArray();
        }

        public IReadOnlyList<RecipeSection> Sections { get; }
        public string Problem { get; }
        public IReadOnlyList<RecipeWarning> Warnings { get; }

        public static string GroupOf(RecipeOption option) => option.Key.Split('.')[0];

        /// <summary>What follows the name in a pattern, such as "markers.LETTER".</summary>
        public static string LabelOf(RecipeOption pattern) => pattern.Key.Split('.', 3)[2];

        private static string RefusalOf(Action action)
        {
            try
            {
                action();
                return null;
            }
            catch (MigungException refusal)
            {
                return refusal.Message;
            }
        }

        // A tier's key, which has no value until it is set.
        private static bool OverridesPlainKey(RecipeOption pattern) =>
            RecipeOption.All.Any(option => option.Key == LabelOf(pattern));

        private static bool IsLetter(char letter) => letter < 128 && char.IsLetter(letter);

        // The words of a flow, short of its first line, its comments and its labels.
        private static string[] IdsIn(string flow) =>
            Regex.Replace(flow, @"(?m)^\s*(flowchart|graph|%%).*|\[.*?\]|\|.*?\||[\s;>.-]", " ")
                .Split(' ', StringSplitOptions.RemoveEmptyEntries);

        private bool Has(string key) => draft.Settings.ContainsKey(key) || inherited.ContainsKey(key);

        private string ValueOf(string key) =>
            draft.Settings.GetValueOrDefault(key) ?? inherited.GetValueOrDefault(key);

        private IEnumerable<string> KeysUnder(string title) => inherited.Keys.Union(draft.Settings.Keys)
            .Where(key => key.StartsWith(title + ".", StringComparison.Ordinal));

        private string StartOf(RecipeOption option) =>
            OverridesPlainKey(option) ? ValueOf(LabelOf(option)) : option.DefaultValue;

        private RecipeField FieldOf(string key, string label, RecipeOption option) =>
            new RecipeField(key, label, option, ValueOf(key) ?? StartOf(option),
                draft.Settings.ContainsKey(key), problems.GetValueOrDefault(key));

        private IEnumerable<RecipeSection> PlainSections()
        {
            foreach (IGrouping<string, RecipeOption> group in RecipeOption.All.GroupBy(GroupOf))
            {
                RecipeField[] fields = group
                    .Select(option => FieldOf(option.Key, option.Key.Split('.', 2).Last(), option))
                    .ToArray();
                yield return new RecipeSection(group.Key, fields, Array.Empty<RecipeField>(), false);
            }
        }

        private IEnumerable<RecipeSection> NamedSections(string family)
        {
            RecipeOption[] patterns =
                RecipeOption.Patterns.Where(pattern => GroupOf(pattern) == family).ToArray();
            return KeysUnder(family)
                .Select(key => $"{family}.{key.Split('.')[1]}")
                .Distinct()
                .OrderBy(title => title, StringComparer.Ordinal)
                .Select(title => NamedSection(title, patterns));
        }

        private RecipeSection NamedSection(string title, RecipeOption[] patterns)
        {
            RecipeField[] fields = patterns.SelectMany(pattern => FieldsOf(title, pattern)).ToArray();
            RecipeField[] more = patterns
                .Where(pattern => OverridesPlainKey(pattern) && !Has($"{title}.{LabelOf(pattern)}"))
                .Select(pattern => FieldOf($"{title}.{LabelOf(pattern)}", LabelOf(pattern), pattern))
                .ToArray();
            return new RecipeSection(title, fields, more, !KeysUnder(title).Any(inherited.ContainsKey));
        }

        private IEnumerable<RecipeField> FieldsOf(string title, RecipeOption pattern)
        {
            RecipeField Field(string name) => FieldOf($"{title}.{name}", name, pattern);

            string label = LabelOf(pattern);
            if (OverridesPlainKey(pattern) && !Has($"{title}.{label}"))
                return Array.Empty<RecipeField>();
            string stem = label.Substring(0, label.LastIndexOf('.') + 1);
            string last = label.Substring(stem.Length);
            if (last != AnyLetter && last != AnyId)
                return new[] { Field(label) };

            string map = ValueOf(title + ".map") ?? "";
            IEnumerable<string> drawn = last == AnyId
                ? IdsIn(map).Select(id => stem + id)
                : map.Where(IsLetter).Select(letter => stem + letter);
            IEnumerable<string> given = KeysUnder($"{title}.{stem.TrimEnd('.')}")
                .Select(key => key.Substring(title.Length + 1));
            return drawn.Union(given).OrderBy(name => name, StringComparer.Ordinal).Select(Field);
        }
    }
}
