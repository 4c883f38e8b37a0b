using System;
using System.Numerics;

namespace Hitpoint
{
    /// <summary>A vector of two or three doubles. A tuple such as <c>(1, 0)</c> converts to one.</summary>
    public readonly struct Vec : IEquatable<Vec>
    {
        private readonly bool _hasZ;

        public Vec(double x, double y) => (X, Y, Z, _hasZ) = (x, y, 0, false);

        public Vec(double x, double y, double z) => (X, Y, Z, _hasZ) = (x, y, z, true);

        public double X { get; }

        public double Y { get; }

        /// <summary>0 in 2D.</summary>
        public double Z { get; }

        public int Dimensions => _hasZ ? 3 : 2;

        public double Length => Math.Sqrt(X * X + Y * Y + Z * Z);

        public static implicit operator Vec((double X, double Y) it) => new Vec(it.X, it.Y);

        public static implicit operator Vec((double X, double Y, double Z) it) => new Vec(it.X, it.Y, it.Z);

        public static implicit operator Vec(Vector2 it) => new Vec(it.X, it.Y);

        public static implicit operator Vec(Vector3 it) => new Vec(it.X, it.Y, it.Z);

        public static explicit operator Vector2(Vec it) => new Vector2((float)it.X, (float)it.Y);

        public static explicit operator Vector3(Vec it) => new Vector3((float)it.X, (float)it.Y, (float)it.Z);

        public static Vec operator +(Vec a, Vec b) => Of(a._hasZ || b._hasZ, a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        public static Vec operator -(Vec a, Vec b) => Of(a._hasZ || b._hasZ, a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        /// <summary>A zero stays positive.</summary>
        public static Vec operator -(Vec it) => default(Vec) - it;

        public static Vec operator *(Vec it, double by) => Of(it._hasZ, it.X * by, it.Y * by, it.Z * by);

        public static bool operator ==(Vec a, Vec b) => a._hasZ == b._hasZ && a.X == b.X && a.Y == b.Y && a.Z == b.Z;

        public static bool operator !=(Vec a, Vec b) => !(a == b);

        public static Vec Lerp(Vec from, Vec to, double share) => from + (to - from) * share;

        public static Vec FromJson(Json json) => json.Items.Count switch
        {
            2 => new Vec(json[0].AsDouble(), json[1].AsDouble()),
            3 => new Vec(json[0].AsDouble(), json[1].AsDouble(), json[2].AsDouble()),
            _ => throw new FormatException("a vector has 2 or 3 numbers"),
        };

        public Json ToJson() => _hasZ ? Json.Array(X, Y, Z) : Json.Array(X, Y);

        public bool Equals(Vec other) => (X, Y, Z, _hasZ).Equals((other.X, other.Y, other.Z, other._hasZ));

        public override bool Equals(object? obj) => obj is Vec other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y, Z);

        public override string ToString() =>
            _hasZ ? FormattableString.Invariant($"({X}, {Y}, {Z})") : FormattableString.Invariant($"({X}, {Y})");

        internal Vec In(int dimensions) => Of(dimensions == 3, X, Y, Z);

        private static Vec Of(bool hasZ, double x, double y, double z) => hasZ ? new Vec(x, y, z) : new Vec(x, y);
    }
}
