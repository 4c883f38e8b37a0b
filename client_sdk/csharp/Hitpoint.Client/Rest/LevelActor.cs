using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>Stands for an actor in a level. It converts to its id.</summary>
    public sealed class LevelActor
    {
        private const string DefaultCollider = "body";
        private readonly Routes _routes;
        private readonly string _path;

        internal LevelActor(Routes routes, string path, string id) => (Id, _routes, _path) = (id, routes, path);

        public string Id { get; }

        public static implicit operator string(LevelActor actor) => actor.Id;

        public Task<ActorInfo> GetAsync(CancellationToken cancellationToken = default) =>
            _routes.GetAsync(_path, ActorInfo.FromJson, cancellationToken);

        /// <summary>A new position places it as a teleport does.</summary>
        public Task<ActorInfo> UpdateAsync(ActorPatch changes, CancellationToken cancellationToken = default) =>
            _routes.CallAsync(Routes.Patch, _path, changes.ToJson(), ActorInfo.FromJson, cancellationToken);

        public Task RemoveAsync(CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(_path, cancellationToken);

        public Task<ColliderInfo> GetColliderAsync(
            string name = DefaultCollider, CancellationToken cancellationToken = default) =>
            _routes.GetAsync(PathOf(name), ColliderInfo.FromJson, cancellationToken);

        /// <summary>Adds the collider, or replaces the one of its name.</summary>
        public Task<ColliderInfo> SetColliderAsync(Collider collider, CancellationToken cancellationToken = default)
        {
            var path = PathOf(collider.Name ?? DefaultCollider);
            return _routes.CallAsync(HttpMethod.Put, path, collider.ToJson(), ColliderInfo.FromJson, cancellationToken);
        }

        public Task<ColliderInfo> UpdateColliderAsync(
            string name, ColliderPatch changes, CancellationToken cancellationToken = default) =>
            _routes.CallAsync(Routes.Patch, PathOf(name), changes.ToJson(), ColliderInfo.FromJson, cancellationToken);

        public Task RemoveColliderAsync(string name, CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(PathOf(name), cancellationToken);

        public override string ToString() => Id;

        private string PathOf(string collider) => $"{_path}/colliders/{Routes.Segment(collider)}";
    }
}
