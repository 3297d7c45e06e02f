// Graze's stand-in for MonoGame's vectors and rectangles, and for the like types of System.Numerics and
// System.Drawing.
public static class MathHelper
{
    public const float Pi = (float)System.Math.PI, TwoPi = 2 * Pi, PiOver2 = Pi / 2;
    public static int Clamp(int n, int low, int high) => n < low ? low : n > high ? high : n;
    public static float Clamp(float n, float low, float high) => n < low ? low : n > high ? high : n;
    public static float Min(float a, float b) => a < b ? a : b;
    public static float Max(float a, float b) => a > b ? a : b;
    public static int Min(int a, int b) => a < b ? a : b;
    public static int Max(int a, int b) => a > b ? a : b;
    public static float Lerp(float a, float b, float t) => a + (b - a) * t;
    public static float Distance(float a, float b) => System.Math.Abs(a - b);
    public static float ToRadians(float degrees) => (float)(degrees * System.Math.PI / 180);
    public static float ToDegrees(float radians) => (float)(radians * 180 / System.Math.PI);
}

public struct Vector2
{
    public float X, Y;
    public Vector2(float x, float y) { X = x; Y = y; }
    public Vector2(float both) : this(both, both) { }
    public static Vector2 Zero => new Vector2(0);
    public static Vector2 One => new Vector2(1);
    public static Vector2 UnitX => new Vector2(1, 0);
    public static Vector2 UnitY => new Vector2(0, 1);
    public float LengthSquared() => Dot(this, this);
    public float Length() => (float)System.Math.Sqrt(LengthSquared());
    public void Normalize() { this = Normalize(this); }
    public Point ToPoint() => new Point((int)X, (int)Y);
    public static Vector2 Normalize(Vector2 v) => v * (1 / v.Length());
    public static float Dot(Vector2 a, Vector2 b) => a.X * b.X + a.Y * b.Y;
    public static float Distance(Vector2 a, Vector2 b) => (a - b).Length();
    public static float DistanceSquared(Vector2 a, Vector2 b) => (a - b).LengthSquared();
    public static Vector2 Subtract(Vector2 a, Vector2 b) => a - b;
    public static Vector2 Add(Vector2 a, Vector2 b) => a + b;
    public static Vector2 Multiply(Vector2 v, float k) => v * k;
    public static Vector2 Divide(Vector2 v, float k) => v / k;
    public static Vector2 Negate(Vector2 v) => -v;
    public static Vector2 Reflect(Vector2 v, Vector2 normal) => v - normal * (2 * Dot(v, normal));
    public static Vector2 Transform(Vector2 v, GrazeMatrix m) => m.Apply(v);
    public static void Dot(ref Vector2 a, ref Vector2 b, out float result) { result = Dot(a, b); }
    public static void Distance(ref Vector2 a, ref Vector2 b, out float result) { result = Distance(a, b); }
    public static void DistanceSquared(ref Vector2 a, ref Vector2 b, out float result) { result = DistanceSquared(a, b); }
    public static void Subtract(ref Vector2 a, ref Vector2 b, out Vector2 result) { result = a - b; }
    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
    public static Vector2 Abs(Vector2 v) => Max(v, -v);
    public static Vector2 Min(Vector2 a, Vector2 b) => new Vector2(MathHelper.Min(a.X, b.X), MathHelper.Min(a.Y, b.Y));
    public static Vector2 Max(Vector2 a, Vector2 b) => new Vector2(MathHelper.Max(a.X, b.X), MathHelper.Max(a.Y, b.Y));
    public static Vector2 Clamp(Vector2 v, Vector2 low, Vector2 high) => Max(Min(v, high), low);
    public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.X - b.X, a.Y - b.Y);
    public static Vector2 operator -(Vector2 v) => new Vector2(-v.X, -v.Y);
    public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.X * b.X, a.Y * b.Y);
    public static Vector2 operator *(Vector2 v, float k) => new Vector2(v.X * k, v.Y * k);
    public static Vector2 operator *(float k, Vector2 v) => v * k;
    public static Vector2 operator /(Vector2 v, float k) => new Vector2(v.X / k, v.Y / k);
    public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.X / b.X, a.Y / b.Y);
    public static bool operator ==(Vector2 a, Vector2 b) => a.X == b.X && a.Y == b.Y;
    public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
    public override bool Equals(object other) => other is Vector2 v && this == v;
    public override int GetHashCode() => X.GetHashCode() ^ Y.GetHashCode();
}

// Vector2 does not name Matrix, since a game may have its own.
public interface GrazeMatrix
{
    Vector2 Apply(Vector2 v);
}

// Only what acts in the plane.
public struct Matrix : GrazeMatrix
{
    Vector2 across, down, shift;
    Matrix(Vector2 across, Vector2 down, Vector2 shift) { this.across = across; this.down = down; this.shift = shift; }
    Vector2 Turn(Vector2 v) => across * v.X + down * v.Y;
    public Vector2 Apply(Vector2 v) => Turn(v) + shift;
    public static Matrix Identity => CreateTranslation(0, 0, 0);
    public static Matrix CreateTranslation(float x, float y, float z) => new Matrix(Vector2.UnitX, Vector2.UnitY, new Vector2(x, y));
    public static Matrix CreateRotationZ(float radians)
    {
        float cos = (float)System.Math.Cos(radians), sin = (float)System.Math.Sin(radians);
        return new Matrix(new Vector2(cos, sin), new Vector2(-sin, cos), Vector2.Zero);
    }
    public static Matrix operator *(Matrix first, Matrix then) => new Matrix(then.Turn(first.across), then.Turn(first.down), then.Apply(first.shift));
}

public struct Point
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public static Point Zero => new Point(0, 0);
    public Vector2 ToVector2() => new Vector2(X, Y);
    public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);
    public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);
    public static bool operator ==(Point a, Point b) => a.X == b.X && a.Y == b.Y;
    public static bool operator !=(Point a, Point b) => !(a == b);
    public override bool Equals(object other) => other is Point p && this == p;
    public override int GetHashCode() => X ^ Y;
}

public struct PointF
{
    public float X, Y;
    public PointF(float x, float y) { X = x; Y = y; }
}

public struct Rectangle
{
    public int X, Y, Width, Height;
    public Rectangle(int x, int y, int width, int height) { X = x; Y = y; Width = width; Height = height; }
    public Rectangle(Point location, Point size) : this(location.X, location.Y, size.X, size.Y) { }
    public static Rectangle Empty => new Rectangle();
    public bool IsEmpty => this == Empty;
    public int Left => X;
    public int Top => Y;
    public int Right => X + Width;
    public int Bottom => Y + Height;
    public Point Location { get { return new Point(X, Y); } set { X = value.X; Y = value.Y; } }
    public void Offset(int x, int y) { X += x; Y += y; }
    public void Offset(Point by) { Offset(by.X, by.Y); }
    public void Offset(Vector2 by) { Offset((int)by.X, (int)by.Y); }
    public void Inflate(int x, int y) { this = new Rectangle(X - x, Y - y, Width + 2 * x, Height + 2 * y); }
    public static Rectangle Intersect(Rectangle a, Rectangle b)
    {
        int x = System.Math.Max(a.X, b.X), y = System.Math.Max(a.Y, b.Y);
        return a.Intersects(b) ? new Rectangle(x, y, System.Math.Min(a.Right, b.Right) - x, System.Math.Min(a.Bottom, b.Bottom) - y) : new Rectangle();
    }
    public Point Size => new Point(Width, Height);
    public Point Center => new Point(X + Width / 2, Y + Height / 2);
    public bool Contains(float x, float y) => Left <= x && x < Right && Top <= y && y < Bottom;
    public bool Contains(Point p) => Contains(p.X, p.Y);
    public bool Contains(Vector2 p) => Contains(p.X, p.Y);
    public bool Intersects(Rectangle o) => Left < o.Right && o.Left < Right && Top < o.Bottom && o.Top < Bottom;
    public void Intersects(ref Rectangle o, out bool result) { result = Intersects(o); }
    public bool IntersectsWith(Rectangle o) => Intersects(o);
    public bool Contains(Rectangle o) => Left <= o.Left && o.Right <= Right && Top <= o.Top && o.Bottom <= Bottom;
    public static bool operator ==(Rectangle a, Rectangle b) => a.X == b.X && a.Y == b.Y && a.Width == b.Width && a.Height == b.Height;
    public static bool operator !=(Rectangle a, Rectangle b) => !(a == b);
    public override bool Equals(object other) => other is Rectangle r && this == r;
    public override int GetHashCode() => X ^ Y;
}

public struct RectangleF
{
    public float X, Y, Width, Height;
    public RectangleF(float x, float y, float width, float height) { X = x; Y = y; Width = width; Height = height; }
    public float Left => X;
    public float Top => Y;
    public float Right => X + Width;
    public float Bottom => Y + Height;
    public bool Contains(float x, float y) => Left <= x && x < Right && Top <= y && y < Bottom;
    public bool Contains(PointF p) => Contains(p.X, p.Y);
    public PointF Location => new PointF(X, Y);
    public void Offset(float x, float y) { X += x; Y += y; }
    public void Inflate(float x, float y) { this = new RectangleF(X - x, Y - y, Width + 2 * x, Height + 2 * y); }
    public bool Contains(RectangleF o) => Left <= o.Left && o.Right <= Right && Top <= o.Top && o.Bottom <= Bottom;
    public bool IntersectsWith(RectangleF o) => Left < o.Right && o.Left < Right && Top < o.Bottom && o.Top < Bottom;
}

public struct MouseState
{
    public Point Position;
    public int X => Position.X;
    public int Y => Position.Y;
}

// These two hold the audit's point, for code that asks where the mouse is.
public static class Mouse
{
    public static MouseState mouse_position;
    public static MouseState GetState() => Mouse.mouse_position;
}

public static class Raylib
{
    public static Vector2 mouse_position;
    public static Vector2 GetMousePosition() => Raylib.mouse_position;
}
