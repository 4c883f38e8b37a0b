using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Hitpoint
{
    /// <summary>A batch's results.</summary>
    internal sealed class ReplyMessage
    {
        public ReplyMessage(long seq, Outcome[] results) => (Seq, Results) = (seq, results);

        public long Seq { get; }

        public Outcome[] Results { get; }
    }

    /// <summary>
    /// From the wire to whole messages. It lasts as long as the server's stream does, across sockets.
    /// </summary>
    internal sealed class Decoder
    {
        private readonly Table<Side> _labels = new Table<Side>();
        private readonly Table<string> _names = new Table<string>();
        // The handle of each actor that has had a pose and isn't gone. A JSON stream has 0 for each.
        private readonly Dictionary<string, long> _inView = new Dictionary<string, long>();
        private Parts _parts = new Parts();

        public IReadOnlyCollection<string> InView => _inView.Keys;

        /// <summary>The socket is lost. A message that was only half there comes again whole.</summary>
        public void DropParts() => _parts = new Parts();

        /// <summary>Gives a welcome, a tick, a reply or an error, or null while more parts are to come.</summary>
        public object? ReadText(ReadOnlySpan<byte> text)
        {
            var json = Json.Parse(text);
            var type = json["type"].AsString();
            if (type == "error") return ErrorMessage.FromJson(json);
            if (type == "reply")
            {
                return new ReplyMessage(
                    json["seq"].AsInt64(), json["results"].Items.Select(it => new Outcome(it)).ToArray());
            }
            if (type is not ("welcome" or "tick")) return null;
            _parts.Join(json);
            if (json.Find("more")?.AsBoolean() == true) return null;
            var whole = _parts.Fields;
            DropParts();
            if (type == "welcome") return Welcome.FromJson(whole);
            var message = TickMessage.FromJson(whole);
            UpdateView(message.Gone, message.Poses.Select(pose => (pose.Actor, 0L)));
            return new Tick(message);
        }

        /// <inheritdoc cref="ReadText"/>
        public object? ReadFrame(Span<byte> bytes)
        {
            var frame = new Frame(bytes);
            var (number, dimensions) = (frame.Header.Number, frame.Header.Dimensions);
            if (frame.Header.Kind is not (FrameKind.Tick or FrameKind.Reply)) return null;
            ApplyTables(frame);
            while (frame.MoveNext()) ReadSection(frame, dimensions);
            if (frame.Header.Kind == FrameKind.Tick && (frame.Header.Flags & TickFlags.More) != 0) return null;
            var parts = _parts;
            DropParts();
            object message = frame.Header.Kind == FrameKind.Tick
                ? TickOf(parts, number, dimensions)
                : ReplyOf(parts, number, dimensions);
            _labels.Tidy();
            _names.Tidy();
            return message;
        }

        private static long KeyOf(string digits) => long.Parse(digits, CultureInfo.InvariantCulture);

        private static State ReadState(Span<byte> payload, int dimensions)
        {
            var start = payload.Length - StateRecord.SizeIn(dimensions);
            var names = Json.Parse(payload.Slice(0, start));
            var record = new StateRecord(payload.Slice(start), dimensions);
            return new State
            {
                Actor = names[0].AsString(),
                Stance = names[1].IsNull ? null : names[1].AsString(),
                Ground = names.Items.Count > 2 ? GroundOf(names, record.Normal) : null,
                N = record.N,
                Position = record.Position,
                Rotation = record.Rotation,
                Scale = record.Scale,
                Velocity = record.Velocity,
                Momentum = record.Momentum,
                CoyoteTicks = record.CoyoteTicks,
                Jumping = (record.Flags & StateFlags.Jumping) != 0,
                Teleported = (record.Flags & StateFlags.Teleported) != 0,
                Queued = record.Queued,
            };
        }

        private static Ground GroundOf(Json names, Vec normal)
        {
            // A fifth item has the fields that say which part.
            var ground = names.Items.Count > 4 ? names[4] : new Json();
            (ground["actor"], ground["collider"], ground["normal"]) = (names[2], names[3], normal.ToJson());
            return Ground.FromJson(ground);
        }

        /// <summary>A label may be forgotten and told again in one frame, so the forgetting comes first.</summary>
        private void ApplyTables(Frame frame)
        {
            for (var each = frame; each.MoveNext();)
            {
                if (each.Tag != Tag.Forget) continue;
                for (var at = 0; at < each.Records(8).Length; at += 8)
                {
                    _labels.Forget(Bytes.Read<long>(each.Payload, at));
                }
            }
            while (frame.MoveNext())
            {
                if (frame.Tag is not (Tag.Labels or Tag.Names)) continue;
                foreach (var (key, entry) in Json.Parse(frame.Payload).Fields)
                {
                    if (frame.Tag == Tag.Labels) _labels.Learn(KeyOf(key), Side.FromJson(entry));
                    else _parts.Named.Add((entry.AsString(), KeyOf(key)));
                }
            }
        }

        private void ReadSection(Frame frame, int dimensions)
        {
            switch (frame.Tag)
            {
                case Tag.Fields:
                    _parts.Join(Json.Parse(frame.Payload));
                    break;
                case Tag.Events:
                    _parts.Events.Append(frame.Records(EventRecord.SizeIn(dimensions)));
                    break;
                case Tag.Poses:
                    _parts.Poses.Append(frame.Records(PoseRecord.SizeIn(dimensions)));
                    break;
                case Tag.Details:
                    _parts.Details.Append(frame.Payload);
                    break;
                case Tag.State:
                    _parts.States.Add(ReadState(frame.Payload, dimensions));
                    break;
                case Tag.Ack:
                    _parts.Fields["ack"] = Bytes.Read<long>(frame.Payload, 0);
                    break;
                case Tag.RayHits:
                    _parts.RayHits.Enqueue(frame.Records(RayHitRecord.SizeIn(dimensions)).ToArray());
                    break;
                case Tag.RayParts:
                    _parts.RayParts.Enqueue(frame.Records(PartRecord.Size).ToArray());
                    break;
            }
        }

        private Tick TickOf(Parts parts, long number, int dimensions)
        {
            (parts.Fields["tick"], parts.Fields["events"]) = (number, Json.Array());
            var message = TickMessage.FromJson(parts.Fields);
            message.States = parts.States;
            UpdateView(message.Gone, parts.Named);
            foreach (var (actor, handle) in parts.Named) _names.Learn(handle, actor);
            return new Tick(
                message,
                new PackedEvents(parts.Events, dimensions, _labels.Entries),
                new PackedPoses(parts.Poses, dimensions, _names.Entries, DetailsOf(parts, dimensions)));
        }

        private Dictionary<string, Pose>? DetailsOf(Parts parts, int dimensions)
        {
            using var records = parts.Details;
            var publics = parts.Fields.Find("publics")?.Items ?? Array.Empty<Json>();
            if (records.Length == 0 && publics.Count == 0) return null;
            var details = new Dictionary<string, Pose>();
            for (var rest = records.Span; !rest.IsEmpty;)
            {
                var record = new DetailsRecord(rest);
                var (isControlled, length) = ((record.Flags & DetailsFlags.Controlled) != 0, (int)record.StanceLength);
                var stanceAt = DetailsRecord.Size + (isControlled ? 8 * dimensions : 0);
                details[Table<string>.Look(_names.Entries, record.Actor)] = new Pose
                {
                    Velocity = isControlled ? Bytes.ReadVec(rest, DetailsRecord.Size, dimensions) : (Vec?)null,
                    Stance = length > 0 ? Encoding.UTF8.GetString(rest.Slice(stanceAt, length)) : null,
                    Teleported = (record.Flags & DetailsFlags.Teleported) != 0 ? true : (bool?)null,
                    CaughtUp = (record.Flags & DetailsFlags.CaughtUp) != 0 ? true : (bool?)null,
                };
                rest = rest.Slice(stanceAt + Bytes.Padded(length));
            }
            foreach (var told in publics)
            {
                var pose = details.GetValueOrDefault(told["actor"].AsString());
                pose.Public = told["public"];
                details[told["actor"].AsString()] = pose;
            }
            return details;
        }

        private ReplyMessage ReplyOf(Parts parts, long seq, int dimensions)
        {
            RayHits? HitsOf(Json result) => result.Find("rays") is null
                ? null
                : new RayHits(RaysResult.FromJson(result), parts.RayHits.Dequeue(), dimensions, _labels.Entries)
                {
                    Parts = result.Find("parts") is null ? null : parts.RayParts.Dequeue(),
                };
            return new ReplyMessage(
                seq, parts.Fields["results"].Items.Select(it => new Outcome(it, HitsOf(it))).ToArray());
        }

        private void UpdateView(IEnumerable<string> gone, IEnumerable<(string, long)> named)
        {
            foreach (var actor in gone) Unname(actor);
            foreach (var (actor, handle) in named)
            {
                Unname(actor);
                _inView[actor] = handle;
            }
        }

        private void Unname(string actor)
        {
            if (_inView.Remove(actor, out var handle) && handle != 0) _names.Forget(handle);
        }

        /// <summary>What has come so far of one message.</summary>
        private sealed class Parts
        {
            public Json Fields { get; } = new Json();

            public PooledBuffer Events { get; } = new PooledBuffer();

            public PooledBuffer Poses { get; } = new PooledBuffer();

            public PooledBuffer Details { get; } = new PooledBuffer();

            public List<State> States { get; } = new List<State>();

            public List<(string, long)> Named { get; } = new List<(string, long)>();

            public Queue<byte[]> RayHits { get; } = new Queue<byte[]>();

            public Queue<byte[]> RayParts { get; } = new Queue<byte[]>();

            public void Join(Json part)
            {
                foreach (var (name, value) in part.Fields)
                {
                    var isList = Fields[name].Kind == JsonKind.Array;
                    Fields[name] = isList ? Json.Array(Fields[name].Items.Concat(value.Items)) : value;
                }
            }
        }
    }
}
