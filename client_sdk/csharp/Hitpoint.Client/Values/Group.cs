using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Hitpoint
{
    /// <summary>A channel, by its name or by its order. A string or an int converts to one.</summary>
    public readonly struct Group
    {
        private Group(string? name, int order) => (Name, Order) = (name, order);

        /// <summary>Null if it goes by its order.</summary>
        public string? Name { get; }

        public int Order { get; }

        public static implicit operator Group(string name) =>
            new Group(name ?? throw Errors.InvalidInput("group", "give a channel's name or its order"), 0);

        public static implicit operator Group(int order) => new Group(null, order);

        public static Group FromJson(Json json) =>
            json.Kind == JsonKind.Number ? (Group)json.AsInt32() : json.AsString();

        public Json ToJson() => Name is null ? (Json)Order : Name;

        public override string ToString() => Name ?? Order.ToString(CultureInfo.InvariantCulture);
    }

    /// <summary>Some channels. One name, or an array of names or of groups, converts to it.</summary>
    public sealed class GroupList : IReadOnlyList<Group>
    {
        private readonly Group[] _groups;

        public GroupList(params Group[] groups) => _groups = groups;

        public int Count => _groups.Length;

        public Group this[int index] => _groups[index];

        public static implicit operator GroupList(string name) => new GroupList(name);

        public static implicit operator GroupList(string[] names) => names.Select(name => (Group)name).ToArray();

        public static implicit operator GroupList(Group[] groups) => new GroupList(groups);

        public static GroupList FromJson(Json json) => json.Items.Select(Group.FromJson).ToArray();

        public Json ToJson() => Fields.WriteList(_groups, group => group.ToJson());

        public IEnumerator<Group> GetEnumerator() => _groups.AsEnumerable().GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
