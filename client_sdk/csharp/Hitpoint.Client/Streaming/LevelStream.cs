using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>A level's ticks as they happen, and commands in batches. It reconnects by itself.</summary>
    /// <remarks>
    /// Any thread may make commands. Handlers and events run only inside <see cref="Poll"/>,
    /// <see cref="NextTickAsync"/> and the methods built on that, on the thread or context of whoever called them.
    /// </remarks>
    public sealed partial class LevelStream : Commands, IDisposable, IAsyncDisposable, ILinkListener
    {
        private readonly object _gate = new object();
        private readonly HitpointException _closedByCaller =
            Errors.Unavailable("stream_closed", "the stream has been closed");
        private readonly TaskCompletionSource<bool> _opened = Timing.NewSignal();
        private readonly Source _source;
        private readonly Conversation _conversation;
        private readonly Link _link;
        private readonly Inbox _inbox;
        private readonly Interpolation? _interpolation;
        private readonly Action<string> _log;
        private readonly Action _send;
        private Task _running = Task.CompletedTask;
        private volatile StreamStatus _status = StreamStatus.Reconnecting;

        private LevelStream(Source source, StreamOptions options)
        {
            (_source, _log, _send) = (source, options.Log, Send);
            _conversation = new Conversation(options.ToHello(source.Token), new Outbox(NoteFailure));
            _link = new Link(_gate, _conversation, source, options.ReconnectFor, this);
            _inbox = new Inbox(options.Subscription != null);
            _interpolation = options.Poses ? new Interpolation(options.PoseEvery) : null;
        }

        /// <summary>There is no cause for <see cref="StreamStatus.Open"/>, or for a close that was asked for.</summary>
        public event Action<StreamStatus, HitpointException?>? StatusChanged;

        /// <summary>
        /// A command, given as JSON, has failed and nobody waited for it. With no handler, it is logged.
        /// </summary>
        public event Action<HitpointException, Json>? CommandFailed;

        public StreamStatus Status => _status;

        /// <summary>What ended the stream, unless it was closed.</summary>
        public HitpointException? Fault => _link.Ended == _closedByCaller ? null : _link.Ended;

        public double TickRate => Welcome.TickRate;

        public int Dimensions => Welcome.Dimensions;

        /// <summary>Changes when the level is started again, and its handles with it.</summary>
        public string Epoch => Welcome.Epoch;

        /// <summary>Whether its subscription had lapsed when it last connected, so that ticks were lost.</summary>
        public bool Lapsed => Welcome.Lapsed;

        // Nobody is given a stream before its welcome.
        private Welcome Welcome => _conversation.Welcome!;

        /// <summary>A stream for a player or a viewer, who has only what the backend's token gave.</summary>
        public static Task<LevelStream> JoinAsync(
            string streamUrl,
            string? token = null,
            StreamOptions? options = null,
            CancellationToken cancellationToken = default) =>
            OpenAsync(Source.At(streamUrl, token), options, cancellationToken);

        /// <summary>Sends the commands made so far. Polling, taking a tick and awaiting a reply do it too.</summary>
        public void Send() => _link.Send();

        /// <summary>Sends the commands made so far, and waits until each has been answered or has failed.</summary>
        public Task FlushAsync(CancellationToken cancellationToken = default)
        {
            Task all;
            lock (_gate) all = Task.WhenAll(_conversation.Outbox.Waiting.Select(it => it.Reply.Settled).ToArray());
            Send();
            return all.OrCancelled(cancellationToken);
        }

        /// <summary>
        /// Acknowledges the ticks taken so far, flushes, and ends the stream. The server then removes what it spawned
        /// without <c>keep</c> or a subscription.
        /// </summary>
        public Task CloseAsync(CancellationToken cancellationToken = default)
        {
            Ack();
            return FlushAndEndAsync(cancellationToken);
        }

        /// <summary>
        /// Like <see cref="CloseAsync"/>, but the last tick isn't acknowledged: an exception may have cut its work
        /// short.
        /// </summary>
        public ValueTask DisposeAsync() => new ValueTask(FlushAndEndAsync(default));

        /// <summary>Ends the stream at once. Commands that haven't left are dropped.</summary>
        public void Dispose()
        {
            // Those that the end itself fails are no news to whoever asked for it.
            foreach (var command in TakeFailures()) LogFailure(command);
            _link.End(_closedByCaller);
        }

        void ILinkListener.OnTick(Tick tick)
        {
            _interpolation?.Observe(tick, Timing.Now);
            ObservePredicted(tick);
            _inbox.Put(tick);
            WakeReader();
        }

        void ILinkListener.OnStatus(StreamStatus status, HitpointException? cause)
        {
            if (status == _status) return;
            _status = status;
            if (status == StreamStatus.Open && Welcome is { Lapsed: true, Resumed: false })
            {
                Warn($"the subscription {_conversation.Options.Subscription} had lapsed, so some ticks are lost");
            }
            if (!_opened.Task.IsCompleted)
            {
                if (status == StreamStatus.Open) StartFrom(Welcome);
                _opened.SetResult(status == StreamStatus.Open);
                return;
            }
            if (status == StreamStatus.Closed) EndPredicted();
            if (cause == _closedByCaller) _inbox.Clear();
            Post(() => ReportStatus(status, cause == _closedByCaller ? null : cause));
        }

        internal static async Task<LevelStream> OpenAsync(
            Source source, StreamOptions? options, CancellationToken cancellationToken)
        {
            cancellationToken.ThrowIfCancellationRequested();
            var stream = new LevelStream(source, options ?? new StreamOptions());
            using (cancellationToken.Register(stream.Dispose))
            {
                stream._running = Task.Run(stream._link.RunAsync, CancellationToken.None);
                await stream._opened.Task.ConfigureAwait(false);
            }
            if (stream._link.Ended == stream._closedByCaller) throw new OperationCanceledException(cancellationToken);
            return await stream._opened.Task.ConfigureAwait(false) ? stream : throw stream._link.Ended!;
        }

        private async Task FlushAndEndAsync(CancellationToken cancellationToken)
        {
            try
            {
                await FlushAsync(cancellationToken).ConfigureAwait(false);
            }
            finally
            {
                Dispose();
            }
            await _running.ConfigureAwait(false);
        }

        private void ReportStatus(StreamStatus status, HitpointException? cause)
        {
            var isUnheard = StatusChanged is null && _isPolled && status == StreamStatus.Closed;
            if (isUnheard && cause != null) _log($"the stream has ended: {cause.Message}");
            StatusChanged?.Invoke(status, cause);
        }

        partial void ObservePredicted(Tick tick);

        partial void EndPredicted();
    }
}
