// Graze's stand-in for Unity's vectors, turns, rects, bounds and Mathf.
public static class Mathf
{
    public const float PI = (float)System.Math.PI, Deg2Rad = PI / 180, Rad2Deg = 180 / PI;
    public const float Epsilon = float.Epsilon, Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;
    public static int Abs(int n) => System.Math.Abs(n);
    public static float Abs(float n) => System.Math.Abs(n);
    public static int Min(int a, int b) => a < b ? a : b;
    public static float Min(float a, float b) => a < b ? a : b;
    public static float Min(params float[] all) => System.Linq.Enumerable.Min(all);
    public static int Min(params int[] all) => System.Linq.Enumerable.Min(all);
    public static int Max(int a, int b) => a > b ? a : b;
    public static float Max(float a, float b) => a > b ? a : b;
    public static float Max(params float[] all) => System.Linq.Enumerable.Max(all);
    public static int Max(params int[] all) => System.Linq.Enumerable.Max(all);
    public static int Clamp(int n, int low, int high) => n < low ? low : n > high ? high : n;
    public static float Clamp(float n, float low, float high) => n < low ? low : n > high ? high : n;
    public static float Clamp01(float n) => Clamp(n, 0f, 1f);
    public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);
    public static float InverseLerp(float a, float b, float n) => a == b ? 0 : Clamp01((n - a) / (b - a));
    public static float Sign(float n) => n >= 0 ? 1 : -1;
    public static float Sqrt(float n) => (float)System.Math.Sqrt(n);
    public static float Pow(float n, float power) => (float)System.Math.Pow(n, power);
    public static float Sin(float angle) => (float)System.Math.Sin(angle);
    public static float Cos(float angle) => (float)System.Math.Cos(angle);
    public static float Tan(float angle) => (float)System.Math.Tan(angle);
    public static float Asin(float n) => (float)System.Math.Asin(n);
    public static float Acos(float n) => (float)System.Math.Acos(n);
    public static float Atan(float n) => (float)System.Math.Atan(n);
    public static float Atan2(float y, float x) => (float)System.Math.Atan2(y, x);
    public static float Floor(float n) => (float)System.Math.Floor(n);
    public static float Ceil(float n) => (float)System.Math.Ceiling(n);
    public static int FloorToInt(float n) => (int)Floor(n);
    public static int CeilToInt(float n) => (int)Ceil(n);
    public static int RoundToInt(float n) => (int)Round(n);
    public static float Round(float n) => (float)System.Math.Round(n);
    public static bool Approximately(float a, float b) => Abs(b - a) < Max(1e-6f * Max(Abs(a), Abs(b)), 8 * Epsilon);
}

// A frame lasts one second, so a velocity is a move.
public static class Time
{
    public const float deltaTime = 1, fixedDeltaTime = 1;
}

public struct Vector2
{
    public float x, y;
    public Vector2(float x, float y) { this.x = x; this.y = y; }
    public static Vector2 zero => new Vector2(0, 0);
    public static Vector2 one => new Vector2(1, 1);
    public static Vector2 right => new Vector2(1, 0);
    public static Vector2 up => new Vector2(0, 1);
    public static Vector2 left => new Vector2(-1, 0);
    public static Vector2 down => new Vector2(0, -1);
    public static Vector2 Reflect(Vector2 v, Vector2 normal) => v - normal * (2 * Dot(v, normal));
    public float this[int axis] { get { return axis == 0 ? x : y; } set { if (axis == 0) x = value; else y = value; } }
    public float sqrMagnitude => Dot(this, this);
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;
    public void Normalize() { this = normalized; }
    public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
    public static float SqrMagnitude(Vector2 v) => v.sqrMagnitude;
    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
    public static Vector2 Perpendicular(Vector2 v) => new Vector2(-v.y, v.x);
    public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * Mathf.Clamp01(t);
    public static Vector2 Min(Vector2 a, Vector2 b) => new Vector2(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y));
    public static Vector2 Max(Vector2 a, Vector2 b) => new Vector2(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y));
    public static Vector2 Scale(Vector2 a, Vector2 b) => a * b;
    public static Vector2 ClampMagnitude(Vector2 v, float most) => v.sqrMagnitude > most * most ? v / v.magnitude * most : v;
    public static float Angle(Vector2 a, Vector2 b) => Vector3.Angle(a, b);
    public static float SignedAngle(Vector2 a, Vector2 b) => Angle(a, b) * Mathf.Sign(a.x * b.y - a.y * b.x);
    public float SqrMagnitude() => sqrMagnitude;
    public void Set(float newX, float newY) { x = newX; y = newY; }
    public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
    public static Vector2 operator -(Vector2 v) => new Vector2(-v.x, -v.y);
    public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
    public static Vector2 operator *(Vector2 v, float k) => new Vector2(v.x * k, v.y * k);
    public static Vector2 operator *(float k, Vector2 v) => v * k;
    public static Vector2 operator /(Vector2 v, float k) => new Vector2(v.x / k, v.y / k);
    public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.x / b.x, a.y / b.y);
    public static bool operator ==(Vector2 a, Vector2 b) => (a - b).sqrMagnitude < 1e-10f;
    public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
    public override bool Equals(object other) => other is Vector2 v && x == v.x && y == v.y;
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
}

public struct Vector2Int
{
    public int x, y;
    public Vector2Int(int x, int y) { this.x = x; this.y = y; }
    public static Vector2Int zero => new Vector2Int(0, 0);
    public static Vector2Int one => new Vector2Int(1, 1);
    public int sqrMagnitude => x * x + y * y;
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public static float Distance(Vector2Int a, Vector2Int b) => Vector2.Distance(a, b);
    public static Vector2Int operator *(Vector2Int v, int k) => new Vector2Int(v.x * k, v.y * k);
    public static Vector2Int operator /(Vector2Int v, int k) => new Vector2Int(v.x / k, v.y / k);
    public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
    public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new Vector2Int(a.x - b.x, a.y - b.y);
    public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
}

public struct Vector3
{
    public float x, y, z;
    public Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
    public static Vector3 zero => new Vector3(0, 0);
    public static Vector3 one => new Vector3(1, 1, 1);
    public static Vector3 right => new Vector3(1, 0);
    public static Vector3 left => new Vector3(-1, 0);
    public static Vector3 up => new Vector3(0, 1);
    public static Vector3 down => new Vector3(0, -1);
    public static Vector3 forward => new Vector3(0, 0, 1);
    public static Vector3 back => new Vector3(0, 0, -1);
    public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
    public float sqrMagnitude => Dot(this, this);
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
    public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    public void Normalize() { this = normalized; }
    public static Vector3 Normalize(Vector3 v) => v.normalized;
    public static float Magnitude(Vector3 v) => v.magnitude;
    public static float SqrMagnitude(Vector3 v) => v.sqrMagnitude;
    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);
    public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
    public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y), Mathf.Min(a.z, b.z));
    public static Vector3 Max(Vector3 a, Vector3 b) => new Vector3(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y), Mathf.Max(a.z, b.z));
    public static Vector3 Project(Vector3 v, Vector3 onto) => onto.sqrMagnitude == 0 ? zero : onto * Dot(v, onto) / onto.sqrMagnitude;
    public static float Angle(Vector3 a, Vector3 b)
    {
        float both = Mathf.Sqrt(a.sqrMagnitude * b.sqrMagnitude);
        return both < 1e-15f ? 0 : Mathf.Acos(Mathf.Clamp(Dot(a, b) / both, -1f, 1f)) * Mathf.Rad2Deg;
    }
    public static Vector3 Cross(Vector3 a, Vector3 b) =>
        new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator *(Vector3 v, float k) => new Vector3(v.x * k, v.y * k, v.z * k);
    public static Vector3 operator *(float k, Vector3 v) => v * k;
    public static Vector3 operator /(Vector3 v, float k) => new Vector3(v.x / k, v.y / k, v.z / k);
    public static Vector3 operator -(Vector3 v) => v * -1;
    public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-10f;
    public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
    public override bool Equals(object other) => other is Vector3 v && x == v.x && y == v.y && z == v.z;
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
    public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y);
}

public struct Rect
{
    public float x, y, width, height;
    public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
    public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
    public Rect(Rect source) { this = source; }
    public float xMin { get { return x; } set { width = xMax - value; x = value; } }
    public float yMin { get { return y; } set { height = yMax - value; y = value; } }
    public float xMax { get { return x + width; } set { width = value - x; } }
    public float yMax { get { return y + height; } set { height = value - y; } }
    public Vector2 position { get { return new Vector2(x, y); } set { x = value.x; y = value.y; } }
    public Vector2 size { get { return new Vector2(width, height); } set { width = value.x; height = value.y; } }
    public Vector2 min => position;
    public Vector2 max => position + size;
    public Vector2 center { get { return position + size / 2; } set { position = value - size / 2; } }
    public bool Contains(Vector2 p) => xMin <= p.x && p.x < xMax && yMin <= p.y && p.y < yMax;
    public bool Overlaps(Rect o) => xMin < o.xMax && o.xMin < xMax && yMin < o.yMax && o.yMin < yMax;
    public bool Overlaps(Rect o, bool allowInverse) => allowInverse ? Ordered.Overlaps(o.Ordered) : Overlaps(o);
    public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) => new Rect(xmin, ymin, xmax - xmin, ymax - ymin);
    Rect Ordered => MinMaxRect(Mathf.Min(xMin, xMax), Mathf.Min(yMin, yMax), Mathf.Max(xMin, xMax), Mathf.Max(yMin, yMax));
}

public struct RectInt
{
    public int x, y, width, height;
    public RectInt(int x, int y, int width, int height) { this.x = x; this.y = y; this.width = width; this.height = height; }
    public RectInt(Vector2Int position, Vector2Int size) : this(position.x, position.y, size.x, size.y) { }
    public int xMin => Mathf.Min(x, x + width);
    public int yMin => Mathf.Min(y, y + height);
    public int xMax => Mathf.Max(x, x + width);
    public int yMax => Mathf.Max(y, y + height);
    public Vector2Int position => new Vector2Int(x, y);
    public Vector2Int size => new Vector2Int(width, height);
    public Vector2Int min => new Vector2Int(xMin, yMin);
    public Vector2Int max => new Vector2Int(xMax, yMax);
    public Vector2 center => new Vector2(x + width / 2f, y + height / 2f);
    public bool Contains(Vector2Int p) => xMin <= p.x && p.x < xMax && yMin <= p.y && p.y < yMax;
    public bool Overlaps(RectInt o) => xMin < o.xMax && o.xMin < xMax && yMin < o.yMax && o.yMin < yMax;
}

public struct Quaternion
{
    public float x, y, z, w;
    public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    Quaternion(Vector3 axis, float w) : this(axis.x, axis.y, axis.z, w) { }
    Vector3 Axis => new Vector3(x, y, z);
    public static Quaternion identity => new Quaternion(0, 0, 0, 1);
    public static Quaternion AngleAxis(float degrees, Vector3 axis) =>
        new Quaternion(axis.normalized * Mathf.Sin(degrees * Mathf.Deg2Rad / 2), Mathf.Cos(degrees * Mathf.Deg2Rad / 2));
    // It turns about z, then x, then y.
    public static Quaternion Euler(float x, float y, float z) => AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);
    public static Quaternion Euler(Vector3 degrees) => Euler(degrees.x, degrees.y, degrees.z);
    public static Quaternion Inverse(Quaternion q) => new Quaternion(-q.Axis, q.w);
    public static Quaternion operator *(Quaternion a, Quaternion b) =>
        new Quaternion(b.Axis * a.w + a.Axis * b.w + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - Vector3.Dot(a.Axis, b.Axis));
    public static Vector3 operator *(Quaternion q, Vector3 v) => v + 2 * Vector3.Cross(q.Axis, Vector3.Cross(q.Axis, v) + v * q.w);
}

public struct Bounds
{
    public Vector3 center, extents;
    public Bounds(Vector3 center, Vector3 size) { this.center = center; extents = size / 2; }
    public Vector3 size => extents * 2;
    public Vector3 min => center - extents;
    public Vector3 max => center + extents;
    public Vector3 ClosestPoint(Vector3 p) =>
        new Vector3(Mathf.Clamp(p.x, min.x, max.x), Mathf.Clamp(p.y, min.y, max.y), Mathf.Clamp(p.z, min.z, max.z));
    public float SqrDistance(Vector3 p) => (ClosestPoint(p) - p).sqrMagnitude;
    public void Expand(Vector3 by) { extents += by / 2; }
    public void Expand(float by) { Expand(Vector3.one * by); }
    public void SetMinMax(Vector3 low, Vector3 high) { extents = (high - low) / 2; center = low + extents; }
    public void Encapsulate(Vector3 p) { SetMinMax(Vector3.Min(min, p), Vector3.Max(max, p)); }
    public bool Contains(Vector3 p) => Intersects(new Bounds(p, Vector3.zero));
    public bool Intersects(Bounds o) =>
        min.x <= o.max.x && o.min.x <= max.x && min.y <= o.max.y && o.min.y <= max.y && min.z <= o.max.z && o.min.z <= max.z;
}
