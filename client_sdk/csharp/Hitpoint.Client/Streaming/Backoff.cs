using System;

namespace Hitpoint
{
    /// <summary>
    /// The first try is at once. Then pauses double, with jitter so that a server's clients don't all come together.
    /// </summary>
    internal sealed class Backoff
    {
        private const double FirstPause = 0.05, LongestPause = 2;
        // A connection that ends sooner than this many seconds counts as one more failure, against a tight loop.
        private const double Steady = 1;

        private readonly Random _jitter = new Random(Guid.NewGuid().GetHashCode());
        private readonly double _patience;
        private double _pause, _giveUpAt = double.NegativeInfinity;
        private double? _connectedAt;

        public Backoff(double patience) => _patience = patience;

        public void Connected(double now) => _connectedAt = now;

        /// <summary>
        /// The connection was lost, or a try failed. Gives the seconds until the next, if there is to be one.
        /// </summary>
        public double? Failed(double now)
        {
            if (_connectedAt != null)
            {
                if (now - _connectedAt >= Steady) _pause = 0;
                (_giveUpAt, _connectedAt) = (now + _patience, null);
            }
            var pause = Math.Min(_pause * (0.5 + _jitter.NextDouble() / 2), _giveUpAt - now);
            _pause = Math.Clamp(2 * _pause, FirstPause, LongestPause);
            return now < _giveUpAt ? pause : (double?)null;
        }
    }
}
