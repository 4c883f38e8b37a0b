namespace Hitpoint
{
    /// <summary>An event as one of its two sides sees it.</summary>
    public readonly struct Touch
    {
        private readonly Event _event;
        private readonly bool _isOfB;

        internal Touch(in Event contact, bool isOfB, long tick) => (_event, _isOfB, Tick) = (contact, isOfB, tick);

        public long Tick { get; }

        public EventType Type => _event.Type;

        public Side Own => _isOfB ? _event.B : _event.A;

        public Side Other => _isOfB ? _event.A : _event.B;

        /// <summary>Lies in both shapes.</summary>
        public Vec Point => _event.Point;

        /// <summary>From its own side to the other. Moving the other by <c>Normal * Depth</c> parts the two.</summary>
        public Vec Normal => _isOfB ? -_event.Normal : _event.Normal;

        public double Depth => _event.Depth;

        /// <summary>For an exit.</summary>
        public ExitReason? Reason => _event.Reason;

        /// <summary>For a swept enter: how far through the tick the two met, from 0 to 1.</summary>
        public double? Fraction => _event.Fraction;
    }

    /// <summary>Which contacts a handler is called for. What isn't set is anything.</summary>
    public sealed class Target
    {
        /// <summary>Of the handler's own side.</summary>
        public string? Actor { get; set; }

        /// <summary>Of the handler's own side.</summary>
        public string? Collider { get; set; }

        public Group? OwnGroup { get; set; }

        /// <summary>The actor that it meets.</summary>
        public string? Other { get; set; }

        /// <summary>The channel that it meets.</summary>
        public Group? Group { get; set; }
    }
}
