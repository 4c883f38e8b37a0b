using static Hitpoint.Tests.Scenes;

namespace Hitpoint.Tests;

internal static class SubscriptionTests
{
    public static IEnumerable<Case> TheNextBackendGetsWhatWasNotAcknowledged() => Case.InBothEncodings(async encoding =>
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)));
        var options = new StreamOptions { Subscription = "game", Encoding = encoding, Log = _ => { } };
        await using (var first = await level.OpenStreamAsync(options))
        {
            await first.AdvanceAsync();
            _ = first.Spawn(Ball("c", (-1.5, 0)));
            await first.AdvanceAsync();
        }
        await level.Actor("b").RemoveAsync();
        await level.StepAsync();

        await using var second = await level.OpenStreamAsync(options);
        var calls = new List<string>();
        void Note(Touch touch) => calls.Add($"{touch.Tick} {touch.Type} {touch.Other.Actor}");
        second.On(new Target { Actor = "a" }, enter: Note, exit: Note);
        await Check.Until(() => second.Poll() >= 0 && second.Tick == 3);
        Check.Items(calls, "2 Enter c", "3 Exit b");
        await second.FlushAsync();
        Check.Equal(3, (await level.ListSubscriptionsAsync().ToList()).Single().Tick);

        await using var third = await level.OpenStreamAsync(options);
        await Check.Refused("stream_replaced", () => second.NextTickAsync(Check.Patience));
        await third.AdvanceAsync();
        await third.CloseAsync();
        Check.Equal(4, (await level.SubscribeAsync("game")).Tick);
    });

    public static async Task ATickWhoseHandlerThrewIsNotAcknowledgedByClosing()
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)));
        var stream = await level.OpenStreamAsync(new StreamOptions { Subscription = "game" });
        stream.OnEnter(_ => throw new IOException("the database is down"), new Target { Actor = "a" });
        await Check.Throws<IOException>(() => stream.AdvanceAsync());
        await stream.CloseAsync();
        Check.Equal(1, (await level.ReadSubscriptionAsync("game")).Single().Enters.Count);
    }

    public static async Task ALapseIsTold()
    {
        using var relay = new Relay(Server.Forgetful);
        var level = await relay.Client.TwoBalls();
        var warnings = new List<string>();
        await using var stream =
            await level.OpenStreamAsync(new StreamOptions { Subscription = "game", Log = warnings.Add });
        await level.SubscribeAsync("game", expiresAfter: TimeSpan.FromMilliseconds(50));
        relay.IsRefusing = true;
        relay.Cut();
        await Check.Until(async () => (await level.ListSubscriptionsAsync().ToList()).Count == 0);
        await level.Actor("b").UpdateAsync(new ActorPatch { Position = (1, 0) });
        await level.StepAsync();
        relay.IsRefusing = false;
        var tick = await stream.NextTickAsync(Check.Patience);
        Check.Equal((true, true, 1, 1), (tick.Lapsed, stream.Lapsed, tick.Enters.Count, warnings.Count));
    }

    public static async Task ABackendWithNoSocketReadsAndAcknowledges()
    {
        var level = await Server.Plain.Client.TwoBalls();
        var state = await level.SubscribeAsync("game", new Watch { Actors = ["a"] }, holder: "me");
        var waiting = level.ReadSubscriptionAsync("game", state.Tick, TimeSpan.FromSeconds(20), "me");
        var batch = level.Batch("game", "me");
        _ = batch.Spawn(Ball("c", (1, 0)));
        _ = batch.Step();
        await batch.SendAsync();
        _ = batch.Ack((await waiting).Single(tick => tick.Enters.Count == 1).Number);
        await batch.SendAsync();
        Check.Equal(0, (await level.ReadSubscriptionAsync("game")).Count);
        await level.UnsubscribeAsync("game");
        await Check.Refused("actor_not_found", () => level.Actor("c").GetAsync());
    }
}
