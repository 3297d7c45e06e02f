using Godot;

public class Sprite
{
    public Vector2 Position;
    public float Radius;
    public Vector2 LastCentre;
}

public static class Notes
{
    static float Gap(this Vector2 self, Vector2 other) => (self - other).Length();
    static Vector2 Twice(Vector2 v) => new(2 * v.X, 2 * v.Y);

    // It writes to its arguments, and is no push.
    public static bool Check(Sprite a, Sprite b)
    {
        a.LastCentre = Twice(a.Position);
        b.LastCentre = Twice(b.Position);
        if (a.LastCentre.Gap(b.LastCentre) < 2 * (a.Radius + b.Radius))
        {
            Score.Board[Player.Current] += 10;
            return true;
        }
        return false;
    }
}
