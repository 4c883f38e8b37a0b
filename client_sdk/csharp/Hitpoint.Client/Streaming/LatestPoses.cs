using System.Collections.Generic;

namespace Hitpoint
{
    /// <summary>The last pose of each actor in view.</summary>
    internal sealed class LatestPoses
    {
        public Dictionary<string, Pose> ByActor { get; } = new Dictionary<string, Pose>();

        public void Apply(Tick tick)
        {
            foreach (var actor in tick.Gone) ByActor.Remove(actor);
            foreach (var told in tick.Poses)
            {
                // A public comes only when it changes, and the game may never see that tick.
                var pose = told;
                if (pose.Public is null && ByActor.TryGetValue(pose.Actor, out var last)) pose.Public = last.Public;
                ByActor[pose.Actor] = pose;
            }
        }
    }
}
