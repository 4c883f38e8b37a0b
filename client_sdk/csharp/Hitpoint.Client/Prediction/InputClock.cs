using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint.Prediction
{
    /// <summary>
    /// Says when an input is due: once a tick, and a little less often while the server has more than it needs.
    /// </summary>
    internal sealed class InputClock
    {
        // After a longer stall of this process, the missed ticks are let go. The server would have given up on them.
        private const double MostOverdueSeconds = 0.4;
        private const int WatchedTicks = 60;
        // For each input that only waits in the server's buffer, the clock runs this much slower.
        private const double Slowing = 0.02, MostSlowing = 0.25;

        private readonly Queue<long> _queued = new Queue<long>();
        private long _surplus;
        private double? _next;

        /// <summary>How far it is from the last input to the next, from 0 to 1.</summary>
        public double Phase { get; set; } = 1;

        /// <param name="queued">The number of inputs that a tick left waiting.</param>
        public void Observe(long queued)
        {
            if (_queued.Count == WatchedTicks) _queued.Dequeue();
            _queued.Enqueue(queued);
            _surplus = _queued.Count < WatchedTicks ? 0 : Math.Max(_queued.Min() - 1, 0);
        }

        /// <summary>The number of inputs that have come due, up to the most.</summary>
        public int Take(double now, double tickSeconds, int most)
        {
            var period = tickSeconds * (1 + Math.Min(Slowing * _surplus, MostSlowing));
            var next = Math.Max(_next ?? now, now - MostOverdueSeconds);
            var due = Math.Max((int)Math.Floor((now - next) / period) + 1, 0);
            _next = next + due * period;
            Phase = due > most ? 1 : Math.Clamp(1 - (_next.Value - now) / period, 0, 1);
            return Math.Max(Math.Min(due, most), 0);
        }
    }
}
