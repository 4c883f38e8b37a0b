using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>One server's levels. It needs no disposing, and any thread may use it.</summary>
    public sealed class HitpointClient
    {
        private readonly Routes _routes;

        /// <param name="token">The API key, or a player's or a viewer's token.</param>
        /// <param name="timeout">For each request. It is 30 seconds unless given.</param>
        /// <param name="http">Sends the requests, in place of one that all clients share.</param>
        public HitpointClient(
            string url = "http://127.0.0.1:8700",
            string? token = null,
            TimeSpan? timeout = null,
            HttpClient? http = null)
        {
            _routes = new Routes(url, token, timeout, http);
        }

        /// <summary>For a level file, pass <c>LevelSpec.FromJson(Json.Parse(text))</c>.</summary>
        public Task<Level> CreateLevelAsync(LevelSpec spec, CancellationToken cancellationToken = default) =>
            _routes.CallAsync(
                HttpMethod.Post, "/levels", spec.ToJson(), it => Level(it["id"].AsString()), cancellationToken);

        /// <summary>A level that is already there. This makes no request.</summary>
        public Level Level(string id) => new Level(_routes, id);

        public IAsyncEnumerable<LevelInfo> ListLevelsAsync(CancellationToken cancellationToken = default) =>
            _routes.ListAsync("/levels", LevelInfo.FromJson, cancellationToken);
    }
}
