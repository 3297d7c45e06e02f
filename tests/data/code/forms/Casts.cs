using UnityEngine;

public static class Casts
{
    public static bool RayCircle(Vector2 origin, Vector2 direction, float maxDistance, Vector2 center, float radius,
                                 out float distance, out Vector2 normal)
    {
        Vector2 to = origin - center;
        float b = Vector2.Dot(to, direction), square = b * b - to.sqrMagnitude + radius * radius;
        distance = 0;
        normal = Vector2.zero;
        if (square < 0 || b > 0) return false;
        distance = Mathf.Max(0, -b - Mathf.Sqrt(square));
        normal = (to + direction * distance).normalized;
        return distance <= maxDistance;
    }

    public static Vector2? PushOut(Rect a, Rect b)
    {
        if (!a.Overlaps(b)) return null;
        float x = a.center.x < b.center.x ? b.xMin - a.xMax : b.xMax - a.xMin;
        float y = a.center.y < b.center.y ? b.yMin - a.yMax : b.yMax - a.yMin;
        return Mathf.Abs(x) > Mathf.Abs(y) ? new Vector2(x, 0) : new Vector2(0, y);
    }
}

public class Walker
{
    const int TileSize = 16;
    int x, y, width, height;

    bool Stuck(bool[,] tiles)
    {
        for (int c = x / TileSize; c * TileSize < x + width; c++)
            for (int r = y / TileSize; r * TileSize < y + height; r++)
                if (tiles[c, r]) return true;
        return false;
    }

    public void Move(int dx, int dy, bool[,] tiles)
    {
        for (int s = System.Math.Sign(dx); dx != 0; dx -= s) { x += s; if (Stuck(tiles)) { x -= s; break; } }
        for (int s = System.Math.Sign(dy); dy != 0; dy -= s) { y += s; if (Stuck(tiles)) { y -= s; break; } }
    }
}
