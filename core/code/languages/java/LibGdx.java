// Graze's stand-in for libGDX's vectors, rectangles and circles.
package audit;

class Vector2 {
    float x, y;

    Vector2() {}
    Vector2(float x, float y) { this.x = x; this.y = y; }
    Vector2(Vector2 v) { this(v.x, v.y); }

    Vector2 set(float x, float y) { this.x = x; this.y = y; return this; }
    Vector2 set(Vector2 v) { return set(v.x, v.y); }
    Vector2 cpy() { return new Vector2(this); }
    Vector2 add(float dx, float dy) { return set(x + dx, y + dy); }
    Vector2 add(Vector2 v) { return add(v.x, v.y); }
    Vector2 sub(float dx, float dy) { return set(x - dx, y - dy); }
    Vector2 sub(Vector2 v) { return sub(v.x, v.y); }
    Vector2 scl(float k) { return set(x * k, y * k); }
    Vector2 scl(float kx, float ky) { return set(x * kx, y * ky); }
    Vector2 scl(Vector2 v) { return scl(v.x, v.y); }
    Vector2 lerp(Vector2 v, float t) { return scl(1 - t).add(v.x * t, v.y * t); }
    Vector2 setLength(float length) { return len2() == 0 ? this : scl((float) Math.sqrt(length * length / len2())); }
    Vector2 rotate90(int way) { return way >= 0 ? set(-y, x) : set(y, -x); }
    Vector2 rotate(float degrees) { return rotateDeg(degrees); }
    Vector2 rotateDeg(float degrees) { return rotateRad(degrees * ((float) Math.PI / 180)); }
    Vector2 rotateRad(float angle) {
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        return set(x * cos - y * sin, x * sin + y * cos);
    }
    boolean isZero() { return x == 0 && y == 0; }
    float dot(float vx, float vy) { return x * vx + y * vy; }
    float crs(float vx, float vy) { return x * vy - y * vx; }
    Vector2 mulAdd(Vector2 v, float k) { return add(v.x * k, v.y * k); }
    Vector2 nor() { return len() == 0 ? this : set(x / len(), y / len()); }
    float dot(Vector2 v) { return x * v.x + y * v.y; }
    float crs(Vector2 v) { return x * v.y - y * v.x; }
    float len2() { return dot(this); }
    float len() { return (float) Math.sqrt(len2()); }
    float dst2(float px, float py) { return dst2(x, y, px, py); }
    float dst2(Vector2 v) { return dst2(v.x, v.y); }
    float dst(float px, float py) { return dst(x, y, px, py); }
    float dst(Vector2 v) { return dst(v.x, v.y); }

    static float dst2(float x1, float y1, float x2, float y2) { return (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1); }
    static float dst(float x1, float y1, float x2, float y2) { return (float) Math.sqrt(dst2(x1, y1, x2, y2)); }
}

class Rectangle {
    float x, y, width, height;

    Rectangle() {}
    Rectangle(float x, float y, float width, float height) { set(x, y, width, height); }
    Rectangle(Rectangle r) { set(r.x, r.y, r.width, r.height); }

    final Rectangle set(float x, float y, float width, float height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        return this;
    }
    float getX() { return x; }
    float getY() { return y; }
    float getWidth() { return width; }
    float getHeight() { return height; }
    Rectangle set(Rectangle r) { return set(r.x, r.y, r.width, r.height); }
    Rectangle setPosition(float px, float py) { return set(px, py, width, height); }
    Rectangle setPosition(Vector2 p) { return setPosition(p.x, p.y); }
    Rectangle setCenter(float px, float py) { return setPosition(px - width / 2, py - height / 2); }
    Rectangle setSize(float w, float h) { return set(x, y, w, h); }
    Rectangle setX(float px) { return setPosition(px, y); }
    Rectangle setY(float py) { return setPosition(x, py); }
    Vector2 getPosition(Vector2 into) { return into.set(x, y); }
    Vector2 getCenter(Vector2 into) { return into.set(x + width / 2, y + height / 2); }
    boolean contains(float px, float py) { return x <= px && px <= x + width && y <= py && py <= y + height; }
    boolean contains(Vector2 p) { return contains(p.x, p.y); }
    boolean contains(Rectangle o) { return x < o.x && o.x + o.width < x + width && y < o.y && o.y + o.height < y + height; }
    boolean overlaps(Rectangle o) { return x < o.x + o.width && o.x < x + width && y < o.y + o.height && o.y < y + height; }
}

class Circle {
    float x, y, radius;

    Circle() {}
    Circle(float x, float y, float radius) { this.x = x; this.y = y; this.radius = radius; }
    Circle(Vector2 center, float radius) { this(center.x, center.y, radius); }
    Circle(Circle c) { this(c.x, c.y, c.radius); }

    boolean contains(float px, float py) { return Vector2.dst2(x, y, px, py) <= radius * radius; }
    void set(float x, float y, float radius) { setPosition(x, y); this.radius = radius; }
    void setPosition(float x, float y) { this.x = x; this.y = y; }
    boolean contains(Vector2 p) { return contains(p.x, p.y); }
    boolean overlaps(Circle o) { return Vector2.dst2(x, y, o.x, o.y) < (radius + o.radius) * (radius + o.radius); }
}

/** Its position is 0, and it is not turned or scaled. */
class Polygon {
    private final float[] vertices;

    Polygon(float[] vertices) { this.vertices = vertices; }
    float[] getVertices() { return vertices; }
    float[] getTransformedVertices() { return vertices; }
    boolean contains(Vector2 p) { return contains(p.x, p.y); }
    boolean contains(float x, float y) {
        boolean inside = false;
        for (int i = 0; i < vertices.length; i += 2) {
            int next = (i + 2) % vertices.length;
            float run = vertices[next] - vertices[i];
            float rise = vertices[next + 1] - vertices[i + 1];
            if (vertices[i + 1] > y != vertices[next + 1] > y) inside ^= x < run / rise * (y - vertices[i + 1]) + vertices[i];
        }
        return inside;
    }
}

final class MathUtils {
    static final float PI = (float) Math.PI;
    static final float degreesToRadians = PI / 180;
    static final float radiansToDegrees = 180 / PI;

    static int clamp(int n, int low, int high) { return n < low ? low : Math.min(n, high); }
    static float clamp(float n, float low, float high) { return n < low ? low : Math.min(n, high); }
    static float lerp(float from, float to, float t) { return from + (to - from) * t; }
    static float sin(float angle) { return (float) Math.sin(angle); }
    static float cos(float angle) { return (float) Math.cos(angle); }
    static boolean isZero(float n) { return Math.abs(n) <= 1e-6f; }
    static boolean isEqual(float a, float b) { return isZero(a - b); }
    static int floor(float n) { return (int) Math.floor(n); }
}

final class Intersector {
    static boolean overlaps(Rectangle a, Rectangle b) { return a.overlaps(b); }
    static boolean overlaps(Circle a, Circle b) { return a.overlaps(b); }
    static boolean intersectRectangles(Rectangle a, Rectangle b, Rectangle shared) {
        if (!a.overlaps(b)) return false;
        float x = Math.max(a.x, b.x);
        float y = Math.max(a.y, b.y);
        shared.set(x, y, Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y);
        return true;
    }
    static int pointLineSide(Vector2 from, Vector2 to, Vector2 p) { return (int) Math.signum(to.cpy().sub(from).crs(p.cpy().sub(from))); }
    static boolean isPointInTriangle(Vector2 p, Vector2 a, Vector2 b, Vector2 c) {
        boolean isLeft = pointLineSide(a, b, p) > 0;
        return isLeft == pointLineSide(b, c, p) > 0 && isLeft != pointLineSide(a, c, p) > 0;
    }
    static Vector2 nearestSegmentPoint(Vector2 from, Vector2 to, Vector2 p, Vector2 into) {
        Vector2 along = to.cpy().sub(from);
        float t = along.isZero() ? 0 : p.cpy().sub(from).dot(along) / along.len2();
        return into.set(t < 0 ? from : t > 1 ? to : along.scl(t).add(from));
    }
    static float distanceSegmentPoint(Vector2 from, Vector2 to, Vector2 p) { return nearestSegmentPoint(from, to, p, new Vector2()).dst(p); }
    static float distanceSegmentPoint(float x1, float y1, float x2, float y2, float x, float y) {
        return distanceSegmentPoint(new Vector2(x1, y1), new Vector2(x2, y2), new Vector2(x, y));
    }
    static boolean intersectSegmentCircle(Vector2 from, Vector2 to, Vector2 center, float squareRadius) {
        return nearestSegmentPoint(from, to, center, new Vector2()).dst2(center) <= squareRadius;
    }
    /** Parallel segments never meet. */
    static boolean intersectSegments(Vector2 aFrom, Vector2 aTo, Vector2 bFrom, Vector2 bTo, Vector2 at) {
        Vector2 a = aTo.cpy().sub(aFrom);
        Vector2 b = bTo.cpy().sub(bFrom);
        Vector2 apart = bFrom.cpy().sub(aFrom);
        float onA = apart.crs(b) / a.crs(b);
        float onB = apart.crs(a) / a.crs(b);
        boolean meet = 0 <= onA && onA <= 1 && 0 <= onB && onB <= 1;
        if (meet && at != null) at.set(a.scl(onA).add(aFrom));
        return meet;
    }
    static boolean overlaps(Circle c, Rectangle r) {
        float x = MathUtils.clamp(c.x, r.x, r.x + r.width);
        float y = MathUtils.clamp(c.y, r.y, r.y + r.height);
        return Vector2.dst2(c.x, c.y, x, y) < c.radius * c.radius;
    }
}
