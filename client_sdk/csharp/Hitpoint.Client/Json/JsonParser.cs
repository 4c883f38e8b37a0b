using System;
using System.Buffers.Text;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Hitpoint
{
    /// <summary>Reads UTF-8 JSON.</summary>
    internal ref struct JsonParser
    {
        /// <summary>Well past the server's limit, and well short of the stack's.</summary>
        public const int MostDepth = 256;

        private ReadOnlySpan<byte> _text;
        private int _at;

        private readonly int Next => _at < _text.Length ? _text[_at] : -1;

        public static Json Parse(ReadOnlySpan<byte> text)
        {
            var parser = new JsonParser { _text = text };
            var value = parser.ReadValue(0);
            parser.SkipSpace();
            return parser.Next < 0 ? value : throw parser.Expected("the end");
        }

        private Json ReadValue(int depth)
        {
            if (depth > MostDepth) throw Expected($"no more than {MostDepth} levels");
            SkipSpace();
            return Next switch
            {
                '{' => ReadObject(depth),
                '[' => ReadArray(depth),
                '"' => ReadString(),
                't' => ReadWord("true", true),
                'f' => ReadWord("false", false),
                'n' => ReadWord("null", Json.Null),
                _ => ReadNumber(),
            };
        }

        private Json ReadObject(int depth)
        {
            var fields = new Json();
            Require('{');
            if (Take('}')) return fields;
            do
            {
                var name = ReadString();
                Require(':');
                fields[name] = ReadValue(depth + 1);
            }
            while (Take(','));
            Require('}');
            return fields;
        }

        private Json ReadArray(int depth)
        {
            var items = new List<Json>();
            Require('[');
            if (Take(']')) return Json.OfList(items);
            do items.Add(ReadValue(depth + 1));
            while (Take(','));
            Require(']');
            return Json.OfList(items);
        }

        private string ReadString()
        {
            Require('"');
            for (StringBuilder? text = null; ;)
            {
                var length = _text.Slice(_at).IndexOfAny((byte)'"', (byte)'\\');
                if (length < 0) throw Expected("the end of a string");
                var run = Encoding.UTF8.GetString(_text.Slice(_at, length));
                _at += length;
                if (_text[_at++] == '"') return text is null ? run : text.Append(run).ToString();
                (text ??= new StringBuilder()).Append(run).Append(ReadEscape());
            }
        }

        private char ReadEscape()
        {
            var simple = "\"\\/bfnrt".IndexOf((char)Next);
            if (simple >= 0)
            {
                _at++;
                return "\"\\/\b\f\n\r\t"[simple];
            }
            if (Next != 'u' || _at + 5 > _text.Length) throw Expected("an escape");
            var isHex = Utf8Parser.TryParse(_text.Slice(_at + 1, 4), out ushort unit, out var digits, 'x');
            if (!isHex || digits != 4) throw Expected("four hexadecimal digits");
            _at += 5;
            return (char)unit;
        }

        private Json ReadWord(string word, Json value)
        {
            foreach (var letter in word)
            {
                if (Next != letter) throw Expected(word);
                _at++;
            }
            return value;
        }

        private Json ReadNumber()
        {
            var start = _at;
            if (Next is not ('-' or (>= '0' and <= '9'))) throw Expected("a value");
            while (Next is (>= '0' and <= '9') or '-' or '+' or '.' or 'e' or 'E') _at++;
            var digits = _text.Slice(start, _at - start);
            if (Utf8Parser.TryParse(digits, out long integer, out var used) && used == digits.Length) return integer;
            var characters = digits.Length <= 64 ? stackalloc char[digits.Length] : new char[digits.Length];
            Encoding.ASCII.GetChars(digits, characters);
            var isNumber =
                double.TryParse(characters, NumberStyles.Float, CultureInfo.InvariantCulture, out var number);
            return isNumber ? number : throw Expected("a number");
        }

        private void SkipSpace()
        {
            while (Next is ' ' or '\n' or '\r' or '\t') _at++;
        }

        private bool Take(char mark)
        {
            SkipSpace();
            if (Next != mark) return false;
            _at++;
            return true;
        }

        private void Require(char mark)
        {
            if (!Take(mark)) throw Expected($"'{mark}'");
        }

        private readonly FormatException Expected(string what) =>
            new FormatException($"it isn't JSON: expected {what} at byte {_at}");
    }
}
