using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>What a stream asks of its level over REST.</summary>
    internal sealed class Source
    {
        // A stream can be resumed for only so long, so one slow answer mustn't use that up.
        private static readonly TimeSpan LookupTime = TimeSpan.FromSeconds(5);

        private readonly Routes _routes;
        private readonly string _path;
        private readonly string? _givenUrl;
        private readonly Dictionary<long, string> _channels = new Dictionary<long, string>();
        private bool _hasAsked;

        public Source(Routes routes, string path, string? givenUrl = null) =>
            (_routes, _path, _givenUrl) = (routes, path, givenUrl);

        public string? Token => _routes.Token;

        public static Source At(string streamUrl, string? token)
        {
            var parts = Regex.Match(streamUrl, @"^ws(s?://.+)/v1(/levels/[^/]+)/stream(?:\?(.*))?$").Groups;
            if (!parts[0].Success)
            {
                throw Errors.InvalidInput("streamUrl", "it looks like ws://host/v1/levels/LEVEL/stream");
            }
            // In a cluster, `via` is the front door, which still answers when the level's host has died.
            var via = parts[3].Value.Split('&').FirstOrDefault(it => it.StartsWith("via=", StringComparison.Ordinal));
            var server = via is null ? $"http{parts[1].Value}" : Uri.UnescapeDataString(via.Substring("via=".Length));
            return new Source(new Routes(server, token), parts[2].Value, streamUrl);
        }

        /// <summary>It is looked up anew for each reconnect, since the level may have moved to another host.</summary>
        public async Task<Uri> FindUrlAsync(CancellationToken cancellationToken)
        {
            var isFirst = !_hasAsked;
            _hasAsked = true;
            if (isFirst && _givenUrl != null) return new Uri(_givenUrl);
            if (isFirst) await LearnChannelsAsync(cancellationToken).ConfigureAwait(false);
            using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
            if (!isFirst) deadline.CancelAfter(LookupTime);
            var level = await _routes.GetAsync(_path, StreamAddress.FromJson, deadline.Token).ConfigureAwait(false);
            return new Uri(level.StreamUrl);
        }

        /// <summary>An order is looked up among the profiles that the level had when the stream opened.</summary>
        public Group? ByName(Group? group) => group is not { Name: null, Order: var order }
            ? group
            : _channels.GetValueOrDefault(order) ?? throw Errors.InvalidInput(
                "group", $"this stream knows no group of order {order}; give its name", "unknown_channel");

        private async Task LearnChannelsAsync(CancellationToken cancellationToken)
        {
            try
            {
                var profiles = _routes.ListAsync($"{_path}/profiles", ProfileInfo.FromJson, cancellationToken);
                await foreach (var profile in profiles.ConfigureAwait(false))
                {
                    _channels[profile.Order] = profile.Channel;
                }
            }
            catch (HitpointException error) when (error.Status == 403)
            {
                // A player can't read them.
            }
        }
    }
}
