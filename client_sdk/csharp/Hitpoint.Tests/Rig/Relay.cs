using System.Collections.Concurrent;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Hitpoint.Tests;

internal enum Direction
{
    None,
    Up,
    Down,
}

/// <summary>A TCP relay on loopback that can lose the traffic that passes through it.</summary>
internal sealed class Relay : IDisposable
{
    private readonly TcpListener _listener = new(IPAddress.Loopback, 0);
    private readonly ConcurrentDictionary<Passage, bool> _passages = new();
    private readonly Uri _target;

    public Relay(Server server)
    {
        _target = new Uri(server.Url);
        _listener.Start();
        Client = new HitpointClient($"http://{_listener.LocalEndpoint}");
        _ = AcceptAsync();
    }

    public HitpointClient Client { get; }

    /// <summary>New websockets are turned away.</summary>
    public bool IsRefusing { get; set; }

    /// <summary>A websocket's next bytes that go this way are thrown away, and its connection is cut.</summary>
    public Direction Losing { get; set; }

    /// <summary>The same, for the next answer to a REST request.</summary>
    public bool IsLosingAnswer { get; set; }

    /// <summary>Text from the server, and what of the same length takes its place.</summary>
    public (string From, string To)? Replacing { get; set; }

    public void Cut()
    {
        foreach (var passage in _passages.Keys.Where(it => it.IsWebsocket)) passage.Dispose();
    }

    /// <summary>The open websockets carry nothing more, and neither end is told.</summary>
    public void Silence()
    {
        foreach (var passage in _passages.Keys) passage.IsSilent = passage.IsWebsocket;
    }

    public void Dispose()
    {
        _listener.Stop();
        foreach (var passage in _passages.Keys) passage.Dispose();
    }

    private async Task AcceptAsync()
    {
        while (true) _ = ServeAsync(await _listener.AcceptSocketAsync());
    }

    private async Task ServeAsync(Socket near)
    {
        using var passage = new Passage(near, new Socket(SocketType.Stream, ProtocolType.Tcp));
        _passages[passage] = near.NoDelay = passage.Far.NoDelay = true;
        await passage.Far.ConnectAsync(_target.Host, _target.Port);
        await Task.WhenAny(PassAsync(passage, Direction.Up), PassAsync(passage, Direction.Down));
        _passages.TryRemove(passage, out _);
    }

    private async Task PassAsync(Passage passage, Direction direction)
    {
        var (from, to) = direction == Direction.Up ? (passage.Near, passage.Far) : (passage.Far, passage.Near);
        var buffer = new byte[1 << 20];
        while (await from.ReceiveAsync(buffer) is > 0 and var count)
        {
            var text = Encoding.Latin1.GetString(buffer, 0, count);
            var isUpgrade = direction == Direction.Up
                && text.Contains("upgrade: websocket", StringComparison.OrdinalIgnoreCase);
            passage.IsWebsocket |= isUpgrade;
            if (isUpgrade && IsRefusing) return;
            if (passage.IsWebsocket ? Losing == direction : IsLosingAnswer && direction == Direction.Down)
            {
                (Losing, IsLosingAnswer) = (Direction.None, false);
                return;
            }
            if (Replacing is var (old, replacement) && direction == Direction.Down)
            {
                text = text.Replace(old, replacement);
            }
            if (!passage.IsSilent) await to.SendAsync(Encoding.Latin1.GetBytes(text));
        }
    }

    private sealed class Passage(Socket near, Socket far) : IDisposable
    {
        public Socket Near => near;

        public Socket Far => far;

        public bool IsWebsocket { get; set; }

        public bool IsSilent { get; set; }

        public void Dispose()
        {
            near.Dispose();
            far.Dispose();
        }
    }
}
