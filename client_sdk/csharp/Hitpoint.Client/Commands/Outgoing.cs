using System;

namespace Hitpoint
{
    /// <summary>One command as bytes, until it has been answered.</summary>
    internal sealed class Outgoing
    {
        private readonly byte[]? _json;
        private readonly PooledBuffer? _packed;

        public Outgoing(string op, ushort tag, ushort flags, PooledBuffer packed, Reply reply) =>
            (Op, Tag, Flags, _packed, Reply) = (op, tag, flags, packed, reply);

        private Outgoing(string op, byte[] json, Reply reply) =>
            (Op, Tag, _json, Reply) = (op, Hitpoint.Tag.Commands, json, reply);

        public string Op { get; }

        /// <summary>Of the section that carries it in a frame.</summary>
        public ushort Tag { get; }

        public ushort Flags { get; }

        public Reply Reply { get; }

        public bool IsJson => _json != null;

        public ReadOnlySpan<byte> Payload => _packed is null ? _json : _packed.Span;

        /// <summary>The next tick can acknowledge it instead, which costs the server far less.</summary>
        public bool NeedsNoReply => Op is "ack" || (Op is "move" or "move_many" or "input" && !Reply.IsAwaited);

        /// <summary>It goes by handles or tick numbers, which mean something else after a restart.</summary>
        public bool IsOfEpoch => Op is "ack" or "move_many";

        public static Outgoing OfJson(Json command, Reply reply) =>
            new Outgoing(command["op"].AsString(), command.ToUtf8(), reply);

        /// <summary>As JSON. A packed command has only its <c>op</c>.</summary>
        public Json Describe() => _json is null ? new Json { ["op"] = Op } : Json.Parse(_json);

        public void Release() => _packed?.Dispose();
    }
}
