using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>
    /// Who is told of which contact. They may be added and removed on any thread, even in a dispatch.
    /// </summary>
    internal sealed class Handlers
    {
        // No id is empty. An array is replaced, never changed.
        private const string AnyActor = "";
        private readonly ConcurrentDictionary<string, Handler[]> _byActor = new();
        private readonly int[] _counts = new int[Layout.EventTypes.Length];

        public void Add(Handler handler) => Change(handler, +1, peers => peers.Append(handler));

        public void Remove(Handler handler) => Change(handler, -1, peers => peers.Where(it => it != handler));

        /// <param name="serial">Counts the ticks that have been taken, this one included.</param>
        public void Dispatch(Tick tick, long serial, List<Exception> failures)
        {
            if (_counts[(int)EventType.Exit] > 0) Dispatch(tick.Exits, tick.Number, serial, failures);
            if (_counts[(int)EventType.Enter] > 0) Dispatch(tick.Enters, tick.Number, serial, failures);
            if (_counts[(int)EventType.Stay] > 0) Dispatch(tick.Stays, tick.Number, serial, failures);
        }

        private void Dispatch(TickList<Event> events, long number, long serial, List<Exception> failures)
        {
            var hasAny = _byActor.TryGetValue(AnyActor, out var ofAny);
            foreach (var contact in events)
            {
                for (var side = 0; side < 2; side++)
                {
                    var hasOwn = _byActor.TryGetValue(side == 0 ? contact.A.Actor : contact.B.Actor, out var own);
                    if (!hasOwn && !hasAny) continue;
                    var touch = new Touch(contact, side == 1, number);
                    if (hasOwn) Offer(own!, touch, serial, failures);
                    if (hasAny) Offer(ofAny!, touch, serial, failures);
                }
            }
        }

        private static void Offer(Handler[] handlers, in Touch touch, long serial, List<Exception> failures)
        {
            foreach (var handler in handlers)
            {
                // One that was added during this tick hears of its enters with the other open contacts.
                if (handler.Since < serial) handler.Offer(touch, failures);
            }
        }

        private void Change(Handler handler, int by, Func<Handler[], IEnumerable<Handler>> change)
        {
            lock (_counts)
            {
                if (handler.IsActive == by > 0) return;
                handler.IsActive = by > 0;
                var key = handler.Target.Actor ?? AnyActor;
                var peers = change(_byActor.TryGetValue(key, out var known) ? known : Array.Empty<Handler>()).ToArray();
                if (peers.Length > 0) _byActor[key] = peers;
                else _byActor.TryRemove(key, out _);
                foreach (var type in Layout.EventTypes)
                {
                    _counts[(int)type] += handler.CallbackFor(type) is null ? 0 : by;
                }
            }
        }
    }

    internal sealed class Handler : IDisposable
    {
        private readonly Handlers _all;
        private readonly Action<Touch>? _enter, _stay, _exit;

        /// <param name="target">With its groups by name.</param>
        public Handler(Handlers all, Target target, Action<Touch>? enter, Action<Touch>? stay, Action<Touch>? exit) =>
            (_all, Target, _enter, _stay, _exit) = (all, target, enter, stay, exit);

        public Target Target { get; }

        /// <summary>How many ticks had been taken when it was added.</summary>
        public long Since { get; set; }

        public bool IsActive { get; set; }

        public Action<Touch>? CallbackFor(EventType type) =>
            type == EventType.Stay ? _stay : type == EventType.Enter ? _enter : _exit;

        public void Offer(in Touch touch, List<Exception> failures)
        {
            if (!IsActive || CallbackFor(touch.Type) is not { } callback || !Fits(touch.Own, touch.Other)) return;
            try
            {
                callback(touch);
            }
            catch (Exception error)
            {
                failures.Add(error);
            }
        }

        public void Dispose() => _all.Remove(this);

        private static bool Is(string? wanted, string found) => wanted is null || wanted == found;

        private bool Fits(in Side own, in Side other) =>
            Is(Target.Actor, own.Actor) && Is(Target.Collider, own.Collider) && Is(Target.OwnGroup?.Name, own.Channel)
            && Is(Target.Other, other.Actor) && Is(Target.Group?.Name, other.Channel);
    }
}
