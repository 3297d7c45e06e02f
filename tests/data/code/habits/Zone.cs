using UnityEngine;

interface IZone
{
    float X { get; }
    float Y { get; }
    float Width { get; }
    float Height { get; }
}

static class Zones
{
    public static bool Holds(IZone zone, float px, float py) =>
        px > zone.X && px < zone.X + zone.Width && py > zone.Y && py < zone.Y + zone.Height;

    public static bool SpritesMeet(GameObject a, GameObject b)
    {
        Bounds one = a.GetComponent<SpriteRenderer>().bounds;
        Bounds other = b.GetComponent<SpriteRenderer>().bounds;
        return one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y;
    }
}
