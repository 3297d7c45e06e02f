namespace Arena.Shapes
{
    public class Disc
    {
        public float X, Y, Radius = Tuning.Load("radius");
        public float Reach(Disc other) { return Radius + other.Radius; }
    }
}
