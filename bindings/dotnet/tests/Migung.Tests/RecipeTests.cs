using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class RecipeTests
    {
        public static void ANewRecipeHoldsTheTablesDefaults()
        {
            var recipe = new Recipe();
            Same(RecipeOption.All.Select(option => $"{option.Key}={option.DefaultValue}"),
                recipe.GetEntries().Select(entry => $"{entry.Key}={entry.Value}"));
            Equal(0, recipe.GetChanges().Count);
            Equal(8192, RecipeOption.All.Single(option => option.Key == "map.width").Max);
            Equal(OptionType.Drawing,
                RecipeOption.Patterns.Single(option => option.Key == "prefab.NAME.map").Type);
            foreach (RecipeOption option in RecipeOption.All.Concat(RecipeOption.Patterns))
                Equal(option.Type == OptionType.Choice, option.Choices.Count > 0);
        }

        public static void AKeptRoomStandsWhateverTheSeed()
        {
            Recipe recipe = new Recipe();
            Floor floor = recipe.Generate(3).Floors[0];
            Floor next = recipe.KeepRoom(floor, 4).Generate(9).Floors[0];
            Equal(floor.Rooms[4].Bounds, next.Rooms.Single(room => room.Prefab == "kept_1").Bounds);
        }

        public static void CodesAndCopiesKeepEverything()
        {
            foreach (Preset preset in Preset.All)
            {
                Recipe recipe = Recipe.FromPreset(preset.Name);
                Recipe copy = recipe.Copy();
                Same(recipe.GetEntries(), Recipe.FromCode(recipe.ToCode()).GetEntries());
                Equal(recipe.ToCode(), recipe.Generate(1).CopyRecipe().ToCode());
                recipe["map.width"] = "333";
                True(copy["map.width"] != "333", "a copy is independent");
            }
        }

        public static void ARecipeWarnsOfWhatItCannotMean()
        {
            Recipe recipe = Recipe.FromCode("spawn.rat.per_room=1&spawn.rat.roles=tresure");
            RecipeWarning warning = recipe.GetWarnings().Single();
            Equal("spawn.rat.roles", warning.Key);
            True(warning.Message.Contains("treasure"), "it names the nearest role");
            Equal(0, recipe.Set("spawn.rat.roles", "treasure").GetWarnings().Count);
            foreach (Preset preset in Preset.All)
                Equal(0, Recipe.FromPreset(preset.Name).GetWarnings().Count);
        }

        public static void NumbersIgnoreTheCulture()
        {
            CultureInfo before = CultureInfo.CurrentCulture;
            var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            commas.NumberFormat.NumberDecimalSeparator = ",";
            commas.NumberFormat.NegativeSign = "−";
            CultureInfo.CurrentCulture = commas;
            Recipe recipe = new Recipe().Set("corridors.loops", 0.3f).Set("split.balanced", false)
                .Set("rooms.count_per_floor", -2);
            CultureInfo.CurrentCulture = before;
            Same(new[] { "false", "-2", "0.3" }, recipe.GetChanges().Select(entry => entry.Value));
        }

        public static void NamesAreUnicode()
        {
            var recipe = new Recipe
            {
                ["prefab.보물 창고.map"] = "#####\r\n#...#\r\n#.A.#\r\n#...#\r\n#####\r\n",
                ["prefab.보물 창고.markers.A"] = "상자🗝",
                ["prefab.보물 창고.min"] = "1",
            };
            Floor floor = recipe.Generate(7).Floors[0];
            True(floor.Rooms.Any(room => room.Prefab == "보물 창고"), "the room is named");
            True(floor.Markers.Any(marker => marker.Kind == "상자🗝"), "the marker is named");
            Equal("지도", Throws<MigungException>(() => recipe.Set("지도", 1)).Key);
        }

        public static void ErrorsCarryWhatTheCoreSaid()
        {
            var recipe = new Recipe();
            MigungException bad = Throws<MigungException>(() => recipe.Set("map.width", 9000));
            Equal(MigungStatus.BadInput, bad.Status);
            Equal("map.width", bad.Key);
            True(bad.Message.Contains("8192"), "the message gives the limit");

            bad = Throws<MigungException>(() => recipe.SetCode("map.width=90&nonsense=1"));
            Equal(14, bad.Column);
            Equal("", recipe.ToCode());

            recipe.Set("rooms.count", 500);
            Equal("rooms.count", Throws<MigungException>(recipe.Validate).Key);
            Equal(MigungStatus.NoFit, Throws<MigungException>(() => recipe.Generate(1)).Status);
            Throws<MigungException>(() => Recipe.FromPreset("nonsense"));
            Throws<KeyNotFoundException>(() => recipe["nonsense"].ToString());
        }

        public static void TextThatCCannotHoldIsRefused()
        {
            var recipe = new Recipe();
            Throws<ArgumentNullException>(() => recipe.Set("map.width", null));
            Throws<ArgumentException>(() => recipe.Set("map.width", "90\0 and more"));
            Throws<ArgumentException>(() => recipe.Set("spawn.\ud800.count", 1));
        }

        public static void SeedsKeepAllTheirBits()
        {
            Equal(ulong.MaxValue, Seeds.Parse("18446744073709551615"));
            Throws<MigungException>(() => Seeds.Parse("18446744073709551616"));
            Throws<MigungException>(() => Seeds.Parse("-1"));
        }
    }
}
