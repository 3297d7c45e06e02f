public partial class Ball
{
    public bool Covers(float px, float py) => Pow(px - x, 2) + Pow(py - y, 2) < Pow(radius, 2);
}
