using System;

namespace Hitpoint
{
    /// <summary>Keeps a player's batches under the rate at which the server takes messages.</summary>
    internal sealed class Pacer
    {
        // Of the server's limit. The rest is left for pongs, and for clocks that differ.
        private const double Share = 0.9;
        private const double SavedSeconds = 0.5;

        private readonly double _interval;
        private double _paidUntil = double.NegativeInfinity;

        public Pacer(long? maxMessages) => _interval = maxMessages > 0 ? 1 / (Share * maxMessages.Value) : 0;

        /// <summary>The seconds until another message may go.</summary>
        public double Wait(double now) => Math.Max(_paidUntil - now, 0);

        public void Spend(double now) => _paidUntil = Math.Max(_paidUntil, now - SavedSeconds) + _interval;
    }
}
