namespace Hitpoint.Prediction
{
    /// <summary>A position of three numbers, and a quaternion.</summary>
    internal readonly struct Place
    {
        public static readonly Rotation NoTurn = new Rotation(0, 0, 0, 1);

        public Place(Vec position, Rotation rotation) => (Position, Rotation) = (position.In(3), rotation);

        public Vec Position { get; }

        public Rotation Rotation { get; }

        /// <summary>Where this ends, if it is fixed to a frame that goes from one place to another.</summary>
        public Place Carried(in Place from, in Place to)
        {
            if (from.Rotation == to.Rotation) return new Place(Position + (to.Position - from.Position), Rotation);
            var (turn, arm) = (Compose(to.Rotation, Inverse(from.Rotation)), Position - from.Position);
            var turned = Compose(Compose(turn, new Rotation(arm.X, arm.Y, arm.Z, 0)), Inverse(turn));
            return new Place(to.Position + (turned.X, turned.Y, turned.Z), Compose(turn, Rotation));
        }

        private static Rotation Inverse(in Rotation it) => new Rotation(-it.X, -it.Y, -it.Z, it.W);

        private static Rotation Compose(in Rotation a, in Rotation b) => new Rotation(
            a.W * b.X + a.X * b.W + a.Y * b.Z - a.Z * b.Y,
            a.W * b.Y - a.X * b.Z + a.Y * b.W + a.Z * b.X,
            a.W * b.Z + a.X * b.Y - a.Y * b.X + a.Z * b.W,
            a.W * b.W - a.X * b.X - a.Y * b.Y - a.Z * b.Z);
    }
}
