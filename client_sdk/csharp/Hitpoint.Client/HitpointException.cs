using System;
using System.Collections.Generic;
using System.Linq;

namespace Hitpoint
{
    /// <summary>
    /// A refusal by the server, or a failure to reach it. Unless the code is <c>outcome_unknown</c>, nothing changed.
    /// </summary>
    public class HitpointException : Exception
    {
        internal HitpointException(
            long status, string code, string detail, IReadOnlyList<FieldError>? errors = null, Exception? cause = null)
            : base(detail, cause)
        {
            (Status, Code, Errors) = ((int)status, code, errors ?? Array.Empty<FieldError>());
        }

        /// <summary>As in HTTP.</summary>
        public int Status { get; }

        /// <summary>Stable, for programs. The message is for people.</summary>
        public string Code { get; }

        public IReadOnlyList<FieldError> Errors { get; }

        /// <summary>Another try wouldn't mend it.</summary>
        internal bool IsFinal => Status is < 500 and not (408 or 410 or 413 or 429);
    }

    /// <summary>Some rows of packed moves were refused. The others were applied.</summary>
    public sealed class MovesRefusedException : HitpointException
    {
        internal MovesRefusedException(MovesResult result, RefusedRow first) : base(
            first.Error.Status,
            first.Error.Code,
            $"{result.RefusedCount} of the moves were refused, the first in row {first.Row}: {first.Error.Detail}",
            first.Error.Errors)
        {
            Count = (int)result.RefusedCount;
            Rows = result.Refused.ToDictionary(it => (int)it.Row, it => Hitpoint.Errors.From(it.Error));
        }

        public int Count { get; }

        /// <summary>The first 100 refusals, by row.</summary>
        public IReadOnlyDictionary<int, HitpointException> Rows { get; }
    }

    internal static class Errors
    {
        public static HitpointException From(Problem problem) =>
            new HitpointException(problem.Status, problem.Code, problem.Detail, problem.Errors);

        public static HitpointException InvalidInput(string field, string message, string code = "invalid_input")
        {
            var errors = new[] { new FieldError { Field = field, Message = message } };
            return new HitpointException(422, code, $"{field}: {message}", errors);
        }

        public static HitpointException Unavailable(string code, string detail, Exception? cause = null) =>
            new HitpointException(503, code, detail, cause: cause);

        public static HitpointException Unreadable(Exception cause) =>
            Unavailable("unexpected_answer", $"the server's answer can't be read: {cause.Message}", cause);

        public static HitpointException OutcomeUnknown(string why, Exception? cause = null) =>
            Unavailable("outcome_unknown", $"{why}; it may or may not have been applied", cause);

        public static HitpointException StaleHandles() => new HitpointException(
            404, "stale_handle", "these handles are from before the level's restart; ask for them again");
    }
}
