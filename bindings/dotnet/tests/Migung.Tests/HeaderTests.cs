using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    /// <summary>States what C# believes as C assertions, and has the C compiler judge them.</summary>
    internal static class HeaderTests
    {
        private const BindingFlags Fields =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly Assembly Library = typeof(Recipe).Assembly;

        public static void StructsMatchTheHeader()
        {
            Type[] structs = Library.GetTypes()
                .Where(type => type.IsValueType)
                .Where(type => type.Name.StartsWith("migung_", StringComparison.Ordinal))
                .ToArray();
            True(structs.Length >= 15, "the structs were found");
            AssertInC(structs.SelectMany(type => LayoutOf(type, type.Name))
                .Concat(LayoutOf(typeof(Cell), "migung_cell"))
                .Concat(LayoutOf(typeof(Place), "migung_place")));
        }

        public static void EnumsMatchTheHeader()
        {
            AssertInC(new[]
            {
                ValuesOf<MigungStatus>(""), ValuesOf<Direction>(""), ValuesOf<TileKind>("TILE_"),
                ValuesOf<OptionType>("OPTION_"), ValuesOf<DoorKind>("DOOR_"),
                ValuesOf<SearchMethod>("METHOD_"), ValuesOf<Heuristic>("HEURISTIC_"),
                ValuesOf<AutotileScheme>("AUTOTILE_"), ValuesOf<Blocks>("BLOCKS_"),
                ValuesOf<Surface>("SURFACE_"),
                new[]
                {
                    $"MIGUNG_BLOB_COUNT == {BlobSet.Count}",
                    $"MIGUNG_UNREACHED == {DistanceField.Unreached}U",
                    $"MIGUNG_ALL_KEYS == {Traveller.AllKeys}ULL",
                },
            }.SelectMany(claims => claims));
        }

        public static void TheCoreExportsEveryFunction()
        {
            MethodInfo[] imports = Library.GetType("Migung.Interop.Native")
                .GetMethods(BindingFlags.Public | BindingFlags.Static);
            True(imports.Length > 90, "the functions were found");
            foreach (MethodInfo import in imports)
                Marshal.Prelink(import);
        }

        public static void VersionsAgree() =>
            Equal(MigungCore.Version, Library.GetName().Version.ToString(3));

        private static IEnumerable<string> LayoutOf(Type type, string name)
        {
            yield return $"sizeof({name}) == {Marshal.SizeOf(type)}";
            foreach (FieldInfo field in type.GetFields(Fields))
            {
                // A property's field is called <X>k__BackingField.
                string member = Regex.Match(field.Name, @"\w+").Value.ToLowerInvariant();
                int size = field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType);
                yield return $"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}";
                yield return $"sizeof((({name} *)0)->{member}) == {size}";
            }
        }

        private static IEnumerable<string> ValuesOf<T>(string prefix) =>
            Enum.GetValues(typeof(T)).Cast<object>().Select(value =>
                $"MIGUNG_{prefix}{NameInC(value.ToString())} == {Convert.ToInt32(value)}");

        private static string NameInC(string name) =>
            Regex.Replace(name.Replace("JumpPoint", "Jps"), "(?<=[a-z])(?=[A-Z])", "_")
                .ToUpperInvariant();

        private static void AssertInC(IEnumerable<string> claims) =>
            Run("cc", "-fsyntax-only -Iinclude -x c -", "#include <migung.h>\n" + string.Concat(
                claims.Select(claim => $"_Static_assert({claim}, \"{claim}\");\n")));
    }
}
