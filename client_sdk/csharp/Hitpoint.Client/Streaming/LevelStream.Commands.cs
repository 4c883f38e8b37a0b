using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Hitpoint
{
    // The commands that only a stream has, and the way out for all of them.
    public sealed partial class LevelStream
    {
        // A program that never polls mustn't fill its memory with failures.
        private const int MostFailures = 1000;
        private readonly Queue<Outgoing> _failed = new Queue<Outgoing>();
        private bool _isSendDue;

        private protected override double? DrawnTick
        {
            get
            {
                if (Welcome.MaxMessages is null) return null;
                lock (_gate) return Math.Max(_interpolation?.Playhead ?? Tick, 0);
            }
        }

        /// <summary>
        /// Runs one tick of a manual clock. The result is its number, and the tick comes as any other does.
        /// </summary>
        public Reply<long> Step() =>
            Add(new StepCommand().ToJson(), new Reply<long>(static it => StepResult.FromJson(it.Json).Tick));

        /// <inheritdoc/>
        public override Reply Input(string actor, Pressed pressed, long? n = null) =>
            Packing.Input(actor, pressed, n, Dimensions) is { } packed ? Add(packed) : base.Input(actor, pressed, n);

        /// <summary>Replaces the watch. With neither list, it is everything.</summary>
        public Reply Watch(IEnumerable<string>? actors = null, GroupList? groups = null)
        {
            var watch = new Watch { Actors = actors?.ToArray(), Groups = groups };
            var command = new WatchCommand { Actors = watch.Actors, Groups = watch.Groups };
            // It is kept for the hello of a stream that can't be resumed.
            return Add(command.ToJson(), new Reply(_ => _conversation.Options.Watch = watch));
        }

        /// <summary>
        /// For tools that draw a level: the colliders that have come, gone or moved since it last asked.
        /// </summary>
        public Reply<SurveyResult> Survey() =>
            Add(new SurveyCommand().ToJson(), new Reply<SurveyResult>(static it => SurveyResult.FromJson(it.Json)));

        /// <summary>
        /// What <see cref="MoveMany"/> takes: the handles of these actors, or of each one's collider of that name.
        /// </summary>
        public Reply<Handles> Resolve(IEnumerable<string> actors, string? collider = null) => Add(
            new ResolveCommand(actors.ToArray()) { Collider = collider }.ToJson(),
            new Reply<Handles>(
                it => new Handles(ResolveResult.FromJson(it.Json).Handles.ToArray(), Epoch, collider != null)));

        /// <summary>
        /// A row for each handle, each of which succeeds or fails alone. The spans are flat, as in
        /// <c>x0, y0, x1, y1</c>, and are copied before this returns. Corrections come in the next tick.
        /// </summary>
        /// <param name="rotations">For each handle, an angle in 2D and four numbers in 3D.</param>
        /// <param name="relative">The positions are steps from where each is.</param>
        public Reply MoveMany(
            Handles handles,
            ReadOnlySpan<double> positions = default,
            ReadOnlySpan<double> rotations = default,
            ReadOnlySpan<double> scales = default,
            bool relative = false,
            bool teleport = false)
        {
            var flags = (relative ? MovesFlags.Relative : 0) | (teleport ? MovesFlags.Teleport : 0);
            var packed = Packing.Moves(handles, positions, rotations, scales, flags, Dimensions);
            lock (_gate)
            {
                if (handles.Epoch == Epoch) Enqueue(packed);
                else Refuse(packed, Errors.StaleHandles());
            }
            return packed.Reply;
        }

        /// <summary>The nearest hit of each ray. The spans are flat, and are copied before this returns.</summary>
        public Reply<RayHits> RaycastMany(
            ReadOnlySpan<double> origins,
            ReadOnlySpan<double> directions,
            double maxDistance = double.PositiveInfinity,
            Filter? filter = null) => RaycastMany(origins, directions, stackalloc[] { maxDistance }, filter);

        /// <summary>The same, with a distance for each ray.</summary>
        public Reply<RayHits> RaycastMany(
            ReadOnlySpan<double> origins,
            ReadOnlySpan<double> directions,
            ReadOnlySpan<double> maxDistances,
            Filter? filter = null) =>
            (Reply<RayHits>)Add(Packing.Rays(origins, directions, maxDistances, filter, Dimensions));

        private protected override void Enqueue(Outgoing outgoing)
        {
            outgoing.Reply.OnWait = _send;
            lock (_gate)
            {
                if (_link.Ended is { } cause) Refuse(outgoing, cause);
                else _conversation.Outbox.Add(outgoing);
                // The reader that would send it is waiting for a tick, which may be waiting for this command.
                if (_wake is null || _isSendDue) return;
                _isSendDue = true;
            }
            ThreadPool.QueueUserWorkItem(static stream => stream.SendForReader(), this, preferLocal: false);
        }

        private Reply Add(Outgoing packed)
        {
            Enqueue(packed);
            return packed.Reply;
        }

        private void SendForReader()
        {
            lock (_gate) _isSendDue = false;
            Send();
        }

        /// <summary>It isn't thrown: a game loop can't know that its level has just gone.</summary>
        private void Refuse(Outgoing outgoing, HitpointException cause)
        {
            outgoing.Reply.Fail(cause);
            outgoing.Release();
            NoteFailure(outgoing);
        }

        private void NoteFailure(Outgoing command)
        {
            // The next ack covers one that is lost, and the next state says what came of such an input.
            var isLost = command.Reply.Error!.Code is "outcome_unknown" or "stream_closed";
            if (command.Op == "ack" || (command.Op == "input" && isLost) || command.Reply.IsAwaited) return;
            if (_failed.Count == MostFailures) _failed.Dequeue();
            _failed.Enqueue(command);
            WakeReader();
        }

        /// <summary>Those that nobody has come to wait for.</summary>
        private Outgoing[] TakeFailures()
        {
            lock (_gate)
            {
                if (_failed.Count == 0) return Array.Empty<Outgoing>();
                var unheard = _failed.Where(it => !it.Reply.IsAwaited).ToArray();
                _failed.Clear();
                return unheard;
            }
        }

        private void LogFailure(Outgoing command) =>
            _log($"a {command.Op} command failed with {command.Reply.Error!.Code}: {command.Reply.Error.Message}");
    }
}
