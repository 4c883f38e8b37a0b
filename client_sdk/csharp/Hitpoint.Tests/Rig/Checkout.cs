using System.Diagnostics;
using System.Text;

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
        var (code, printed, errors) = await Try(folder, program, arguments);
        Check.That(code == 0, $"{program} {string.Join(' ', arguments)} failed:\n{printed}{errors}");
        return printed;
    }

    public static async Task<(int Code, string Printed, string Errors)> Try(
        string folder, string program, params string[] arguments)
    {
        var start = new ProcessStartInfo(program, arguments) { WorkingDirectory = folder };
        start.RedirectStandardOutput = start.RedirectStandardError = true;
        // A package of the same version that an earlier run has installed mustn't be taken for this one's.
        start.Environment["NUGET_PACKAGES"] = Path.Combine(folder, ".packages");
        using var process = Process.Start(start)!;
        var (printed, errors) = (process.StandardOutput.ReadToEndAsync(), process.StandardError.ReadToEndAsync());
        await process.WaitForExitAsync();
        return (process.ExitCode, await printed, await errors);
    }

    /// <summary>Makes a library or a transcript pass for one of another version of the controller.</summary>
    public static void ChangeVersionIn(string path)
    {
        var bytes = File.ReadAllBytes(path);
        bytes[bytes.AsSpan().IndexOf(Encoding.ASCII.GetBytes(Prediction.Native.Version))] = (byte)'x';
        File.WriteAllBytes(path, bytes);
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
