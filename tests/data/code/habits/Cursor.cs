public static class Cursor
{
    public static float X, Y;
}

public class Knob
{
    public float x, y, radius;

    public bool IsHovered() => (Cursor.X - x) * (Cursor.X - x) + (Cursor.Y - y) * (Cursor.Y - y) < radius * radius;
}
