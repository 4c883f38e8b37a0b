using System;

namespace Hitpoint
{
    /// <summary>What a stream gets, and how. They are read once, as it opens.</summary>
    public sealed class StreamOptions
    {
        /// <summary>Both carry the same facts. Only binary events and poses allocate nothing.</summary>
        public WireEncoding Encoding { get; set; } = WireEncoding.Binary;

        /// <summary>
        /// Keeps the events in which either side is a listed actor or group. Unless set, it keeps all.
        /// </summary>
        public Watch? Watch { get; set; }

        /// <summary>For a backend or a viewer, in place of a watch: it gets this player's events and poses.</summary>
        public string? AsPlayer { get; set; }

        /// <summary>Stays come on the ticks whose number this divides. 0 means never.</summary>
        public int StayEvery { get; set; } = 1;

        /// <summary>Ticks carry the poses of the actors in view.</summary>
        public bool Poses { get; set; }

        /// <summary>Poses are brought up to date on the ticks whose number this divides.</summary>
        public int PoseEvery { get; set; } = 1;

        /// <summary>
        /// For a backend: a name under which the server keeps its ticks and spawns, for whoever opens it next.
        /// </summary>
        public string? Subscription { get; set; }

        /// <summary>How long it tries before a lost connection ends the stream. It may be infinite.</summary>
        public TimeSpan ReconnectFor { get; set; } = TimeSpan.FromSeconds(60);

        /// <summary>
        /// Takes the warnings, and the failures that no event handler is there for. Any thread may call it.
        /// </summary>
        public Action<string> Log { get; set; } = static message => Console.Error.WriteLine($"hitpoint: {message}");

        internal Hello ToHello(string? token) => new Hello
        {
            Token = token,
            Encoding = Encoding,
            EveryTick = true,
            Watch = Watch is null ? null : Watch.FromJson(Watch.ToJson()),
            AsPlayer = AsPlayer,
            StayEvery = StayEvery,
            Poses = Poses,
            PoseEvery = PoseEvery,
            Subscription = Subscription,
        };
    }
}
