using System.Globalization;
using System.Text.Json;

namespace Hitpoint.Tests;

/// <summary>The client's own JSON, against .NET's.</summary>
internal static class JsonTests
{
    public static void EveryDoubleKeepsItsBitsInAnyCulture()
    {
        CultureInfo.CurrentCulture = new CultureInfo("")
        {
            NumberFormat = { NumberDecimalSeparator = ",", NegativeSign = "−" },
        };
        var random = new Random(1);
        var numbers = Enumerable.Range(0, 20_000).Select(
            _ => BitConverter.Int64BitsToDouble(random.NextInt64(long.MinValue, long.MaxValue)));
        double[] special = [-0.0, double.Epsilon, double.MaxValue, 1e15, -1.5];
        foreach (var number in numbers.Where(double.IsFinite).Concat(special))
        {
            var (bits, text) = (BitConverter.DoubleToInt64Bits(number), ((Json)number).ToString());
            Check.Equal(bits, BitConverter.DoubleToInt64Bits(JsonSerializer.Deserialize<double>(text)));
            Check.Equal(bits, BitConverter.DoubleToInt64Bits(Json.Parse(text).AsDouble()));
        }
        Check.Equal(
            "[-9223372036854775808,9007199254740993]",
            Json.Parse(" [-9223372036854775808 , 9007199254740993]\n").ToString());
    }

    public static void TextSurvivesBothWays()
    {
        var text = string.Concat(Enumerable.Range(0, 0x800).Select(unit => (char)unit)) + "🎯\uffff";
        Check.Equal(text, JsonSerializer.Deserialize<string>(((Json)text).ToString()));
        Check.Equal(text, Json.Parse(JsonSerializer.Serialize(text)).AsString());
    }

    public static async Task WhatIsNotJsonIsRefused()
    {
        string[] texts = ["", "{", "[1,]", "{\"a\" 1}", "\"a", "\"\\x\"", "\"\\u12\"", "tru", "1 2", "-", "NaN"];
        await Check.Throws<FormatException>(() => Json.Parse(new string('[', 100_000)));
        foreach (var text in texts) await Check.Throws<FormatException>(() => Json.Parse(text));
    }

    public static async Task AModelThatCannotBeReadNamesItsField()
    {
        var level = Json.Parse("""{"actors": [{"id": "a", "position": [0], "colliders": []}]}""");
        var error = await Check.Throws<FormatException>(() => LevelSpec.FromJson(level));
        Check.Equal("actors: position: a vector has 2 or 3 numbers", error.Message);
    }

    public static void AnAnswerFromANewerServerIsRead()
    {
        var told = Despawned.FromJson(Json.Parse("""{"actor": "a", "reason": "melted", "heat": 9}"""));
        Check.Equal(("a", DespawnedReason.Unknown), (told.Actor, told.Reason));
    }
}
