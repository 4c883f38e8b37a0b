using static Hitpoint.Tests.Scenes;

namespace Hitpoint.Tests;

internal static class BulkTests
{
    public static async Task MovesAndEventsAllocateNothingForEachItem()
    {
        const int Count = 10_000, Ticks = 30;
        var actors = Enumerable.Range(0, Count).Select(n => Ball($"{n}", (10.0 * n, 0))).ToArray();
        var level = await Server.Plain.Client.LevelOf(actors);
        await using var stream = await level.OpenStreamAsync(new StreamOptions { Poses = true });
        var handles = await stream.Resolve(actors.Select(it => it.Id));
        var (calls, positions, bytes) = (new int[3], new double[2 * Count], new List<long>());
        void Called(Touch touch) => calls[(int)touch.Type] += touch.Own.Actor == touch.Other.Actor ? 0 : 1;
        stream.On(null, Called, Called, Called);
        for (var number = 0; number < Ticks; number++)
        {
            // Each pair of neighbours enters, stays and exits in turn.
            for (var n = 0; n < Count; n++) positions[2 * n] = 10 * n - (n % 2 == 1 && number % 3 < 2 ? 9 : 0) + number;
            var before = GC.GetTotalAllocatedBytes(precise: true);
            _ = stream.MoveMany(handles, positions);
            using (var tick = await stream.AdvanceAsync())
            {
                var (depth, x) = (0.0, 0.0);
                foreach (var contact in tick.Events) depth += contact.Depth;
                foreach (var pose in tick.Poses) x = Math.Max(x, pose.Position.X);
                Check.Equal((Count / 2, positions[^2]), (depth, x));
            }
            bytes.Add(GC.GetTotalAllocatedBytes(precise: true) - before);
        }
        Check.Items(calls, Count * Ticks / 3, Count * Ticks / 3, Count * Ticks / 3);
        // The least object takes 24 bytes, so this leaves no room for one for each move, event, call or pose.
        foreach (var kind in Enumerable.Range(0, 3))
        {
            var median = bytes.Where((_, number) => number % 3 == kind).Order().ElementAt(Ticks / 6);
            Check.That(median < 2 * Count, $"a tick allocated {median} bytes");
        }
        await level.DeleteAsync();
    }

    public static async Task EachRowOfMovesFailsAlone()
    {
        var spec = new LevelSpec
        {
            Dimensions = 3,
            Clock = Clock.Manual,
            Actors = [Ball("a", (0, 0, 0)), Ball("b", (9, 0, 0))],
        };
        var level = await Server.Plain.Client.CreateLevelAsync(spec);
        await using var stream = await level.OpenStreamAsync();
        var (handles, bodies) = (await stream.Resolve(["a", "b"]), await stream.Resolve(["b"], "body"));
        await Check.Refused("invalid_input", () => stream.MoveMany(handles, [1, 2]).WaitAsync());
        _ = stream.Despawn("a");
        _ = stream.MoveMany(bodies, [0, 5, 0]);
        var moved = stream.MoveMany(handles, [1, 1, 1, 1, 2, 3], [0, 0, 0, 1, 0, 1, 0, 0], [1, 2], relative: true);
        var error = await Check.Throws<MovesRefusedException>(() => moved.WaitAsync());
        Check.Equal((1, "stale_handle"), (error.Count, error.Rows[0].Code));
        var b = await level.Actor("b").GetAsync();
        Check.Equal(
            (new Vec(10, 2, 3), new Rotation(0, 1, 0, 0), 2.0, new Vec(0, 5, 0)),
            (b.Position, b.Rotation, b.Scale, b.Colliders[0].Offset));
    }

    public static IEnumerable<Case> RaysGiveTheirNearestHits() => Case.InBothEncodings(async encoding =>
    {
        var level = await Server.Plain.Client.TwoBalls();
        await using var stream = await level.OpenStreamAsync(new StreamOptions { Encoding = encoding });
        double[] origins = [4, 0, 4, 0, 4, 0], directions = [1, 0, -1, 0, 0, 1];
        var all = stream.RaycastMany(origins, directions);
        var some = await stream.RaycastMany(origins, directions, [9, 2, 9], new Filter { Ignore = ["b"] });
        Check.Items(all.Value.Select(hit => $"{hit?.Actor} {hit?.Distance}"), "b 4", "a 3", " ");
        Check.That(some.All(hit => hit is null) && double.IsPositiveInfinity(some.DistanceOf(0)));
    });

    public static async Task RaysSayWhichCellOrTriangleTheyHit()
    {
        var field = new Heightfield((1, 1), [[0, 0, 0], [0, 0, 0]]) { Values = [5, 6] };
        var sheet = new Mesh([(0, 0, 0), (1, 0, 0), (0, 0, 1)], [(0, 1, 2)]);
        Actor[] actors = [new("field", (0, 0, 0), new Collider(field)), new("sheet", (9, 0, 0), new Collider(sheet))];
        var level = await Server.Plain.Client.CreateLevelAsync(new LevelSpec { Dimensions = 3, Actors = actors });
        await using var stream = await level.OpenStreamAsync();
        _ = stream.SetCells("field", (1, 0, 2), (2, 0, 2), (1, 1, 2), (2, 1, 2));
        var hits = await stream.RaycastMany([1.5, 5, 0.5, 9.2, 5, 0.2], [0, -1, 0, 0, -1, 0]);
        Check.That(hits[0] is { Cell: (1, 0), Value: 6, Triangle: null, Distance: 3 });
        Check.That(hits[1] is { Cell: null, Value: null, Triangle: 0, Distance: 5 });
        var read = (Heightfield)(await level.Actor("field").GetColliderAsync()).Shape;
        Check.Items(read.Values!, 5, 6);
        await level.DeleteAsync();
    }

    public static async Task ADisposedTickRefusesToBeRead()
    {
        var level = await Server.Plain.Client.LevelOf(Ball("a", (0, 0)), Ball("b", (1, 0)));
        await using var stream = await level.OpenStreamAsync();
        var tick = await stream.AdvanceAsync();
        tick.Dispose();
        await Check.Throws<ObjectDisposedException>(() => _ = tick.Enters[0]);
    }

    public static async Task TicksKeepTheirNamesWhileActorsComeAndGo()
    {
        var level = await Server.Plain.Client.LevelOf();
        await using var stream = await level.OpenStreamAsync(new StreamOptions { Poses = true });
        var ticks = new List<Tick>();
        for (var wave = 0; wave < 12; wave++)
        {
            for (var n = 0; n < 600 && wave > 0; n++) _ = stream.Despawn($"{wave - 1} {n}");
            for (var n = 0; n < 600; n++) _ = stream.Spawn(Ball($"{wave} {n}", (1.5 * n, 0)));
            ticks.Add(await stream.AdvanceAsync());
        }
        foreach (var (tick, wave) in ticks.Select((tick, wave) => (tick, wave)))
        {
            var named = tick.Enters.Select(it => it.A.Actor).Concat(tick.Poses.Select(it => it.Actor));
            Check.Equal(599 + 600, named.Count(id => id.StartsWith($"{wave} ", StringComparison.Ordinal)));
        }
    }
}
