using System;

namespace Hitpoint.Prediction
{
    /// <summary>The difference between what was drawn and what is now known, which dies away.</summary>
    internal sealed class Smoothing
    {
        // An error falls to 1/e of itself in this time.
        private const double Seconds = 0.1;
        private Vec _error;
        private double _since;

        public void Add(Vec error, double now) => (_error, _since) = (Applied(error.In(3), now), now);

        public void Clear() => _error = default;

        public Vec Applied(Vec position, double now)
        {
            var elapsed = Math.Max(now - _since, 0) / Seconds;
            return elapsed > 10 ? position : (position + _error * Math.Exp(-elapsed)).In(position.Dimensions);
        }
    }
}
