using System;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>
    /// One websocket of a link: a loop that reads it, one that writes to it, and a watch on its silence.
    /// </summary>
    internal sealed class Connection : IDisposable
    {
        private const WebSocketCloseStatus Done = (WebSocketCloseStatus)4000;
        private const int LeastRead = 16 * 1024;
        // Silence is counted in beats and not by the clock, so that a stall of this process isn't taken for the
        // server's.
        private static readonly TimeSpan Beat = TimeSpan.FromSeconds(1);
        // Together they notice a dead link while its stream can still be resumed.
        private const int BeatsUntilProbe = 4, BeatsUntilDead = 8;
        // A large batch on a slow link looks like silence too, so each try gives it twice as long, this many times.
        private const int MostDoublings = 4;
        // A welcome with many contacts takes a while.
        private const int BeatsForWelcome = 30;

        private readonly Link _link;
        private readonly Conversation _conversation;
        private readonly ClientWebSocket _socket = new ClientWebSocket();
        private readonly PooledBuffer _outgoing = new PooledBuffer();
        private Pacer? _pacer;
        private long _sentSeq;
        private int _silentBeats;
        private bool _isSending, _isProbeDue, _isOver;
        private volatile bool _wentSilent;

        public Connection(Link link) => (_link, _conversation) = (link, link.Conversation);

        /// <summary>Gives the close code, if there was one, and the reason.</summary>
        public async Task<(int? Code, string Reason)> RunAsync(Uri url, CancellationToken abort)
        {
            try
            {
                _socket.Options.KeepAliveInterval = TimeSpan.Zero;
                if (url.IsLoopback) _socket.Options.Proxy = null;
                using var aborting = abort.Register(_socket.Abort);
                _ = WatchAsync();
                await _socket.ConnectAsync(url, abort).ConfigureAwait(false);
                byte[] hello;
                lock (_link.Gate) hello = _conversation.Hello();
                await _socket.SendAsync(hello.AsMemory(), WebSocketMessageType.Text, true, abort).ConfigureAwait(false);
                await ReadAsync().ConfigureAwait(false);
                var code = (int?)_socket.CloseStatus;
                return (code, $"code {code} {_socket.CloseStatusDescription}".TrimEnd());
            }
            catch (Exception error)
            {
                return (null, _wentSilent ? "the server has gone silent" : error.GetBaseException().Message);
            }
            finally
            {
                lock (_link.Gate) _isOver = true;
            }
        }

        /// <summary>
        /// The first write is made on the caller's thread, so that a batch doesn't wait for the pool.
        /// </summary>
        public void StartSending()
        {
            lock (_link.Gate)
            {
                if (_isSending || _isOver || !_conversation.IsReady) return;
                _isSending = true;
            }
            _ = WriteAsync();
        }

        /// <summary>Says whether there was an open socket to close.</summary>
        public bool StartClosing()
        {
            if (_isOver || _socket.State != WebSocketState.Open) return false;
            _ = CloseAsync();
            return true;
        }

        public void Dispose() => _socket.Dispose();

        private async Task CloseAsync()
        {
            try
            {
                await _socket.CloseOutputAsync(Done, "", CancellationToken.None).ConfigureAwait(false);
            }
            catch (Exception)
            {
                _socket.Abort();
            }
        }

        private async Task ReadAsync()
        {
            using var incoming = new PooledBuffer();
            while (true)
            {
                var part = await _socket.ReceiveAsync(incoming.Reserve(LeastRead), default).ConfigureAwait(false);
                if (part.MessageType == WebSocketMessageType.Close) return;
                Volatile.Write(ref _silentBeats, 0);
                incoming.Length += part.Count;
                if (!part.EndOfMessage) continue;
                Hear(incoming.Span, part.MessageType == WebSocketMessageType.Text);
                incoming.Length = 0;
            }
        }

        private void Hear(Span<byte> bytes, bool isText)
        {
            try
            {
                // Only this loop uses the decoder, so the game's thread isn't kept waiting for it.
                var message = isText ? _conversation.Decoder.ReadText(bytes) : _conversation.Decoder.ReadFrame(bytes);
                lock (_link.Gate)
                {
                    if (_link.Ended is null) _link.Receive(message);
                }
                if (message is Welcome) StartSending();
            }
            catch (Exception error)
            {
                _link.End(Errors.Unreadable(error));
            }
        }

        private async Task WriteAsync()
        {
            try
            {
                while (PrepareNext(out var type, out var pause))
                {
                    if (pause > 0) await Task.Delay((int)Math.Ceiling(1000 * pause)).ConfigureAwait(false);
                    else await _socket.SendAsync(_outgoing.Memory, type, true, default).ConfigureAwait(false);
                }
            }
            catch (Exception)
            {
                // The socket is lost, and the loop that reads it says why. What wasn't answered is sent again.
            }
        }

        /// <summary>
        /// Writes the next batch to the buffer, or says how long it has to wait. False if there is none.
        /// </summary>
        private bool PrepareNext(out WebSocketMessageType type, out double pause)
        {
            (type, pause) = (WebSocketMessageType.Text, 0);
            lock (_link.Gate)
            {
                var (outbox, welcome) = (_conversation.Outbox, _conversation.Welcome!);
                var batch = outbox.UnansweredAfter(_sentSeq);
                _isSending = !_isOver && _conversation.IsReady && (batch != null || outbox.HasReleased || _isProbeDue);
                if (!_isSending) return false;
                if (batch is null)
                {
                    _pacer ??= new Pacer(welcome.MaxMessages);
                    if ((pause = _pacer.Wait(Timing.Now)) > 0) return true;
                    _pacer.Spend(Timing.Now);
                    batch = outbox.NextBatch(welcome.MaxMessageBytes ?? long.MaxValue);
                }
                (_sentSeq, _isProbeDue) = (batch.Seq, false);
                var isText =
                    Packing.WriteBatch(_outgoing, batch.Seq, batch.WantsReply, batch.Commands, welcome.Dimensions);
                type = isText ? WebSocketMessageType.Text : WebSocketMessageType.Binary;
                return true;
            }
        }

        /// <summary>
        /// A <see cref="ClientWebSocket"/> can't ping, so an empty batch asks whether the server is still there.
        /// </summary>
        private async Task WatchAsync()
        {
            while (!_wentSilent)
            {
                await Task.Delay(Beat).ConfigureAwait(false);
                var beats = Interlocked.Increment(ref _silentBeats);
                lock (_link.Gate)
                {
                    if (_isOver) return;
                    var most = _conversation.IsReady
                        ? BeatsUntilDead << Math.Min(_link.Silences, MostDoublings)
                        : BeatsForWelcome;
                    (_isProbeDue, _wentSilent) = (_isProbeDue || beats == BeatsUntilProbe, beats >= most);
                    if (_wentSilent) _link.Silences++;
                }
                if (beats == BeatsUntilProbe) StartSending();
            }
            _socket.Abort();
        }
    }
}
