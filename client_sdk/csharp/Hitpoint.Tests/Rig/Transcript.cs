namespace Hitpoint.Tests;

/// <summary>One actor's scenery, inputs and states as the server had them, in the form that replay.c reads.</summary>
internal sealed class Transcript
{
    private readonly List<SceneryUpdate> _updates = [];
    private readonly List<(Pressed Pressed, State State)> _steps = [];
    private Json _last = Json.Null;

    public static async Task<Transcript> StartAsync(LevelStream stream, string actor)
    {
        var transcript = new Transcript();
        for (var restart = true; restart || transcript._updates[^1].More; restart = false)
        {
            await stream.ReadScenery(
                actor, restart, told => transcript._updates.Add(SceneryUpdate.FromJson(transcript._last = told)));
        }
        return transcript;
    }

    public void Add(Pressed pressed, State state) => _steps.Add((pressed, state));

    public void WriteTo(BinaryWriter file)
    {
        var (result, stances) = (SceneryResult.FromJson(_last), _updates[0].Stances!.ToList<string?>());
        var tables = _updates.SelectMany(it => it.Tables).GroupBy(part => part.Key).ToList();
        var colliders = _updates.SelectMany(it => it.Colliders).ToList();
        void Numbers(params double[] numbers) => Array.ForEach(numbers, file.Write);
        void Vector(Vec it) => Numbers(it.X, it.Y, it.Z);
        void Image(byte[] bytes)
        {
            Numbers(bytes.Length);
            file.Write(bytes);
        }
        void WriteState(State it)
        {
            var (turn, normal) = (it.Rotation, it.Ground?.Normal ?? default);
            Vector(it.Position);
            Numbers(turn.IsQuaternion ? turn.X : turn.Angle, turn.Y, turn.Z, turn.W, it.Scale);
            Array.ForEach([it.Velocity, it.Momentum, normal], Vector);
            var under =
                colliders.FindIndex(each => (each.Actor, each.Collider) == (it.Ground?.Actor, it.Ground?.Collider));
            Numbers(under, stances.IndexOf(it.Stance) + 1, it.CoyoteTicks, it.Jumping ? 1 : 0);
        }

        Image(System.Text.Encoding.ASCII.GetBytes(result.ControllerVersion + "\0"));
        Image(Convert.FromBase64String(_updates[0].Controller!));
        Numbers(tables.Count);
        foreach (var parts in tables)
        {
            Image([.. parts.SelectMany(part => Convert.FromBase64String(part.Content))]);
            Numbers(parts.Last().Links.Count);
            foreach (var link in parts.Last().Links) Numbers(link.At, tables.FindIndex(it => it.Key == link.Key));
        }
        Numbers(colliders.Count);
        foreach (var collider in colliders)
        {
            Image(Convert.FromBase64String(collider.Blocker));
            Numbers(tables.FindIndex(parts => parts.Key == collider.Table));
        }
        WriteState(result.State);
        Numbers(_steps.Count);
        foreach (var (pressed, state) in _steps)
        {
            var way = pressed.Direction ?? default;
            Numbers(way.X, way.Y, way.Z, pressed.Yaw ?? 0, pressed.Yaw is null ? 0 : 1);
            Numbers(stances.IndexOf(pressed.Stance) + 1, pressed.Jump ? 1 : 0, pressed.Drop ? 1 : 0);
            WriteState(state);
        }
    }
}
