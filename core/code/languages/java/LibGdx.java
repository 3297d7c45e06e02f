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
    Vector2 getCenter(Vector2 into) { return into.set(x + width / 2, y + height / 2); }
    boolean contains(float px, float py) { return x <= px && px <= x + width && y <= py && py <= y + height; }
    boolean contains(Vector2 p) { return contains(p.x, p.y); }
    boolean overlaps(Rectangle o) { return x < o.x + o.width && o.x < x + width && y < o.y + o.height && o.y < y + height; }
}

class Circle {
    float x, y, radius;

    Circle() {}
    Circle(float x, float y, float radius) { this.x = x; this.y = y; this.radius = radius; }
    Circle(Vector2 center, float radius) { this(center.x, center.y, radius); }

    boolean contains(float px, float py) { return Vector2.dst2(x, y, px, py) <= radius * radius; }
    boolean contains(Vector2 p) { return contains(p.x, p.y); }
    boolean overlaps(Circle o) { return Vector2.dst2(x, y, o.x, o.y) < (radius + o.radius) * (radius + o.radius); }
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
}

final class Intersector {
    static boolean overlaps(Rectangle a, Rectangle b) { return a.overlaps(b); }
    static boolean overlaps(Circle a, Circle b) { return a.overlaps(b); }
    static boolean overlaps(Circle c, Rectangle r) {
        float x = MathUtils.clamp(c.x, r.x, r.x + r.width);
        float y = MathUtils.clamp(c.y, r.y, r.y + r.height);
        return Vector2.dst2(c.x, c.y, x, y) < c.radius * c.radius;
    }
}
