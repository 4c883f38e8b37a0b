using static Hitpoint.Tests.Scenes;

namespace Hitpoint.Tests;

internal static class ReconnectingTests
{
    private static Server Strict =>
        Server.With("MAX_MESSAGE_BYTES=16384", "MAX_PLAYER_MESSAGES=50", "MAX_PLAYER_MOVES=1000", "RESUME_SECONDS=120");

    public static async Task ALinkThatGoesSilentIsNoticedAndMadeAgain()
    {
        using var relay = new Relay(Server.Plain);
        var level = await relay.Client.TwoBalls();
        await using var stream = await level.OpenStreamAsync();
        var heard = new List<string>();
        stream.StatusChanged += (status, cause) => heard.Add($"{status} {cause?.Code}");
        relay.Silence();
        await stream.Move("a", by: (1, 0)).WaitAsync(Check.Patience);
        stream.Poll();
        Check.Items(heard, "Reconnecting connection_failed", "Open ");
        Check.Equal((1, 0), (await level.Actor("a").GetAsync()).Position);
    }

    public static async Task APlayerWhoseHostIsGoneAsksTheFrontDoorWhereItsLevelIs()
    {
        using var host = new Relay(Server.Plain);
        var level = await host.Client.TwoBalls();
        var ticket = await level.CreateTokenAsync(Role.Player, "ann");
        var url = $"{ticket.StreamUrl}?via={Uri.EscapeDataString(Server.Plain.Url)}";
        await using var stream = await LevelStream.JoinAsync(url, ticket.Token);
        host.Dispose();
        await Server.Plain.Client.Level(level.Id).StepAsync();
        Check.Equal(1, (await stream.NextTickAsync(Check.Patience)).Number);
    }

    public static async Task AStreamGivesUpWhenItsPatienceEnds()
    {
        using var relay = new Relay(Server.Plain);
        var level = await relay.Client.TwoBalls();
        await using var stream =
            await level.OpenStreamAsync(new StreamOptions { ReconnectFor = TimeSpan.FromMilliseconds(200) });
        relay.IsRefusing = true;
        relay.Cut();
        await Check.Refused("connection_failed", () => stream.NextTickAsync(Check.Patience));
    }

    public static async Task HandlesFromBeforeARestartAreRefused()
    {
        using var folder = new TemporaryFolder();
        var server = Server.With($"STORE=sqlite:///{folder["levels.db"]}");
        var level = await server.Client.TwoBalls();
        await using var stream =
            await level.OpenStreamAsync(new StreamOptions { Poses = true, ReconnectFor = Timeout.InfiniteTimeSpan });
        var (handles, epoch) = (await stream.Resolve(["a"]), stream.Epoch);
        await stream.AdvanceAsync();
        server.Stop();
        await Check.Until(() => stream.Status == StreamStatus.Reconnecting);
        var (stale, plain) = (stream.MoveMany(handles, [5, 5]).WaitAsync(), stream.Move("b", (1, 0)).WaitAsync());
        server.Start();
        await Check.Refused("stale_handle", () => stale);
        await Check.Refused("stale_handle", () => stream.MoveMany(handles, [5, 5]).WaitAsync());
        await plain;
        var gap = await stream.NextTickAsync(Check.Patience);
        Check.That(gap.Resynced && gap.Gone.Count == 2 && stream.Epoch != epoch);
        Check.Equal(1, (await stream.AdvanceAsync()).Enters.Count);
        await stream.CloseAsync();
        server.Stop();
    }

    public static async Task ABatchThatIsTooLargeFailsAndTheStreamGoesOn()
    {
        var level = await Strict.Client.TwoBalls();
        await using var stream = await level.OpenStreamAsync();
        foreach (var length in new[] { 20_000, 30_000_000 })
        {
            var error = await Check.Throws<HitpointException>(
                () => stream.Signal("a", new string('x', length)).WaitAsync(Check.Patience));
            Check.Equal(413, error.Status);
            await stream.Move("a", (1, 1)).WaitAsync(Check.Patience);
        }
    }

    public static IEnumerable<Case> AWelcomeAndATickInPartsAreJoined() => Case.InBothEncodings(async encoding =>
    {
        var level = await Strict.Client.LevelOf([.. Enumerable.Range(0, 1000).Select(n => Ball($"{n}", (1.5 * n, 0)))]);
        await level.StepAsync();
        await using var stream = await level.OpenStreamAsync(new StreamOptions { Encoding = encoding, Poses = true });
        _ = stream.Move("0", (1500, 0));
        var tick = await stream.AdvanceAsync();
        Check.Equal(
            (1, 1, 998, 1000),
            (tick.Exits.Count, tick.Enters.Count, tick.Stays.Count, tick.Poses.DistinctBy(it => it.Actor).Count()));
        Check.Equal(999, stream.Contacts.Count);
    });

    public static async Task APlayerThatSendsTooOftenIsPacedAndLosesNothing()
    {
        var ann = Ball("ann", (0, 0));
        ann.Owner = "ann";
        var level = await Strict.Client.LevelOf(ann);
        await using var stream = await level.Join("ann");
        var changes = 0;
        stream.StatusChanged += (_, _) => changes++;
        for (var x = 1; x <= 400; x++)
        {
            _ = stream.Move("ann", (x, 0));
            stream.Send();
        }
        await stream.FlushAsync(Check.Patience);
        Check.Equal((400, 0), (await level.Actor("ann").GetAsync()).Position);
        stream.Poll();
        Check.Equal(0, changes);
    }
}
