using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Hitpoint.Prediction;

namespace Hitpoint
{
    /// <summary>The server's state after an input differed from the prediction.</summary>
    public readonly struct Misprediction
    {
        internal Misprediction(long n, double distance) => (N, Distance) = (n, distance);

        /// <summary>The last input that the server had run.</summary>
        public long N { get; }

        /// <summary>How far the predicted position has moved for it.</summary>
        public double Distance { get; }
    }

    /// <summary>
    /// An actor whose inputs are run here at once, by the server's own controller, and reconciled with its states.
    /// </summary>
    public sealed class Predicted
    {
        // Advance sends no more while this many seconds of inputs have no answer, as in a level that is paused.
        private const double MostSecondsAhead = 2;
        private const double SecondsBetweenLoads = 1;

        private readonly LevelStream _stream;
        private readonly object _gate;
        // It is there from the first installment of the scenery on, and is used once it is ready.
        private Simulation? _simulation;
        // Nobody is given this object before it has been made.
        private Reconciler _reconciler = null!;
        // Stands for the load that is under way. The answers to any other are passed over.
        private object? _loading;
        private double _loadAgainAt;
        private bool _isReady, _isFetching;

        internal Predicted(LevelStream stream, object gate, string id) => (_stream, _gate, Id) = (stream, gate, id);

        /// <summary>
        /// The server has disagreed about where an input led. It is raised with the stream's handlers.
        /// </summary>
        public event Action<Misprediction>? Corrected;

        public string Id { get; }

        /// <summary>After the latest input, with no smoothing. Only the server names its ground's cell.</summary>
        public State State => _reconciler.State;

        /// <summary>The server's latest.</summary>
        public State Confirmed => _reconciler.Confirmed;

        /// <summary>
        /// Why it has stopped predicting, such as a new server with another version of the controller. Inputs are still
        /// sent, and the actor is where the server last had it.
        /// </summary>
        public HitpointException? Fault { get; private set; }

        /// <summary>
        /// Where to draw it. Corrections are smoothed, and under <see cref="Advance"/> so are its steps.
        /// </summary>
        public Vec Position
        {
            get
            {
                lock (_gate) return _reconciler.PositionAt(Timing.Now);
            }
        }

        internal Task FirstLoad { get; set; } = Task.CompletedTask;

        private Simulation? Ready => _isReady ? _simulation : null;

        /// <summary>
        /// Where to draw a collider that stops or holds it, such as a lift, in step with <see cref="Position"/>.
        /// </summary>
        public (Vec Position, Rotation Rotation)? PoseOf(string actor, string collider = "body")
        {
            lock (_gate)
            {
                if (Ready?.Find(actor, collider) is not { Before: var before, Now: var now } blocker) return null;
                var phase = _reconciler.Clock.Phase;
                var position = blocker.Smoothing.Applied(Vec.Lerp(before.Position, now.Position, phase), Timing.Now);
                var turn = Rotation.Lerp(before.Rotation, now.Rotation, phase);
                return _stream.Dimensions == 2 ? (position.In(2), 2 * Math.Atan2(turn.Z, turn.W)) : (position, turn);
            }
        }

        /// <summary>For a game with a fixed step: makes one tick's input, and runs it here at once.</summary>
        /// <remarks>
        /// It leaves with the stream's other commands, such as at the next <see cref="LevelStream.Poll"/>.
        /// </remarks>
        public Reply Input(Pressed pressed)
        {
            lock (_gate)
            {
                _reconciler.Clock.Phase = 1;
                return Run(pressed);
            }
        }

        /// <summary>For each frame of a game: makes as many inputs as ticks have come due, and sends them.</summary>
        /// <param name="read">It is called for each.</param>
        public void Advance(Func<Pressed> read)
        {
            int due;
            lock (_gate)
            {
                var seconds = _simulation?.TickSeconds ?? 1 / _stream.TickRate;
                var room = (int)Math.Ceiling(MostSecondsAhead / seconds) - _reconciler.Unanswered;
                due = _reconciler.Clock.Take(Timing.Now, seconds, room);
            }
            for (var left = due; left > 0; left--)
            {
                var pressed = read();
                lock (_gate) Run(pressed);
            }
            if (due > 0) _stream.Send();
        }

        /// <summary>
        /// Fetches the scenery, and checks the version: after a new epoch, the server may be another.
        /// </summary>
        internal async Task LoadAsync(CancellationToken cancellationToken)
        {
            Native.RequireLibrary();
            for (var isDone = false; !isDone;)
            {
                var loading = new object();
                lock (_gate)
                {
                    Unload();
                    _loading = loading;
                }
                try
                {
                    for (var restart = true; _loading == loading; restart = false)
                    {
                        await _stream.ReadScenery(Id, restart, told => Install(loading, told))
                            .WaitAsync(cancellationToken).ConfigureAwait(false);
                    }
                }
                finally
                {
                    lock (_gate)
                    {
                        if (_loading == loading) Unload();
                        // If not, the stream was replaced before its first answer.
                        isDone = _reconciler != null;
                    }
                }
            }
        }

        /// <summary>The lock has to be held.</summary>
        internal void Observe(Tick tick)
        {
            if (tick.Resynced)
            {
                Unload();
                _reconciler?.ForgetInputs();
                _loadAgainAt = 0;
            }
            var updates = tick.Message.Scenery.Where(it => it.Actor == Id).ToArray();
            foreach (var update in updates) _simulation?.Apply(update, tick.Number);
            if (_reconciler is null) return;
            _reconciler.Tick = tick.Number;
            if (Ready is { } ready && !_isFetching && updates.Any(it => it.More)) _ = FetchRestAsync(ready);
            if (tick.States.FirstOrDefault(it => it.Actor == Id) is not { } state) return;
            if (Ready is { } simulation)
            {
                _reconciler.Reconcile(simulation, state, updates.Length > 0);
                return;
            }
            _reconciler.Follow(state, _stream.TickRate);
            if (_loading is null && Timing.Now >= _loadAgainAt) _ = LoadAgainAsync();
        }

        /// <summary>The lock has to be held.</summary>
        internal void Unload()
        {
            _simulation?.Dispose();
            (_simulation, _loading, _isReady, _isFetching) = (null, null, false, false);
        }

        private Reply Run(Pressed pressed)
        {
            var reply = _stream.Input(Id, pressed, _reconciler.N + 1);
            // The server refuses any other, and says why.
            var fits = (pressed.Direction?.Dimensions ?? _stream.Dimensions) == _stream.Dimensions;
            if (fits && (Ready?.HasStance(pressed.Stance) ?? true)) _reconciler.Add(pressed, Ready);
            return reply;
        }

        /// <summary>It is called as the answer arrives, in order with the ticks, and with the lock held.</summary>
        private void Install(object loading, Json told)
        {
            if (_loading != loading) return;
            Native.RequireVersion(told.Find("controller_version")?.AsString(), "the server");
            var result = SceneryResult.FromJson(told);
            (_simulation ??= new Simulation(_stream.Dimensions)).Apply(SceneryUpdate.FromJson(told), result.Tick);
            if (result.More || _simulation.TickSeconds is null) return;
            (_isReady, _loading, Fault) = (true, null, null);
            (_reconciler ??= new Reconciler(result.State, Report)).Start(_simulation, result);
        }

        private void Report(Misprediction misprediction)
        {
            if (Corrected != null) _stream.Post(() => Corrected?.Invoke(misprediction));
        }

        /// <summary>Ticks would bring a large change too, but slowly. So if this fails, nothing is lost.</summary>
        private async Task FetchRestAsync(Simulation simulation)
        {
            var hasMore = _isFetching = true;
            void Read(Json told)
            {
                if (_simulation != simulation) return;
                var update = SceneryUpdate.FromJson(told);
                simulation.Apply(update, told["tick"].AsInt64());
                hasMore = update.More;
            }
            try
            {
                while (hasMore && _simulation == simulation)
                {
                    await _stream.ReadScenery(Id, false, Read).WaitAsync().ConfigureAwait(false);
                }
            }
            catch (HitpointException)
            {
                // The next tick that has more starts it again.
            }
            lock (_gate) _isFetching &= _simulation != simulation;
        }

        /// <summary>A state has come, so the actor is there.</summary>
        private async Task LoadAgainAsync()
        {
            _loadAgainAt = Timing.Now + SecondsBetweenLoads;
            try
            {
                await LoadAsync(CancellationToken.None).ConfigureAwait(false);
            }
            catch (HitpointException error)
            {
                lock (_gate)
                {
                    // Only another server could mend that.
                    if (error.Code == "version_mismatch") _loadAgainAt = double.PositiveInfinity;
                    if (Fault?.Code != error.Code) _stream.Warn($"{(Json)Id} isn't being predicted: {error.Message}");
                    Fault = error;
                }
            }
        }
    }
}
