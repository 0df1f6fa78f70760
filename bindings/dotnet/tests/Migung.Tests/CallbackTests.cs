using System;
using System.Linq;
using System.Reflection;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    public static class CallbackTests
    {
        // IL2CPP makes no code at run time, so it can hand the core no other kind of function.
        public static void EveryCallbackIsStaticAndMarked()
        {
            Assembly library = typeof(Recipe).Assembly;
            Delegate[] callbacks = library.GetType("Migung.Interop.Visitors")
                .GetFields(BindingFlags.Public | BindingFlags.Static)
                .Select(field => (Delegate)field.GetValue(null))
                .ToArray();
            Same(library.GetType("Migung.Interop.Native").GetNestedTypes().Select(type => type.Name).OrderBy(name => name),
                callbacks.Select(callback => callback.GetType().Name).OrderBy(name => name));
            foreach (Delegate callback in callbacks)
            {
                CustomAttributeData mark = callback.Method.CustomAttributes
                    .Single(attribute => attribute.AttributeType.Name == "MonoPInvokeCallbackAttribute");
                True(callback.Method.IsStatic, callback.Method.Name + " is static");
                Equal<object>(callback.GetType(), mark.ConstructorArguments[0].Value);
            }
        }
    }
}
