using System;
using System.Collections.Generic;

namespace Hitpoint.Prediction
{
    /// <summary>
    /// One collider that stops or holds the predicted actor. One that moves is taken to go on as it last did.
    /// </summary>
    internal sealed class Blocker
    {
        // A move that a backend sends may come a tick early or late, so an uneven speed is averaged over this many
        // ticks.
        private const int AveragedTicks = 6;

        private readonly List<(long Tick, Place Place)> _track;
        // The latest tick that the server has told of, and the step that it repeats from there.
        private (long Tick, Place From, Place To) _step;

        public Blocker(int index, SceneryCollider told, Place place, long tick)
        {
            (Index, Actor, Collider, Table, Now, Before) = (index, told.Actor, told.Collider, told.Table, place, place);
            (_track, _step) = (new List<(long, Place)> { (tick, place) }, (tick, place, place));
        }

        /// <summary>Its place in the library's table.</summary>
        public int Index { get; }

        public string Actor { get; }

        public string Collider { get; }

        public string? Table { get; }

        /// <summary>Where the prediction last had it.</summary>
        public Place Now { get; set; }

        /// <summary>A tick before that.</summary>
        public Place Before { get; set; }

        public Smoothing Smoothing { get; } = new Smoothing();

        public void Move(Place place, long tick)
        {
            if (_track.Count > AveragedTicks) _track.RemoveAt(0);
            _track.Add((tick, place));
        }

        /// <summary>Says whether it is still moving.</summary>
        public bool Observe(long tick)
        {
            var (to, from, earlier) = (ToldAt(tick), ToldAt(tick - 1), ToldAt(tick - 2));
            var change = to.Position - from.Position - (from.Position - earlier.Position);
            var ticks = Math.Min(tick - _track[0].Tick, AveragedTicks);
            if (ticks > 1 && from.Rotation == to.Rotation && change.Length > 1e-9)
            {
                from = new Place(Vec.Lerp(to.Position, ToldAt(tick - ticks).Position, 1.0 / ticks), to.Rotation);
            }
            _step = (tick, from, to);
            return _track[_track.Count - 1].Tick > tick - AveragedTicks;
        }

        public Place At(long tick)
        {
            var (ticks, from, to) = (tick - _step.Tick, _step.From, _step.To);
            if (from.Rotation == to.Rotation)
            {
                return new Place(to.Position + (to.Position - from.Position) * ticks, to.Rotation);
            }
            var place = to;
            for (var left = Math.Abs(ticks); left > 0; left--)
            {
                place = ticks > 0 ? place.Carried(from, to) : place.Carried(to, from);
            }
            return place;
        }

        private Place ToldAt(long tick)
        {
            var index = _track.Count - 1;
            while (index > 0 && _track[index].Tick > tick) index--;
            return _track[index].Place;
        }
    }
}
