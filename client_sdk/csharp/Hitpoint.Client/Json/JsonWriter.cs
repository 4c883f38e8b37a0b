using System.Globalization;
using System.Text;

namespace Hitpoint
{
    /// <summary>Writes compact JSON, whatever the thread's culture.</summary>
    internal sealed class JsonWriter
    {
        private readonly StringBuilder _text = new StringBuilder();
        private readonly bool _isStrict;

        private JsonWriter(bool isStrict) => _isStrict = isStrict;

        /// <param name="isStrict">Refuses NaN and the infinities, by the name of their field.</param>
        public static string Write(Json value, bool isStrict)
        {
            var writer = new JsonWriter(isStrict);
            writer.WriteValue(value, "", 0);
            return writer._text.ToString();
        }

        private void WriteValue(Json value, string field, int depth)
        {
            if (depth > JsonParser.MostDepth) throw Errors.InvalidInput(field, "it nests too deep, or holds itself");
            var separator = "";
            switch (value.Kind)
            {
                case JsonKind.Object:
                    _text.Append('{');
                    foreach (var (name, inner) in value.Fields)
                    {
                        _text.Append(separator);
                        WriteString(name);
                        _text.Append(':');
                        WriteValue(inner, name, depth + 1);
                        separator = ",";
                    }
                    _text.Append('}');
                    break;
                case JsonKind.Array:
                    _text.Append('[');
                    foreach (var item in value.Items)
                    {
                        _text.Append(separator);
                        WriteValue(item, field, depth + 1);
                        separator = ",";
                    }
                    _text.Append(']');
                    break;
                case JsonKind.String:
                    WriteString(value.AsString());
                    break;
                case JsonKind.Number when value.IsInteger:
                    _text.Append(value.AsInt64().ToString(CultureInfo.InvariantCulture));
                    break;
                case JsonKind.Number:
                    WriteDouble(value.AsDouble(), field);
                    break;
                default:
                    _text.Append(value.IsNull ? "null" : value.AsBoolean() ? "true" : "false");
                    break;
            }
        }

        private void WriteDouble(double number, string field)
        {
            if (_isStrict && !double.IsFinite(number)) throw Errors.InvalidInput(field, "give a finite number");
            // "-0" would be read as an integer, which has no sign.
            var isNegativeZero = number == 0 && double.IsNegative(number);
            _text.Append(isNegativeZero ? "-0.0" : number.ToString("R", CultureInfo.InvariantCulture));
        }

        private void WriteString(string text)
        {
            _text.Append('"');
            for (var at = 0; at < text.Length; at++)
            {
                var unit = text[at];
                if (char.IsSurrogatePair(text, at)) _text.Append(unit).Append(text[++at]);
                else if (unit is '"' or '\\') _text.Append('\\').Append(unit);
                // UTF-8 would turn half a pair into another character. Escaped, it is the server's to refuse.
                else if (unit < ' ' || char.IsSurrogate(unit)) _text.Append("\\u").Append(((int)unit).ToString("x4"));
                else _text.Append(unit);
            }
            _text.Append('"');
        }
    }
}
