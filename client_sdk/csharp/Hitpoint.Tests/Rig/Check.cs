using System.Runtime.CompilerServices;

namespace Hitpoint.Tests;

internal record Case(string Name, Func<Task> Run)
{
    public static Case Of(string name, Action run) => new(name, () => Task.Run(run));

    public static IEnumerable<Case> InBothEncodings(Func<WireEncoding, Task> run, string name = "") =>
        new[] { WireEncoding.Json, WireEncoding.Binary }.Select(it => new Case($"{name}{it}", () => run(it)));
}

internal static class Check
{
    /// <summary>Far longer than anything should take, even on a slow machine.</summary>
    public static CancellationToken Patience => new CancellationTokenSource(TimeSpan.FromSeconds(60)).Token;

    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new InvalidOperationException($"it isn't so: {what}");
    }

    public static void Equal<T>(T expected, T actual) =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} should be {expected}");

    public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
        Equal(string.Join(" | ", expected), string.Join(" | ", actual));

    public static void Near(Vec expected, Vec actual, double within = 1e-9) =>
        That((expected - actual).Length <= within, $"{actual} should be near {expected}");

    public static async Task<T> Throws<T>(Func<Task> act) where T : Exception
    {
        try
        {
            await act();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    public static Task<T> Throws<T>(Action act) where T : Exception => Throws<T>(() => Task.Run(act));

    public static async Task<HitpointException> Refused(string code, Func<Task> act)
    {
        var error = await Throws<HitpointException>(act);
        That(error.Code == code, $"{error.Code} ({error.Message}) should be {code}");
        return error;
    }

    public static Task Until(Func<bool> holds) => Until(() => Task.FromResult(holds()));

    public static async Task Until(Func<Task<bool>> holds)
    {
        for (var patience = Patience; !await holds();) await Task.Delay(5, patience);
    }

    /// <summary>
    /// An object may have more fields than expected, null stands for a missing one, and "..." for any value.
    /// </summary>
    public static bool Matches(Json expected, Json actual, double within = 0) => expected.Kind switch
    {
        JsonKind.String when expected.AsString() == "..." => !actual.IsNull,
        _ when expected.Kind != actual.Kind => false,
        JsonKind.Object => expected.Fields.All(field => Matches(field.Value, actual[field.Key], within)),
        JsonKind.Array => expected.Items.Count == actual.Items.Count
            && expected.Items.Zip(actual.Items).All(pair => Matches(pair.First, pair.Second, within)),
        JsonKind.Number when !(expected.IsInteger && actual.IsInteger) =>
            Math.Abs(expected.AsDouble() - actual.AsDouble()) <= within,
        _ => expected.ToString() == actual.ToString(),
    };

    public static void Match(Json expected, Json actual, double within = 0) =>
        That(Matches(expected, actual, within), $"{actual} should match {expected}");

    public static async Task<List<T>> ToList<T>(this IAsyncEnumerable<T> items)
    {
        var all = new List<T>();
        await foreach (var item in items) all.Add(item);
        return all;
    }
}
