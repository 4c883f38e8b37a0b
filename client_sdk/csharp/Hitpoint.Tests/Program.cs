// Runs the tests whose names hold one of the arguments, or all of them. A test is a public static method of a class
// whose name ends in "Tests". One that gives a list of cases stands for each of them.

using System.Diagnostics;
using System.Reflection;
using Hitpoint.Tests;

var cases = Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .OrderBy(type => type.Name, StringComparer.Ordinal)
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .SelectMany(CasesOf)
    .Where(it => args.Length == 0 || args.Any(it.Name.Contains));

var (passed, failed) = (0, 0);
try
{
    foreach (var (name, run) in cases)
    {
        var watch = Stopwatch.StartNew();
        try
        {
            await Task.Run(run).WaitAsync(TimeSpan.FromMinutes(10));
            Console.WriteLine($"ok     {name} ({watch.Elapsed.TotalSeconds:F1} s)");
            passed++;
        }
        catch (Exception error)
        {
            Console.WriteLine($"FAILED {name}\n{error}\n");
            failed++;
        }
    }
}
finally
{
    Server.StopAll();
}
Console.WriteLine($"{passed} passed, {failed} failed");
return failed == 0 && passed > 0 ? 0 : 1;

static IEnumerable<Case> CasesOf(MethodInfo method)
{
    var name = $"{method.DeclaringType!.Name}.{method.Name}";
    object? Call() => method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null);
    return method.ReturnType == typeof(IEnumerable<Case>)
        ? ((IEnumerable<Case>)Call()!).Select(it => it with { Name = $"{name}: {it.Name}" })
        : [new Case(name, () => Call() as Task ?? Task.CompletedTask)];
}
