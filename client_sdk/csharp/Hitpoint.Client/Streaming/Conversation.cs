using System;
using System.Linq;

namespace Hitpoint
{
    /// <summary>
    /// The stream's protocol, with no I/O: hello, welcome, ticks and replies, and what a lost socket does to them.
    /// </summary>
    internal sealed class Conversation
    {
        private const int TooLarge = 1009;
        private HitpointException? _lastWord;

        public Conversation(Hello options, Outbox outbox) => (Options, Outbox) = (options, outbox);

        public Hello Options { get; }

        public Outbox Outbox { get; }

        public Decoder Decoder { get; private set; } = new Decoder();

        /// <summary>The latest.</summary>
        public Welcome? Welcome { get; private set; }

        /// <summary>This socket has had its welcome.</summary>
        public bool IsReady { get; private set; }

        /// <summary>The last that came.</summary>
        public long Tick { get; private set; }

        /// <summary>
        /// It rises at a new epoch and at a lapse. The ticks of an earlier one can't be acknowledged.
        /// </summary>
        public int Generation { get; private set; }

        public byte[] Hello()
        {
            Options.Resume = Welcome is null ? null : new Resume(Welcome.Stream, Tick) { Seq = Outbox.LastAnswered };
            return Options.ToJson().ToUtf8();
        }

        /// <summary>
        /// Takes what the decoder gave. Gives a tick, if it is one or stands for those that were missed.
        /// </summary>
        public Tick? Receive(object? message)
        {
            _lastWord = null;
            switch (message)
            {
                case Tick tick:
                    if (tick.Message.Ack is { } acknowledged) Outbox.Answer(acknowledged, Array.Empty<Outcome>());
                    (Tick, tick.Generation) = (tick.Number, Generation);
                    return tick;
                case Welcome welcome:
                    return Welcomed(welcome);
                case ReplyMessage reply:
                    Outbox.Answer(reply.Seq, reply.Results);
                    return null;
                case ErrorMessage refusal:
                    var error = new HitpointException(refusal.Status, refusal.Code, refusal.Detail, refusal.Errors);
                    // Every batch has a seq, so an error with none says why the socket is about to close.
                    if (refusal.Seq is { } seq) Outbox.Refuse(seq, error);
                    else _lastWord = error;
                    return null;
                default:
                    return null;
            }
        }

        /// <summary>Gives the cause. Unless that is final, the conversation can go on over a new socket.</summary>
        public HitpointException LoseSocket(int? closeCode, string reason)
        {
            var (status, code) = closeCode switch
            {
                TooLarge => (413, "message_too_large"),
                4400 => (422, "invalid_input"),
                4401 => (401, "unauthorized"),
                4403 => (403, "forbidden"),
                4404 => (404, "level_not_found"),
                4409 => (409, "stream_replaced"),
                _ => (503, "connection_failed"),
            };
            var cause = _lastWord ?? new HitpointException(status, code, $"the stream's connection was lost: {reason}");
            (IsReady, _lastWord) = (false, null);
            Decoder.DropParts();
            if (closeCode == TooLarge || cause.Status == 413) Outbox.RefuseLargest(cause);
            return cause;
        }

        public void End(HitpointException cause)
        {
            IsReady = false;
            Outbox.FailUnanswered(Errors.OutcomeUnknown($"the stream ended before the reply came ({cause.Message})"));
            Outbox.FailUnsent(static _ => true, cause);
        }

        private Tick? Welcomed(Welcome welcome)
        {
            var before = Welcome;
            (Welcome, IsReady) = (welcome, true);
            if (welcome.Resumed) return null;
            Tick = welcome.Tick;
            if (before is null) return null;
            var gap = Hitpoint.Tick.Empty(welcome.Tick);
            gap.Message.Gone = Decoder.InView.ToArray();
            Decoder = new Decoder();
            Outbox.FailUnanswered(Errors.OutcomeUnknown("the stream couldn't be resumed"));
            if (welcome.Epoch != before.Epoch) Outbox.FailUnsent(static it => it.IsOfEpoch, Errors.StaleHandles());
            if (welcome.Epoch != before.Epoch || welcome.Lapsed) Generation++;
            (gap.Standing, gap.Lapsed, gap.Generation) = (OpenContacts.EntersOf(welcome), welcome.Lapsed, Generation);
            return gap;
        }
    }
}
