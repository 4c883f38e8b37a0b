namespace Hitpoint.Tests;

/// <summary>A seeded level with every kind of scenery, runners of every kind, and what they press.</summary>
internal sealed class Course(int dimensions, int seed)
{
    public const int Runners = 10;
    private static readonly string?[] Stances = [null, null, "crouch", "climb"];
    private readonly Random _random = new(seed);

    public static Dictionary<string, Profile> Profiles => new()
    {
        ["Wall"] = new() { CollidesWith = "Sight" },
        ["Ladder"] = new() { Sensor = true },
        ["Sight"] = new() { CollidesWith = new[] { "Wall", "Player" }, Sensor = true },
        ["Player"] = new() { CollidesWith = "Sight", BlockedBy = "Wall" },
    };

    public static Actor Fixed(
        string id, Vec position, Shape shape, Rotation? turn = null, Vec? oneWay = null, string channel = "Wall") =>
        new(id, position, new Collider(shape) { Channel = channel, Rotation = turn, OneWay = oneWay })
        {
            Static = true,
        };

    public LevelSpec Level() => new()
    {
        Dimensions = dimensions,
        Clock = Clock.Manual,
        Profiles = Profiles,
        Actors = [.. dimensions == 2 ? FlatScenery() : SolidScenery(), .. Many(Runners, Runner)],
    };

    /// <summary>Keys are held for a while, as a player holds them.</summary>
    public Func<Pressed> Presser()
    {
        var (held, yaw) = (default(Pressed), 0.0);
        return () =>
        {
            if (Chance() < 0.04)
            {
                (held.Direction, held.Stance) = (Within(1.5, 1.5, 1.5), Stances[_random.Next(Stances.Length)]);
                (held.Jump, held.Drop) = (Chance() < 0.4, Chance() < 0.2);
            }
            yaw += Chance(-0.1, 0.12);
            return held with { Yaw = Chance() < 0.8 ? yaw : null };
        };
    }

    private static T[] Many<T>(int count, Func<int, T> make) => [.. Enumerable.Range(0, count).Select(make)];

    private double Chance(double low = 0, double high = 1) => low + (high - low) * _random.NextDouble();

    private Vec Cut(double x, double y, double z) => new Vec(x, y, z).In(dimensions);

    private Vec Within(double x, double y, double z) => Cut(Chance(-x, x), Chance(-y, y), Chance(-z, z));

    private Actor[] FlatScenery()
    {
        static Tiles Grid(Func<int, int, bool> isSolid) =>
            new((1, 1), Many(16, row => Many(40, column => isSolid(row, column) ? 1L + column % 3 : 0)));
        Shape Thing(int index) => (index % 7) switch
        {
            0 => new Circle(Chance(0.3, 1)),
            1 => new Box((Chance(0.5, 3), Chance(0.2, 1))),
            2 => new Capsule(0.3, 2),
            3 => new Polygon([(0, 0), (2, 0), (2, 1), (1, Chance(0.2, 0.6)), (0, 1)]),
            4 => new Polygon([(0, 0), (3, 0), (3, Chance(0.5, 2))]),
            5 => new Polyline(Many(5, x => new Vec(x, Chance(0, 0.8)))),
            _ => new Segment((0, 0), (2, Chance(-1, 1))),
        };
        return
        [
            Fixed(
                "tiles",
                (-20, -1),
                Grid((row, column) => row % 15 == 0 || column % 39 == 0 || (row < 4 && Chance() < 0.15))),
            Fixed("ledge", (-20, -1), Grid((row, column) => row % 3 == 2 && column % 9 < 4), oneWay: (0, 1)),
            .. Many(14, n => Fixed($"thing {n}", (Chance(-17, 15), Chance(0, 5)), Thing(n), Chance(-0.6, 0.6))),
            .. Many(4, n => Fixed($"ladder {n}", (9 * n - 14, 4), new Box((2, 8)), channel: "Ladder")),
        ];
    }

    private Actor[] SolidScenery()
    {
        Vec Corner(int _) => Within(1.5, 0.7, 1.5);
        Shape Thing(int index) => (index % 6) switch
        {
            0 => new Sphere(Chance(0.3, 1)),
            1 => new Box((Chance(0.5, 3), Chance(0.2, 1), Chance(0.5, 3))),
            2 => new Capsule(0.3, 2),
            3 => new Cylinder(Chance(0.4, 1.2), Chance(0.3, 2)),
            4 => new Hull(Many(9, Corner)),
            _ => new Mesh(Many(7, Corner), Many(5, n => (n, n + 1, n + 2))),
        };
        Vec[] axes = [(1, 0, 0), (0, 1, 0), (0, 0, 1)];
        Rotation Turn() => new(Chance(-0.2, 0.2), Chance(), Chance(-0.2, 0.2), 1);
        return
        [
            .. Many(
                6,
                n => Fixed(
                    $"wall {n}", axes[n % 3] * (n < 3 ? 10 : -10), new Box(new Vec(22, 22, 22) - axes[n % 3] * 20))),
            Fixed("tiles", (-10, -1, -10), new Heightfield((2, 2), Many(11, _ => Many(11, _ => Chance(0, 1.2))))),
            .. Many(18, n => Fixed($"thing {n}", Within(8, 0.75, 8) + (0, 0.75, 0), Thing(n), Turn())),
            .. Many(
                4, n => Fixed($"ledge {n}", Within(7, 0, 7) + (0, 1.1, 0), new Box((5, 0.1, 5)), oneWay: (0, 1, 0))),
            .. Many(3, n => Fixed($"ladder {n}", (6 * n - 6, 2, 0), new Box((2, 6, 9)), channel: "Ladder")),
        ];
    }

    private Actor Runner(int index)
    {
        Shape body = (index % 4, dimensions) switch
        {
            (0, _) => new Capsule(0.4, 1.8),
            (1, _) => new Box(Cut(0.9, 1.4, 0.5)),
            (2, 2) => new Circle(0.45),
            (2, _) => new Cylinder(0.4, 1.6),
            (_, 2) => new Box((0.7, 0.9)) { AxisAligned = true },
            _ => new Hull([(0.4, 0, 0), (-0.3, 0, 0.3), (-0.3, 0, -0.3), (0, 0.6, 0), (0, -0.6, 0)]),
        };
        var crouched = new StanceCollider { Shape = new Capsule(0.3, 0.8), Offset = Cut(0, -0.2, 0) };
        var controller = new Controller(6)
        {
            Acceleration = index % 2 == 0 ? null : 40,
            AirControl = index % 3 == 0 ? 1 : 0.4,
            Stances = new Dictionary<string, Stance>
            {
                ["crouch"] = new()
                {
                    Speed = 3,
                    Colliders = new Dictionary<string, StanceCollider> { ["body"] = crouched },
                },
                ["climb"] = new() { Gravity = 0, Within = "Ladder" },
            },
        };
        var start = Within(7, 0, 7) + Cut(0, dimensions == 2 ? 12.5 : 6, 0);
        var runner = new Actor($"runner {index}", start, new Collider(body) { Channel = "Player" });
        (runner.Owner, runner.Controller) = ("ann", controller);
        if (index % 5 == 4) return runner;
        (controller.Gravity, controller.JumpSpeed, controller.JumpCut, controller.CoyoteTime, controller.MaxFallSpeed) =
            (20, 9, 0.5, 0.1, 12);
        runner.Character = new Character
        {
            StepHeight = index % 3 == 0 ? 0 : 0.35,
            Up = index == 7 ? Cut(0.2, 1, 0.1) : null,
        };
        return runner;
    }
}
