using System;
using System.Collections.Generic;

namespace Hitpoint
{
    /// <summary>What a tick brought. It is the same in both encodings.</summary>
    public sealed class Tick : IDisposable
    {
        private readonly Rows<Pose> _poses;
        private Rows<Event> _events = null!;
        private int _entersAt, _staysAt;

        internal Tick(TickMessage message, Rows<Event>? events = null, Rows<Pose>? poses = null)
        {
            (Message, _poses) = (message, poses ?? new ListedRows<Pose>(message.Poses));
            SetEvents(events ?? new ListedRows<Event>(message.Events));
        }

        public long Number => Message.Tick;

        /// <summary>Exits, then enters, then stays.</summary>
        public TickList<Event> Events => new TickList<Event>(_events, 0, _events.Count);

        public TickList<Event> Exits => new TickList<Event>(_events, 0, _entersAt);

        public TickList<Event> Enters => new TickList<Event>(_events, _entersAt, _staysAt);

        public TickList<Event> Stays => new TickList<Event>(_events, _staysAt, _events.Count);

        /// <summary>The actors that came into view or moved, on a stream with poses.</summary>
        public TickList<Pose> Poses => new TickList<Pose>(_poses, 0, _poses.Count);

        /// <summary>The actors that left the view.</summary>
        public IReadOnlyList<string> Gone => Message.Gone;

        public IReadOnlyList<Correction> Corrections => Message.Corrections;

        /// <summary>The actors that are caught in a blocker, with nowhere to go.</summary>
        public IReadOnlyList<Crushed> Crushed => Message.Crushed;

        public IReadOnlyList<Despawned> Despawned => Message.Despawned;

        public IReadOnlyList<Signalled> Signals => Message.Signals;

        /// <summary>Of the controlled actors that a player owns, or that the watch lists by id.</summary>
        public IReadOnlyList<State> States => Message.States;

        /// <summary>For a player: what backends have sent it.</summary>
        public IReadOnlyList<PlayerMessage> Messages => Message.Messages;

        /// <summary>For a backend: the players who have come and gone.</summary>
        public IReadOnlyList<Presence> Players => Message.Players;

        /// <summary>The pass went over its budget, and held back the enters of a pile-up.</summary>
        public bool Overloaded => Message.Overloaded;

        /// <summary>The name of that limit.</summary>
        public string? OverloadedBy => Message.OverloadedBy;

        /// <summary>
        /// The client made this tick, in place of some that the server couldn't replay or that waited too long to be
        /// taken. Its exits and enters lead to the present contacts, and its exits have no reason.
        /// </summary>
        public bool Resynced => Standing != null;

        /// <summary>It is resynced because the stream's subscription lapsed, so the ticks before it are lost.</summary>
        public bool Lapsed { get; internal set; }

        internal TickMessage Message { get; }

        /// <summary>
        /// For a resynced tick: all the contacts, as enters. Its events are worked out when it is taken.
        /// </summary>
        internal IReadOnlyList<Event>? Standing { get; set; }

        /// <summary>The conversation's, when the tick came.</summary>
        internal int Generation { get; set; }

        /// <summary>
        /// Lets later ticks reuse the memory of its events and poses, which can't be read from it afterwards. A tick
        /// that isn't disposed is simply collected.
        /// </summary>
        public void Dispose()
        {
            _events.Dispose();
            _poses.Dispose();
        }

        internal static Tick FromJson(Json json) => new Tick(TickMessage.FromJson(json));

        internal static Tick Empty(long number) =>
            new Tick(new TickMessage { Tick = number, Events = Array.Empty<Event>() });

        internal void SetEvents(Rows<Event> events)
        {
            _events = events;
            _entersAt = FirstWhere(static type => type != EventType.Exit);
            _staysAt = FirstWhere(static type => type == EventType.Stay);
        }

        private int FirstWhere(Func<EventType, bool> holds)
        {
            var (low, high) = (0, _events.Count);
            while (low < high)
            {
                var middle = (low + high) / 2;
                (low, high) = holds(_events[middle].Type) ? (low, middle) : (middle + 1, high);
            }
            return low;
        }
    }
}
