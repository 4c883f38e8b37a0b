using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Net.Sockets;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>Requests to one server.</summary>
    internal sealed class Routes
    {
        public static readonly HttpMethod Patch = new HttpMethod("PATCH");
        private const int PageSize = 1000;
        // The server keeps an idempotency key for a minute.
        private const double RepeatSeconds = 50;
        private static readonly int[] RepeatPauses = { 20, 100, 500, 1000 };
        private static readonly Lazy<HttpClient> Direct = Shared(useProxy: false), Proxied = Shared(useProxy: true);

        private readonly string _url;
        private readonly HttpClient _http;
        private readonly TimeSpan _timeout;

        public Routes(string url, string? token, TimeSpan? timeout = null, HttpClient? http = null)
        {
            if (!Uri.TryCreate(url, UriKind.Absolute, out var address) || address.Scheme is not ("http" or "https"))
            {
                throw Errors.InvalidInput("url", "give an address such as http://127.0.0.1:8700");
            }
            Token = string.IsNullOrWhiteSpace(token) ? null : token.Trim();
            // Left to HttpClient, the refusal would quote the secret.
            if (Token != null && Token.Any(it => it is < ' ' or > '~'))
            {
                throw Errors.InvalidInput("token", "a key or token is one line of ASCII");
            }
            (_url, _timeout) = (url.TrimEnd('/'), timeout ?? TimeSpan.FromSeconds(30));
            _http = http ?? (address.IsLoopback ? Direct : Proxied).Value;
        }

        public string? Token { get; }

        /// <summary>An id as a part of a path.</summary>
        public static string Segment(string id) => id is null or "" or "." or ".." || id.Contains('/')
            ? throw Errors.InvalidInput("id", "an id has 1 to 128 characters, none of them \"/\", and isn't . or ..")
            : Uri.EscapeDataString(id);

        /// <summary>Those that have a value, after a "?".</summary>
        public static string Parameters(params (string Name, object? Value)[] all)
        {
            static string Text(object? value) => Uri.EscapeDataString(FormattableString.Invariant($"{value}"));
            var given = all.Where(it => it.Value != null).Select(it => $"{it.Name}={Text(it.Value)}");
            return "?" + string.Join("&", given);
        }

        public Task<T> GetAsync<T>(string path, Func<Json, T> read, CancellationToken cancellationToken) =>
            CallAsync(HttpMethod.Get, path, null, read, cancellationToken);

        public Task DeleteAsync(string path, CancellationToken cancellationToken) =>
            CallAsync(HttpMethod.Delete, path, null, static it => it, cancellationToken);

        /// <param name="wait">How long the server may rightly take, on top of the timeout.</param>
        public Task<T> CallAsync<T>(
            HttpMethod method,
            string path,
            Json? body,
            Func<Json, T> read,
            CancellationToken cancellationToken,
            TimeSpan wait = default) => SendAsync(Request(method, path, body?.ToUtf8()), read, wait, cancellationToken);

        /// <summary>
        /// POSTs a batch or a step. If the answer is lost it is sent again, under a key that makes it apply once.
        /// </summary>
        public async Task<T> PostOnceAsync<T>(
            string path, byte[]? body, Func<Json, T> read, CancellationToken cancellationToken)
        {
            var (key, started) = (Guid.NewGuid().ToString("N"), Timing.Now);
            HitpointException? unknown = null;
            for (var tries = 0; ; tries++)
            {
                var request = Request(HttpMethod.Post, path, body);
                var age = (Timing.Now - started).ToString("F3", CultureInfo.InvariantCulture);
                request.Headers.Add("Idempotency-Key", key);
                if (tries > 0) request.Headers.Add("Idempotency-Age", age);
                try
                {
                    return await SendAsync(request, read, default, cancellationToken).ConfigureAwait(false);
                }
                catch (HitpointException error) when (error.Code == "outcome_unknown"
                    || (unknown != null && error.Code != "answer_dropped" && error.Status != 422))
                {
                    unknown ??= error;
                    // Any other refusal of a repeat says nothing of the first try.
                    var isOver = tries == RepeatPauses.Length || Timing.Now > started + RepeatSeconds;
                    if (isOver || error.Status < 500) throw unknown;
                }
                await Task.Delay(RepeatPauses[tries], cancellationToken).ConfigureAwait(false);
            }
        }

        public async IAsyncEnumerable<T> ListAsync<T>(
            string path,
            Func<Json, T> read,
            [EnumeratorCancellation] CancellationToken cancellationToken,
            (string, object?) filter = default)
        {
            (IReadOnlyList<T>, string?) ReadPage(Json page) =>
                (Fields.ReadList(page["items"], read), page["next"].IsNull ? null : page["next"].AsString());
            string? cursor = null;
            do
            {
                var asked = path + Parameters(("limit", PageSize), ("cursor", cursor), filter);
                IReadOnlyList<T> items;
                (items, cursor) = await GetAsync(asked, ReadPage, cancellationToken).ConfigureAwait(false);
                foreach (var item in items) yield return item;
            }
            while (cursor != null);
        }

        // After a redirect, a POST would be sent as a GET, and its answer would pass for a success.
        private static Lazy<HttpClient> Shared(bool useProxy) => new Lazy<HttpClient>(() =>
            new HttpClient(new HttpClientHandler { AllowAutoRedirect = false, UseCookies = false, UseProxy = useProxy })
            {
                Timeout = Timeout.InfiniteTimeSpan,
            });

        private static bool WasNeverSent(Exception error) => error.GetBaseException() is SocketException
        {
            SocketErrorCode: SocketError.ConnectionRefused or SocketError.HostNotFound or SocketError.TryAgain,
        };

        private static T Read<T>(HttpResponseMessage response, byte[] content, Func<Json, T> read, bool changesNothing)
        {
            var status = (int)response.StatusCode;
            if (status is >= 300 and < 400)
            {
                var advice =
                    $"the request was redirected to {response.Headers.Location}; give the client the final address";
                throw Errors.Unavailable("unexpected_answer", advice);
            }
            try
            {
                var json = status == 204 ? Json.Null : Json.Parse(content);
                return response.IsSuccessStatusCode ? read(json) : throw Errors.From(Problem.FromJson(json));
            }
            catch (FormatException error)
            {
                var detail = $"{response.RequestMessage?.RequestUri} answered {status}, and not as Hitpoint does";
                // A proxy may have given up waiting.
                throw !changesNothing && status >= 500
                    ? Errors.OutcomeUnknown(detail, error)
                    : Errors.Unavailable("unexpected_answer", detail, error);
            }
        }

        private HttpRequestMessage Request(HttpMethod method, string path, byte[]? body)
        {
            var request = new HttpRequestMessage(method, $"{_url}/v1{path}");
            if (Token != null) request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", Token);
            if (body is null) return request;
            request.Content = new ByteArrayContent(body);
            request.Content.Headers.ContentType = new MediaTypeHeaderValue("application/json");
            return request;
        }

        private async Task<T> SendAsync<T>(
            HttpRequestMessage request, Func<Json, T> read, TimeSpan wait, CancellationToken cancellationToken)
        {
            var isQuery = request.Method == HttpMethod.Post
                && request.RequestUri!.AbsolutePath.EndsWith("/query", StringComparison.Ordinal);
            var changesNothing = request.Method == HttpMethod.Get || isQuery;
            using var disposed = request;
            using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
            if (_timeout != Timeout.InfiniteTimeSpan) deadline.CancelAfter(_timeout + wait);
            try
            {
                using var response = await _http.SendAsync(request, deadline.Token).ConfigureAwait(false);
                var content = await response.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                return Read(response, content, read, changesNothing);
            }
            catch (Exception error) when (error is not HitpointException)
            {
                cancellationToken.ThrowIfCancellationRequested();
                var why = deadline.IsCancellationRequested ? "it timed out" : error.GetBaseException().Message;
                throw changesNothing || WasNeverSent(error)
                    ? Errors.Unavailable("connection_failed", $"no answer from {_url}: {why}", error)
                    : Errors.OutcomeUnknown($"no answer from {_url}: {why}", error);
            }
        }
    }
}
