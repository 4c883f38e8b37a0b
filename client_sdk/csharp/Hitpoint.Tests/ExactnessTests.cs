using System.Runtime.InteropServices;

namespace Hitpoint.Tests;

internal static class ExactnessTests
{
    private const int InputsInAll = 100_000;
    // Each runner predicts this many inputs in a row before the server runs any of them.
    private const int Ahead = 25;

    public static async Task SeededInputsGiveTheServersStatesBitForBitFromCSharpAndFromC()
    {
        // It is left there, to replay on other platforms.
        var (built, native) = (Checkout.PathOf("build/csharp"), Checkout.PathOf("client_sdk/native"));
        using (var file = new BinaryWriter(File.Create(Path.Combine(built, "transcript"))))
        {
            foreach (var dimensions in new[] { 2, 3 })
            {
                var met = new HashSet<string?>();
                await CompareAsync(new Course(dimensions, seed: 1), WireEncoding.Json, InputsInAll / 10, met, file);
                await CompareAsync(
                    new Course(dimensions, seed: 2), WireEncoding.Binary, 4 * InputsInAll / 10, met, file);
                Check.That(
                    met.IsSupersetOf(["crouch", "climb", "thing", "tiles", "ledge"]),
                    $"they met only {string.Join(' ', met)}");
            }
        }
        var system = OperatingSystem.IsMacOS() ? "osx" : "linux";
        var library = Path.Combine(native, $"{system}-{RuntimeInformation.ProcessArchitecture}".ToLowerInvariant());
        string[] strictly = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-O2"];
        string[] linked = [$"-L{library}", $"-Wl,-rpath,{library}", "-lhitpoint_controller"];
        await Checkout.Run(built, "cc", [.. strictly, $"{native}/replay.c", .. linked, "-oreplay"]);
        Check.Equal(
            $"{InputsInAll} states, 0 differ\n",
            await Checkout.Run(built, Path.Combine(built, "replay"), "transcript"));

        using var folder = new TemporaryFolder();
        File.Copy(Path.Combine(built, "transcript"), folder["other"]);
        Checkout.ChangeVersionIn(folder["other"]);
        var (code, _, errors) = await Checkout.Try(folder.Path, Path.Combine(built, "replay"), "other");
        Check.Equal((2, "replay: the library isn't of the server's version\n"), (code, errors));
    }

    /// <summary>
    /// The shortest text that gives a double back differs wherever its bits do, even in the sign of a zero.
    /// </summary>
    public static void AgreementIsJudgedToTheLastBit()
    {
        static string At(double x) => Exactly(new State { Actor = "a", Position = (x, 0) });
        Check.That(At(1) != At(Math.BitIncrement(1)) && At(0.0) != At(-0.0) && At(1) == At(1));
    }

    /// <summary>Without the fields that only the server knows.</summary>
    internal static string Exactly(State state)
    {
        var json = Fields.Rest(state.ToJson(), "queued", "teleported");
        if (state.Ground != null) json["ground"] = Fields.Rest(json["ground"], "cell", "triangle", "value");
        return json.ToString();
    }

    private static async Task CompareAsync(
        Course course, WireEncoding encoding, int inputs, HashSet<string?> met, BinaryWriter file)
    {
        var level = await Server.Plain.Client.CreateLevelAsync(course.Level());
        await using var backend = await level.OpenStreamAsync(new StreamOptions { Watch = new Watch { Actors = [] } });
        await backend.AdvanceAsync();
        await using var stream = await level.Join("ann", new StreamOptions { Encoding = encoding });
        var runners = new List<(Predicted Me, Func<Pressed> Press, Transcript Transcript)>();
        foreach (var id in Enumerable.Range(0, Course.Runners).Select(index => $"runner {index}"))
        {
            runners.Add((await stream.PredictAsync(id), course.Presser(), await Transcript.StartAsync(backend, id)));
            runners[^1].Me.Corrected += it => throw new InvalidOperationException(
                $"{id} was corrected at input {it.N}");
        }
        for (var done = 0; done < inputs; done += Ahead * Course.Runners)
        {
            var predicted =
                Enumerable.Range(0, Ahead).Select(_ => runners.ConvertAll(it => Press(it.Me, it.Press()))).ToList();
            await stream.FlushAsync(Check.Patience);
            for (var tick = 0; tick < Ahead; tick++) _ = backend.Step();
            backend.Poll();
            foreach (var row in predicted)
            {
                var told = (await stream.NextTickAsync(Check.Patience)).States.ToDictionary(it => it.Actor);
                foreach (var ((pressed, state), runner) in row.Zip(runners))
                {
                    Check.Equal(Exactly(told[state.Actor]), Exactly(state));
                    runner.Transcript.Add(pressed, told[state.Actor]);
                    met.UnionWith([state.Stance, state.Ground?.Actor.Split(' ')[0]]);
                }
            }
        }
        foreach (var runner in runners) runner.Transcript.WriteTo(file);
        await backend.FlushAsync();
    }

    private static (Pressed, State) Press(Predicted me, Pressed pressed)
    {
        me.Input(pressed);
        return (pressed, me.State);
    }
}
