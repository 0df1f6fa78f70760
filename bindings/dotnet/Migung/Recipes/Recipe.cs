using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// A set of keys and their values, in which order never matters. A change that fails leaves it
    /// as it was. Threads may share a recipe while none changes it.
    /// </summary>
    public sealed unsafe class Recipe : IDisposable
    {
        private const int AllKeys = 0;
        private const int ChangedKeys = 1;

        private readonly NativeHandle handle;

        /// <summary>A recipe of defaults.</summary>
        public Recipe() : this(Native.migung_recipe_new())
        {
        }

        internal Recipe(IntPtr pointer) =>
            handle = new NativeHandle(pointer, Native.migung_recipe_free);

        private delegate int TextGetter(byte* buffer, UIntPtr capacity);

        /// <summary>A key's value, which reads back in its one canonical spelling.</summary>
        /// <exception cref="KeyNotFoundException">The recipe has no such key to read.</exception>
        public string this[string key]
        {
            get => TryGet(key, out string value)
                ? value
                : throw new KeyNotFoundException($"The recipe has no key '{key}'.");
            set => Set(key, value);
        }

        /// <summary>A new recipe from one of <see cref="Preset.All"/>.</summary>
        public static Recipe FromPreset(string name) => Create(recipe => recipe.UsePreset(name));

        /// <summary>A new recipe from a code such as "preset=crypt&amp;floors.count=3".</summary>
        public static Recipe FromCode(string code) => Create(recipe => recipe.SetCode(code));

        /// <summary>Sets one key, such as "rooms.count", and returns this recipe.</summary>
        public Recipe Set(string key, string value)
        {
            migung_error error;
            Check(Native.migung_recipe_set(
                handle, ToUtf8(key, nameof(key)), ToUtf8(value, nameof(value)), &error), &error);
            return this;
        }

        public Recipe Set(string key, long value) =>
            Set(key, value.ToString(CultureInfo.InvariantCulture));

        /// <summary>Sets a fraction, rounded to the three decimals that a recipe holds.</summary>
        public Recipe Set(string key, double value) =>
            Set(key, value.ToString("0.###", CultureInfo.InvariantCulture));

        public Recipe Set(string key, bool value) => Set(key, value ? "true" : "false");

        /// <summary>Sets a point, such as "floors.entry".</summary>
        public Recipe Set(string key, Cell value) =>
            Set(key, FormattableString.Invariant($"{value.X},{value.Y}"));

        /// <summary>Sets every key of a recipe code, and returns this recipe.</summary>
        public Recipe SetCode(string code)
        {
            migung_error error;
            Check(Native.migung_recipe_set_code(handle, ToUtf8(code, nameof(code)), &error), &error);
            return this;
        }

        /// <summary>Sets the keys in which a preset differs from the defaults.</summary>
        public Recipe UsePreset(string name)
        {
            migung_error error;
            Check(Native.migung_recipe_use_preset(
                handle, ToUtf8(name, nameof(name)), &error), &error);
            return this;
        }

        /// <summary>
        /// Has a room of a floor stand as it is whatever the seed, as a prefab named kept_1, kept_2
        /// and so on, and returns this recipe. The room is an index into the floor's rooms.
        /// </summary>
        public Recipe KeepRoom(Floor floor, int room)
        {
            if (floor == null)
                throw new ArgumentNullException(nameof(floor));
            migung_error error;
            Check(Native.migung_recipe_keep_room(
                handle, floor.Dungeon.Handle, floor.Index, room, &error), &error);
            return this;
        }

        public bool TryGet(string key, out string value)
        {
            byte[] text = ToUtf8(key, nameof(key));
            value = ReadText((buffer, size) => Native.migung_recipe_get(handle, text, buffer, size));
            return value != null;
        }

        /// <summary>Every key and its value, in the option table's order.</summary>
        public IReadOnlyList<KeyValuePair<string, string>> GetEntries() => Visit(AllKeys);

        /// <summary>The keys that differ from their defaults, and their values.</summary>
        public IReadOnlyList<KeyValuePair<string, string>> GetChanges() => Visit(ChangedKeys);

        /// <summary>The recipe on one line. Equal recipes have equal codes.</summary>
        public string ToCode() =>
            ReadText((buffer, size) => Native.migung_recipe_code(handle, buffer, size));

        /// <summary>Throws for keys that clash on every seed, without generating anything.</summary>
        public void Validate()
        {
            migung_error error;
            Check(Native.migung_recipe_validate(handle, &error), &error);
        }

        /// <summary>What is legal but surely not meant, such as a misspelt role.</summary>
        public IReadOnlyList<RecipeWarning> GetWarnings()
        {
            using (var warnings = new Collector<RecipeWarning>())
            {
                _ = Native.migung_recipe_warnings(handle, Visitors.Warnings, warnings.Context);
                return warnings.Finish();
            }
        }

        /// <summary>Makes the dungeon of a seed: the same on every platform.</summary>
        /// <exception cref="MigungException">The recipe does not fit.</exception>
        public Dungeon Generate(ulong seed)
        {
            migung_error error;
            Check(Native.migung_generate(handle, seed, out IntPtr dungeon, &error), &error);
            return new Dungeon(dungeon);
        }

        public Recipe Copy()
        {
            using (handle.Borrow())
                return new Recipe(Native.migung_recipe_copy(handle));
        }

        public void Dispose() => handle.Dispose();

        private static Recipe Create(Func<Recipe, Recipe> fill)
        {
            var recipe = new Recipe();
            try
            {
                return fill(recipe);
            }
            catch
            {
                recipe.Dispose();
                throw;
            }
        }

        private static string ReadText(TextGetter getter)
        {
            int length = getter(null, UIntPtr.Zero);
            if (length == Native.MIGUNG_NONE)
                return null;
            var text = new byte[length + 1];
            fixed (byte* buffer = text)
                getter(buffer, (UIntPtr)text.Length);
            return Encoding.UTF8.GetString(text, 0, length);
        }

        private IReadOnlyList<KeyValuePair<string, string>> Visit(int which)
        {
            using (var entries = new Collector<KeyValuePair<string, string>>())
            {
                if (Native.migung_recipe_visit(handle, which, Visitors.Keys, entries.Context) != 0)
                    throw MigungException.NoMemory();
                return entries.Finish();
            }
        }
    }
}
