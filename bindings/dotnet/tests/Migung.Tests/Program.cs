using System;
using System.Linq;
using System.Reflection;

namespace Migung.Tests
{
    /// <summary>Runs each public method of each class named *Tests, from the project's root.</summary>
    internal static class Program
    {
        private static int Main()
        {
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} tests passed");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
