using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Hitpoint
{
    public enum JsonKind
    {
        Null,
        Boolean,
        Number,
        String,
        Array,
        Object,
    }

    /// <summary>
    /// Any JSON value, such as an actor's <c>data</c>. Write an object as <c>new Json { ["health"] = 7 }</c>.
    /// </summary>
    /// <remarks>
    /// .NET Standard and Unity have no JSON library in common. To use your own, go through <see cref="Parse(string)"/>
    /// and <see cref="ToString"/>.
    /// </remarks>
    public sealed class Json
    {
        public static readonly Json Null = new Json(JsonKind.Null, null);
        private static readonly Json True = new Json(JsonKind.Boolean, null);
        private static readonly Json False = new Json(JsonKind.Boolean, null);

        private readonly object? _content;
        // An integer, or the bits of a double. A 64-bit id in a user's data has more digits than a double keeps.
        private readonly long _number;

        /// <summary>An empty object.</summary>
        public Json() : this(JsonKind.Object, new Dictionary<string, Json>())
        {
        }

        private Json(JsonKind kind, object? content, long number = 0, bool isInteger = false)
        {
            (Kind, _content, _number, IsInteger) = (kind, content, number, isInteger);
        }

        public JsonKind Kind { get; }

        public bool IsNull => Kind == JsonKind.Null;

        /// <summary>An array's items.</summary>
        public IReadOnlyList<Json> Items => _content as List<Json> ?? throw IsNot("an array");

        /// <summary>An object's fields.</summary>
        public IReadOnlyDictionary<string, Json> Fields => AsObject();

        internal bool IsInteger { get; }

        /// <summary>An object's field. It is <see cref="Null"/> if there is none, or if this is no object.</summary>
        public Json this[string name]
        {
            get => Find(name) ?? Null;
            set => AsObject()[name] = value ?? Null;
        }

        public Json this[int index] => index >= 0 && index < Items.Count
            ? Items[index]
            : throw new FormatException($"the array has no item {index}");

        public static implicit operator Json(bool value) => value ? True : False;

        public static implicit operator Json(long value) => new Json(JsonKind.Number, null, value, isInteger: true);

        public static implicit operator Json(double value) =>
            new Json(JsonKind.Number, null, BitConverter.DoubleToInt64Bits(value));

        public static implicit operator Json(string? value) => value is null ? Null : new Json(JsonKind.String, value);

        public static Json Array(params Json[] items) => Array(items.AsEnumerable());

        public static Json Array(IEnumerable<Json> items) => OfList(items.Select(item => item ?? Null).ToList());

        /// <exception cref="FormatException">It isn't JSON.</exception>
        public static Json Parse(string text) => Parse(Encoding.UTF8.GetBytes(text));

        /// <exception cref="FormatException">It isn't JSON.</exception>
        public static Json Parse(ReadOnlySpan<byte> utf8) => JsonParser.Parse(utf8);

        /// <summary>An object's field, or null if there is none.</summary>
        public Json? Find(string name) =>
            _content is Dictionary<string, Json> fields && fields.TryGetValue(name, out var value) ? value : null;

        public bool AsBoolean() => Kind == JsonKind.Boolean ? this == True : throw IsNot("true or false");

        public string AsString() => _content as string ?? throw IsNot("text");

        public double AsDouble() => Kind != JsonKind.Number
            ? throw IsNot("a number")
            : IsInteger ? _number : BitConverter.Int64BitsToDouble(_number);

        public long AsInt64()
        {
            if (IsInteger) return _number;
            var number = AsDouble();
            var isWhole = Math.Floor(number) == number && Math.Abs(number) < long.MaxValue;
            return isWhole ? (long)number : throw IsNot("an integer");
        }

        public int AsInt32() => AsInt64() == (int)AsInt64() ? (int)AsInt64() : throw IsNot("an integer of 32 bits");

        /// <summary>Compact JSON, in which a number that JSON can't carry is NaN or Infinity.</summary>
        public override string ToString() => JsonWriter.Write(this, isStrict: false);

        internal static Json OfList(List<Json> items) => new Json(JsonKind.Array, items);

        /// <summary>An id may be given as an integer, and is then its digits.</summary>
        internal string AsText() => IsInteger ? ToString() : AsString();

        /// <exception cref="HitpointException">It holds a number that JSON can't carry.</exception>
        internal byte[] ToUtf8() => Encoding.UTF8.GetBytes(JsonWriter.Write(this, isStrict: true));

        private Dictionary<string, Json> AsObject() => _content as Dictionary<string, Json> ?? throw IsNot("an object");

        private FormatException IsNot(string wanted) => new FormatException($"this JSON {Kind} isn't {wanted}");
    }
}
