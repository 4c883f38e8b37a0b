using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>Stands for a level on the server. It keeps no copy of it.</summary>
    public sealed class Level
    {
        private readonly Routes _routes;
        private readonly string _path;

        internal Level(Routes routes, string id) =>
            (Id, _routes, _path) = (id, routes, $"/levels/{Routes.Segment(id)}");

        public string Id { get; }

        public Task<LevelInfo> GetAsync(CancellationToken cancellationToken = default) =>
            _routes.GetAsync(_path, LevelInfo.FromJson, cancellationToken);

        public Task<LevelInfo> UpdateAsync(LevelPatch settings, CancellationToken cancellationToken = default) =>
            _routes.CallAsync(Routes.Patch, _path, settings.ToJson(), LevelInfo.FromJson, cancellationToken);

        public Task DeleteAsync(CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(_path, cancellationToken);

        /// <summary>A level file, which <see cref="HitpointClient.CreateLevelAsync"/> takes as it is.</summary>
        public Task<LevelSpec> ExportAsync(CancellationToken cancellationToken = default) =>
            _routes.GetAsync($"{_path}/export", LevelSpec.FromJson, cancellationToken);

        public IAsyncEnumerable<ProfileInfo> ListProfilesAsync(CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/profiles", ProfileInfo.FromJson, cancellationToken);

        public Task<ProfileInfo> GetProfileAsync(Group group, CancellationToken cancellationToken = default) =>
            _routes.GetAsync(PathOf("profiles", group.ToString()), ProfileInfo.FromJson, cancellationToken);

        /// <summary>Creates the profile, or replaces it. Read the answer's warnings.</summary>
        public Task<ProfileChanged> SetProfileAsync(
            Group group, Profile profile, CancellationToken cancellationToken = default)
        {
            var (path, body) = (PathOf("profiles", group.ToString()), profile.ToJson());
            return _routes.CallAsync(HttpMethod.Put, path, body, ProfileChanged.FromJson, cancellationToken);
        }

        /// <summary>Sets the given fields of the named profiles together, and creates those that are new.</summary>
        public Task<ProfilesChanged> UpdateProfilesAsync(
            IReadOnlyDictionary<string, ProfilePatch> changes, CancellationToken cancellationToken = default)
        {
            var body = Fields.WriteMap(changes, static it => it.ToJson());
            return _routes.CallAsync(
                Routes.Patch, $"{_path}/profiles", body, ProfilesChanged.FromJson, cancellationToken);
        }

        public Task RemoveProfileAsync(Group group, CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(PathOf("profiles", group.ToString()), cancellationToken);

        public IAsyncEnumerable<GroupInfo> ListGroupsAsync(CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/groups", GroupInfo.FromJson, cancellationToken);

        public Task<LevelActor> AddAsync(Actor actor, CancellationToken cancellationToken = default) =>
            _routes.CallAsync(HttpMethod.Post, $"{_path}/actors", actor.ToJson(), Added, cancellationToken);

        /// <summary>Adds all of them or none.</summary>
        public Task<IReadOnlyList<LevelActor>> AddManyAsync(
            IEnumerable<Actor> actors, CancellationToken cancellationToken = default)
        {
            var body = Fields.WriteList(actors, static it => it.ToJson());
            return _routes.CallAsync(
                HttpMethod.Post, $"{_path}/actors", body, it => Fields.ReadList(it, Added), cancellationToken);
        }

        /// <summary>An actor that is already there. This makes no request.</summary>
        public LevelActor Actor(string id) => new LevelActor(_routes, PathOf("actors", id), id);

        public IAsyncEnumerable<ActorInfo> ListActorsAsync(
            Group? group = null, CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/actors", ActorInfo.FromJson, cancellationToken, ("group", group));

        /// <summary>The pairs that touched at the last tick.</summary>
        public IAsyncEnumerable<Contact> ListContactsAsync(
            string? actor = null, CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/contacts", Contact.FromJson, cancellationToken, ("actor", actor));

        public Task<QueryResult> QueryAsync(Query query, CancellationToken cancellationToken = default)
        {
            var body = Commands.Bounded(query).ToJson();
            return _routes.CallAsync(HttpMethod.Post, $"{_path}/query", body, QueryResult.FromJson, cancellationToken);
        }

        /// <summary>Commands that leave as one request, for a backend with no socket.</summary>
        /// <param name="subscription">Runs them as that subscription's own.</param>
        /// <param name="holder">As was given to <see cref="SubscribeAsync"/>.</param>
        public Batch Batch(string? subscription = null, string? holder = null) =>
            new Batch(_routes, $"{_path}/batch", subscription, holder);

        /// <summary>Runs one tick of a level that is paused, or whose clock is manual.</summary>
        public Task<Tick> StepAsync(CancellationToken cancellationToken = default) =>
            _routes.PostOnceAsync($"{_path}/step", null, Tick.FromJson, cancellationToken);

        /// <summary>Lets someone else <see cref="LevelStream.JoinAsync"/>.</summary>
        /// <param name="subject">A player controls the actors whose owner this is.</param>
        /// <param name="predict">
        /// The player may read the colliders that stop its actors, in order to predict them.
        /// </param>
        public Task<TokenAnswer> CreateTokenAsync(
            Role role,
            string? subject = null,
            bool predict = false,
            TimeSpan? expiresIn = null,
            CancellationToken cancellationToken = default)
        {
            var body = new TokenRequest(role)
            {
                Subject = subject,
                Predict = predict,
                ExpiresIn = expiresIn?.TotalSeconds,
            };
            return _routes.CallAsync(
                HttpMethod.Post, $"{_path}/tokens", body.ToJson(), TokenAnswer.FromJson, cancellationToken);
        }

        /// <summary>Those who are connected.</summary>
        public IAsyncEnumerable<PlayerInfo> ListPlayersAsync(CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/players", PlayerInfo.FromJson, cancellationToken);

        /// <summary>Closes its streams, and ends every token minted for it so far.</summary>
        public Task RemovePlayerAsync(string subject, CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(PathOf("players", subject), cancellationToken);

        /// <summary>Completes once the server has welcomed the stream.</summary>
        public Task<LevelStream> OpenStreamAsync(
            StreamOptions? options = null, CancellationToken cancellationToken = default) =>
            LevelStream.OpenAsync(new Source(_routes, _path), options, cancellationToken);

        /// <summary>
        /// Makes a subscription, or changes what is given of it. A stream that names one makes it too.
        /// </summary>
        /// <param name="holder">A random id, which replaces the holder before it.</param>
        public Task<SubscriptionState> SubscribeAsync(
            string name,
            Watch? watch = null,
            TimeSpan? expiresAfter = null,
            string? holder = null,
            CancellationToken cancellationToken = default)
        {
            var body = new SubscriptionRequest
            {
                Watch = watch,
                ExpiresAfter = expiresAfter?.TotalSeconds,
                Holder = holder,
            };
            var (path, json) = (PathOf("subscriptions", name), body.ToJson());
            return _routes.CallAsync(HttpMethod.Put, path, json, SubscriptionState.FromJson, cancellationToken);
        }

        /// <summary>A subscription's ticks with news, oldest first, for a backend with no socket.</summary>
        /// <param name="after">Acknowledges the ticks up to this one.</param>
        /// <param name="wait">How long to wait for the first.</param>
        public Task<IReadOnlyList<Tick>> ReadSubscriptionAsync(
            string name,
            long? after = null,
            TimeSpan wait = default,
            string? holder = null,
            CancellationToken cancellationToken = default)
        {
            var asked = Routes.Parameters(("after", after), ("wait", wait.TotalSeconds), ("holder", holder));
            var path = $"{PathOf("subscriptions", name)}/ticks{asked}";
            static IReadOnlyList<Tick> Read(Json answer) => Fields.ReadList(answer["ticks"], Tick.FromJson);
            return _routes.CallAsync(HttpMethod.Get, path, null, Read, cancellationToken, wait);
        }

        public IAsyncEnumerable<SubscriptionInfo> ListSubscriptionsAsync(
            CancellationToken cancellationToken = default) =>
            _routes.ListAsync($"{_path}/subscriptions", SubscriptionInfo.FromJson, cancellationToken);

        /// <summary>Deletes a subscription, and what it spawned.</summary>
        public Task UnsubscribeAsync(string name, CancellationToken cancellationToken = default) =>
            _routes.DeleteAsync(PathOf("subscriptions", name), cancellationToken);

        private string PathOf(string collection, string id) => $"{_path}/{collection}/{Routes.Segment(id)}";

        private LevelActor Added(Json info) => Actor(info["id"].AsString());
    }
}
