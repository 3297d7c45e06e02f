// Graze's stand-in for Processing's maths and PVector.
package audit;

final class Processing {
    static final float PI = (float) Math.PI;
    static final float TWO_PI = 2 * PI;
    static final float HALF_PI = PI / 2;
    static final float QUARTER_PI = PI / 4;
    static final float TAU = TWO_PI;
    static final float MAX_FLOAT = Float.MAX_VALUE;
    static final float MIN_FLOAT = -Float.MAX_VALUE;

    static int abs(int n) { return Math.abs(n); }
    static float abs(float n) { return Math.abs(n); }
    static int min(int a, int b) { return Math.min(a, b); }
    static float min(float a, float b) { return Math.min(a, b); }
    static float min(float a, float b, float c) { return Math.min(a, Math.min(b, c)); }
    static int min(int a, int b, int c) { return Math.min(a, Math.min(b, c)); }
    static float min(float[] all) {
        float least = all[0];
        for (float n : all) least = Math.min(least, n);
        return least;
    }
    static int max(int a, int b) { return Math.max(a, b); }
    static float max(float a, float b) { return Math.max(a, b); }
    static float max(float a, float b, float c) { return Math.max(a, Math.max(b, c)); }
    static int max(int a, int b, int c) { return Math.max(a, Math.max(b, c)); }
    static float max(float[] all) {
        float most = all[0];
        for (float n : all) most = Math.max(most, n);
        return most;
    }
    static int constrain(int n, int low, int high) { return n < low ? low : Math.min(n, high); }
    static float constrain(float n, float low, float high) { return n < low ? low : Math.min(n, high); }
    static int floor(float n) { return (int) Math.floor(n); }
    static int ceil(float n) { return (int) Math.ceil(n); }
    static int round(float n) { return Math.round(n); }
    static float sq(float n) { return n * n; }
    static float sqrt(float n) { return (float) Math.sqrt(n); }
    static float pow(float base, float power) { return (float) Math.pow(base, power); }
    static float sin(float angle) { return (float) Math.sin(angle); }
    static float cos(float angle) { return (float) Math.cos(angle); }
    static float tan(float angle) { return (float) Math.tan(angle); }
    static float asin(float n) { return (float) Math.asin(n); }
    static float acos(float n) { return (float) Math.acos(n); }
    static float atan(float n) { return (float) Math.atan(n); }
    static float atan2(float y, float x) { return (float) Math.atan2(y, x); }
    static float radians(float degrees) { return degrees * (PI / 180); }
    static float degrees(float radians) { return radians * (180 / PI); }
    static float lerp(float from, float to, float t) { return from + (to - from) * t; }
    static float mag(float x, float y) { return sqrt(x * x + y * y); }
    static float dist(float x1, float y1, float x2, float y2) { return mag(x2 - x1, y2 - y1); }
}

class PVector {
    float x, y, z;

    PVector() {}
    PVector(float x, float y) { this.x = x; this.y = y; }
    PVector(float x, float y, float z) { this(x, y); this.z = z; }

    PVector set(float x, float y) { this.x = x; this.y = y; return this; }
    PVector set(PVector v) { z = v.z; return set(v.x, v.y); }
    PVector add(float dx, float dy) { return set(x + dx, y + dy); }
    PVector sub(float dx, float dy) { return set(x - dx, y - dy); }
    PVector copy() { return new PVector(x, y, z); }
    PVector get() { return copy(); }
    PVector add(PVector v) { return set(x + v.x, y + v.y); }
    PVector sub(PVector v) { return set(x - v.x, y - v.y); }
    PVector mult(float k) { return set(x * k, y * k); }
    PVector div(float k) { return set(x / k, y / k); }
    float dot(PVector v) { return x * v.x + y * v.y + z * v.z; }
    PVector cross(PVector v) { return new PVector(0, 0, x * v.y - y * v.x); }
    float magSq() { return dot(this); }
    float mag() { return (float) Math.sqrt(magSq()); }
    float dist(PVector v) { return sub(this, v).mag(); }
    PVector normalize() { return mag() == 0 ? this : div(mag()); }
    PVector setMag(float length) { return normalize().mult(length); }
    PVector limit(float most) { return magSq() > most * most ? setMag(most) : this; }
    PVector lerp(PVector v, float t) { return add(sub(v, this).mult(t)); }
    float heading() { return (float) Math.atan2(y, x); }
    PVector rotate(float angle) {
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        return set(x * cos - y * sin, x * sin + y * cos);
    }

    static PVector add(PVector a, PVector b) { return a.copy().add(b); }
    static PVector sub(PVector a, PVector b) { return a.copy().sub(b); }
    static PVector mult(PVector v, float k) { return v.copy().mult(k); }
    static PVector div(PVector v, float k) { return v.copy().div(k); }
    static float dot(PVector a, PVector b) { return a.dot(b); }
    static float dist(PVector a, PVector b) { return a.dist(b); }
    static PVector lerp(PVector a, PVector b, float t) { return a.copy().lerp(b, t); }
    static PVector fromAngle(float angle) { return new PVector(1, 0).rotate(angle); }
    static float angleBetween(PVector a, PVector b) {
        double both = Math.hypot(a.x, a.y) * Math.hypot(b.x, b.y);
        return both == 0 ? 0 : (float) Math.acos(Math.max(-1, Math.min(1, ((double) a.x * b.x + (double) a.y * b.y) / both)));
    }
}
