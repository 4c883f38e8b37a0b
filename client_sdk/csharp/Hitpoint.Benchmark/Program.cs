// The C# side of `python -m benchmarks.csharp`, which gives it a server, a level and a count of actors. Each line that
// it reads names a file of frames of positions. It plays them, and prints a row for each.

using System.Diagnostics;
using System.Runtime.InteropServices;
using Hitpoint;

var (level, count) = (new HitpointClient(args[0]).Level(args[1]), int.Parse(args[2]));
await using var stream = await level.OpenStreamAsync(new StreamOptions { StayEvery = int.Parse(args[3]) });
var handles = await stream.Resolve(Enumerable.Range(0, count).Select(index => $"{index}"));

while (Console.ReadLine() is { } path)
{
    var frames = MemoryMarshal.Cast<byte, double>(File.ReadAllBytes(path)).ToArray();
    var rows = new List<Json>();
    for (var start = 0; start < frames.Length; start += 2 * count)
    {
        var (started, allocated) = (Stopwatch.GetTimestamp(), GC.GetTotalAllocatedBytes(precise: true));
        _ = stream.MoveMany(handles, frames.AsSpan(start, 2 * count));
        using var tick = await stream.AdvanceAsync();
        var depth = 0.0;
        foreach (var enter in tick.Enters) depth += enter.Depth;
        var seconds = Stopwatch.GetElapsedTime(started).TotalSeconds;
        rows.Add(Json.Array(seconds, tick.Events.Count, depth, GC.GetTotalAllocatedBytes(precise: true) - allocated));
    }
    Console.WriteLine(Json.Array(rows));
}
