using System.IO.Compression;
using System.Text.RegularExpressions;

namespace Hitpoint.Tests;

internal static class PackageTests
{
    /// <summary>The page's C# blocks are one program, which has to print the page's output blocks.</summary>
    public static async Task ANewProjectInstallsThePackageFromAFolderAndRunsTheManualsPage()
    {
        using var folder = new TemporaryFolder();
        var source = Checkout.PathOf("client_sdk/csharp");
        await Dotnet(source, "pack Hitpoint.Client --no-build --disable-build-servers --output", folder["packages"]);
        using (var package = ZipFile.OpenRead(Directory.GetFiles(folder["packages"]).Single()))
        {
            var platforms =
                package.Entries.Select(it => it.FullName.Split('/')).Where(it => it is ["runtimes", _, "native", _]);
            Check.Items(
                platforms.Select(it => it[1]).Order(), "linux-arm64", "linux-x64", "osx-arm64", "osx-x64", "win-x64");
        }

        var page = File.ReadAllText(Checkout.PathOf("docs/csharp.md"));
        string Blocks(string mark) =>
            string.Concat(Regex.Matches(page, $@"(?ms)^```{mark}\n(.*?)^```$").Select(it => it.Groups[1]));
        // With no other source, nothing can come from the network.
        File.Copy(Path.Combine(source, "nuget.config"), folder["nuget.config"]);
        await Dotnet(folder.Path, "new console --name Game --no-restore --no-update-check");
        await Dotnet(folder["Game"], "add package Hitpoint.Client --source", folder["packages"]);
        var program = Blocks("csharp").Replace("http://127.0.0.1:8700", Server.With().Url);
        File.WriteAllText(folder["Game/Program.cs"], program);
        await Dotnet(folder["Game"], "build --no-restore --disable-build-servers -warnaserror --output built");
        Check.Equal(Blocks("text output"), await Dotnet(folder["Game"], "built/Game.dll"));

        // The same game, with a library from another release, and then with none.
        var libraries = Directory.GetFiles(folder["Game/built/runtimes"], "*", SearchOption.AllDirectories);
        Array.ForEach(libraries, Checkout.ChangeVersionIn);
        Check.That((await Checkout.Try(folder["Game"], "dotnet", "built/Game.dll")).Errors.Contains("of version x"));
        Array.ForEach(libraries, File.Delete);
        Check.That((await Checkout.Try(folder["Game"], "dotnet", "built/Game.dll")).Errors.Contains("can't be loaded"));
    }

    private static Task<string> Dotnet(string folder, string words, params string[] paths) =>
        Checkout.Run(folder, "dotnet", [.. words.Split(' '), .. paths]);
}
