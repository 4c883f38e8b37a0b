using System;
using System.Runtime.InteropServices;

namespace Hitpoint
{
    /// <summary>Numbers in a frame. It is little-endian, as is every platform that runs .NET games.</summary>
    internal static class Bytes
    {
        public static int Padded(int length) => length + (-length & (Layout.Alignment - 1));

        public static T Read<T>(ReadOnlySpan<byte> bytes, int at) where T : struct =>
            MemoryMarshal.Read<T>(bytes.Slice(at));

        public static void Write<T>(Span<byte> bytes, int at, T value) where T : struct =>
            MemoryMarshal.Cast<byte, T>(bytes.Slice(at))[0] = value;

        public static Vec ReadVec(ReadOnlySpan<byte> bytes, int at, int dimensions)
        {
            var (x, y) = (Read<double>(bytes, at), Read<double>(bytes, at + 8));
            return dimensions == 2 ? new Vec(x, y) : new Vec(x, y, Read<double>(bytes, at + 16));
        }

        public static void WriteVec(Span<byte> bytes, int at, Vec value)
        {
            Write(bytes, at, value.X);
            Write(bytes, at + 8, value.Y);
            if (value.Dimensions == 3) Write(bytes, at + 16, value.Z);
        }

        public static Rotation ReadRotation(ReadOnlySpan<byte> bytes, int at, int dimensions)
        {
            if (dimensions == 2) return Read<double>(bytes, at);
            var axis = ReadVec(bytes, at, 3);
            return new Rotation(axis.X, axis.Y, axis.Z, Read<double>(bytes, at + 24));
        }
    }
}
