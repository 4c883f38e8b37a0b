using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>
    /// What a stream's labels or handles stand for. A tick may be read much later, and on another thread, so nothing is
    /// ever taken out of the entries that it was given: they are replaced by a smaller copy.
    /// </summary>
    internal sealed class Table<T>
    {
        private const int FewForgotten = 1024;
        private readonly HashSet<long> _forgotten = new HashSet<long>();

        public ConcurrentDictionary<long, T> Entries { get; private set; } = new ConcurrentDictionary<long, T>();

        public static T Look(ConcurrentDictionary<long, T> entries, long key) =>
            entries.TryGetValue(key, out var entry) ? entry : throw new FormatException($"{key} has not been named");

        public void Learn(long key, T entry)
        {
            Entries[key] = entry;
            _forgotten.Remove(key);
        }

        public void Forget(long key) => _forgotten.Add(key);

        /// <summary>To be called between messages.</summary>
        public void Tidy()
        {
            if (_forgotten.Count < FewForgotten || 2 * _forgotten.Count < Entries.Count) return;
            Entries = new ConcurrentDictionary<long, T>(Entries.Where(entry => !_forgotten.Contains(entry.Key)));
            _forgotten.Clear();
        }
    }
}
