using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>The nearest hit of each of many rays, in their order. A miss is null.</summary>
    public sealed class RayHits : IReadOnlyList<Hit?>
    {
        private const long NoValue = long.MinValue;
        private readonly byte[] _records;
        private readonly ConcurrentDictionary<long, Side> _labels;
        private readonly int _dimensions, _size;

        internal RayHits(RaysResult result, byte[] records, int dimensions, ConcurrentDictionary<long, Side> labels)
        {
            (Tick, Clamped) = (result.Tick, result.Clamped ?? false);
            (_records, _labels, _dimensions, _size) = (records, labels, dimensions, RayHitRecord.SizeIn(dimensions));
        }

        public double Tick { get; }

        /// <summary><c>AtTick</c> was outside the history, and <see cref="Tick"/> was used.</summary>
        public bool Clamped { get; }

        /// <summary>A record for each ray, if any hit a cell or a triangle.</summary>
        internal byte[]? Parts { private get; set; }

        public int Count => _records.Length / _size;

        public Hit? this[int ray]
        {
            get
            {
                var record = RecordOf(ray);
                if (double.IsInfinity(record.Distance)) return null;
                var side = Table<Side>.Look(_labels, record.Label);
                var hit = new Hit
                {
                    Actor = side.Actor,
                    Collider = side.Collider,
                    Channel = side.Channel,
                    Data = side.Data,
                    ColliderData = side.ColliderData,
                    Public = side.Public,
                    Point = record.Point,
                    Normal = record.Normal,
                    Distance = record.Distance,
                    StartedInside = record.StartedInside == 0 ? (bool?)null : true,
                };
                if (Parts != null) AddPart(hit, new PartRecord(Parts.AsSpan(ray * PartRecord.Size, PartRecord.Size)));
                return hit;
            }
        }

        /// <summary>Infinite for a miss. Unlike the indexer, it allocates nothing.</summary>
        public double DistanceOf(int ray) => RecordOf(ray).Distance;

        public IEnumerator<Hit?> GetEnumerator() => Enumerable.Range(0, Count).Select(ray => this[ray]).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private static void AddPart(Hit hit, PartRecord part)
        {
            if (part.Column < 0) return;
            if (part.Row < 0) hit.Triangle = part.Column;
            else hit.Cell = (part.Column, part.Row);
            if (part.Value != NoValue) hit.Value = part.Value;
        }

        private RayHitRecord RecordOf(int ray) => new RayHitRecord(_records.AsSpan(ray * _size, _size), _dimensions);
    }
}
