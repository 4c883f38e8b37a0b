using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    // The actors that a stream predicts.
    public sealed partial class LevelStream
    {
        private readonly Dictionary<string, Predicted> _predicted = new Dictionary<string, Predicted>();

        /// <summary>Loads an actor's scenery, to run its inputs here at once. The token needs <c>predict</c>.</summary>
        /// <remarks>A second call for the same actor gives the same object.</remarks>
        /// <exception cref="HitpointException">
        /// With the code <c>module_failed</c> if the native library can't be loaded, and <c>version_mismatch</c> if it
        /// isn't the server's.
        /// </exception>
        public async Task<Predicted> PredictAsync(string actor, CancellationToken cancellationToken = default)
        {
            Predicted? predicted;
            lock (_gate)
            {
                if (!_predicted.TryGetValue(actor, out predicted))
                {
                    predicted = _predicted[actor] = new Predicted(this, _gate, actor);
                    predicted.FirstLoad = predicted.LoadAsync(cancellationToken);
                }
            }
            try
            {
                await predicted.FirstLoad.ConfigureAwait(false);
                return predicted;
            }
            catch
            {
                lock (_gate)
                {
                    if (_predicted.GetValueOrDefault(actor) == predicted) _predicted.Remove(actor);
                }
                throw;
            }
        }

        internal Reply ReadScenery(string actor, bool restart, Action<Json> read) =>
            Add(new SceneryCommand(actor) { Restart = restart }.ToJson(), new Reply(it => read(it.Json)));

        partial void ObservePredicted(Tick tick)
        {
            foreach (var predicted in _predicted.Values) predicted.Observe(tick);
        }

        partial void EndPredicted()
        {
            foreach (var predicted in _predicted.Values) predicted.Unload();
        }

        partial void RemovePredicted(List<Pose> poses)
        {
            for (var index = poses.Count - 1; index >= 0; index--)
            {
                if (_predicted.ContainsKey(poses[index].Actor)) poses.RemoveAt(index);
            }
        }
    }
}
