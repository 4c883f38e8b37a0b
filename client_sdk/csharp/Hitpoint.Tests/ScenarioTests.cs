namespace Hitpoint.Tests;

/// <summary>Runs client_sdk/scenarios, whose README has the format.</summary>
internal static class ScenarioTests
{
    public static IEnumerable<Case> Scenario() => Directory.GetFiles(Checkout.PathOf("client_sdk/scenarios"), "*.json")
        .Order()
        .SelectMany(path => Checkout.Read(path).Items)
        .SelectMany(
            scenario => Case.InBothEncodings(it => RunAsync(scenario, it), $"{scenario["name"].AsString()}, in "));

    private static async Task RunAsync(Json scenario, WireEncoding encoding)
    {
        using var relay = new Relay(scenario.Find("resume")?.AsBoolean() == false ? Server.Forgetful : Server.Plain);
        var spec = LevelSpec.FromJson(scenario["level"]);
        spec.Clock = Clock.Manual;
        var level = await relay.Client.CreateLevelAsync(spec);
        for (var tick = 0; tick < scenario["ticks_before"].Number(); tick++) await level.StepAsync();
        using (var stream = await OpenAsync(level, scenario, encoding))
        {
            var run = new Run(scenario, level, stream, relay);
            foreach (var step in scenario["steps"].Items)
            {
                for (var time = 0; time < (step["repeat"].Number() ?? 1); time++) await run.StepAsync(step);
            }
        }
        await level.DeleteAsync();
    }

    private static async Task<LevelStream> OpenAsync(Level level, Json scenario, WireEncoding encoding)
    {
        var hello = scenario["stream"].Map(Hello.FromJson) ?? new Hello();
        var options = new StreamOptions
        {
            Encoding = encoding,
            Watch = hello.Watch,
            AsPlayer = hello.AsPlayer,
            StayEvery = (int)(hello.StayEvery ?? 1),
            Poses = hello.Poses ?? false,
            PoseEvery = (int)(hello.PoseEvery ?? 1),
            Subscription = hello.Subscription,
        };
        if (scenario["token"].Map(TokenRequest.FromJson) is not { } token) return await level.OpenStreamAsync(options);
        var ticket = await level.CreateTokenAsync(token.Role, token.Subject);
        return await LevelStream.JoinAsync(ticket.StreamUrl, ticket.Token, options);
    }

    /// <summary>Through the methods, and not as JSON, since they are what is being tested.</summary>
    private static Reply Issue(Commands to, Json command)
    {
        var (actor, collider) =
            (command["actor"].Kind == JsonKind.Object ? "" : command["actor"].Text()!, command["collider"].Text());
        return command["op"].AsString() switch
        {
            "spawn" => to.Spawn(Actor.FromJson(command["actor"]), command["keep"].Flag()),
            "move" => to.Move(
                actor,
                command["position"].Vector() ?? command["offset"].Vector(),
                command["rotation"].Map<Rotation?>(it => Rotation.FromJson(it)),
                command["scale"].Number(),
                command["by"].Vector(),
                collider,
                command["teleport"].Flag(),
                command["drop"].Flag()),
            "input" => to.Input(actor, command.Pressed(), (long?)command["n"].Number()),
            "impulse" => to.Impulse(actor, Vec.FromJson(command["velocity"])),
            "update" when collider is null => to.Update(actor, ActorPatch.FromJson(command["set"])),
            "update" => to.UpdateCollider(actor, collider, ColliderPatch.FromJson(command["set"])),
            "set_cells" => to.SetCells(
                actor,
                command["cells"].Items.Select(it => (it[0].AsInt64(), it[1].AsInt64(), it[2].AsDouble())),
                collider),
            "despawn" => to.Despawn(actor),
            "signal" => to.Signal(actor, command.Find("data")),
            "send" => to.SendMessage(command["data"], command["to"].Map(it => it.Items.Select(id => id.AsText()))),
            "query" => to.Query(Query.FromJson(command["query"])),
            "watch" => ((LevelStream)to).Watch(Watch.FromJson(command).Actors, Watch.FromJson(command).Groups),
            var op => throw new NotSupportedException($"no scenario was expected to {op}"),
        };
    }

    private static async Task<Json> OutcomeOf(Reply reply)
    {
        try
        {
            await reply.WaitAsync(Check.Patience);
        }
        catch (HitpointException error)
        {
            var errors = Json.Array(error.Errors.Select(it => it.ToJson()));
            var problem = new Json
            {
                ["status"] = error.Status,
                ["code"] = error.Code,
                ["detail"] = error.Message,
                ["errors"] = errors,
            };
            return new Json { ["error"] = problem };
        }
        return reply switch
        {
            Reply<Correction?> move => new Json { ["correction"] = move.Value?.ToJson() ?? Json.Null },
            Reply<QueryResult> query => query.Value.ToJson(),
            _ => new Json(),
        };
    }

    private sealed class Run
    {
        private static readonly string[] InOrder = ["exit", "enter", "stay"];
        private readonly List<Json> _calls = [];
        private readonly List<string> _failures = [];
        private readonly Level _level;
        private readonly LevelStream _stream;
        private readonly Relay _relay;
        private readonly double _within;

        public Run(Json scenario, Level level, LevelStream stream, Relay relay)
        {
            (_level, _stream, _relay, _within) = (level, stream, relay, scenario["within"].Number() ?? 1e-9);
            stream.CommandFailed += (error, _) => _failures.Add(error.Message);
            foreach (var (handler, index) in scenario["handlers"].ItemsOrNone().Select((it, index) => (it, index)))
            {
                Action<Touch>? On(string type) =>
                    handler["on"].Items.Any(it => it.AsString() == type)
                        ? touch => Called(handler, index, touch)
                        : null;
                var target = new Target
                {
                    Actor = handler["actor"].Text(),
                    Collider = handler["collider"].Text(),
                    OwnGroup = handler["own_group"].Map<Group?>(it => Group.FromJson(it)),
                    Other = handler["other"].Text(),
                    Group = handler["group"].Map<Group?>(it => Group.FromJson(it)),
                };
                stream.On(target, On("enter"), On("stay"), On("exit"));
            }
        }

        public async Task StepAsync(Json step)
        {
            if (step.Find("profiles") is { } profiles)
            {
                await _level.UpdateProfilesAsync(Fields.ReadMap(profiles, ProfilePatch.FromJson));
            }
            await CommandAsync(step);
            var number = await TickOverRestAsync(step);
            Tick tick;
            do tick = await _stream.NextTickAsync(Check.Patience);
            while (tick.Number < number);
            Check.Match(step.Find("tick") ?? new Json(), tick.ToJson(), _within);
            CheckCalls(step);
            Check.Items(_failures);
        }

        private void Called(Json handler, int index, Touch touch)
        {
            _calls.Add(new Json
            {
                ["handler"] = index,
                ["tick"] = touch.Tick,
                ["type"] = Names.Write(touch.Type),
                ["own"] = touch.Own.ToJson(),
                ["other"] = touch.Other.ToJson(),
                ["point"] = touch.Point.ToJson(),
                ["normal"] = touch.Normal.ToJson(),
                ["depth"] = touch.Depth,
                ["reason"] = touch.Reason is { } reason ? Names.Write(reason) : null,
                ["fraction"] = touch.Fraction is { } fraction ? fraction : Json.Null,
            });
            foreach (var command in handler["do"].ItemsOrNone()) Issue(_stream, command);
        }

        private async Task CommandAsync(Json step)
        {
            _relay.Losing = step["fault"].Text() switch
            {
                "lose_reply" => Direction.Down,
                "lose_batch" => Direction.Up,
                _ => default,
            };
            var replies = step["commands"].ItemsOrNone().Select(command => Issue(_stream, command)).ToArray();
            var results = await Task.WhenAll(replies.Select(OutcomeOf));
            await _stream.FlushAsync(Check.Patience);
            var given = step.Find("results")?.Items ?? results.Select(_ => new Json());
            var expected = given.Select(it => Fields.Rest(it)).ToArray();
            foreach (var result in expected) result["error"] = result["error"];
            Check.Match(Json.Array(expected), Json.Array(results), _within);
            Check.Equal(Direction.None, _relay.Losing);
        }

        private async Task<long> TickOverRestAsync(Json step)
        {
            _relay.IsRefusing = step["fault"].Text() == "drop";
            if (_relay.IsRefusing) _relay.Cut();
            var batch = _level.Batch();
            foreach (var command in step["backend"].ItemsOrNone()) _ = Issue(batch, command);
            var stepped = batch.Step();
            await batch.SendAsync();
            _relay.IsRefusing = false;
            return stepped.Value.Number;
        }

        private void CheckCalls(Json step)
        {
            var report = $"{Json.Array(_calls)} should be {step["calls"]}";
            var inOrder = _calls.OrderBy(it => (it["tick"].AsInt64(), Array.IndexOf(InOrder, it["type"].AsString())));
            Check.That(_calls.SequenceEqual(inOrder), report);
            foreach (var expected in step["calls"].ItemsOrNone())
            {
                Check.That(
                    _calls.Find(call => Check.Matches(expected, call, _within)) is { } found && _calls.Remove(found),
                    report);
            }
            Check.That(_calls.Count == 0, report);
        }
    }
}
