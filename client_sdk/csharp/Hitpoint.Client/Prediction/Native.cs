using System;
using System.Runtime.InteropServices;

namespace Hitpoint.Prediction
{
    /// <summary>The controller's native library. Its structs are generated, in the other part of this class.</summary>
    internal static unsafe partial class Native
    {
        private const string Library = "hitpoint_controller";

        /// <summary>Throws unless the library loads, and is the one that this assembly was built with.</summary>
        public static void RequireLibrary()
        {
            string? loaded;
            try
            {
                loaded = Marshal.PtrToStringAnsi(LoadedVersion());
            }
            catch (Exception error)
                when (error is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
            {
                var advice = $"the native library {Library} can't be loaded; put this platform's beside the game";
                throw Errors.Unavailable("module_failed", advice, error);
            }
            RequireVersion(loaded, "the native library");
        }

        /// <summary>Another version would misread the memory images, or move the actor differently.</summary>
        public static void RequireVersion(string? version, string whose)
        {
            if (version == Version) return;
            var versions =
                $"{whose} has the controller of version {version ?? "unknown"}, and Hitpoint.Client has {Version}";
            throw new HitpointException(
                409, "version_mismatch", $"{versions}; take the client and its library from the server's release");
        }

        [DllImport(Library, EntryPoint = "hitpoint_place")]
        public static extern void Place(Prediction* prediction);

        [DllImport(Library, EntryPoint = "hitpoint_predict")]
        public static extern void Predict(Prediction* prediction);

        [DllImport(Library, EntryPoint = "hitpoint_controller_version")]
        private static extern IntPtr LoadedVersion();

        [StructLayout(LayoutKind.Sequential)]
        public struct Span
        {
            public long Address, Length;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Vec3
        {
            public double X, Y, Z;

            public static implicit operator Vec3(Vec it) => new Vec3 { X = it.X, Y = it.Y, Z = it.Z };

            public readonly Vec In(int dimensions) => new Vec(X, Y, Z).In(dimensions);
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Quat
        {
            public double X, Y, Z, W;

            public static implicit operator Quat(Rotation it) => new Quat { X = it.X, Y = it.Y, Z = it.Z, W = it.W };

            public static implicit operator Rotation(Quat it) => new Rotation(it.X, it.Y, it.Z, it.W);
        }
    }
}
