using System;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    public enum StreamStatus
    {
        Open,
        Reconnecting,
        Closed,
    }

    /// <summary>It is called with the link's lock held.</summary>
    internal interface ILinkListener
    {
        void OnTick(Tick tick);

        void OnStatus(StreamStatus status, HitpointException? cause);
    }

    /// <summary>Carries a conversation over one connection after another, on the thread pool.</summary>
    internal sealed class Link
    {
        // How long the server gets to take the close, before the socket is dropped.
        private static readonly TimeSpan CloseTime = TimeSpan.FromSeconds(2);

        private readonly Source _source;
        private readonly Backoff _backoff;
        private readonly ILinkListener _listener;
        private readonly CancellationTokenSource _abort = new CancellationTokenSource();
        private Connection? _connection;

        public Link(object gate, Conversation conversation, Source source, TimeSpan patience, ILinkListener listener)
        {
            (Gate, Conversation, _source, _listener) = (gate, conversation, source, listener);
            _backoff =
                new Backoff(patience == Timeout.InfiniteTimeSpan ? double.PositiveInfinity : patience.TotalSeconds);
        }

        /// <summary>The one lock of a stream. No code of the game's runs while it is held.</summary>
        public object Gate { get; }

        public Conversation Conversation { get; }

        public HitpointException? Ended { get; private set; }

        /// <summary>Connections that went silent, since the last message that came after a welcome.</summary>
        public int Silences { get; set; }

        /// <summary>Lasts until the link has ended and its socket is closed. It never faults.</summary>
        public async Task RunAsync()
        {
            while (true)
            {
                var cause = await ConnectAsync().ConfigureAwait(false);
                double? pause;
                lock (Gate)
                {
                    _connection = null;
                    pause = Ended != null || cause.IsFinal ? null : _backoff.Failed(Timing.Now);
                    if (pause is null) End(cause);
                    else _listener.OnStatus(StreamStatus.Reconnecting, cause);
                }
                if (pause is null) return;
                await Task.WhenAny(Task.Delay(TimeSpan.FromSeconds(pause.Value), _abort.Token)).ConfigureAwait(false);
            }
        }

        /// <summary>
        /// Sends the commands made so far. They wait if there is no socket, or if a player is ahead of its pace.
        /// </summary>
        public void Send()
        {
            Connection? connection;
            lock (Gate)
            {
                Conversation.Outbox.Release();
                connection = _connection;
            }
            connection?.StartSending();
        }

        /// <summary>The lock has to be held.</summary>
        public void Receive(object? message)
        {
            var wasReady = Conversation.IsReady;
            var tick = Conversation.Receive(message);
            if (wasReady) Silences = 0;
            if (Conversation.IsReady && !wasReady)
            {
                _backoff.Connected(Timing.Now);
                _listener.OnStatus(StreamStatus.Open, null);
            }
            if (tick != null) _listener.OnTick(tick);
        }

        public void End(HitpointException cause)
        {
            lock (Gate)
            {
                if (Ended != null) return;
                Ended = cause;
                _abort.CancelAfter(_connection?.StartClosing() == true ? CloseTime : TimeSpan.Zero);
                Conversation.End(cause);
                _listener.OnStatus(StreamStatus.Closed, cause);
            }
        }

        /// <summary>Gives why the connection ended, or why it couldn't be made.</summary>
        private async Task<HitpointException> ConnectAsync()
        {
            try
            {
                var url = await _source.FindUrlAsync(_abort.Token).ConfigureAwait(false);
                using var connection = new Connection(this);
                lock (Gate)
                {
                    if (Ended != null) return Ended;
                    _connection = connection;
                }
                var (code, reason) = await connection.RunAsync(url, _abort.Token).ConfigureAwait(false);
                lock (Gate) return Conversation.LoseSocket(code, reason);
            }
            catch (Exception error)
            {
                return error as HitpointException
                    ?? Errors.Unavailable("connection_failed", $"no stream: {error.Message}", error);
            }
        }
    }
}
