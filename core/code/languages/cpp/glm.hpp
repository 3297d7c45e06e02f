// Graze's stand-in for glm's two-dimensional vectors.
#include <cmath>

namespace glm {

template <class T>
struct tvec2 {
    T x = 0, y = 0;

    tvec2() = default;
    explicit tvec2(T both) : x(both), y(both) {}
    template <class A, class B>
    tvec2(A x_value, B y_value) : x(static_cast<T>(x_value)), y(static_cast<T>(y_value)) {}
    template <class U>
    tvec2(tvec2<U> v) : tvec2(v.x, v.y) {}

    T& operator[](int i) { return i == 0 ? x : y; }
    T operator[](int i) const { return i == 0 ? x : y; }
    tvec2 operator+(tvec2 o) const { return {x + o.x, y + o.y}; }
    tvec2 operator-(tvec2 o) const { return {x - o.x, y - o.y}; }
    tvec2 operator*(tvec2 o) const { return {x * o.x, y * o.y}; }
    tvec2 operator/(tvec2 o) const { return {x / o.x, y / o.y}; }
    tvec2 operator-() const { return {-x, -y}; }
    tvec2 operator+(T k) const { return {x + k, y + k}; }
    tvec2 operator-(T k) const { return {x - k, y - k}; }
    tvec2 operator*(T k) const { return {x * k, y * k}; }
    tvec2 operator/(T k) const { return {x / k, y / k}; }
    friend tvec2 operator*(T k, tvec2 v) { return v * k; }
    tvec2& operator+=(tvec2 o) { return *this = *this + o; }
    tvec2& operator-=(tvec2 o) { return *this = *this - o; }
    tvec2& operator*=(T k) { return *this = *this * k; }
    tvec2& operator/=(T k) { return *this = *this / k; }
    bool operator==(tvec2 o) const { return x == o.x && y == o.y; }
};
using vec2 = tvec2<float>;
using dvec2 = tvec2<double>;
using ivec2 = tvec2<int>;

inline float abs(float v) { return std::fabs(v); }
inline float min(float a, float b) { return b < a ? b : a; }
inline float max(float a, float b) { return a < b ? b : a; }
inline float clamp(float v, float low, float high) { return min(max(v, low), high); }
inline float radians(float degrees) { return degrees * 0.017453292519943295F; }
inline vec2 abs(vec2 v) { return {std::fabs(v.x), std::fabs(v.y)}; }
inline vec2 min(vec2 a, vec2 b) { return {min(a.x, b.x), min(a.y, b.y)}; }
inline vec2 max(vec2 a, vec2 b) { return {max(a.x, b.x), max(a.y, b.y)}; }
inline vec2 clamp(vec2 v, vec2 low, vec2 high) { return min(max(v, low), high); }
inline vec2 mix(vec2 a, vec2 b, float t) { return a * (1 - t) + b * t; }
inline float dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length2(vec2 v) { return dot(v, v); }
inline float length(vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance2(vec2 a, vec2 b) { return length2(b - a); }
inline float distance(vec2 a, vec2 b) { return length(b - a); }
inline vec2 normalize(vec2 v) { return v * (1 / length(v)); }

}  // namespace glm
