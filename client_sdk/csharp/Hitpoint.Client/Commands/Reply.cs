using System;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Hitpoint
{
    /// <summary>A command's result as it came. Packed rays have their hits beside it.</summary>
    internal readonly struct Outcome
    {
        public static readonly Outcome Done = new Outcome(new Json());

        public Outcome(Json json, RayHits? rays = null) => (Json, Rays) = (json, rays);

        public Json Json { get; }

        public RayHits? Rays { get; }
    }

    /// <summary>
    /// The answer to a command. Await it, or drop it: a refusal that nobody waits for goes to
    /// <see cref="LevelStream.CommandFailed"/>. It isn't a task, since waiting for it is what sends the command.
    /// </summary>
    public class Reply
    {
        private readonly TaskCompletionSource<bool> _settled = Timing.NewSignal();
        private readonly Action<Outcome>? _read;
        private volatile bool _isAwaited;

        internal Reply(Action<Outcome>? read = null) => _read = read;

        public bool IsCompleted => Settled.IsCompleted;

        /// <summary>Why it failed, once it has.</summary>
        public HitpointException? Error { get; private set; }

        /// <summary>It never faults, so that a reply that is dropped leaves no exception unobserved.</summary>
        internal Task Settled => _settled.Task;

        internal bool IsAwaited => _isAwaited;

        internal Action? OnWait { get; set; }

        public TaskAwaiter GetAwaiter() => WaitAsync().GetAwaiter();

        /// <summary>Cancelling ends the wait, and not the command.</summary>
        public async Task WaitAsync(CancellationToken cancellationToken = default)
        {
            _isAwaited = true;
            if (!IsCompleted) OnWait?.Invoke();
            await Settled.OrCancelled(cancellationToken).ConfigureAwait(false);
            if (Error != null) throw Error;
        }

        internal void Settle(Outcome outcome)
        {
            try
            {
                if (outcome.Json.Find("error") is { } problem) Error = Errors.From(Problem.FromJson(problem));
                else Read(outcome);
            }
            catch (Exception error) when (error is HitpointException or FormatException)
            {
                Error = error as HitpointException ?? Errors.Unreadable(error);
            }
            _settled.TrySetResult(true);
        }

        internal void Fail(HitpointException error)
        {
            Error = error;
            _settled.TrySetResult(true);
        }

        private protected virtual void Read(Outcome outcome) => _read?.Invoke(outcome);
    }

    /// <summary>The answer to a command that has a result.</summary>
    public sealed class Reply<T> : Reply
    {
        private readonly Func<Outcome, T> _read;
        private T _value = default!;

        internal Reply(Func<Outcome, T> read) => _read = read;

        /// <summary>
        /// For a game loop that looks at <see cref="Reply.IsCompleted"/> each frame. It throws a refusal.
        /// </summary>
        public T Value => !IsCompleted
            ? throw new InvalidOperationException("the reply hasn't come yet; await it, or look at IsCompleted")
            : Error is null ? _value : throw Error;

        public new TaskAwaiter<T> GetAwaiter() => WaitAsync().GetAwaiter();

        /// <inheritdoc cref="Reply.WaitAsync"/>
        public new async Task<T> WaitAsync(CancellationToken cancellationToken = default)
        {
            await base.WaitAsync(cancellationToken).ConfigureAwait(false);
            return _value;
        }

        private protected override void Read(Outcome outcome) => _value = _read(outcome);
    }
}
