using Hitpoint.Prediction;
using static Hitpoint.Tests.Course;

namespace Hitpoint.Tests;

internal static class PredictionTests
{
    private static readonly Pressed Right = new() { Direction = (1, 0) };
    private static readonly string OtherVersion = new('f', Native.Version.Length);

    public static async Task AServerOfAnotherVersionIsNotPredicted()
    {
        using var relay = new Relay(Server.Plain) { Replacing = (Native.Version, OtherVersion) };
        await using var stream = await (await LevelOf(relay.Client)).Join("ann");
        var error = await Check.Refused("version_mismatch", () => stream.PredictAsync("ann"));
        Check.That(error.Message.Contains(OtherVersion) && error.Message.Contains(Native.Version), error.Message);
    }

    public static async Task AfterAnUpgradeInMidGameItSaysSoAndFollowsTheServer()
    {
        using var relay = new Relay(Server.Forgetful);
        var (level, warnings) = (await LevelOf(relay.Client), new List<string>());
        await using var stream = await level.Join("ann", new StreamOptions { Log = warnings.Add });
        var me = await stream.PredictAsync("ann");
        async Task ReconnectAsync()
        {
            relay.Cut();
            while (!(await stream.NextTickAsync(Check.Patience)).Resynced) continue;
            await StepAsync(level, stream);
        }
        relay.Replacing = (Native.Version, OtherVersion);
        await ReconnectAsync();
        await Check.Until(() => me.Fault?.Code == "version_mismatch");
        await me.Input(Right);
        Check.Equal(0, me.Position.X);
        await StepAsync(level, stream);
        Check.Equal((0.1, 1), (Math.Round(me.Position.X, 9), warnings.Count));

        relay.Replacing = null;
        await ReconnectAsync();
        await Check.Until(() => me.Fault is null);
        _ = me.Input(Right);
        Check.Equal(0.2, Math.Round(me.State.Position.X, 9));
    }

    public static async Task ATokenWithoutPredictIsRefused()
    {
        var ticket = await (await LevelOf(Server.Plain.Client)).CreateTokenAsync(Role.Player, "ann");
        await using var stream = await LevelStream.JoinAsync(ticket.StreamUrl, ticket.Token);
        await Check.Refused("forbidden", () => stream.PredictAsync("ann"));
    }

    public static async Task AnImpulseArrivesAsACorrection()
    {
        var level = await LevelOf(Server.Plain.Client);
        await using var stream = await level.Join("ann");
        var (me, corrections) = (await stream.PredictAsync("ann"), new List<Misprediction>());
        Check.Equal(me, await stream.PredictAsync("ann"));
        me.Corrected += corrections.Add;
        for (var n = 0; n < 10; n++) _ = me.Input(Right);
        await StepAsync(level, stream, batch => batch.Impulse("ann", (0, 6)));
        var predicted = me.State;
        for (var n = 1; n < 10; n++) await StepAsync(level, stream);
        Check.That(corrections is [{ N: 1, Distance: > 0.5 }]);
        Check.Equal(ExactnessTests.Exactly(me.Confirmed), ExactnessTests.Exactly(predicted));
    }

    public static async Task AWallThatComesAndGoesIsPredicted()
    {
        var level = await LevelOf(Server.Plain.Client);
        await using var stream = await level.Join("ann");
        var me = await stream.PredictAsync("ann");
        // More than one tick's update holds, and more than the simulation first has room for.
        await level.AddManyAsync(
            Enumerable.Range(0, 300).Select(n => Fixed($"wall {n}", (301 - n, 1), new Box((1, 2)))));
        await StepAsync(level, stream);
        await Check.Until(() => stream.Poll() >= 0 && me.PoseOf("wall 299") != null);
        for (var n = 0; n < 15; n++) _ = me.Input(Right);
        Check.Near((1.099, 0.901), me.State.Position, 1e-6);
        await StepAsync(level, stream, batch => batch.Despawn("wall 299"));
        Check.Near((1.5, 0.901), me.State.Position, 1e-6);
    }

    public static IEnumerable<Case> EditsOfCellsReachThePrediction() => Case.InBothEncodings(async encoding =>
    {
        // It is large enough to be a tree of tables. Its two rows lie below y = 0.
        var rows = Enumerable.Repeat(Enumerable.Repeat(7L, 600).ToArray(), 2).ToArray();
        var level = await LevelOf(Server.Plain.Client, Fixed("map", (-300.5, -2), new Tiles((1, 1), rows)));
        await using var stream = await level.Join("ann", new StreamOptions { Encoding = encoding });
        var me = await stream.PredictAsync("ann");
        me.Corrected += it => throw new InvalidOperationException($"it was corrected at input {it.N}");
        async Task Play(Pressed pressed, Vec end)
        {
            for (var n = 0; n < 25; n++) _ = me.Input(pressed);
            var predicted = me.State;
            Check.Near(end, predicted.Position, 1e-6);
            for (var n = 0; n < 25; n++) await StepAsync(level, stream);
            Check.Equal(ExactnessTests.Exactly(me.Confirmed), ExactnessTests.Exactly(predicted));
        }
        await StepAsync(level, stream, batch => batch.SetCells("map", (301, 1, 0), (0, 0, 0)));
        await StepAsync(level, stream, batch => batch.SetCells("map", (301, 1, 7), (300, 0, 3)));
        await Play(default, (0, 0.901));
        await StepAsync(level, stream, batch => batch.SetCells("map", (300, 1, 0)));
        await Play(default, (0, -0.099));
        Check.Equal(((300, 0), 3), (me.Confirmed.Ground?.Cell, me.Confirmed.Ground?.Value));
        await Play(Right, (0.099, -0.099));
    });

    public static async Task ARiderOfASteadyLiftIsNotCorrected()
    {
        var deck = new Collider(new Box((40, 0.5))) { Channel = "Wall" };
        var lift = new Actor("lift", (0, -0.25), deck) { Velocity = (0.6, 1.2) };
        var level = await LevelOf(Server.Plain.Client, lift);
        await using var stream = await level.Join("ann", new StreamOptions { Poses = true });
        var (me, corrections) = (await stream.PredictAsync("ann"), 0);
        for (var n = 0; n < 5; n++) _ = me.Input(default);
        for (var tick = 0; tick < 60; tick++)
        {
            if (tick == 20) me.Corrected += _ => corrections++;
            _ = me.Input(Right);
            await StepAsync(level, stream);
        }
        // It is five inputs ahead of the server, and so is its lift.
        Check.Equal((0, "lift"), (corrections, me.State.Ground?.Actor));
        Check.Near(me.Confirmed.Position + new Vec(6.6, 1.2) * (5 / 60.0), me.State.Position, 1e-6);
        Check.Items(stream.Interpolated().Select(it => it.Actor), "lift");
    }

    public static async Task AdvanceMakesAnInputForEachTickThatComesDue()
    {
        var level = await LevelOf(Server.Plain.Client);
        await level.UpdateAsync(new LevelPatch { Clock = Clock.Fixed });
        await using var stream = await level.Join("ann");
        var (me, reads, started) = (await stream.PredictAsync("ann"), 0, Timing.Now);
        await Check.Until(() =>
        {
            me.Advance(() => ++reads > 0 ? Right : default);
            return stream.Poll() >= 0 && me.Confirmed.N >= 30;
        });
        Check.That(reads <= 60 * (Timing.Now - started) + 1 && me.Confirmed.N <= reads && me.Position.X > 0);
        await level.UpdateAsync(new LevelPatch { Paused = true });
    }

    private static async Task<Level> LevelOf(HitpointClient client, Actor? floor = null)
    {
        var body = new Collider(new Box((0.8, 1.8))) { Channel = "Player" };
        var eyes = new Collider(new Circle(50)) { Name = "eyes", Channel = "Sight" };
        var ann = new Actor("ann", (0, 0.901), body, eyes)
        {
            Owner = "ann",
            Controller = new Controller(6) { Gravity = 20 },
        };
        Actor[] actors = [floor ?? Fixed("floor", (0, -0.5), new Box((999, 1))), ann];
        var level = await client.CreateLevelAsync(
            new LevelSpec { Dimensions = 2, Clock = Clock.Manual, Profiles = Profiles, Actors = actors });
        await level.StepAsync();
        return level;
    }

    /// <summary>
    /// The player's inputs arrive, the backend's command and a tick run, and the player takes that tick.
    /// </summary>
    private static async Task StepAsync(Level level, LevelStream player, Func<Batch, Reply>? command = null)
    {
        await player.FlushAsync(Check.Patience);
        var batch = level.Batch();
        _ = command?.Invoke(batch);
        var stepped = batch.Step();
        await batch.SendAsync();
        while (player.Tick < stepped.Value.Number) await player.NextTickAsync(Check.Patience);
    }
}
