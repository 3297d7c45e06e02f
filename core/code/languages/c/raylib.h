// Graze's stand-in for raylib's vectors, rectangles and simplest tests.
#include <math.h>
#include <stdbool.h>

#define DEG2RAD (3.14159265358979323846f / 180)
#define RAD2DEG (180 / 3.14159265358979323846f)

typedef struct Vector2 {
    float x, y;
} Vector2;
typedef struct Rectangle {
    float x, y, width, height;
} Rectangle;

static inline float Clamp(float v, float low, float high) { return fminf(fmaxf(v, low), high); }
static inline float Lerp(float from, float to, float t) { return from + t * (to - from); }
static inline Vector2 Vector2Of(float x, float y) {
    const Vector2 v = {x, y};
    return v;
}
static inline Vector2 Vector2Zero(void) { return Vector2Of(0, 0); }
static inline Vector2 Vector2Add(Vector2 a, Vector2 b) { return Vector2Of(a.x + b.x, a.y + b.y); }
static inline Vector2 Vector2Subtract(Vector2 a, Vector2 b) { return Vector2Of(a.x - b.x, a.y - b.y); }
static inline Vector2 Vector2Scale(Vector2 v, float k) { return Vector2Of(v.x * k, v.y * k); }
static inline Vector2 Vector2Negate(Vector2 v) { return Vector2Of(-v.x, -v.y); }
static inline float Vector2DotProduct(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
static inline float Vector2LengthSqr(Vector2 v) { return Vector2DotProduct(v, v); }
static inline float Vector2Length(Vector2 v) { return sqrtf(Vector2LengthSqr(v)); }
static inline float Vector2DistanceSqr(Vector2 a, Vector2 b) { return Vector2LengthSqr(Vector2Subtract(a, b)); }
static inline float Vector2Distance(Vector2 a, Vector2 b) { return sqrtf(Vector2DistanceSqr(a, b)); }
static inline Vector2 Vector2Normalize(Vector2 v) {
    return Vector2Length(v) > 0 ? Vector2Scale(v, 1 / Vector2Length(v)) : v;
}
static inline Vector2 Vector2Lerp(Vector2 a, Vector2 b, float t) {
    return Vector2Of(Lerp(a.x, b.x, t), Lerp(a.y, b.y, t));
}
static inline Vector2 Vector2Clamp(Vector2 v, Vector2 low, Vector2 high) {
    return Vector2Of(Clamp(v.x, low.x, high.x), Clamp(v.y, low.y, high.y));
}
static inline Vector2 Vector2Rotate(Vector2 v, float angle) {
    return Vector2Of(v.x * cosf(angle) - v.y * sinf(angle), v.x * sinf(angle) + v.y * cosf(angle));
}
static inline Vector2 Vector2One(void) { return Vector2Of(1, 1); }
static inline Vector2 Vector2AddValue(Vector2 v, float k) { return Vector2Of(v.x + k, v.y + k); }
static inline Vector2 Vector2SubtractValue(Vector2 v, float k) { return Vector2AddValue(v, -k); }
static inline Vector2 Vector2Multiply(Vector2 a, Vector2 b) { return Vector2Of(a.x * b.x, a.y * b.y); }
static inline Vector2 Vector2Divide(Vector2 a, Vector2 b) { return Vector2Of(a.x / b.x, a.y / b.y); }
static inline Vector2 Vector2Min(Vector2 a, Vector2 b) { return Vector2Of(fminf(a.x, b.x), fminf(a.y, b.y)); }
static inline Vector2 Vector2Max(Vector2 a, Vector2 b) { return Vector2Of(fmaxf(a.x, b.x), fmaxf(a.y, b.y)); }
static inline float Vector2CrossProduct(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }
static inline int FloatEquals(float a, float b) { return fabsf(a - b) <= 1e-6f * fmaxf(1, fmaxf(fabsf(a), fabsf(b))); }
static inline int Vector2Equals(Vector2 a, Vector2 b) { return FloatEquals(a.x, b.x) && FloatEquals(a.y, b.y); }

static inline bool CheckCollisionRecs(Rectangle a, Rectangle b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
static inline bool CheckCollisionPointRec(Vector2 p, Rectangle r) {
    return r.x <= p.x && p.x < r.x + r.width && r.y <= p.y && p.y < r.y + r.height;
}
static inline bool CheckCollisionCircles(Vector2 a, float a_radius, Vector2 b, float b_radius) {
    return Vector2DistanceSqr(a, b) <= (a_radius + b_radius) * (a_radius + b_radius);
}
static inline bool CheckCollisionPointCircle(Vector2 p, Vector2 center, float radius) {
    return CheckCollisionCircles(p, 0, center, radius);
}
static inline bool CheckCollisionCircleRec(Vector2 center, float radius, Rectangle r) {
    const Vector2 nearest = Vector2Clamp(center, Vector2Of(r.x, r.y), Vector2Of(r.x + r.width, r.y + r.height));
    return CheckCollisionPointCircle(nearest, center, radius);
}
