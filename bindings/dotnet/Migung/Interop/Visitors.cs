using System;
using System.Collections.Generic;
using static Migung.Interop.Marshalling;

namespace Migung.Interop
{
    /// <summary>
    /// The functions that the core calls. They are static and marked, as IL2CPP needs, and their
    /// delegates are never collected.
    /// </summary>
    internal static unsafe class Visitors
    {
        public static readonly Native.migung_key_visitor Keys = VisitKey;
        public static readonly Native.migung_warning_visitor Warnings = VisitWarning;
        public static readonly Native.migung_fault_visitor Faults = VisitFault;
        public static readonly Native.migung_trace_visitor Trace = VisitTrace;

        [MonoPInvokeCallback(typeof(Native.migung_key_visitor))]
        private static int VisitKey(IntPtr context, byte* key, byte* value)
        {
            bool added = Collector<KeyValuePair<string, string>>.Add(
                context, ReadPair, (IntPtr)key, (IntPtr)value);
            return added ? 0 : (int)MigungStatus.NoMemory;
        }

        [MonoPInvokeCallback(typeof(Native.migung_warning_visitor))]
        private static void VisitWarning(IntPtr context, migung_error* warning) =>
            Collector<RecipeWarning>.Add(context,
                (item, _) => new RecipeWarning((migung_error*)item), (IntPtr)warning, IntPtr.Zero);

        [MonoPInvokeCallback(typeof(Native.migung_fault_visitor))]
        private static int VisitFault(IntPtr context, migung_fault* fault)
        {
            bool added = Collector<Fault>.Add(
                context, (item, _) => new Fault((migung_fault*)item), (IntPtr)fault, IntPtr.Zero);
            return added ? 1 : 0;
        }

        [MonoPInvokeCallback(typeof(Native.migung_trace_visitor))]
        private static void VisitTrace(IntPtr context, migung_trace_event* step) =>
            Collector<TraceEvent>.Add(context,
                (item, _) => new TraceEvent((migung_trace_event*)item), (IntPtr)step, IntPtr.Zero);

        private static KeyValuePair<string, string> ReadPair(IntPtr key, IntPtr value) =>
            new KeyValuePair<string, string>(FromUtf8((byte*)key), FromUtf8((byte*)value));
    }

    /// <summary>Ahead-of-time compilers know this attribute by its name, in any namespace.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }
}
