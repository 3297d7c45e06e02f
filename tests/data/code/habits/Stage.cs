public class Stage {
    abstract class Body { }

    class Ball : Body {
        public Vector2f centre;
        public float radius;

        public bool Hits(Body other) {
            return other is Ball ball && (centre - ball.centre).Reach() < radius + ball.radius;
        }
    }
}

public static class Vectors {
    public static float Reach(this Vector2f v) => (float)System.Math.Sqrt(v.X * v.X + v.Y * v.Y);
}
