namespace Hitpoint.Tests;

internal static class Scenes
{
    public static Actor Ball(string id, Vec position) =>
        new(id, position, new Collider(position.Dimensions == 2 ? new Circle(1) : new Sphere(1)));

    /// <summary>A 2D level on a manual clock.</summary>
    public static Task<Level> LevelOf(this HitpointClient client, params Actor[] actors) =>
        client.CreateLevelAsync(new LevelSpec { Dimensions = 2, Clock = Clock.Manual, Actors = actors });

    /// <summary>Two balls that don't touch: "a" at the origin, and "b" at x = 9.</summary>
    public static Task<Level> TwoBalls(this HitpointClient client) =>
        client.LevelOf(Ball("a", (0, 0)), Ball("b", (9, 0)));

    public static async Task<LevelStream> Join(this Level level, string subject, StreamOptions? options = null)
    {
        var ticket = await level.CreateTokenAsync(Role.Player, subject, predict: true);
        return await LevelStream.JoinAsync(ticket.StreamUrl, ticket.Token, options);
    }

    /// <summary>All that a game can read of a tick, by the names that the wire has.</summary>
    public static Json ToJson(this Tick tick)
    {
        static Json Events(IEnumerable<Event> events) => Json.Array(events.Select(it => it.ToJson()));
        static Json Models(IEnumerable<Model> models) => Json.Array(models.Select(it => it.ToJson()));
        return new Json
        {
            ["tick"] = tick.Number,
            ["number"] = tick.Number,
            ["events"] = Events(tick.Events),
            ["exits"] = Events(tick.Exits),
            ["enters"] = Events(tick.Enters),
            ["stays"] = Events(tick.Stays),
            ["poses"] = Json.Array(tick.Poses.Select(it => it.ToJson())),
            ["gone"] = Json.Array(tick.Gone.Select(it => (Json)it)),
            ["corrections"] = Models(tick.Corrections),
            ["crushed"] = Models(tick.Crushed),
            ["despawned"] = Models(tick.Despawned),
            ["signals"] = Models(tick.Signals),
            ["states"] = Models(tick.States),
            ["messages"] = Models(tick.Messages),
            ["players"] = Models(tick.Players),
            ["overloaded"] = tick.Overloaded,
            ["overloaded_by"] = tick.OverloadedBy,
            ["resynced"] = tick.Resynced,
        };
    }

    /// <summary>A field of a test's data, if it has one.</summary>
    public static T? Map<T>(this Json json, Func<Json, T> read) => json.IsNull ? default : read(json);

    public static IReadOnlyList<Json> ItemsOrNone(this Json json) => json.IsNull ? [] : json.Items;

    public static string? Text(this Json json) => json.Map(it => it.AsText());

    public static bool Flag(this Json json) => json.Map(it => it.AsBoolean());

    public static double? Number(this Json json) => json.Map<double?>(it => it.AsDouble());

    public static Vec? Vector(this Json json) => json.Map<Vec?>(it => Vec.FromJson(it));

    public static Pressed Pressed(this Json json) => new()
    {
        Direction = json["direction"].Vector(),
        Yaw = json["yaw"].Number(),
        Jump = json["jump"].Flag(),
        Drop = json["drop"].Flag(),
        Stance = json["stance"].Text(),
        Data = json.Find("data"),
    };
}
