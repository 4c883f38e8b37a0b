using System;
using System.Buffers;
using System.Text;

namespace Hitpoint
{
    /// <summary>Bytes that grow at their end, in an array from the shared pool.</summary>
    internal sealed class PooledBuffer : IDisposable
    {
        private byte[]? _array = Array.Empty<byte>();

        public int Length { get; set; }

        public Span<byte> Span => Storage.AsSpan(0, Length);

        public ReadOnlyMemory<byte> Memory => Storage.AsMemory(0, Length);

        private byte[] Storage => _array ?? throw new ObjectDisposedException(nameof(Tick));

        /// <summary>All the room after the end, which is at least that much.</summary>
        public Memory<byte> Reserve(int least)
        {
            var old = Storage;
            if (old.Length - Length < least)
            {
                _array = ArrayPool<byte>.Shared.Rent(Math.Max(checked(Length + least), 2 * old.Length));
                old.AsSpan(0, Length).CopyTo(_array);
                ArrayPool<byte>.Shared.Return(old);
            }
            return Storage.AsMemory(Length);
        }

        /// <summary>Adds that many zeros, and gives them.</summary>
        public Span<byte> Extend(int count)
        {
            var added = Reserve(count).Span.Slice(0, count);
            added.Clear();
            Length += count;
            return added;
        }

        public void Append(ReadOnlySpan<byte> bytes)
        {
            bytes.CopyTo(Reserve(bytes.Length).Span);
            Length += bytes.Length;
        }

        public void Append(string text) => Encoding.UTF8.GetBytes(text, Extend(Encoding.UTF8.GetByteCount(text)));

        public void Dispose()
        {
            if (_array != null) ArrayPool<byte>.Shared.Return(_array);
            _array = null;
        }
    }
}
