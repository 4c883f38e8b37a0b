using System.Net;
using System.Net.Sockets;
using static Hitpoint.Tests.Scenes;

namespace Hitpoint.Tests;

internal static class RestTests
{
    public static async Task LevelsAreMadeChangedExportedAndDeleted()
    {
        var client = Server.Plain.Client;
        var level = await client.CreateLevelAsync(
            new LevelSpec { Id = "a b?#%é", Dimensions = 3, Actors = [Ball("x y", (1, 2, 3))] });
        var info = await level.UpdateAsync(new LevelPatch { Paused = true, TickRate = 30 });
        Check.Equal(
            ("a b?#%é", true, 30.0, 1L, Clock.Fixed), (info.Id, info.Paused, info.TickRate, info.Actors, info.Clock));
        Check.That((await client.ListLevelsAsync().ToList()).Any(it => it.Id == level.Id));
        var file = await level.ExportAsync();
        file.Id = "its copy";
        var copy = await client.CreateLevelAsync(file);
        Check.Equal((1, 2, 3), (await copy.Actor("x y").GetAsync()).Position);
        Check.Equal(1, (await copy.StepAsync()).Number);
        await level.DeleteAsync();
        Check.Equal(404, (await Check.Refused("level_not_found", () => level.GetAsync())).Status);
    }

    public static async Task ProfilesAreSetAndRead()
    {
        var level = await Server.Plain.Client.TwoBalls();
        var changed = await level.SetProfileAsync(
            "Wall", new Profile { CollidesWith = new[] { "Player" }, BlockedBy = new GroupList(0) });
        Check.Equal((1, "Default"), (changed.Warnings.Count, changed.BlockedBy.Single()));
        await level.UpdateProfilesAsync(new Dictionary<string, ProfilePatch> { ["Wall"] = new() { Sensor = true } });
        Check.That((await level.GetProfileAsync((int)changed.Order)).Sensor);
        await level.RemoveProfileAsync("Wall");
        Check.Equal(5, (await level.ListProfilesAsync().ToList()).Count);
        Check.Equal(2, (await level.ListGroupsAsync().ToList())[0].Colliders);
    }

    public static async Task APatchChangesWhatIsSetAndNullClears()
    {
        var level = await Server.Plain.Client.LevelOf();
        var ball = Ball("ann", (0, 0));
        (ball.Owner, ball.MaxSpeed, ball.Data) = ("ann", 3, new Json { ["id"] = long.MaxValue });
        var ann = await level.AddAsync(ball);
        var info = await ann.UpdateAsync(new ActorPatch { Owner = null, Rotation = 0.5 });
        Check.Equal(
            (null, 3, 0.5, long.MaxValue),
            (info.Owner, info.MaxSpeed, info.Rotation.Angle, info.Data!["id"].AsInt64()));
        await ann.SetColliderAsync(new Collider(new Box((2, 1))) { Name = "sword" });
        await ann.UpdateColliderAsync("sword", new ColliderPatch { Offset = (1, 0) });
        var sword = await ann.GetColliderAsync("sword");
        Check.That(sword.Shape is Box { Size.X: 2 } && sword.Offset == (1, 0));
        await ann.RemoveColliderAsync("sword");
        Check.Equal(1, (await ann.GetAsync()).Colliders.Count);
        await ann.RemoveAsync();
        await Check.Refused("actor_not_found", () => ann.GetAsync());
    }

    public static async Task ListsGoOverAllPages()
    {
        var level = await Server.Plain.Client.LevelOf();
        var added = await level.AddManyAsync(Enumerable.Range(0, 1100).Select(n => Ball($"{n}", (1.5 * n, 0))));
        await level.StepAsync();
        Check.Items(
            (await level.ListActorsAsync("Default").ToList()).Select(it => it.Id).Order(),
            [.. added.Select(it => it.Id).Order()]);
        Check.Equal(1099, (await level.ListContactsAsync().ToList()).Count);
        Check.Equal(2, (await level.ListContactsAsync(added[5]).ToList()).Count);
        var ray = new Raycast((-5, 0), (1, 0)) { MaxDistance = double.PositiveInfinity };
        Check.Equal(4, (await level.QueryAsync(ray)).Hits.Single().Distance);
    }

    public static async Task RefusalsNameTheField()
    {
        var (client, level) = (Server.Plain.Client, await Server.Plain.Client.LevelOf());
        async Task Names(string field, Func<Task> act) => Check.Equal(
            field, (await Check.Refused("invalid_input", act)).Errors[0].Field);
        await Names(
            "colliders[0].shape.radius", () => level.AddAsync(new Actor("a", (0, 0), new Collider(new Circle(-1)))));
        await Names("position", () => level.AddAsync(Ball("a", (double.NaN, 0))));
        await Names(
            "tickrate",
            () => client.CreateLevelAsync(LevelSpec.FromJson(Json.Parse("""{"dimensions": 2, "tickrate": 9}"""))));
        await Names("id", () => level.Actor("..").RemoveAsync());
        await Names("url", () => new HitpointClient("127.0.0.1:8700").Level("a").GetAsync());
    }

    public static async Task AKeyIsSentAndATokenHasOnlyItsRights()
    {
        const string Key = "the-key-of-these-tests";
        var url = Server.With($"API_KEY={Key}").Url;
        await Check.Refused("unauthorized", () => new HitpointClient(url).LevelOf());
        var level = await new HitpointClient(url, Key).TwoBalls();
        var ticket = await level.CreateTokenAsync(Role.Player, "ann", expiresIn: TimeSpan.FromHours(2));
        var asPlayer = new HitpointClient(url, ticket.Token).Level(level.Id);
        await Check.Refused("forbidden", () => asPlayer.DeleteAsync());
        await Check.Refused("invalid_token", () => LevelStream.JoinAsync(ticket.StreamUrl, "wrong"));
        using var stream = await asPlayer.OpenStreamAsync();
        Check.Equal("ann", (await level.ListPlayersAsync().ToList()).Single().Subject);
        await level.RemovePlayerAsync("ann");
        Check.Equal(401, (await Check.Throws<HitpointException>(() => stream.NextTickAsync(Check.Patience))).Status);
    }

    public static async Task ABatchWhoseAnswerIsLostAppliesOnce()
    {
        using var relay = new Relay(Server.Plain);
        var level = await relay.Client.TwoBalls();
        var batch = level.Batch();
        var (moved, refused) = (batch.Move("a", by: (1, 0)), batch.Despawn("nobody"));
        await Check.Throws<InvalidOperationException>(() => moved.WaitAsync());
        relay.IsLosingAnswer = true;
        await Check.Refused("actor_not_found", () => batch.SendAsync());
        Check.That(!relay.IsLosingAnswer && await moved is null && refused.Error?.Status == 404);
        Check.Equal((1, 0), (await level.Actor("a").GetAsync()).Position);
        relay.IsLosingAnswer = true;
        await Check.Refused("outcome_unknown", () => level.AddAsync(Ball("c", (0, 9))));
    }

    public static async Task AServerThatIsSilentOrGoneIsToldApartFromACancellation()
    {
        using var silent = new TcpListener(IPAddress.Loopback, 0);
        silent.Start();
        var level =
            new HitpointClient($"http://{silent.LocalEndpoint}", timeout: TimeSpan.FromMilliseconds(50)).Level("a");
        await Check.Refused("connection_failed", () => level.GetAsync());
        await Check.Throws<OperationCanceledException>(() => level.GetAsync(new CancellationToken(canceled: true)));
        using var cancelling = new CancellationTokenSource(50);
        var url = $"ws://{silent.LocalEndpoint}/v1/levels/a/stream";
        await Check.Throws<OperationCanceledException>(
            () => LevelStream.JoinAsync(url, cancellationToken: cancelling.Token));
        // A socket that is bound and doesn't listen refuses connections.
        using var closed = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
        closed.Bind(new IPEndPoint(IPAddress.Loopback, 0));
        await Check.Refused("connection_failed", () => new HitpointClient($"http://{closed.LocalEndPoint}").LevelOf());
    }
}
