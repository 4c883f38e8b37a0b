using System.Diagnostics;

namespace Hitpoint.Tests;

/// <summary>The repository's files, and programs to run.</summary>
internal static class Checkout
{
    private static readonly string Root = RootAbove(AppContext.BaseDirectory);

    public static string PathOf(string relative) => Path.Combine(Root, relative);

    public static Json Read(string relative) => Json.Parse(File.ReadAllBytes(PathOf(relative)));

    /// <summary>Gives what it printed. It has to succeed.</summary>
    public static async Task<string> Run(string folder, string program, params string[] arguments)
    {
        var start = new ProcessStartInfo(program, arguments)
        {
            WorkingDirectory = folder,
            RedirectStandardOutput = true,
        };
        // A package of the same version that an earlier run has installed mustn't be taken for this one's.
        start.Environment["NUGET_PACKAGES"] = Path.Combine(folder, ".packages");
        using var process = Process.Start(start)!;
        var printed = await process.StandardOutput.ReadToEndAsync();
        await process.WaitForExitAsync();
        Check.That(process.ExitCode == 0, $"{program} {string.Join(' ', arguments)} failed:\n{printed}");
        return printed;
    }

    private static string RootAbove(string folder) =>
        File.Exists(Path.Combine(folder, "Makefile")) ? folder : RootAbove(Path.GetDirectoryName(folder)!);
}

internal sealed class TemporaryFolder : IDisposable
{
    public string Path { get; } = Directory.CreateTempSubdirectory("hitpoint").FullName;

    public string this[string name] => System.IO.Path.Combine(Path, name);

    public void Dispose() => Directory.Delete(Path, recursive: true);
}
