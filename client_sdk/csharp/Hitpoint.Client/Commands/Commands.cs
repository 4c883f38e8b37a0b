using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>
    /// Each method adds a command to the next batch. They apply in order, and each succeeds or fails alone.
    /// </summary>
    public abstract class Commands
    {
        private protected Commands()
        {
        }

        /// <summary>The tick that a player is drawing.</summary>
        private protected virtual double? DrawnTick => null;

        /// <param name="keep">The actor outlives the stream or subscription that spawns it.</param>
        public Reply Spawn(Actor actor, bool keep = false) => Add(new SpawnCommand(actor) { Keep = IfSet(keep) });

        /// <summary>The result is a correction, if the server changed the move.</summary>
        /// <param name="teleport">No sweep, no blocking, no speed limit and no blending.</param>
        /// <param name="drop">Passes down through the one-way colliders that the actor stands on.</param>
        /// <param name="by">A step from where it is, in place of <paramref name="position"/>.</param>
        /// <param name="collider">Moves that collider within its actor instead: the vector is about its offset.</param>
        public Reply<Correction?> Move(
            string actor,
            Vec? position = null,
            Rotation? rotation = null,
            double? scale = null,
            Vec? by = null,
            string? collider = null,
            bool teleport = false,
            bool drop = false)
        {
            var move = new MoveCommand(actor)
            {
                Position = position,
                Rotation = rotation,
                Scale = scale,
                By = by,
                Collider = collider,
                Teleport = IfSet(teleport),
                Drop = IfSet(drop),
            };
            return Add(move.ToJson(), new Reply<Correction?>(
                static it => it.Json.Find("correction") is { } told ? Correction.FromJson(told) : null));
        }

        /// <summary>For an actor that has a controller.</summary>
        /// <param name="n">It has to rise. Unless given, the server numbers the input.</param>
        public virtual Reply Input(string actor, Pressed pressed, long? n = null) => Add(new InputCommand(actor)
        {
            N = n,
            Direction = pressed.Direction,
            Yaw = pressed.Yaw,
            Jump = IfSet(pressed.Jump),
            Drop = IfSet(pressed.Drop),
            Stance = pressed.Stance,
            Data = pressed.Data,
            ViewTick = pressed.ViewTick ?? (pressed.Data is { IsNull: false } ? DrawnTick : null),
        });

        /// <summary>Adds to the actor's velocity.</summary>
        public Reply Impulse(string actor, Vec velocity) => Add(new ImpulseCommand(actor, velocity));

        public Reply Update(string actor, ActorPatch changes) => Add(new UpdateCommand(actor, changes));

        public Reply UpdateCollider(string actor, string collider, ColliderPatch changes) =>
            Add(new UpdateCommand(actor, changes) { Collider = collider });

        /// <summary>Changes some tiles, or some of a heightfield's heights. It changes all of them or none.</summary>
        public Reply SetCells(string actor, params (long Column, long Row, double Value)[] cells) =>
            SetCells(actor, cells, null);

        /// <summary>The same, with the name of the collider if the actor has several such.</summary>
        public Reply SetCells(
            string actor, IEnumerable<(long Column, long Row, double Value)> cells, string? collider = null) =>
            Add(new SetCellsCommand(actor, cells.ToArray()) { Collider = collider });

        public Reply Despawn(string actor) => Add(new DespawnCommand(actor));

        /// <summary>Passes data, such as "I fire", to the backends in the next tick.</summary>
        /// <param name="viewTick">The tick that the player was drawing. Its stream adds that, unless given.</param>
        public Reply Signal(string actor, Json? data = null, double? viewTick = null) =>
            Add(new SignalCommand(actor) { Data = data, ViewTick = viewTick ?? DrawnTick });

        /// <summary>Passes data to those subjects, or to all players, in the messages of their next tick.</summary>
        public Reply SendMessage(Json data, IEnumerable<string>? to = null) =>
            Add(new SendCommand { Data = data, To = to?.ToArray() });

        /// <summary>It sees every command before it.</summary>
        public Reply<QueryResult> Query(Query query) => Add(
            new QueryCommand(Bounded(query)).ToJson(),
            new Reply<QueryResult>(static it => QueryResult.FromJson(it.Json)));

        /// <summary>JSON has no infinity, and a distance that is left out has no bound.</summary>
        internal static Query Bounded(Query query)
        {
            var reach = (query as Raycast)?.MaxDistance ?? (query as Nearest)?.MaxDistance;
            if (reach != double.PositiveInfinity) return query;
            return Hitpoint.Query.FromJson(Fields.Rest(query.ToJson(), "max_distance"));
        }

        /// <summary>The command is written out here, so its caller is free to change what it was made from.</summary>
        private protected abstract void Enqueue(Outgoing outgoing);

        private protected Reply Add(Command command) => Add(command.ToJson(), new Reply());

        private protected TReply Add<TReply>(Json command, TReply reply) where TReply : Reply
        {
            Enqueue(Outgoing.OfJson(command, reply));
            return reply;
        }

        private static bool? IfSet(bool flag) => flag ? true : (bool?)null;
    }
}
