using System;
using System.Runtime.InteropServices;

namespace Hitpoint.Prediction
{
    /// <summary>Memory that stays where it is, for the native library. It starts as zeros.</summary>
    internal sealed unsafe class Block : SafeHandle
    {
        private const int Alignment = 32;
        private readonly int _size;

        public Block(int size) : base(IntPtr.Zero, ownsHandle: true)
        {
            SetHandle(Marshal.AllocHGlobal(checked(size + Alignment)));
            (_size, Address) = (size, ((long)handle + Alignment - 1) & -Alignment);
            Span.Clear();
        }

        public long Address { get; }

        public Span<byte> Span => new Span<byte>((void*)Address, _size);

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>
        /// Makes pointers of the offsets in a memory image. It ends with their places, and then their count.
        /// </summary>
        public void Relocate()
        {
            var image = Span;
            for (var left = Bytes.Read<int>(image, _size - 4); left > 0; left--)
            {
                var at = Bytes.Read<int>(image, _size - 4 - 4 * left);
                Bytes.Write(image, at, Bytes.Read<long>(image, at) + Address);
            }
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }
}
