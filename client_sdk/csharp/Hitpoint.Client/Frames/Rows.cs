using System;
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace Hitpoint
{
    /// <summary>A tick's events or poses, in the form that they came in.</summary>
    internal abstract class Rows<T> : IDisposable
    {
        public abstract int Count { get; }

        public abstract T this[int index] { get; }

        public abstract void Dispose();
    }

    internal sealed class ListedRows<T> : Rows<T>
    {
        private IReadOnlyList<T>? _items;

        public ListedRows(IReadOnlyList<T> items) => (_items, Count) = (items, items.Count);

        public override int Count { get; }

        public override T this[int index] => (_items ?? throw new ObjectDisposedException(nameof(Tick)))[index];

        public override void Dispose() => _items = null;
    }

    internal sealed class PackedEvents : Rows<Event>
    {
        private readonly PooledBuffer _records;
        private readonly ConcurrentDictionary<long, Side> _labels;
        private readonly int _dimensions, _size;

        public PackedEvents(PooledBuffer records, int dimensions, ConcurrentDictionary<long, Side> labels)
        {
            (_records, _labels, _dimensions, _size) = (records, labels, dimensions, EventRecord.SizeIn(dimensions));
            Count = records.Length / _size;
        }

        public override int Count { get; }

        public override Event this[int index]
        {
            get
            {
                var record = new EventRecord(_records.Span.Slice(index * _size, _size), _dimensions);
                var type = Layout.EventTypes[record.Type];
                return new Event
                {
                    Type = type,
                    Reason = record.Reason < Layout.ExitReasons.Length
                        ? Layout.ExitReasons[record.Reason]
                        : ExitReason.Unknown,
                    A = SideOf(record.LabelA, type),
                    B = SideOf(record.LabelB, type),
                    Point = record.Point,
                    Normal = record.Normal,
                    Depth = record.Depth,
                    Fraction = double.IsNaN(record.Fraction) ? (double?)null : record.Fraction,
                };
            }
        }

        public override void Dispose() => _records.Dispose();

        private Side SideOf(long label, EventType type)
        {
            var side = Table<Side>.Look(_labels, label);
            if (type == EventType.Stay) side.Data = side.ColliderData = side.Public = null;
            return side;
        }
    }

    internal sealed class PackedPoses : Rows<Pose>
    {
        private readonly PooledBuffer _records;
        private readonly ConcurrentDictionary<long, string> _names;
        private readonly Dictionary<string, Pose>? _details;
        private readonly int _dimensions, _size;

        /// <param name="details">For some actors, the fields that a record has no room for.</param>
        public PackedPoses(
            PooledBuffer records,
            int dimensions,
            ConcurrentDictionary<long, string> names,
            Dictionary<string, Pose>? details)
        {
            (_records, _names, _details) = (records, names, details);
            (_dimensions, _size) = (dimensions, PoseRecord.SizeIn(dimensions));
            Count = records.Length / _size;
        }

        public override int Count { get; }

        public override Pose this[int index]
        {
            get
            {
                var record = new PoseRecord(_records.Span.Slice(index * _size, _size), _dimensions);
                var actor = Table<string>.Look(_names, record.Actor);
                var pose = _details?.GetValueOrDefault(actor) ?? default;
                (pose.Actor, pose.Position) = (actor, record.Position);
                (pose.Rotation, pose.Scale) = (record.Rotation, record.Scale);
                return pose;
            }
        }

        public override void Dispose() => _records.Dispose();
    }
}
