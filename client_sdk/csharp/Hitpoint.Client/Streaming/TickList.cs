using System;
using System.Collections;
using System.Collections.Generic;

namespace Hitpoint
{
    /// <summary>
    /// A tick's events or poses. Each is read from its record when it is asked for, with no allocation.
    /// </summary>
    public readonly struct TickList<T> : IReadOnlyList<T>
    {
        private readonly Rows<T> _rows;
        private readonly int _start;

        internal TickList(Rows<T> rows, int start, int end) => (_rows, _start, Count) = (rows, start, end - start);

        public int Count { get; }

        public T this[int index] =>
            (uint)index < Count ? _rows[_start + index] : throw new ArgumentOutOfRangeException(nameof(index));

        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            private readonly TickList<T> _list;
            private int _index;

            internal Enumerator(TickList<T> list) => (_list, _index) = (list, -1);

            public readonly T Current => _list[_index];

            readonly object? IEnumerator.Current => Current;

            public bool MoveNext() => ++_index < _list.Count;

            public void Reset() => _index = -1;

            public readonly void Dispose()
            {
            }
        }
    }
}
