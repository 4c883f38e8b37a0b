using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>
    /// Commands that leave as one request, at <see cref="SendAsync"/>. It is for one thread at a time.
    /// </summary>
    public sealed class Batch : Commands
    {
        private readonly Routes _routes;
        private readonly string _path;
        private readonly string? _subscription, _holder;
        private List<Outgoing> _made = new List<Outgoing>();

        internal Batch(Routes routes, string path, string? subscription, string? holder) =>
            (_routes, _path, _subscription, _holder) = (routes, path, subscription, holder);

        /// <summary>Runs one tick of a level that is paused, or whose clock is manual.</summary>
        public Reply<Tick> Step() =>
            Add(new StepCommand().ToJson(), new Reply<Tick>(static it => Tick.FromJson(it.Json)));

        /// <summary>Tells the batch's subscription that its ticks up to this one have been handled.</summary>
        public Reply Ack(long tick) => Add(new AckCommand(tick));

        /// <summary>
        /// Sends the commands made so far. If the answer is lost, they are sent again and apply once.
        /// </summary>
        /// <param name="check">Throws the first refusal. The other commands have been applied all the same.</param>
        public async Task SendAsync(bool check = true, CancellationToken cancellationToken = default)
        {
            var made = Interlocked.Exchange(ref _made, new List<Outgoing>());
            if (made.Count == 0) return;
            foreach (var command in made) command.Reply.OnWait = null;
            try
            {
                Json[] Read(Json answer) => made.Select((_, index) => answer["results"][index]).ToArray();
                var results =
                    await _routes.PostOnceAsync(_path, Body(made), Read, cancellationToken).ConfigureAwait(false);
                for (var index = 0; index < made.Count; index++) made[index].Reply.Settle(new Outcome(results[index]));
            }
            catch (Exception error)
            {
                var cause = error as HitpointException ?? Errors.OutcomeUnknown("the batch was cancelled", error);
                foreach (var command in made) command.Reply.Fail(cause);
                throw;
            }
            if (check && made.Find(it => it.Reply.Error != null)?.Reply.Error is { } refusal) throw refusal;
        }

        private protected override void Enqueue(Outgoing outgoing)
        {
            outgoing.Reply.OnWait = static () =>
                throw new InvalidOperationException("call the batch's SendAsync before waiting for a reply");
            _made.Add(outgoing);
        }

        private byte[] Body(List<Outgoing> commands)
        {
            using var body = new PooledBuffer();
            body.Append($"{{\"subscription\":{(Json)_subscription},\"holder\":{(Json)_holder},\"commands\":");
            Packing.WriteJsonRun(body, commands, 0);
            body.Append("}");
            return body.Span.ToArray();
        }
    }
}
