using System;
using System.Collections.Generic;

namespace Hitpoint.Prediction
{
    /// <summary>The memory images that shapes point at, by their keys.</summary>
    internal sealed class Tables : IDisposable
    {
        private readonly Dictionary<string, Table> _byKey = new Dictionary<string, Table>();
        private readonly Stack<string> _perhapsUnused = new Stack<string>();
        private Block? _partial;

        public void Add(TablePart part)
        {
            var content = Convert.FromBase64String(part.Content);
            if (part.Start == 0 || _partial is null)
            {
                _partial?.Dispose();
                _partial = new Block(checked((int)part.Size));
            }
            content.CopyTo(_partial.Span.Slice((int)part.Start));
            if (part.Start + content.Length < part.Size || _byKey.ContainsKey(part.Key)) return;
            _partial.Relocate();
            foreach (var link in part.Links) Bytes.Write(_partial.Span, checked((int)link.At), Use(link.Key));
            _byKey[part.Key] = new Table(_partial, part.Links);
            _perhapsUnused.Push(part.Key);
            _partial = null;
        }

        /// <summary>Gives its address, which holds until as many have left it as have used it.</summary>
        public long Use(string key)
        {
            _byKey[key].Users++;
            return _byKey[key].Image.Address;
        }

        public void Leave(string key)
        {
            if (--_byKey[key].Users == 0) _perhapsUnused.Push(key);
        }

        public void DropUnused()
        {
            while (_perhapsUnused.TryPop(out var key))
            {
                if (!_byKey.TryGetValue(key, out var table) || table.Users > 0) continue;
                _byKey.Remove(key);
                table.Image.Dispose();
                foreach (var link in table.Links) Leave(link.Key);
            }
        }

        public void Dispose()
        {
            foreach (var table in _byKey.Values) table.Image.Dispose();
            _partial?.Dispose();
        }

        private sealed class Table
        {
            public Table(Block image, IReadOnlyList<TableLink> links) => (Image, Links) = (image, links);

            public Block Image { get; }

            public IReadOnlyList<TableLink> Links { get; }

            /// <summary>The colliders and the other tables that point at it.</summary>
            public int Users { get; set; }
        }
    }
}
