using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>Ticks, from when they arrive until the game takes them.</summary>
    internal sealed class Inbox
    {
        // A program that never takes a tick mustn't fill its memory with them.
        private const int MostTicks = 1024, MostRecords = 250_000, MostNotices = 100_000;
        // A subscription may replay minutes of ticks at once.
        private const int SubscribedRoom = 32;

        private readonly Queue<Tick> _waiting = new Queue<Tick>();
        private readonly int _room;
        private Overflow? _overflow;
        private long _records;

        public Inbox(bool isSubscribed) => _room = isSubscribed ? SubscribedRoom : 1;

        /// <summary>As of the last tick that was taken.</summary>
        public OpenContacts Contacts { get; set; } = new OpenContacts(Array.Empty<Event>());

        public int Count => _waiting.Count + (_overflow is null ? 0 : 1);

        public void Put(Tick tick)
        {
            _waiting.Enqueue(tick);
            _records += RecordsOf(tick);
            while (_waiting.Count > _room * MostTicks || (_records > _room * MostRecords && _waiting.Count > 2))
            {
                using var oldest = Dequeue();
                (_overflow ??= new Overflow(Contacts)).Add(oldest);
            }
        }

        /// <param name="skipped">How many ticks it stands for, if they waited too long.</param>
        public Tick? Take(out int skipped)
        {
            skipped = _overflow?.Count ?? 0;
            var tick = _overflow?.ToTick() ?? (_waiting.Count > 0 ? Dequeue() : null);
            _overflow = null;
            if (tick != null) Contacts.Apply(tick);
            return tick;
        }

        public void Clear()
        {
            _waiting.Clear();
            (_overflow, _records) = (null, 0);
        }

        private static int RecordsOf(Tick tick) => tick.Events.Count + tick.Poses.Count;

        private Tick Dequeue()
        {
            _records -= RecordsOf(_waiting.Peek());
            return _waiting.Dequeue();
        }

        /// <summary>The oldest ticks as one: where their contacts and poses ended, and their notices.</summary>
        private sealed class Overflow
        {
            private readonly OpenContacts _contacts;
            private readonly LatestPoses _poses = new LatestPoses();
            private readonly HashSet<string> _gone = new HashSet<string>();
            private readonly TickMessage _message = Tick.Empty(0).Message;
            private int _generation;
            private bool _hasLapsed;

            public Overflow(OpenContacts taken) => _contacts = new OpenContacts(taken.Enters);

            public int Count { get; private set; }

            public void Add(Tick tick)
            {
                _contacts.Apply(tick);
                _poses.Apply(tick);
                _gone.UnionWith(tick.Gone);
                if (_gone.Count > 2 * MostNotices) _gone.ExceptWith(_gone.Take(MostNotices).ToArray());
                (_message.Tick, _message.States) = (tick.Number, tick.States);
                (_generation, _hasLapsed) = (tick.Generation, _hasLapsed || tick.Lapsed);
                _message.Corrections = Joined(_message.Corrections, tick.Corrections);
                _message.Crushed = Joined(_message.Crushed, tick.Crushed);
                _message.Despawned = Joined(_message.Despawned, tick.Despawned);
                _message.Signals = Joined(_message.Signals, tick.Signals);
                _message.Messages = Joined(_message.Messages, tick.Messages);
                _message.Players = Joined(_message.Players, tick.Players);
                Count++;
            }

            public Tick ToTick()
            {
                _message.Poses = _poses.ByActor.Values.ToArray();
                _message.Gone = _gone.Except(_poses.ByActor.Keys).ToArray();
                return new Tick(_message)
                {
                    Standing = _contacts.Enters,
                    Generation = _generation,
                    Lapsed = _hasLapsed,
                };
            }

            private static List<T> Joined<T>(IReadOnlyList<T> kept, IReadOnlyList<T> more)
            {
                var all = kept as List<T> ?? new List<T>();
                all.AddRange(more);
                if (all.Count > 2 * MostNotices) all.RemoveRange(0, all.Count - MostNotices);
                return all;
            }
        }
    }
}
