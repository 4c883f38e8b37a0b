using System;
using System.Collections.Generic;

namespace Hitpoint
{
    /// <summary>
    /// Others' poses, a steady delay behind the level, blended between the ticks that came. Times are seconds.
    /// </summary>
    internal sealed class Interpolation
    {
        // The level's clock is read from the tick that came soonest in this time, since a tick can be late but not
        // early.
        private const double Window = 2;
        // How much slower or faster than real time the playhead may go, to get back to its delay.
        private const double Slowest = 0.8, Fastest = 1.25;
        // The most that an actor is sped up, when the server has run two of its inputs in a tick.
        private const double FastestActor = 1.4;
        // Tracks are dropped when nobody has drawn for this long.
        private const double Kept = 2;

        private readonly LatestPoses _latest = new LatestPoses();
        private readonly Queue<(double At, long Tick)> _arrivals = new Queue<(double, long)>();
        private readonly List<string> _ended = new List<string>();
        private readonly int _poseEvery;
        private Dictionary<string, Track>? _tracks;
        private long _tick;
        private double _drawnAt;

        public Interpolation(int poseEvery) => _poseEvery = poseEvery;

        /// <summary>The tick that was last drawn, with its fraction.</summary>
        public double? Playhead { get; private set; }

        public void Observe(Tick tick, double now)
        {
            if (tick.Resynced) _arrivals.Clear();
            if (tick.Resynced || now - _drawnAt > Kept) (_tracks, Playhead) = (null, null);
            _latest.Apply(tick);
            _tick = tick.Number;
            _arrivals.Enqueue((now, tick.Number));
            while (_arrivals.Peek().At < now - Window) _arrivals.Dequeue();
            if (_tracks != null) Record(tick, _tracks);
        }

        public void Draw(List<Pose> poses, double delay, double rate, double now)
        {
            var (newest, level) = ((double)(_tick - _tick % _poseEvery), double.NegativeInfinity);
            foreach (var (at, tick) in _arrivals) level = Math.Max(level, tick + (now - at) * rate);
            var target = _arrivals.Count > 0 ? Math.Min(level - delay * rate, newest) : newest;
            var elapsed = Math.Max(now - _drawnAt, 0) * rate;
            var from = target - Playhead < rate ? Playhead : null;
            var playhead = from is { } last
                ? Math.Min(Math.Clamp(target, last + Slowest * elapsed, last + Fastest * elapsed), newest)
                : target;
            (Playhead, _drawnAt) = (playhead, now);
            foreach (var (actor, track) in _tracks ??= StartTracks())
            {
                if (from is null || playhead - track.Head > rate / 2) track.Head = playhead;
                track.Follow(playhead, FastestActor * elapsed);
                if (track.Head >= track.GoneAt) _ended.Add(actor);
                else if (track.Head >= track.Samples[0].Tick) poses.Add(track.Pose());
            }
            foreach (var actor in _ended) _tracks.Remove(actor);
            _ended.Clear();
        }

        private Dictionary<string, Track> StartTracks()
        {
            var tracks = new Dictionary<string, Track>();
            foreach (var (actor, pose) in _latest.ByActor) tracks[actor] = new Track(double.NegativeInfinity, pose, 0);
            return tracks;
        }

        private void Record(Tick tick, Dictionary<string, Track> tracks)
        {
            foreach (var actor in tick.Gone)
            {
                if (tracks.TryGetValue(actor, out var left)) left.GoneAt = tick.Number;
            }
            foreach (var told in tick.Poses)
            {
                var pose = _latest.ByActor[told.Actor];
                if (tracks.TryGetValue(pose.Actor, out var track)) track.Add(tick.Number, pose, _poseEvery);
                else tracks[pose.Actor] = new Track(tick.Number, pose, Playhead ?? 0);
            }
        }

        private sealed class Track
        {
            public Track(double tick, Pose pose, double head) =>
                (Samples, Head) = (new List<(double, Pose)> { (tick, pose) }, head);

            public List<(double Tick, Pose Pose)> Samples { get; }

            /// <summary>It falls behind the playhead while its actor catches up.</summary>
            public double Head { get; set; }

            public double GoneAt { get; set; } = double.PositiveInfinity;

            public void Add(long tick, Pose pose, int poseEvery)
            {
                // Poses come only when they change, so it stood still until the one before was due.
                var (lastTick, resting) = Samples[Samples.Count - 1];
                resting.CaughtUp = null;
                if (lastTick < tick - poseEvery) Samples.Add((tick - poseEvery, resting));
                if (double.IsFinite(GoneAt)) pose.Teleported = true;
                Samples.Add((tick, pose));
                GoneAt = double.PositiveInfinity;
            }

            /// <summary>Moves its head toward the playhead, by at most that many of its actor's own ticks.</summary>
            public void Follow(double playhead, double budget)
            {
                while (true)
                {
                    while (Samples.Count > 1 && Samples[1].Tick <= Head) Samples.RemoveAt(0);
                    if (budget <= 0 || Head >= playhead) return;
                    var cost = Samples.Count > 1 && Samples[1].Pose.CaughtUp == true ? 2 : 1;
                    var end = Samples.Count > 1 ? Math.Min(Samples[1].Tick, playhead) : playhead;
                    var reach = Head + budget / cost;
                    budget = reach <= end ? 0 : budget - (end - Head) * cost;
                    Head = Math.Min(reach, end);
                }
            }

            public Pose Pose()
            {
                var (start, pose) = Samples[0];
                if (Samples.Count == 1 || Samples[1].Pose.Teleported == true || double.IsInfinity(start)) return pose;
                var (end, next) = Samples[1];
                var share = (Head - start) / (end - start);
                pose.Position = Vec.Lerp(pose.Position, next.Position, share);
                pose.Rotation = Rotation.Lerp(pose.Rotation, next.Rotation, share);
                pose.Scale += (next.Scale - pose.Scale) * share;
                return pose;
            }
        }
    }
}
