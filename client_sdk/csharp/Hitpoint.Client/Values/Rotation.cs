using System;
using System.Numerics;

namespace Hitpoint
{
    /// <summary>In 2D an angle in radians, which turns +x toward +y. In 3D a quaternion.</summary>
    public readonly struct Rotation : IEquatable<Rotation>
    {
        public Rotation(double angle) => (Angle, X, Y, Z, W, IsQuaternion) = (angle, 0, 0, 0, 0, false);

        public Rotation(double x, double y, double z, double w) =>
            (Angle, X, Y, Z, W, IsQuaternion) = (0, x, y, z, w, true);

        public bool IsQuaternion { get; }

        /// <summary>0 for a quaternion.</summary>
        public double Angle { get; }

        public double X { get; }

        public double Y { get; }

        public double Z { get; }

        public double W { get; }

        public static implicit operator Rotation(double angle) => new Rotation(angle);

        public static implicit operator Rotation(Quaternion it) => new Rotation(it.X, it.Y, it.Z, it.W);

        /// <summary>An angle turns about z.</summary>
        public static explicit operator Quaternion(Rotation it) => it.IsQuaternion
            ? new Quaternion((float)it.X, (float)it.Y, (float)it.Z, (float)it.W)
            : Quaternion.CreateFromAxisAngle(Vector3.UnitZ, (float)it.Angle);

        public static bool operator ==(Rotation a, Rotation b) => a.Equals(b);

        public static bool operator !=(Rotation a, Rotation b) => !a.Equals(b);

        /// <summary>Blends the short way round.</summary>
        public static Rotation Lerp(Rotation from, Rotation to, double share)
        {
            if (!from.IsQuaternion)
            {
                var turn = to.Angle - from.Angle;
                return from.Angle + (turn - 2 * Math.PI * Math.Round(turn / (2 * Math.PI))) * share;
            }
            var sign = from.X * to.X + from.Y * to.Y + from.Z * to.Z + from.W * to.W < 0 ? -1 : 1;
            var axis = Vec.Lerp((from.X, from.Y, from.Z), new Vec(to.X, to.Y, to.Z) * sign, share);
            var w = from.W + (to.W * sign - from.W) * share;
            var size = Math.Sqrt(axis.Length * axis.Length + w * w);
            return new Rotation(axis.X / size, axis.Y / size, axis.Z / size, w / size);
        }

        public static Rotation FromJson(Json json)
        {
            if (json.Kind != JsonKind.Array) return json.AsDouble();
            if (json.Items.Count != 4) throw new FormatException("a quaternion has 4 numbers");
            return new Rotation(json[0].AsDouble(), json[1].AsDouble(), json[2].AsDouble(), json[3].AsDouble());
        }

        public Json ToJson() => IsQuaternion ? Json.Array(X, Y, Z, W) : Angle;

        public bool Equals(Rotation other) =>
            (IsQuaternion, Angle, X, Y, Z, W).Equals(
                (other.IsQuaternion, other.Angle, other.X, other.Y, other.Z, other.W));

        public override bool Equals(object? obj) => obj is Rotation other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(Angle, X, Y, Z, W);

        public override string ToString() => ToJson().ToString();
    }
}
