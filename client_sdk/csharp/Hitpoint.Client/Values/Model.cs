namespace Hitpoint
{
    /// <summary>Something that travels as a JSON object.</summary>
    public abstract class Model
    {
        private protected Model()
        {
        }

        /// <summary>Fields that a request was read with and doesn't have. The server refuses them by name.</summary>
        private protected Json? Unknown { get; set; }

        public abstract Json ToJson();

        public override string ToString() => ToJson().ToString();

        internal T Copy<T>() where T : Model => (T)MemberwiseClone();

        private protected Json WithUnknown(Json json)
        {
            if (Unknown is null) return json;
            foreach (var (name, value) in Unknown.Fields) json[name] = value;
            return json;
        }
    }

    /// <summary>
    /// Changes only the properties that have been set. Setting one to null clears it, if it can be empty.
    /// </summary>
    public abstract class Patch : Model
    {
        private protected Patch()
        {
        }

        private protected Json Given { get; set; } = new Json();

        public override Json ToJson() => Fields.Rest(Given);
    }
}
