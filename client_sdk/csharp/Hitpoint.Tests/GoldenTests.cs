using System.Text;

namespace Hitpoint.Tests;

/// <summary>The frames in protocol/spec/golden, which every client has to agree with.</summary>
internal static class GoldenTests
{
    public static IEnumerable<Case> Decodes() => Each("streams", golden =>
    {
        var (binary, text) = (new Decoder(), new Decoder());
        // All are decoded before any is read, as they are for a game that polls late.
        var decoded = FramesOf(golden).Select(frame => binary.ReadFrame(frame)).OfType<object>().ToArray();
        Check.Equal(golden["messages"].Items.Count, decoded.Length);
        foreach (var (expected, found) in golden["messages"].Items.Zip(decoded))
        {
            if (found is ReplyMessage reply)
            {
                Check.Equal(expected["seq"].AsInt64(), reply.Seq);
                var results = Json.Array(reply.Results.Select(ResultOf));
                Check.That(
                    Check.Matches(expected["results"], results) && Check.Matches(results, expected["results"]),
                    $"{results}");
                continue;
            }
            var tick = (Tick)found;
            Check.Match(Fields.Rest(expected, "type", "ack"), tick.ToJson());
            Check.Equal(expected["ack"].Number(), tick.Message.Ack);
            var asText = (Tick)text.ReadText(Encoding.UTF8.GetBytes(expected.ToString()))!;
            Check.Equal(asText.ToJson().ToString(), tick.ToJson().ToString());
        }
    });

    public static IEnumerable<Case> Writes() => Each("batches", golden =>
    {
        var dimensions = golden["dimensions"].AsInt32();
        var commands = golden["sections"].Items.Select(section => Packed(section, dimensions)).ToList();
        using var frame = new PooledBuffer();
        Packing.WriteBatch(frame, golden["seq"].AsInt64(), golden["reply"].AsBoolean(), commands, dimensions);
        Check.Equal(golden["frame"].AsString(), Convert.ToHexString(frame.Span).ToLowerInvariant());
    });

    public static async Task AFrameThatIsCutOffIsRefused()
    {
        foreach (var frame in Checkout.Read("protocol/spec/golden/streams.json").Items.SelectMany(FramesOf))
        {
            foreach (var length in new[] { 7, 19, frame.Length - 1 })
            {
                await Check.Throws<FormatException>(() => new Decoder().ReadFrame(frame.AsSpan(0, length)));
            }
        }
    }

    private static IEnumerable<Case> Each(string file, Action<Json> check) =>
        Checkout.Read($"protocol/spec/golden/{file}.json").Items
            .Select(golden => Case.Of(golden["name"].AsString(), () => check(golden)));

    private static IEnumerable<byte[]> FramesOf(Json golden) =>
        golden["frames"].Items.Select(it => Convert.FromHexString(it.AsString()));

    private static Json ResultOf(Outcome outcome) => outcome.Rays is not { } rays ? outcome.Json : new Json
    {
        ["tick"] = rays.Tick,
        ["clamped"] = rays.Clamped ? true : Json.Null,
        ["parts"] = outcome.Json["parts"],
        ["rays"] = Json.Array(rays.Select(hit => hit?.ToJson() ?? Json.Null)),
    };

    private static double[] Flat(Json json) =>
        json.Kind == JsonKind.Number ? [json.AsDouble()] : json.ItemsOrNone().SelectMany(Flat).ToArray();

    private static Outgoing Packed(Json section, int dimensions)
    {
        var (kind, it) = section.Fields.Single();
        var handles = new Handles(
            it["handles"].ItemsOrNone().Select(handle => handle.AsInt64()).ToArray(), "", it["colliders"].Flag());
        var flags = (it["relative"].Flag() ? MovesFlags.Relative : 0)
            | (it["teleport"].Flag() ? MovesFlags.Teleport : 0);
        return kind switch
        {
            "moves" => Packing.Moves(
                handles, Flat(it["positions"]), Flat(it["rotations"]), Flat(it["scales"]), flags, dimensions),
            "rays" => Packing.Rays(
                Flat(it["origins"]), Flat(it["directions"]), Flat(it["max_distances"]), null, dimensions),
            "input" => Packing.Input(it["actor"].AsString(), it.Pressed(), (long?)it["n"].Number(), dimensions)!,
            _ => Outgoing.OfJson(it, new Reply()),
        };
    }
}
