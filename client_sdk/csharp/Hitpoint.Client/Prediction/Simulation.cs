using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint.Prediction
{
    /// <summary>
    /// One actor's controller and the colliders around it, in native memory. It does no I/O and has no clock.
    /// </summary>
    internal sealed unsafe class Simulation : IDisposable
    {
        private const int LeastCapacity = 64;

        private readonly int _dimensions;
        private readonly Block _root = new Block(sizeof(Native.Prediction));
        private readonly Tables _tables = new Tables();
        private readonly Dictionary<long, Blocker> _byRow = new Dictionary<long, Blocker>();
        private readonly Dictionary<long, Blocker> _byItem = new Dictionary<long, Blocker>();
        private readonly Dictionary<(string, string), Blocker> _byName = new Dictionary<(string, string), Blocker>();
        private readonly List<Blocker> _moving = new List<Blocker>();
        private readonly Stack<int> _unused = new Stack<int>();
        private Block? _controller, _blockers, _bounds, _movingIndexes, _pieces;
        private string?[] _stances = { null };
        private int _count, _capacity;

        public Simulation(int dimensions) => _dimensions = dimensions;

        /// <summary>Those of one actor are together.</summary>
        public IReadOnlyList<Blocker> Moving => _moving;

        /// <summary>It is null until the controller has come.</summary>
        public double? TickSeconds => _controller is null ? (double?)null : Controller->TickSeconds;

        private Native.Prediction* Root => (Native.Prediction*)_root.Address;

        private Native.Controller* Controller => (Native.Controller*)_controller!.Address;

        public bool HasStance(string? stance) => Array.IndexOf(_stances, stance) >= 0;

        public Blocker? Find(string actor, string collider) => _byName.GetValueOrDefault((actor, collider));

        public void Apply(SceneryUpdate update, long tick)
        {
            foreach (var row in update.First ? _byRow.Keys.ToArray() : Array.Empty<long>()) Remove(row);
            if (update.First) _tables.DropUnused();
            if (update.Controller != null) SetController(update.Controller, update.Stances ?? Array.Empty<string>());
            foreach (var part in update.Tables) _tables.Add(part);
            foreach (var row in update.Removed) Remove(row);
            foreach (var collider in update.Colliders) Add(collider, tick);
            foreach (var move in update.Moved) Move(move, tick);
            if (!update.More) _tables.DropUnused();
        }

        /// <summary>The server has told all that moved in this tick.</summary>
        public void Observe(long tick)
        {
            for (var place = _moving.Count - 1; place >= 0; place--)
            {
                var blocker = _moving[place];
                if (blocker.Observe(tick)) continue;
                _moving.RemoveAt(place);
                Pose(blocker, tick);
                Place(blocker.Index);
            }
        }

        /// <summary>Puts the moving blockers where they will be at that tick.</summary>
        public void PoseAt(long tick)
        {
            foreach (var blocker in _moving) Pose(blocker, tick);
        }

        public void SetState(State state)
        {
            var under = state.Ground is { } ground ? Find(ground.Actor, ground.Collider) : null;
            var item = under != null ? At(under.Index)->Piece.Item : state.Ground is null ? -1 : 0;
            var rotation = state.Rotation.IsQuaternion ? state.Rotation : Prediction.Place.NoTurn;
            Root->State = new Native.State
            {
                Pose = new Native.Pose { Position = state.Position, Rotation = rotation, Scale = state.Scale },
                Angle = state.Rotation.Angle,
                Velocity = state.Velocity,
                Momentum = state.Momentum,
                Ground = new Native.Ground { Item = item, Normal = state.Ground?.Normal ?? default },
                Stance = StanceNumber(state.Stance),
                CoyoteTicks = state.CoyoteTicks,
                Jumping = state.Jumping,
            };
        }

        /// <summary>Runs one input on the state that is there, as in that tick.</summary>
        public State Run(string actor, in Pressed pressed, long n, long tick)
        {
            Root->Pressed = new Native.Input
            {
                Direction = Unsigned(pressed.Direction ?? default),
                Yaw = Unsigned(pressed.Yaw ?? 0),
                Turns = pressed.Yaw != null,
                Stance = StanceNumber(pressed.Stance),
                Jump = pressed.Jump,
                Drop = pressed.Drop,
            };
            PoseAt(tick);
            for (var place = 0; place < _moving.Count; place++)
            {
                ((int*)Root->Moving.Address)[place] = _moving[place].Index;
            }
            Root->Moving.Length = _moving.Count;
            Native.Predict(Root);
            return ReadState(actor, n);
        }

        public void Dispose()
        {
            foreach (var block in new[] { _root, _controller, _blockers, _bounds, _movingIndexes, _pieces })
            {
                block?.Dispose();
            }
            _tables.Dispose();
        }

        /// <summary>The server takes the sign off a zero.</summary>
        private static double Unsigned(double number) => number == 0 ? 0 : number;

        private static Vec Unsigned(Vec it) => new Vec(Unsigned(it.X), Unsigned(it.Y), Unsigned(it.Z));

        /// <summary>Replaces a block with a longer one that starts the same, and gives its address.</summary>
        private static long Resize(ref Block? block, int size)
        {
            using var old = block;
            block = new Block(size);
            old?.Span.Slice(0, Math.Min(size, old.Span.Length)).CopyTo(block.Span);
            return block.Address;
        }

        private int StanceNumber(string? stance) => Math.Max(Array.IndexOf(_stances, stance), 0);

        private Native.Blocker* At(int index) => (Native.Blocker*)Root->Blockers.Address + index;

        private State ReadState(string actor, long n)
        {
            var state = &Root->State;
            var under = _byItem.GetValueOrDefault(state->Ground.Item);
            var normal = Unsigned(state->Ground.Normal.In(3)).In(_dimensions);
            return new State
            {
                Actor = actor,
                N = n,
                Position = state->Pose.Position.In(_dimensions),
                Rotation = _dimensions == 2 ? (Rotation)state->Angle : state->Pose.Rotation,
                Scale = state->Pose.Scale,
                Velocity = state->Velocity.In(_dimensions),
                Momentum = state->Momentum.In(_dimensions),
                Ground = under is null
                    ? null
                    : new Ground { Actor = under.Actor, Collider = under.Collider, Normal = normal },
                Stance = _stances[state->Stance],
                CoyoteTicks = state->CoyoteTicks,
                Jumping = state->Jumping,
            };
        }

        private void SetController(string base64, IEnumerable<string> stances)
        {
            var image = Convert.FromBase64String(base64);
            _controller?.Dispose();
            _controller = new Block(image.Length);
            image.CopyTo(_controller.Span);
            _controller.Relocate();
            Root->Controller = _controller.Address;
            _stances = stances.Prepend(null).ToArray();
            // The state that is there may name a stance that is gone.
            if (Root->State.Stance >= _stances.Length) Root->State.Stance = 0;
            Reserve(Math.Max(_capacity, LeastCapacity));
        }

        private void Add(SceneryCollider told, long tick)
        {
            Remove(told.Row);
            var index = _unused.Count > 0 ? _unused.Pop() : _count++;
            if (_count > _capacity) Reserve(2 * _capacity);
            var native = At(index);
            Convert.FromBase64String(told.Blocker).CopyTo(new Span<byte>(native, sizeof(Native.Blocker)));
            if (told.Table != null) native->Piece.Shape.Address = _tables.Use(told.Table);
            var place = new Place(native->Piece.Pose.Position.In(3), native->Piece.Pose.Rotation);
            var blocker = new Blocker(index, told, place, tick);
            _byRow[told.Row] = _byItem[native->Piece.Item] = _byName[(told.Actor, told.Collider)] = blocker;
            Place(index);
        }

        private void Remove(long row)
        {
            if (!_byRow.Remove(row, out var blocker)) return;
            var native = At(blocker.Index);
            if (blocker.Table != null) _tables.Leave(blocker.Table);
            if (Find(blocker.Actor, blocker.Collider) == blocker) _byName.Remove((blocker.Actor, blocker.Collider));
            if (_byItem.GetValueOrDefault(native->Piece.Item) == blocker) _byItem.Remove(native->Piece.Item);
            _moving.Remove(blocker);
            _unused.Push(blocker.Index);
            new Span<byte>(native, sizeof(Native.Blocker)).Clear();
            Place(blocker.Index);
        }

        private void Move(IReadOnlyList<double> move, long tick)
        {
            if (!_byRow.TryGetValue((long)move[0], out var blocker)) return;
            var native = At(blocker.Index);
            (native->Pushes, native->Carries) = (move[1] != 0, move[2] != 0);
            native->Piece.Pose.Scale = native->Before.Scale = move[10];
            native->Piece.OneWay = move.Count > 11 ? new Vec(move[11], move[12], move[13]) : default;
            blocker.Move(
                new Place((move[3], move[4], move[5]), new Rotation(move[6], move[7], move[8], move[9])), tick);
            if (_moving.Contains(blocker)) return;
            _moving.Insert(
                _moving.FindLastIndex(it => string.CompareOrdinal(it.Actor, blocker.Actor) <= 0) + 1, blocker);
        }

        private void Pose(Blocker blocker, long tick)
        {
            var native = At(blocker.Index);
            (blocker.Before, blocker.Now) = (blocker.At(tick - 1), blocker.At(tick));
            (native->Before.Position, native->Before.Rotation) = (blocker.Before.Position, blocker.Before.Rotation);
            (native->Piece.Pose.Position, native->Piece.Pose.Rotation) = (blocker.Now.Position, blocker.Now.Rotation);
        }

        private void Place(int index)
        {
            Root->Blockers.Length = Root->Bounds.Length = _count;
            Root->Placed = index;
            Native.Place(Root);
        }

        private void Reserve(int capacity)
        {
            var pieces = 2 * (capacity + (int)Controller->MostColliders);
            Root->Blockers.Address = Resize(ref _blockers, checked(capacity * sizeof(Native.Blocker)));
            Root->Bounds.Address = Resize(ref _bounds, capacity * sizeof(Native.Bounds));
            Root->Moving.Address = Resize(ref _movingIndexes, capacity * sizeof(int));
            Root->Pieces.Address = Resize(ref _pieces, checked(pieces * sizeof(Native.Piece)));
            (Root->Pieces.Length, _capacity) = (pieces, capacity);
        }
    }
}
