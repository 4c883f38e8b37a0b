namespace Hitpoint
{
    /// <summary>What a player presses for one tick.</summary>
    public struct Pressed
    {
        /// <summary>In the level's axes. It is cut to length 1.</summary>
        public Vec? Direction { get; set; }

        /// <summary>The rotation about <c>up</c> in radians, or a 2D actor's. Unless set, it doesn't turn.</summary>
        public double? Yaw { get; set; }

        public bool Jump { get; set; }

        /// <summary>Passes down through the one-way colliders that it stands on.</summary>
        public bool Drop { get; set; }

        public string? Stance { get; set; }

        /// <summary>Reaches the backends as a signal, in the tick that runs the input.</summary>
        public Json? Data { get; set; }

        /// <summary>
        /// With <see cref="Data"/>: the tick that the player was drawing. Its stream adds that, unless set.
        /// </summary>
        public double? ViewTick { get; set; }
    }
}
