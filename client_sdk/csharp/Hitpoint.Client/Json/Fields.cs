using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>What the generated models read and write their fields with.</summary>
    internal static class Fields
    {
        public static T Required<T>(Json json, string name, Func<Json, T> read) =>
            Read(json.Find(name) ?? throw new FormatException($"{name}: it is required"), name, read);

        public static T Optional<T>(Json json, string name, Func<Json, T> read, T fallback) =>
            json.Find(name) is { IsNull: false } value ? Read(value, name, read) : fallback;

        /// <summary>A copy of an object, without the named fields.</summary>
        public static Json Rest(Json json, params string[] known)
        {
            var rest = new Json();
            foreach (var (name, value) in json.Fields)
            {
                if (Array.IndexOf(known, name) < 0) rest[name] = value;
            }
            return rest;
        }

        public static IReadOnlyList<T> ReadList<T>(Json json, Func<Json, T> read) => json.Items.Select(read).ToArray();

        /// <summary>An array in which each row is replaced by its items.</summary>
        public static Json Flattened(Json json) =>
            Json.Array(json.Items.SelectMany(it => it.Kind == JsonKind.Array ? it.Items : new[] { it }));

        public static Json WriteList<T>(IEnumerable<T> items, Func<T, Json> write) => Json.Array(items.Select(write));

        public static IReadOnlyDictionary<string, T> ReadMap<T>(Json json, Func<Json, T> read) =>
            json.Fields.ToDictionary(field => field.Key, field => Read(field.Value, field.Key, read));

        public static Json WriteMap<T>(IReadOnlyDictionary<string, T> entries, Func<T, Json> write)
        {
            var json = new Json();
            foreach (var (name, value) in entries) json[name] = write(value);
            return json;
        }

        private static T Read<T>(Json value, string name, Func<Json, T> read)
        {
            try
            {
                return read(value);
            }
            catch (FormatException error)
            {
                throw new FormatException($"{name}: {error.Message}");
            }
        }
    }
}
