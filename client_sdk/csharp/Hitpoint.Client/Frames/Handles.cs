using System;

namespace Hitpoint
{
    /// <summary>The numbers that packed moves address actors or colliders by.</summary>
    public readonly struct Handles
    {
        public Handles(ReadOnlyMemory<long> values, string epoch, bool areColliders = false) =>
            (Values, Epoch, AreColliders) = (values, epoch, areColliders);

        public ReadOnlyMemory<long> Values { get; }

        /// <summary>A restart hands the same numbers out again, so they are refused in any other epoch.</summary>
        public string Epoch { get; }

        public bool AreColliders { get; }

        public int Count => Values.Length;

        /// <summary>Some of them, with no copy.</summary>
        public Handles Slice(int start, int count) => new Handles(Values.Slice(start, count), Epoch, AreColliders);
    }
}
