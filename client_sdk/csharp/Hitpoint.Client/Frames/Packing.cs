using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Hitpoint
{
    /// <summary>Writes packed commands, and the batches that carry commands.</summary>
    internal static class Packing
    {
        /// <summary>
        /// No batch is larger than its commands by more than this for itself, and this for each of them.
        /// </summary>
        public const int BatchBytes = 80, CommandBytes = 24;
        private const long NextN = -1;
        private const int LongestName = 256;

        public static Outgoing Moves(
            Handles handles,
            ReadOnlySpan<double> positions,
            ReadOnlySpan<double> rotations,
            ReadOnlySpan<double> scales,
            int flags,
            int dimensions)
        {
            var rows = handles.Count;
            if (!positions.IsEmpty) flags |= Column("positions", positions, rows, dimensions, MovesFlags.Positions);
            var turns = dimensions == 2 ? 1 : 4;
            if (!rotations.IsEmpty) flags |= Column("rotations", rotations, rows, turns, MovesFlags.Rotations);
            if (!scales.IsEmpty) flags |= Column("scales", scales, rows, 1, MovesFlags.Scales);
            if (handles.AreColliders) flags |= MovesFlags.Colliders;
            var packed = new PooledBuffer();
            packed.Reserve(8 * (rows + positions.Length + rotations.Length + scales.Length));
            packed.Append(MemoryMarshal.AsBytes(handles.Values.Span));
            packed.Append(MemoryMarshal.AsBytes(positions));
            packed.Append(MemoryMarshal.AsBytes(rotations));
            packed.Append(MemoryMarshal.AsBytes(scales));
            return new Outgoing("move_many", Tag.Moves, (ushort)flags, packed, new Reply(ThrowRefusedRows));
        }

        public static Outgoing Rays(
            ReadOnlySpan<double> origins,
            ReadOnlySpan<double> directions,
            ReadOnlySpan<double> maxDistances,
            Filter? filter,
            int dimensions)
        {
            var rows = (origins.Length + dimensions - 1) / dimensions;
            Column("origins", origins, rows, dimensions);
            Column("directions", directions, rows, dimensions);
            var flags = maxDistances.Length == 1
                ? RaysFlags.OneDistance
                : Column("max_distances", maxDistances, rows, 1);
            var narrowed = (filter?.ToJson() ?? new Json()).ToUtf8();
            var packed = new PooledBuffer();
            _ = new RaysRecord(packed.Extend(RaysRecord.Size))
            {
                Count = (uint)rows,
                FilterLength = (uint)narrowed.Length,
            };
            packed.Append(MemoryMarshal.AsBytes(origins));
            packed.Append(MemoryMarshal.AsBytes(directions));
            packed.Append(MemoryMarshal.AsBytes(maxDistances));
            packed.Append(narrowed);
            var reply = new Reply<RayHits>(static it => it.Rays ?? throw new FormatException("it has no ray hits"));
            return new Outgoing("raycast_many", Tag.Rays, (ushort)flags, packed, reply);
        }

        /// <summary>
        /// Null for an input that only JSON carries, or that is in doubt: there, a refusal names the field.
        /// </summary>
        public static Outgoing? Input(string actor, in Pressed pressed, long? n, int dimensions)
        {
            var direction = pressed.Direction ?? default(Vec).In(dimensions);
            var isPlain = pressed.Data is null && pressed.ViewTick is null && IsName(actor)
                && IsName(pressed.Stance ?? " ");
            var isFinite = double.IsFinite(direction.X + direction.Y + direction.Z + (pressed.Yaw ?? 0));
            if (!isPlain || !isFinite || n < 0 || direction.Dimensions != dimensions) return null;
            var (packed, size) = (new PooledBuffer(), InputRecord.SizeIn(dimensions));
            packed.Reserve(size + 3 * (actor.Length + (pressed.Stance?.Length ?? 0)));
            packed.Extend(size);
            packed.Append(actor);
            _ = new InputRecord(packed.Span, dimensions)
            {
                N = n ?? NextN,
                Direction = direction,
                Yaw = pressed.Yaw ?? 0,
                ActorLength = (ushort)(packed.Length - size),
            };
            packed.Append(pressed.Stance ?? "");
            var keys = (pressed.Jump ? InputFlags.Jump : 0) | (pressed.Drop ? InputFlags.Drop : 0);
            var given = (pressed.Yaw is null ? 0 : InputFlags.Yaw)
                | (pressed.Direction is null ? 0 : InputFlags.Direction);
            return new Outgoing("input", Tag.Input, (ushort)(keys | given), packed, new Reply());
        }

        /// <summary>Says whether it is text, which it is unless a command is packed.</summary>
        public static bool WriteBatch(PooledBuffer to, long seq, bool reply, List<Outgoing> commands, int dimensions)
        {
            to.Length = 0;
            if (commands.TrueForAll(command => command.IsJson))
            {
                to.Append($"{{\"type\":\"batch\",\"seq\":{seq},{(reply ? "" : "\"reply\":false,")}\"commands\":");
                WriteJsonRun(to, commands, 0);
                to.Append("}");
                return true;
            }
            _ = new HeaderRecord(to.Extend(HeaderRecord.Size))
            {
                Magic = Layout.Magic,
                Version = Layout.Version,
                Kind = FrameKind.Batch,
                Dimensions = (byte)dimensions,
                Flags = reply ? (byte)0 : BatchFlags.NoReply,
                Number = seq,
            };
            for (var index = 0; index < commands.Count;)
            {
                var (first, start) = (commands[index], to.Length);
                to.Extend(SectionRecord.Size);
                if (first.IsJson) index = WriteJsonRun(to, commands, index);
                else to.Append(commands[index++].Payload);
                var length = to.Length - start - SectionRecord.Size;
                _ = new SectionRecord(to.Span.Slice(start))
                {
                    Tag = first.Tag,
                    Flags = first.Flags,
                    Length = (uint)length,
                };
                to.Extend(Bytes.Padded(length) - length);
            }
            return false;
        }

        /// <summary>
        /// Writes a JSON array of the commands from there up to the next packed one, and gives its index.
        /// </summary>
        public static int WriteJsonRun(PooledBuffer to, List<Outgoing> commands, int first)
        {
            var index = first;
            to.Append("[");
            for (; index < commands.Count && commands[index].IsJson; index++)
            {
                if (index > first) to.Append(",");
                to.Append(commands[index].Payload);
            }
            to.Append("]");
            return index;
        }

        private static bool IsName(string? text) =>
            text is { Length: > 0 and <= LongestName } && !text.Any(char.IsSurrogate);

        private static int Column(string name, ReadOnlySpan<double> values, int rows, int width, int flag = 0) =>
            values.Length == rows * width
                ? flag
                : throw Errors.InvalidInput(name, $"give {rows * width} numbers: {width} for each of {rows} rows");

        private static void ThrowRefusedRows(Outcome outcome)
        {
            if (outcome.Json.Find("refused") is null) return;
            var result = MovesResult.FromJson(outcome.Json);
            if (result.Refused.Count > 0) throw new MovesRefusedException(result, result.Refused[0]);
        }
    }
}
