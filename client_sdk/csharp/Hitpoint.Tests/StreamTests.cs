using System.Collections.Concurrent;
using static Hitpoint.Tests.Scenes;

namespace Hitpoint.Tests;

internal static class StreamTests
{
    private static readonly Target OfA = new() { Actor = "a" };

    public static async Task HandlersRunOnlyInsidePollAndOnItsThread()
    {
        var level = await Server.Plain.Client.TwoBalls();
        await using var stream = await level.OpenStreamAsync();
        var calls = new List<(string, int)>();
        void Note(string what) => calls.Add((what, Environment.CurrentManagedThreadId));
        stream.OnEnter(touch => Note($"enter {touch.Other.Actor}"), OfA);
        stream.Ticked += tick => Note($"tick {tick.Number} with {tick.Enters.Count}");
        stream.CommandFailed += (error, command) => Note($"{error.Code} for {command["actor"]}");
        _ = stream.Despawn("nobody");
        _ = stream.Move("b", (1, 0));
        await stream.Step();
        Check.Items(calls);
        Check.Equal(1, stream.Poll());
        var here = Environment.CurrentManagedThreadId;
        Check.Items(calls, ("actor_not_found for \"nobody\"", here), ("enter b", here), ("tick 1 with 1", here));
        Check.Equal((0, 1L, 1), (stream.Poll(), stream.Tick, stream.Contacts.Count));
    }

    public static async Task HandlersOfAnAwaitedTickRunInTheCallersContext()
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)));
        await using var stream = await level.OpenStreamAsync();
        var (context, heardIn) = (new QueueContext(), (SynchronizationContext?)null);
        stream.OnEnter(_ => heardIn = SynchronizationContext.Current);
        var taking = context.Run(() => stream.NextTickAsync(Check.Patience));
        await level.StepAsync();
        await Check.Until(() => context.Run(() => taking.IsCompleted));
        Check.Equal(context, heardIn);
    }

    public static async Task AHandlerThatThrowsKeepsNoOtherFromRunning()
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)));
        await using var stream = await level.OpenStreamAsync();
        var calls = new List<string>();
        stream.OnEnter(_ => stream.Poll(), OfA);
        stream.OnEnter(
            _ => stream.On(OfA, enter: it => calls.Add($"late {it.Type}"), stay: it => calls.Add($"late {it.Type}")),
            OfA);
        stream.OnStay(_ => calls.Add("removed"), OfA).Dispose();
        await Check.Throws<InvalidOperationException>(() => stream.AdvanceAsync());
        Check.Equal(2, (await stream.AdvanceAsync()).Number);
        Check.Items(calls, "late Enter", "late Stay");
    }

    public static async Task ReadingTicksEndsAtACloseAndThrowsAtAnyOtherEnd()
    {
        var level = await Server.Plain.Client.TwoBalls();
        var (closing, failing) = (await level.OpenStreamAsync(), await level.OpenStreamAsync());
        using var cancelling = new CancellationTokenSource(20);
        await Check.Throws<OperationCanceledException>(() => closing.NextTickAsync(cancelling.Token));
        var reading = closing.ReadTicksAsync(Check.Patience).ToList();
        // Nothing but the waiting reader is there to send these.
        _ = closing.Spawn(Ball("c", (0, 9)));
        _ = closing.Step();
        await Check.Until(() => closing.Tick == 1);
        await closing.CloseAsync();
        Check.Items((await reading).Select(tick => tick.Number), 1);
        // Had the socket only been dropped, "c" would stay for as long as the stream could be resumed.
        await Check.Until(async () => (await level.GetAsync()).Actors == 2);
        await Check.Refused("stream_closed", () => closing.Step().WaitAsync());
        await level.DeleteAsync();
        await Check.Refused("level_not_found", () => failing.ReadTicksAsync(Check.Patience).ToList());
        Check.Equal(
            (StreamStatus.Closed, "level_not_found", null), (failing.Status, failing.Fault?.Code, closing.Fault));
    }

    public static async Task TicksThatWaitTooLongComeAsOneAndEventsStillBalance()
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)), Ball("c", (20, 0)));
        var (calls, warnings) = (new List<string>(), new List<string>());
        await using var stream = await level.OpenStreamAsync(new StreamOptions { Poses = true, Log = warnings.Add });
        stream.On(
            OfA, enter: it => calls.Add($"enter {it.Other.Actor}"), exit: it => calls.Add($"exit {it.Other.Actor}"));
        await stream.AdvanceAsync();
        _ = stream.Move("a", (19, 0));
        _ = stream.Signal("a", "kept");
        for (var tick = 0; tick < 1100; tick++) await stream.Step();
        var first = await stream.NextTickAsync();
        Check.Equal(
            (true, "kept", new Vec(19, 0)),
            (first.Resynced, first.Signals.Single().Data!.AsString(), first.Poses.Single().Position));
        Check.Equal((1024, 1101L, 1), (stream.Poll(), stream.Tick, warnings.Count));
        Check.Items(calls, "enter b", "exit b", "enter c");
    }

    public static async Task ThreadsMayMakeCommandsAtOnce()
    {
        var level = await Server.Plain.Client.TwoBalls();
        await using var stream = await level.OpenStreamAsync();
        await Parallel.ForAsync(
            0,
            2000,
            new ParallelOptions { MaxDegreeOfParallelism = 8 },
            async (_, _) => await stream.Move("a", by: (0, 1)));
        Check.Equal((0, 2000), (await level.Actor("a").GetAsync()).Position);
    }

    public static IEnumerable<Case> APlayerSendsInputsAndGetsMessages() => Case.InBothEncodings(async encoding =>
    {
        var ann = Ball("ann", (0, 0));
        (ann.Owner, ann.Controller) = ("ann", new Controller(speed: 60));
        var level = await Server.Plain.Client.LevelOf(ann);
        await using var backend = await level.OpenStreamAsync();
        await using var player = await level.Join("ann", new StreamOptions { Encoding = encoding });
        await player.Input("ann", new Pressed { Direction = (1, 0), Yaw = 0.5 });
        await player.Input("ann", new Pressed { Direction = (0, 1), Data = "fire" });
        await Check.Refused(
            "invalid_input", () => player.Input("ann", new Pressed { Direction = (1, 0, 0) }).WaitAsync());
        _ = backend.SendMessage("hello", to: ["ann"]);
        Check.That((await backend.AdvanceAsync()).Players.Single() is { Subject: "ann", Connected: true });
        Check.That((await backend.AdvanceAsync()).Signals.Single() is { Subject: "ann", ViewTick: not null });
        Check.Equal("hello", (await player.NextTickAsync(Check.Patience)).Messages.Single().Data!.AsString());
        var state = (await player.NextTickAsync(Check.Patience)).States.Single();
        Check.Equal((2, 0.5), (state.N, state.Rotation.Angle));
        Check.Near((1, 1), state.Position);
    });

    public static void OthersAreDrawnBetweenTheirPosesButNotAcrossATeleport()
    {
        var (interpolation, drawn) = (new Interpolation(poseEvery: 1), new List<Pose>());
        for (var number = 1; number <= 8; number++)
        {
            var tick = Tick.Empty(number).Message;
            tick.Poses =
            [
                new Pose { Actor = "a", Position = (number < 6 ? number : 100, 0), Teleported = number == 6 },
            ];
            interpolation.Observe(new Tick(tick), now: number / 10.0);
            interpolation.Draw(drawn, delay: 0.15, rate: 10, now: number / 10.0);
        }
        Check.Items(drawn.Select(it => Math.Round(it.Position.X, 6)), 1, 1, 1.5, 2.5, 3.5, 4.5, 5, 100);
    }

    /// <summary>Like a game engine's: what is posted to it runs when the game comes round.</summary>
    private sealed class QueueContext : SynchronizationContext
    {
        private readonly ConcurrentQueue<Action> _posted = new();

        public override void Post(SendOrPostCallback d, object? state) => _posted.Enqueue(() => d(state));

        public T Run<T>(Func<T> act)
        {
            SetSynchronizationContext(this);
            while (_posted.TryDequeue(out var posted)) posted();
            var result = act();
            SetSynchronizationContext(null);
            return result;
        }
    }
}
