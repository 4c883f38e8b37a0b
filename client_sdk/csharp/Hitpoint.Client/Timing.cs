using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    internal static class Timing
    {
        /// <summary>Seconds, on a clock that never goes back.</summary>
        public static double Now => (double)Stopwatch.GetTimestamp() / Stopwatch.Frequency;

        /// <summary>Whoever completes it may hold a lock, so those who wait for it go on in another thread.</summary>
        public static TaskCompletionSource<bool> NewSignal() =>
            new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);

        /// <summary><c>Task.WaitAsync</c>, which .NET Standard lacks.</summary>
        public static Task OrCancelled(this Task task, CancellationToken cancellationToken) =>
            task.IsCompleted || !cancellationToken.CanBeCanceled ? task : RaceAsync(task, cancellationToken);

        private static async Task RaceAsync(Task task, CancellationToken cancellationToken)
        {
            var cancelled = NewSignal();
            using var registration = cancellationToken.Register(() => cancelled.TrySetCanceled(cancellationToken));
            await (await Task.WhenAny(task, cancelled.Task).ConfigureAwait(false)).ConfigureAwait(false);
        }
    }
}
