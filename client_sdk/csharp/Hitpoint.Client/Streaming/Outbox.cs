using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>A batch that has been given its number.</summary>
    internal sealed class NumberedBatch
    {
        public NumberedBatch(long seq, List<Outgoing> commands) =>
            (Seq, Commands, WantsReply) =
                (seq, commands, commands.Count == 0 || commands.Exists(it => !it.NeedsNoReply));

        public long Seq { get; }

        public List<Outgoing> Commands { get; }

        public bool WantsReply { get; }
    }

    /// <summary>Commands, from when they are made until their batch is answered.</summary>
    internal sealed class Outbox
    {
        private readonly Action<Outgoing> _onFailure;
        private readonly List<Outgoing> _made = new List<Outgoing>(), _released = new List<Outgoing>();
        private readonly List<NumberedBatch> _unanswered = new List<NumberedBatch>();
        private long _lastSeq;

        public Outbox(Action<Outgoing> onFailure) => _onFailure = onFailure;

        public long LastAnswered { get; private set; }

        public bool HasReleased => _released.Count > 0;

        /// <summary>All that have no answer yet.</summary>
        public IEnumerable<Outgoing> Waiting =>
            _unanswered.SelectMany(it => it.Commands).Concat(_released).Concat(_made);

        public void Add(Outgoing command) => _made.Add(command);

        /// <summary>
        /// The commands made so far may leave. Later ones stay, so that no batch ends in the middle of a frame.
        /// </summary>
        public void Release()
        {
            _released.AddRange(_made);
            _made.Clear();
        }

        /// <summary>Numbers one batch of the released commands, as many as fit, even if there are none.</summary>
        public NumberedBatch NextBatch(long mostBytes)
        {
            var (count, sections, size) = (0, 0, (long)Packing.BatchBytes);
            for (; count < _released.Count; count++)
            {
                var command = _released[count];
                size += command.Payload.Length + Packing.CommandBytes;
                sections += command.IsJson && count > 0 && _released[count - 1].IsJson ? 0 : 1;
                if (count > 0 && (size > mostBytes || sections > Layout.MostSections)) break;
            }
            var batch = new NumberedBatch(++_lastSeq, _released.GetRange(0, count));
            _unanswered.Add(batch);
            _released.RemoveRange(0, count);
            return batch;
        }

        /// <summary>The first batch after that one that has no answer.</summary>
        public NumberedBatch? UnansweredAfter(long seq) =>
            seq >= _lastSeq ? null : _unanswered.Find(it => it.Seq > seq);

        /// <summary>A tick's <c>ack</c> is an answer with no results: each was empty.</summary>
        public void Answer(long seq, Outcome[] results) => Settle(Answered(seq), results);

        public void Refuse(long seq, HitpointException error) => Fail(Answered(seq), error);

        /// <summary>
        /// The server closed the socket on a message too large to read. Sent again, it would do so for ever.
        /// </summary>
        public void RefuseLargest(HitpointException error)
        {
            var largest =
                _unanswered.OrderBy(batch => batch.Commands.Sum(it => (long)it.Payload.Length)).LastOrDefault();
            if (largest != null && _unanswered.Remove(largest)) Fail(largest.Commands, error);
        }

        public void FailUnanswered(HitpointException error)
        {
            LastAnswered = 0;
            foreach (var batch in _unanswered) Fail(batch.Commands, error);
            _unanswered.Clear();
        }

        public void FailUnsent(Predicate<Outgoing> which, HitpointException error)
        {
            foreach (var commands in new[] { _released, _made })
            {
                Fail(commands.FindAll(which), error);
                commands.RemoveAll(which);
            }
        }

        /// <summary>Batches are answered in order. So any before this one that had no reply succeeded.</summary>
        private List<Outgoing> Answered(long seq)
        {
            LastAnswered = Math.Max(seq, LastAnswered);
            while (_unanswered.Count > 0 && _unanswered[0].Seq <= seq)
            {
                var batch = _unanswered[0];
                _unanswered.RemoveAt(0);
                if (batch.Seq == seq) return batch.Commands;
                Settle(batch.Commands, Array.Empty<Outcome>());
            }
            return new List<Outgoing>();
        }

        private void Settle(List<Outgoing> commands, Outcome[] results)
        {
            for (var index = 0; index < commands.Count; index++)
            {
                commands[index].Reply.Settle(index < results.Length ? results[index] : Outcome.Done);
                Finish(commands[index]);
            }
        }

        private void Fail(List<Outgoing> commands, HitpointException error)
        {
            foreach (var command in commands)
            {
                command.Reply.Fail(error);
                Finish(command);
            }
        }

        private void Finish(Outgoing command)
        {
            command.Release();
            if (command.Reply.Error != null) _onFailure(command);
        }
    }
}
