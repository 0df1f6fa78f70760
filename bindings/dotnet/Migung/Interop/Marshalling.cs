using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Migung.Interop
{
    /// <summary>Carries values between the core's conventions and those of .NET.</summary>
    internal static unsafe class Marshalling
    {
        private static readonly UTF8Encoding StrictUtf8 = new UTF8Encoding(false, true);

        public static T NotNull<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        /// <summary>Text as the core takes it: UTF-8 with a final zero.</summary>
        public static byte[] ToUtf8(string text, string name)
        {
            if (NotNull(text, name).Contains('\0'))
                throw new ArgumentException("The text must not hold a zero character.", name);
            return StrictUtf8.GetBytes(text + "\0");
        }

        public static string FromUtf8(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static int? Optional(int index) =>
            index == Native.MIGUNG_NONE ? (int?)null : index;

        public static Vector3 ToVector(migung_vector vector) =>
            new Vector3(vector.x, vector.y, vector.z);

        public static string KeyOf(migung_error* error) =>
            error->key[0] == 0 ? null : FromUtf8(error->key);

        public static void Check(int status, migung_error* error)
        {
            if (status == 0)
                return;
            throw new MigungException((MigungStatus)status, FromUtf8(error->message),
                KeyOf(error), error->line, error->column);
        }

        public static T[] ToArray<T>(void* items, int count) =>
            new ReadOnlySpan<T>(items, count).ToArray();

        /// <summary>Copies a table that the core gives by a count and a getter.</summary>
        public static IReadOnlyList<T> ToList<T>(int count, Func<int, T> itemAt)
        {
            var items = new T[count];
            for (int i = 0; i < count; i++)
                items[i] = itemAt(i);
            return Array.AsReadOnly(items);
        }
    }
}
