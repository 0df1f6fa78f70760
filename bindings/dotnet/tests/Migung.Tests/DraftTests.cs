using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    public static class DraftTests
    {
        private const string Drawing = "##+##\r\n#.B.#  \r\n+...+\r\n#####\r\n";

        public static void EveryKeyOfEveryPresetHasOneField()
        {
            foreach (Preset preset in Preset.All)
            {
                var draft = new RecipeDraft(preset.Name);
                var fields = draft.Sections.SelectMany(section => section.Fields).ToDictionary(field => field.Key);
                Equal(null, draft.Problem);
                True(!draft.Sections.Any(section => section.IsRemovable), "a preset's sections stay");
                using (Recipe recipe = Recipe.FromPreset(preset.Name))
                {
                    foreach (var entry in recipe.GetEntries())
                        Equal(entry.Value, fields[entry.Key].Value);
                    Equal(recipe.ToCode(), CodeOf(RecipeDraft.FromCode(recipe.ToCode())));
                }
            }
        }

        public static void AnImportKeepsItsPresetAndOnlyWhatDiffers()
        {
            const string Code = " ?preset=crypt&floors.count=1&map.width=64&spawn.bat.count=2\r\n";
            RecipeDraft draft = RecipeDraft.FromCode(Code);
            Equal("crypt", draft.Preset);
            Same(new[] { "floors.count", "spawn.bat.count" }, draft.Settings.Keys);
            using (Recipe recipe = Recipe.FromCode(Code))
                Equal(recipe.ToCode(), CodeOf(draft));
            Equal("map.widht", Throws<MigungException>(() => RecipeDraft.FromCode("map.widht=3")).Key);
        }

        public static void AnImportMayPutAnyKeyOfAPresetBackToItsDefault()
        {
            foreach (RecipeField field in new RecipeDraft("tower").Sections.SelectMany(section => section.Fields))
            {
                if (field.IsMultiline || field.Value == field.Option.DefaultValue)
                    continue;
                string code = $"preset=tower&{field.Key}={field.Option.DefaultValue}";
                using (Recipe recipe = Recipe.FromCode(code))
                    Equal(recipe.ToCode(), CodeOf(RecipeDraft.FromCode(code)));
            }
        }

        public static void AWrongValueIsKeptAndExplained()
        {
            RecipeDraft draft = new RecipeDraft("crypt").With("map.width", "wide");
            RecipeField field = Find(draft, "map.width");
            Equal("wide", field.Value);
            True(field.IsSet && field.Problem.Contains("map.width"), "the field says what is wrong");
            Equal(field.Problem, draft.Problem);
            Equal(field.Problem, Throws<MigungException>(() => draft.CreateRecipe()).Message);
            Equal("64", Find(draft.Without("map.width"), "map.width").Value);
            True(new RecipeDraft("crpyt").Problem.Contains("crpyt"), "a wrong preset is named");
            True(new RecipeDraft().With("rooms.count", "500").Problem != null, "a clash is a problem");
        }

        public static void APrefabIsAddedDrawnAndRemoved()
        {
            RecipeDraft draft = new RecipeDraft().Add("prefab", " 보물 창고 ");
            True(draft.Problem.Contains("map"), "it still lacks its map");

            draft = draft.With("prefab.보물 창고.map", Drawing);
            True(Find(draft, "prefab.보물 창고.map").IsMultiline, "a map has lines");
            Equal(Drawing, Find(draft, "prefab.보물 창고.map").Value);
            Equal("markers.B", Find(draft, "prefab.보물 창고.markers.B").Label);

            draft = draft.With("prefab.보물 창고.markers.B", "bones").Add("prefab", "보물");
            Equal(2, draft.Sections.Count(section => section.IsRemovable));
            Equal(null, draft.Without("prefab.보물").Problem);
            Same(new[] { "prefab.보물.weight" }, draft.Without("prefab.보물 창고").Settings.Keys);
        }

        public static void EachFamilyTakesANewThingWithALegalName()
        {
            foreach (string family in RecipeDraft.Families)
            {
                Equal(family + ".mine", new RecipeDraft().Add(family, "mine").Sections.Last().Title);
                Throws<MigungException>(() => new RecipeDraft().Add(family, "a.b"));
                Throws<MigungException>(() => new RecipeDraft().Add(family, ""));
            }
            True(Find(new RecipeDraft().Add("flow", "mine"), "flow.mine.map").IsMultiline, "a flow has lines");
        }

        public static void ATierOffersTheKeysThatItMaySet()
        {
            RecipeDraft draft = new RecipeDraft().Add("tier", "deep").With("tier.deep.locks.count", "2");
            RecipeSection tier = draft.Sections.Last();
            Same(new[] { "floors", "locks.count" }, tier.Fields.Select(field => field.Label));
            Same(new[] { "rooms.count" }, tier.MoreFields.Select(field => field.Label)
                .Intersect(new[] { "map.width", "rooms.count", "locks.count" }));
            RecipeSection overThree = draft.With("corridors.width", "3").Sections.Last();
            Equal("3", overThree.MoreFields.Single(field => field.Label == "corridors.width").Value);
        }

        public static void WarningsNameTheirKey()
        {
            RecipeDraft draft = RecipeDraft.FromCode("spawn.rat.per_room=1&spawn.rat.roles=tresure");
            Equal("spawn.rat.roles", draft.Warnings.Single().Key);
        }

        private static RecipeField Find(RecipeDraft draft, string key) =>
            draft.Sections.SelectMany(section => section.Fields).Single(field => field.Key == key);

        private static string CodeOf(RecipeDraft draft)
        {
            using (Recipe recipe = draft.CreateRecipe())
                return recipe.ToCode();
        }
    }
}
