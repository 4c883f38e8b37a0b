using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>The contacts that have entered and not yet exited, each as its enter.</summary>
    internal sealed class OpenContacts
    {
        private readonly Dictionary<Pair, Event> _open = new Dictionary<Pair, Event>();
        // Those whose enters an earlier holder of the subscription has had.
        private readonly HashSet<Pair> _handled = new HashSet<Pair>();

        public OpenContacts(IEnumerable<Event> enters, bool areHandled = false)
        {
            foreach (var enter in enters) _open[new Pair(enter)] = enter;
            if (areHandled) _handled.UnionWith(_open.Keys);
        }

        public Event[] Enters => _open.Values.ToArray();

        public static Event[] EntersOf(Welcome welcome) => welcome.Contacts
            .Select(
                it => new Event
                {
                    Type = EventType.Enter,
                    A = it.A,
                    B = it.B,
                    Point = it.Point,
                    Normal = it.Normal,
                    Depth = it.Depth,
                })
            .ToArray();

        /// <summary>Those of one actor, or all.</summary>
        public Event[] UnhandledEnters(string? actor) => _open.Keys
            .Where(pair => (actor is null || pair.Has(actor)) && !_handled.Contains(pair))
            .Select(pair => _open[pair])
            .ToArray();

        /// <summary>It first gives a resynced tick its events.</summary>
        public void Apply(Tick tick)
        {
            if (tick.Standing != null) tick.SetEvents(new ListedRows<Event>(ChangesTo(tick.Standing)));
            foreach (var exit in tick.Exits)
            {
                _open.Remove(new Pair(exit));
                if (_handled.Count > 0) _handled.Remove(new Pair(exit));
            }
            foreach (var enter in tick.Enters) _open[new Pair(enter)] = enter;
        }

        private static Event AsExit(Event contact)
        {
            (contact.Type, contact.Fraction) = (EventType.Exit, null);
            return contact;
        }

        private Event[] ChangesTo(IReadOnlyList<Event> standing)
        {
            var kept = new HashSet<Pair>(standing.Select(enter => new Pair(enter)));
            var exits = _open.Where(it => !kept.Contains(it.Key)).Select(it => AsExit(it.Value));
            return exits.Concat(standing.Where(enter => !_open.ContainsKey(new Pair(enter)))).ToArray();
        }

        /// <summary>The order of its sides doesn't count, since a level's move to another host may turn them.</summary>
        private readonly struct Pair : IEquatable<Pair>
        {
            private readonly (string Actor, string Collider, string Channel) _a, _b;

            public Pair(in Event contact)
            {
                var (a, b) = (contact.A, contact.B);
                (_a, _b) = ((a.Actor, a.Collider, a.Channel), (b.Actor, b.Collider, b.Channel));
            }

            public bool Has(string actor) => _a.Actor == actor || _b.Actor == actor;

            public bool Equals(Pair other) => (_a == other._a && _b == other._b) || (_a == other._b && _b == other._a);

            public override bool Equals(object? obj) => obj is Pair other && Equals(other);

            public override int GetHashCode() =>
                unchecked(HashCode.Combine(_a.Actor, _a.Collider) + HashCode.Combine(_b.Actor, _b.Collider));
        }
    }
}
