// Graze's stand-in for the vectors, rects and Mathf of Godot's C#, under the names of versions 3 and 4.
public static class Mathf
{
    public const float Pi = (float)System.Math.PI, Tau = 2 * Pi, Epsilon = 1e-6f, Inf = float.PositiveInfinity;
    public static int Abs(int n) => System.Math.Abs(n);
    public static float Abs(float n) => System.Math.Abs(n);
    public static int Min(int a, int b) => a < b ? a : b;
    public static float Min(float a, float b) => a < b ? a : b;
    public static int Max(int a, int b) => a > b ? a : b;
    public static float Max(float a, float b) => a > b ? a : b;
    public static int Clamp(int n, int low, int high) => n < low ? low : n > high ? high : n;
    public static float Clamp(float n, float low, float high) => n < low ? low : n > high ? high : n;
    public static int Sign(float n) => n < 0 ? -1 : n > 0 ? 1 : 0;
    public static float Sqrt(float n) => (float)System.Math.Sqrt(n);
    public static float Pow(float n, float power) => (float)System.Math.Pow(n, power);
    public static float Sin(float angle) => (float)System.Math.Sin(angle);
    public static float Cos(float angle) => (float)System.Math.Cos(angle);
    public static float Floor(float n) => (float)System.Math.Floor(n);
    public static float Ceil(float n) => (float)System.Math.Ceiling(n);
    public static int FloorToInt(float n) => (int)Floor(n);
    public static float Atan2(float y, float x) => (float)System.Math.Atan2(y, x);
    public static float Lerp(float a, float b, float t) => a + (b - a) * t;
    public static float DegToRad(float degrees) => degrees * (Pi / 180);
    public static bool IsZeroApprox(float n) => Abs(n) < Epsilon;
}

public struct Vector2
{
    public float X, Y;
    public Vector2(float x, float y) { X = x; Y = y; }
    public float x { get { return X; } set { X = value; } }
    public float y { get { return Y; } set { Y = value; } }
    public static Vector2 Zero => new Vector2(0, 0);
    public static Vector2 One => new Vector2(1, 1);
    public float Dot(Vector2 o) => X * o.X + Y * o.Y;
    public float Cross(Vector2 o) => X * o.Y - Y * o.X;
    public float LengthSquared() => Dot(this);
    public float Length() => Mathf.Sqrt(LengthSquared());
    public float DistanceTo(Vector2 o) => (o - this).Length();
    public float DistanceSquaredTo(Vector2 o) => (o - this).LengthSquared();
    public Vector2 Normalized() => LengthSquared() == 0 ? Zero : this / Length();
    public Vector2 Abs() => new Vector2(Mathf.Abs(X), Mathf.Abs(Y));
    public Vector2 DirectionTo(Vector2 o) => (o - this).Normalized();
    public Vector2 Lerp(Vector2 o, float t) => this + (o - this) * t;
    public Vector2 Project(Vector2 onto) => onto * (Dot(onto) / onto.LengthSquared());
    public float Angle() => Mathf.Atan2(Y, X);
    public Vector2 Orthogonal() => new Vector2(Y, -X);
    public Vector2 Rotated(float angle) => this * Mathf.Cos(angle) - Orthogonal() * Mathf.Sin(angle);
    public Vector2 Clamp(Vector2 low, Vector2 high) => new Vector2(Mathf.Clamp(X, low.X, high.X), Mathf.Clamp(Y, low.Y, high.Y));
    public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.X - b.X, a.Y - b.Y);
    public static Vector2 operator -(Vector2 v) => new Vector2(-v.X, -v.Y);
    public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.X * b.X, a.Y * b.Y);
    public static Vector2 operator *(Vector2 v, float k) => new Vector2(v.X * k, v.Y * k);
    public static Vector2 operator *(float k, Vector2 v) => v * k;
    public static Vector2 operator /(Vector2 v, float k) => new Vector2(v.X / k, v.Y / k);
}

public struct Rect2
{
    public Vector2 Position, Size;
    public Rect2(Vector2 position, Vector2 size) { Position = position; Size = size; }
    public Rect2(float x, float y, float width, float height) : this(new Vector2(x, y), new Vector2(width, height)) { }
    public Vector2 End => Position + Size;
    public Vector2 GetCenter() => Position + Size / 2;
    public Rect2 Grow(float by) => new Rect2(Position - Vector2.One * by, Size + Vector2.One * (2 * by));
    public bool HasPoint(Vector2 p) => Position.X <= p.X && p.X < End.X && Position.Y <= p.Y && p.Y < End.Y;
    public bool Intersects(Rect2 o) => Position.X < o.End.X && o.Position.X < End.X && Position.Y < o.End.Y && o.Position.Y < End.Y;
}
