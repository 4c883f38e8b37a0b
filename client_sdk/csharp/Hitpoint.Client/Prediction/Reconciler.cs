using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint.Prediction
{
    /// <summary>
    /// The inputs that the server hasn't run, and where they lead from its latest state. It does no I/O.
    /// </summary>
    internal sealed class Reconciler
    {
        // A smaller difference is rounding, which a moving platform always causes.
        private const double Rounding = 1e-7;
        // An input that is still not acknowledged after this much of the level's time was refused or lost.
        private const double LostSeconds = 3;
        private const int TicksBetweenShifts = 15;

        private readonly Action<Misprediction> _onMisprediction;
        private readonly Smoothing _smoothing = new Smoothing();
        private readonly List<Sent> _sent = new List<Sent>();
        private Vec _previous;
        // Input n is predicted among the moving blockers as they will be at tick n + _lead.
        private long _lead, _shiftedAt;
        private Blocker? _ridden;

        public Reconciler(State state, Action<Misprediction> onMisprediction) =>
            (State, Confirmed, _previous, _onMisprediction) = (state, state, state.Position, onMisprediction);

        public InputClock Clock { get; } = new InputClock();

        public State State { get; private set; }

        public State Confirmed { get; private set; }

        /// <summary>Of the last input that was sent.</summary>
        public long N { get; private set; }

        /// <summary>The latest that has come.</summary>
        public long Tick { get; set; }

        public int Unanswered => _sent.Count;

        public Vec PositionAt(double now) =>
            _smoothing.Applied(
                Clock.Phase < 1 ? Vec.Lerp(_previous, State.Position, Clock.Phase) : State.Position, now);

        /// <summary>Notes the next input, and runs it if there is a simulation.</summary>
        public void Add(Pressed pressed, Simulation? simulation)
        {
            var sent = new Sent(++N, pressed, Tick);
            _sent.Add(sent);
            _previous = State.Position;
            if (simulation != null) State = Run(simulation, sent);
        }

        public void ForgetInputs() => _sent.Clear();

        /// <summary>With no simulation, the actor is where the server last had it.</summary>
        public void Follow(State state, double tickRate)
        {
            Confirm(state, tickRate);
            (State, _previous) = (state, state.Position);
        }

        /// <summary>The simulation has all of the scenery.</summary>
        public void Start(Simulation simulation, SceneryResult result)
        {
            (N, _ridden) = (Math.Max(N, result.LastN), null);
            (Tick, _lead, _shiftedAt) = (result.Tick, result.Tick - result.State.N, result.Tick);
            result.State.Teleported = true;
            Reconcile(simulation, result.State, sceneryChanged: true);
        }

        public void Reconcile(Simulation simulation, State state, bool sceneryChanged)
        {
            var (rate, wasAhead) = (1 / simulation.TickSeconds!.Value, _sent.Count > 0);
            var (hasAdvanced, isMoving) = (state.N != Confirmed.N, simulation.Moving.Count > 0);
            var expected = hasAdvanced ? _sent.Find(it => it.N == state.N)?.After : Confirmed;
            Confirm(state, rate);
            simulation.Observe(Tick);
            if (sceneryChanged || isMoving || expected is null || !Agree(expected, state))
            {
                var distance = Replay(simulation);
                if (wasAhead && distance > Rounding && !state.Teleported)
                {
                    _onMisprediction(new Misprediction(state.N, distance));
                }
            }
            // A late input runs in a later tick. The lead follows that slowly, or platforms would shake with the
            // network.
            var drift = Tick - state.N - _lead;
            var isLost = !wasAhead || Math.Abs(drift) > rate;
            if (drift != 0 && (isLost || (hasAdvanced && Tick - _shiftedAt >= TicksBetweenShifts)))
            {
                (_lead, _shiftedAt) = (_lead + (isLost ? drift : Math.Sign(drift)), Tick);
                if (isMoving) Replay(simulation);
            }
            if (!state.Teleported) return;
            _smoothing.Clear();
            _previous = State.Position;
        }

        private static bool Agree(State a, State b) =>
            (a.Position, a.Rotation, a.Scale, a.Velocity, a.Momentum)
                == (b.Position, b.Rotation, b.Scale, b.Velocity, b.Momentum)
            && (a.Ground?.Actor, a.Ground?.Collider) == (b.Ground?.Actor, b.Ground?.Collider)
            && (a.Stance, a.CoyoteTicks, a.Jumping) == (b.Stance, b.CoyoteTicks, b.Jumping);

        private void Confirm(State state, double tickRate)
        {
            _sent.RemoveAll(it => it.N <= state.N || Tick - it.Tick >= LostSeconds * tickRate);
            (N, Confirmed) = (Math.Max(N, state.N), state);
            Clock.Observe(state.Queued);
        }

        private State Run(Simulation simulation, Sent sent) =>
            sent.After = simulation.Run(Confirmed.Actor, sent.Pressed, sent.N, sent.N + _lead);

        /// <summary>
        /// Runs the inputs that the server hasn't, from its state. Gives how far that moves the prediction.
        /// </summary>
        private double Replay(Simulation simulation)
        {
            var drawn = simulation.Moving.Select(blocker => (blocker, blocker.Now.Position)).ToArray();
            var state = OnPlatform(simulation, Confirmed);
            simulation.SetState(state);
            simulation.PoseAt(state.N + _lead);
            foreach (var sent in _sent) state = Run(simulation, sent);
            var (error, now) = (State.Position - state.Position, Timing.Now);
            (State, _previous) = (state, _previous - error);
            _smoothing.Add(error, now);
            foreach (var (blocker, position) in drawn) blocker.Smoothing.Add(position - blocker.Now.Position, now);
            return error.Length;
        }

        /// <summary>
        /// A platform carries its rider while the server waits for inputs, so a rider's state is taken relative to it.
        /// </summary>
        private State OnPlatform(Simulation simulation, State state)
        {
            if (state.Ground is { } ground) _ridden = simulation.Find(ground.Actor, ground.Collider);
            if (_ridden is null || !simulation.Moving.Contains(_ridden)) return state;
            var carried =
                new Place(state.Position, Place.NoTurn).Carried(_ridden.At(Tick), _ridden.At(state.N + _lead));
            var moved = state.Copy<State>();
            moved.Position = carried.Position.In(state.Position.Dimensions);
            return moved;
        }

        private sealed class Sent
        {
            public Sent(long n, Pressed pressed, long tick) => (N, Pressed, Tick) = (n, pressed, tick);

            public long N { get; }

            public Pressed Pressed { get; }

            /// <summary>The latest that had come when it was sent.</summary>
            public long Tick { get; }

            public State? After { get; set; }
        }
    }
}
