using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;

namespace Migung.Tests
{
    internal static class Support
    {
        public const string ThreeLockedFloors = "floors.count=3&locks.count=1&corridors.width=2"
            + "&split.min_width=12&split.min_height=12";

        public static readonly WorldAxes[] AllAxes =
            { WorldAxes.Gltf, WorldAxes.Godot, WorldAxes.Unity };

        public static void True(bool condition, string claim)
        {
            if (!condition)
                throw new InvalidOperationException("It is not so that " + claim);
        }

        public static void Equal<T>(T expected, T actual) =>
            True(Equals(expected, actual), $"{actual} is {expected}");

        public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
            Equal(string.Join(" ", expected), string.Join(" ", actual));

        public static void Near(Vector3 expected, Vector3 actual) =>
            True(Vector3.Distance(expected, actual) < 0.001f, $"{actual} is near {expected}");

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                return exception;
            }
            throw new InvalidOperationException($"No {typeof(T).Name} was thrown");
        }

        public static Dungeon Generate(string code, ulong seed = 7)
        {
            using (Recipe recipe = Recipe.FromCode(code))
                return recipe.Generate(seed);
        }

        public static IEnumerable<Cell> CellsOf(Dungeon dungeon) =>
            Enumerable.Range(0, dungeon.Width * dungeon.Height)
                .Select(i => new Cell(i % dungeon.Width, i / dungeon.Width));

        /// <summary>What the command prints.</summary>
        public static string Command(string arguments) => Run("build/migung", arguments, "");

        public static string Run(string program, string arguments, string input)
        {
            var start = new ProcessStartInfo(program, arguments)
            {
                UseShellExecute = false,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            };
            using (Process process = Process.Start(start))
            {
                process.StandardInput.Write(input);
                process.StandardInput.Close();
                Task<string> messages = process.StandardError.ReadToEndAsync();
                string output = process.StandardOutput.ReadToEnd();
                process.WaitForExit();
                True(process.ExitCode == 0, $"{program} {arguments} succeeds: {messages.Result}");
                return output;
            }
        }
    }
}
