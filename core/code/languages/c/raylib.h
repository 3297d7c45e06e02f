// Graze's stand-in for raylib's vectors, rectangles and collision tests.
#include <float.h>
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
static inline float Wrap(float v, float low, float high) { return v - (high - low) * floorf((v - low) / (high - low)); }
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
static inline Vector2 Vector2Reflect(Vector2 v, Vector2 normal) {
    return Vector2Subtract(v, Vector2Scale(normal, 2 * Vector2DotProduct(v, normal)));
}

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
static inline bool CheckCollisionCircleLine(Vector2 center, float radius, Vector2 from, Vector2 to) {
    const Vector2 along = Vector2Subtract(to, from);
    const float reach = Vector2DotProduct(Vector2Subtract(center, from), along);
    const bool is_point = fabsf(along.x) + fabsf(along.y) <= FLT_EPSILON;
    const float t = is_point ? 0 : Clamp(reach / Vector2LengthSqr(along), 0, 1);
    return CheckCollisionPointCircle(Vector2Lerp(from, to, t), center, radius);
}
// The outline is outside.
static inline bool CheckCollisionPointTriangle(Vector2 p, Vector2 a, Vector2 b, Vector2 c) {
    const Vector2 to_a = Vector2Subtract(a, c), to_b = Vector2Subtract(b, c), to_p = Vector2Subtract(p, c);
    const float of_a = Vector2CrossProduct(to_p, to_b) / Vector2CrossProduct(to_a, to_b);
    const float of_b = Vector2CrossProduct(to_a, to_p) / Vector2CrossProduct(to_a, to_b);
    return of_a > 0 && of_b > 0 && 1 - of_a - of_b > 0;
}
static inline bool CheckCollisionPointPoly(Vector2 p, const Vector2 *points, int count) {
    int crossings = 0;
    for (int i = 0; i < count; i++) {
        const Vector2 from = points[(i + 1) % count], along = Vector2Subtract(points[i], from);
        if ((from.y > p.y) == (points[i].y > p.y)) continue;
        crossings += p.x < from.x + along.x * (p.y - from.y) / along.y;
    }
    return count > 2 && crossings % 2 == 1;
}
// The margin is measured along the axis on which the segment is shorter.
static inline bool CheckCollisionPointLine(Vector2 p, Vector2 from, Vector2 to, int margin) {
    const Vector2 along = Vector2Subtract(to, from), low = Vector2Min(from, to), high = Vector2Max(from, to);
    const float aside = fabsf(Vector2CrossProduct(Vector2Subtract(p, from), along));
    if (fabsf(along.x) >= fabsf(along.y)) return aside < margin * fabsf(along.x) && low.x <= p.x && p.x <= high.x;
    return aside < margin * fabsf(along.y) && low.y <= p.y && p.y <= high.y;
}
// Parallel segments never meet.
static inline bool CheckCollisionLines(Vector2 a_from, Vector2 a_to, Vector2 b_from, Vector2 b_to, Vector2 *at) {
    const Vector2 a = Vector2Subtract(a_to, a_from), b = Vector2Subtract(b_to, b_from);
    const Vector2 apart = Vector2Subtract(b_from, a_from);
    const float turn = Vector2CrossProduct(a, b);
    const float on_a = Vector2CrossProduct(apart, b) / turn, on_b = Vector2CrossProduct(apart, a) / turn;
    const bool meet = fabsf(turn) >= FLT_EPSILON && 0 <= on_a && on_a <= 1 && 0 <= on_b && on_b <= 1;
    if (meet && at) *at = Vector2Lerp(a_from, a_to, on_a);
    return meet;
}
static inline Rectangle GetCollisionRec(Rectangle a, Rectangle b) {
    const float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    const Rectangle none = {0, 0, 0, 0};
    const Rectangle both = {x, y, fminf(a.x + a.width, b.x + b.width) - x, fminf(a.y + a.height, b.y + b.height) - y};
    return both.width > 0 && both.height > 0 ? both : none;
}

// The audit's point, for code that asks where the mouse is.
static Vector2 mouse_position;
static inline Vector2 GetMousePosition(void) { return mouse_position; }
static inline int GetMouseX(void) { return (int)mouse_position.x; }
static inline int GetMouseY(void) { return (int)mouse_position.y; }
