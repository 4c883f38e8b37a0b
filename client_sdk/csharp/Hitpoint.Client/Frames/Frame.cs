using System;

namespace Hitpoint
{
    /// <summary>Walks over the sections of a binary message from the server.</summary>
    internal ref struct Frame
    {
        private Span<byte> _rest;

        public Frame(Span<byte> bytes)
        {
            if (bytes.Length < HeaderRecord.Size) throw new FormatException("a frame is cut off in its header");
            Header = new HeaderRecord(bytes);
            if (Header.Magic != Layout.Magic || Header.Version != Layout.Version || Header.Dimensions is not (2 or 3))
            {
                throw new FormatException($"it isn't a frame of version {Layout.Version}");
            }
            _rest = bytes.Slice(HeaderRecord.Size);
            Tag = 0;
            Payload = default;
        }

        public HeaderRecord Header { get; }

        public ushort Tag { get; private set; }

        public Span<byte> Payload { get; private set; }

        public bool MoveNext()
        {
            if (_rest.IsEmpty) return false;
            var (section, room) = (SectionRecord.Size, _rest.Length - SectionRecord.Size);
            var record = new SectionRecord(_rest);
            if (room < 0 || record.Length > room || Bytes.Padded((int)record.Length) > room)
            {
                throw new FormatException("a frame is cut off in a section");
            }
            Tag = record.Tag;
            Payload = _rest.Slice(section, (int)record.Length);
            _rest = _rest.Slice(section + Bytes.Padded(Payload.Length));
            return true;
        }

        /// <summary>The payload, which has to be a whole number of records.</summary>
        public readonly Span<byte> Records(int size) => Payload.Length % size == 0
            ? Payload
            : throw new FormatException($"a section doesn't hold a whole number of {size}-byte records");
    }
}
