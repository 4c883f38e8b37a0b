using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    // How the game takes ticks, and the handlers that run as it does.
    public sealed partial class LevelStream
    {
        private const int MostCallbacks = 100_000;
        private readonly Handlers _handlers = new Handlers();
        // Calls into the game, which wait for its thread.
        private readonly Queue<Action> _callbacks = new Queue<Action>();
        // What the game's code has thrown in the present dispatch.
        private readonly List<Exception> _thrown = new List<Exception>();
        // It is there while a reader waits for a tick.
        private TaskCompletionSource<bool>? _wake;
        private (long Number, int Generation)? _toAcknowledge;
        private long _ticksTaken, _tick;
        private int _isDispatching;
        private bool _isPolled;

        /// <summary>Each tick as it is taken, after its handlers.</summary>
        public event Action<Tick>? Ticked;

        /// <summary>The number of the last tick that was taken, or of the level's when the stream opened.</summary>
        public long Tick => Interlocked.Read(ref _tick);

        /// <summary>The watched pairs that touch as of <see cref="Tick"/>, each as it entered.</summary>
        public IReadOnlyList<Event> Contacts
        {
            get
            {
                lock (_gate) return _inbox.Contacts.Enters;
            }
        }

        /// <summary>
        /// Adds handlers, until the result is disposed. They are called once for each side of a contact that fits the
        /// target. <paramref name="enter"/> is also told of the contacts that are already open.
        /// </summary>
        public IDisposable On(
            Target? target = null, Action<Touch>? enter = null, Action<Touch>? stay = null, Action<Touch>? exit = null)
        {
            if ((enter ?? stay ?? exit) is null)
            {
                throw new ArgumentException("give at least one of enter, stay and exit");
            }
            if (stay != null && _conversation.Options.StayEvery == 0)
            {
                _log("this stay handler is never called: StayEvery is 0");
            }
            var named = new Target
            {
                Actor = target?.Actor,
                Collider = target?.Collider,
                OwnGroup = _source.ByName(target?.OwnGroup),
                Other = target?.Other,
                Group = _source.ByName(target?.Group),
            };
            var handler = new Handler(_handlers, named, enter, stay, exit);
            lock (_gate)
            {
                handler.Since = _ticksTaken;
                _handlers.Add(handler);
                var (open, number) =
                    (enter is null ? Array.Empty<Event>() : _inbox.Contacts.UnhandledEnters(named.Actor), Tick);
                if (open.Length > 0) Post(() => TellOfOpen(handler, open, number), isDroppable: false);
            }
            return handler;
        }

        /// <inheritdoc cref="On"/>
        public IDisposable OnEnter(Action<Touch> enter, Target? target = null) => On(target, enter: enter);

        /// <inheritdoc cref="On"/>
        public IDisposable OnStay(Action<Touch> stay, Target? target = null) => On(target, stay: stay);

        /// <inheritdoc cref="On"/>
        public IDisposable OnExit(Action<Touch> exit, Target? target = null) => On(target, exit: exit);

        /// <summary>
        /// For each frame of a game: runs the handlers of the ticks that have come, on this thread, and then sends the
        /// commands made so far. It never waits. It gives the number of ticks.
        /// </summary>
        /// <remarks>
        /// What a handler throws is thrown from here, once the rest of that tick's handlers have run.
        /// </remarks>
        public int Poll()
        {
            int due, taken = 0;
            lock (_gate) (due, _isPolled) = (_inbox.Count, true);
            while (Dispatch(mayTake: taken < due, isShown: false) != null) taken++;
            Ack();
            Send();
            return taken;
        }

        /// <summary>
        /// Sends the commands made so far, and gives the oldest tick that hasn't been taken, after its handlers.
        /// </summary>
        /// <exception cref="HitpointException">The stream has ended, and has no more ticks.</exception>
        public async Task<Tick> NextTickAsync(CancellationToken cancellationToken = default)
        {
            Ack();
            while (true)
            {
                cancellationToken.ThrowIfCancellationRequested();
                Send();
                if (Dispatch(mayTake: true, isShown: true) is { } tick) return tick;
                TaskCompletionSource<bool> wake;
                lock (_gate)
                {
                    if (_inbox.Count + _callbacks.Count + _failed.Count > 0) continue;
                    if (_link.Ended is { } cause) throw cause;
                    if (_wake != null)
                    {
                        throw new InvalidOperationException("another task is already waiting for a tick");
                    }
                    wake = _wake = Timing.NewSignal();
                }
                try
                {
                    Send();
                    // It comes back to the caller's context, since the handlers run there.
                    await wake.Task.OrCancelled(cancellationToken);
                }
                finally
                {
                    lock (_gate) _wake = _wake == wake ? null : _wake;
                }
            }
        }

        /// <summary>Each tick in turn. It ends when the stream is closed, and throws at any other end.</summary>
        public async IAsyncEnumerable<Tick> ReadTicksAsync(
            [EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            while (true)
            {
                Tick tick;
                try
                {
                    tick = await NextTickAsync(cancellationToken);
                }
                catch (HitpointException error) when (error == _closedByCaller)
                {
                    yield break;
                }
                yield return tick;
            }
        }

        /// <summary>Steps a manual clock, and takes that tick. Any before it reach only the handlers.</summary>
        public async Task<Tick> AdvanceAsync(CancellationToken cancellationToken = default)
        {
            Ack();
            // A step's tick comes before its reply, unless it was empty and the stream has fallen behind.
            var number = await Step().WaitAsync(cancellationToken);
            var generation = _conversation.Generation;
            while (Dispatch(mayTake: true, isShown: true) is { } tick)
            {
                if (tick.Number >= number && tick.Generation == generation) return tick;
            }
            return Hitpoint.Tick.Empty(number);
        }

        /// <summary>
        /// Acknowledges the ticks taken so far to the stream's subscription, in the next batch. Polling does it too,
        /// and so does asking for another tick.
        /// </summary>
        public void Ack()
        {
            lock (_gate)
            {
                if (_toAcknowledge is var (number, generation) && generation == _conversation.Generation)
                {
                    Add(new AckCommand(number));
                }
                _toAcknowledge = null;
            }
        }

        /// <summary>
        /// For each frame of a game: the poses in view as they were a moment ago, blended between ticks, but for those
        /// that it predicts.
        /// </summary>
        /// <param name="delay">In seconds.</param>
        /// <param name="reuse">A list to clear and fill, in place of a new one.</param>
        public List<Pose> Interpolated(double delay = 0.1, List<Pose>? reuse = null)
        {
            if (_interpolation is null) throw new InvalidOperationException("open the stream with Poses = true");
            var poses = reuse ?? new List<Pose>();
            poses.Clear();
            lock (_gate)
            {
                _interpolation.Draw(poses, delay, TickRate, Timing.Now);
                RemovePredicted(poses);
            }
            return poses;
        }

        partial void RemovePredicted(List<Pose> poses);

        /// <summary>The first welcome is no tick, but its contacts count as entered.</summary>
        private void StartFrom(Welcome welcome) =>
            (_tick, _inbox.Contacts) =
                (welcome.Tick, new OpenContacts(OpenContacts.EntersOf(welcome), welcome.Acknowledged));

        /// <summary>The lock has to be held.</summary>
        internal void Post(Action callback, bool isDroppable = true)
        {
            if (!isDroppable || _callbacks.Count < MostCallbacks) _callbacks.Enqueue(callback);
            WakeReader();
        }

        /// <summary>The lock has to be held.</summary>
        internal void Warn(string message) => Post(() => _log(message));

        private void WakeReader()
        {
            _wake?.SetResult(true);
            _wake = null;
        }

        private void TellOfOpen(Handler handler, Event[] open, long number)
        {
            foreach (var enter in open)
            {
                handler.Offer(new Touch(enter, false, number), _thrown);
                handler.Offer(new Touch(enter, true, number), _thrown);
            }
        }

        /// <summary>Runs the waiting callbacks, and then the handlers of the next tick, which it gives.</summary>
        /// <param name="isShown">The caller passes the tick on. If not, its memory may already be in other use.</param>
        private Tick? Dispatch(bool mayTake, bool isShown)
        {
            if (Interlocked.Exchange(ref _isDispatching, 1) == 1)
            {
                throw new InvalidOperationException("ticks can't be taken inside a handler, or on two threads at once");
            }
            try
            {
                foreach (var failed in TakeFailures()) Guarded(static (stream, it) => stream.ReportFailure(it), failed);
                var tick = RunCallbacksAndTake(mayTake);
                if (tick != null) Deliver(tick, isShown);
                if (_thrown.Count > 1) throw new AggregateException(_thrown);
                if (_thrown.Count == 1) ExceptionDispatchInfo.Throw(_thrown[0]);
                if (tick is null || _conversation.Options.Subscription is null) return tick;
                lock (_gate) _toAcknowledge = (tick.Number, tick.Generation);
                return tick;
            }
            finally
            {
                _thrown.Clear();
                Volatile.Write(ref _isDispatching, 0);
            }
        }

        /// <summary>
        /// No tick is taken while a callback waits, or a new handler could hear of an exit before its enter.
        /// </summary>
        private Tick? RunCallbacksAndTake(bool mayTake)
        {
            while (true)
            {
                Action? callback;
                lock (_gate)
                {
                    if (!_callbacks.TryDequeue(out callback)) return mayTake && _thrown.Count == 0 ? Take() : null;
                }
                Guarded(static (_, it) => it(), callback);
            }
        }

        private Tick? Take()
        {
            if (_inbox.Take(out var skipped) is not { } tick) return null;
            if (skipped > 0) Warn($"{skipped} ticks waited too long to be taken, and came as one resynced tick");
            _ticksTaken++;
            Interlocked.Exchange(ref _tick, tick.Number);
            return tick;
        }

        private void Deliver(Tick tick, bool isShown)
        {
            _handlers.Dispatch(tick, _ticksTaken, _thrown);
            if (Ticked != null) Guarded(static (stream, it) => stream.Ticked?.Invoke(it), tick);
            else if (!isShown) tick.Dispose();
        }

        private void ReportFailure(Outgoing command)
        {
            if (CommandFailed is { } listeners) listeners(command.Reply.Error!, command.Describe());
            else LogFailure(command);
        }

        private void Guarded<T>(Action<LevelStream, T> call, T argument)
        {
            try
            {
                call(this, argument);
            }
            catch (Exception error)
            {
                _thrown.Add(error);
            }
        }
    }
}
