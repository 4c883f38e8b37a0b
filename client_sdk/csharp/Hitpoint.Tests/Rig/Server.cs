using System.Diagnostics;
using System.Text.RegularExpressions;

namespace Hitpoint.Tests;

/// <summary>A real <c>hitpoint serve</c> process on a free loopback port.</summary>
internal sealed class Server
{
    private static readonly Dictionary<string, Server> Started = [];
    private readonly string[] _settings;
    private Process? _process;

    private Server(string[] settings) => _settings = settings;

    /// <summary>It has no key, lets a player send as fast as a test does, and waits for a slow machine.</summary>
    public static Server Plain =>
        With("MAX_PLAYER_MOVES=100", "MAX_PLAYER_MESSAGES=100000", "MAX_PLAYER_SHARE=1", "RESUME_SECONDS=120");

    /// <summary>It resumes no stream.</summary>
    public static Server Forgetful => With("RESUME_SECONDS=0");

    public string Url { get; private set; } = "http://127.0.0.1:0";

    public HitpointClient Client => new(Url, timeout: TimeSpan.FromMinutes(2));

    /// <summary>Tests that ask for the same settings share one.</summary>
    public static Server With(params string[] settings)
    {
        var key = string.Join(' ', settings);
        if (!Started.TryGetValue(key, out var server)) (server = Started[key] = new Server(settings)).Start();
        return server;
    }

    public static void StopAll()
    {
        foreach (var server in Started.Values) server.Stop();
    }

    /// <summary>After a stop, it comes back on the same port.</summary>
    public void Start()
    {
        var start = new ProcessStartInfo(Checkout.PathOf(".venv/bin/python"), "-m hitpoint_server serve")
        {
            RedirectStandardOutput = true,
        };
        foreach (var name in start.Environment.Keys.Where(it => Regex.IsMatch(it, "^HITPOINT_(?!CACHE_DIR)")).ToArray())
        {
            start.Environment.Remove(name);
        }
        string[] settings = [$"PORT={new Uri(Url).Port}", "STORE=memory", "LOG_LEVEL=error", .. _settings];
        foreach (var setting in settings)
        {
            start.Environment[$"HITPOINT_{setting.Split('=')[0]}"] = setting.Split('=', 2)[1];
        }
        _process = Process.Start(start)!;
        var address = Regex.Match(_process.StandardOutput.ReadLine() ?? "", @"http://\S+:\d+");
        Url = address.Success ? address.Value : throw new InvalidOperationException("the server didn't start");
    }

    public void Stop()
    {
        _process?.Kill(entireProcessTree: true);
        _process?.WaitForExit();
        _process = null;
    }
}
