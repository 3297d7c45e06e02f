using Example.Maths;

static class Packaged
{
    static bool Touch(Vec2 p1, float r1, Vec2 p2, float r2) { return (p1 - p2).SqrMagnitude < (r1 + r2) * (r1 + r2); }
}
