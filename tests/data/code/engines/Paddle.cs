using UnityEngine;

public class Paddle : MonoBehaviour
{
    public static bool Holds(Vector2 center, Vector2 size, float degrees, Vector2 point)
    {
        Vector2 local = Quaternion.Inverse(Quaternion.Euler(0, 0, degrees)) * (point - center);
        return Rect.MinMaxRect(-size.x / 2, -size.y / 2, size.x / 2, size.y / 2).Contains(local);
    }
}
