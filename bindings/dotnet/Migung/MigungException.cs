using System;

namespace Migung
{
    /// <summary>Why a call failed.</summary>
    public enum MigungStatus
    {
        /// <summary>A key, value or argument is wrong in itself.</summary>
        BadInput = 1,
        /// <summary>Each key is valid, but together they ask for more than fits.</summary>
        NoFit = 2,
        /// <summary>The dungeon breaks a guarantee.</summary>
        Unsound = 3,
        NoMemory = 4,
    }

    /// <summary>A refusal by the core. Its message says where, why and what to change.</summary>
    public sealed class MigungException : Exception
    {
        internal MigungException(
            MigungStatus status, string message, string key, int line, int column)
            : base(message)
        {
            Status = status;
            Key = key;
            Line = line;
            Column = column;
        }

        public MigungStatus Status { get; }

        /// <summary>The dotted recipe key most at fault, or null.</summary>
        public string Key { get; }

        /// <summary>Where in the text that was being read, from 1; 0 if unknown.</summary>
        public int Line { get; }

        /// <summary>Where in that line, from 1; 0 if unknown.</summary>
        public int Column { get; }

        internal static MigungException NoMemory() =>
            new MigungException(MigungStatus.NoMemory, "out of memory", null, 0, 0);
    }
}
