// Graze's stand-in for glm's vectors.
#include <cmath>
#include <type_traits>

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
    template <class V, class = decltype(V::z)>
    tvec2(V v) : tvec2(v.x, v.y) {}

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
    friend tvec2 operator/(T k, tvec2 v) { return {k / v.x, k / v.y}; }
    tvec2& operator+=(tvec2 o) { return *this = *this + o; }
    tvec2& operator-=(tvec2 o) { return *this = *this - o; }
    tvec2& operator*=(tvec2 o) { return *this = *this * o; }
    tvec2& operator*=(T k) { return *this = *this * k; }
    tvec2& operator/=(T k) { return *this = *this / k; }
    bool operator==(tvec2 o) const { return x == o.x && y == o.y; }
};
using vec2 = tvec2<float>;
using dvec2 = tvec2<double>;
using ivec2 = tvec2<int>;

struct vec4 {
    float x = 0, y = 0, z = 0, w = 0;
};

struct vec3 {
    float x = 0, y = 0, z = 0;

    vec3() = default;
    explicit vec3(float all) : x(all), y(all), z(all) {}
    template <class A, class B, class C>
    vec3(A x_value, B y_value, C z_value)
        : x(static_cast<float>(x_value)), y(static_cast<float>(y_value)), z(static_cast<float>(z_value)) {}
    vec3(tvec2<float> v, float z_value) : vec3(v.x, v.y, z_value) {}

    float& operator[](int i) { return i == 0 ? x : i == 1 ? y : z; }
    float operator[](int i) const { return i == 0 ? x : i == 1 ? y : z; }
    vec3 operator+(vec3 o) const { return {x + o.x, y + o.y, z + o.z}; }
    vec3 operator-(vec3 o) const { return {x - o.x, y - o.y, z - o.z}; }
    vec3 operator*(vec3 o) const { return {x * o.x, y * o.y, z * o.z}; }
    vec3 operator-() const { return {-x, -y, -z}; }
    vec3 operator*(float k) const { return {x * k, y * k, z * k}; }
    vec3 operator/(float k) const { return {x / k, y / k, z / k}; }
    friend vec3 operator*(float k, vec3 v) { return v * k; }
    vec3& operator+=(vec3 o) { return *this = *this + o; }
    vec3& operator-=(vec3 o) { return *this = *this - o; }
    vec3& operator*=(float k) { return *this = *this * k; }
    bool operator==(const vec3& o) const { return x == o.x && y == o.y && z == o.z; }
};

using std::ceil;
using std::cos;
using std::floor;
using std::pow;
using std::sin;
using std::sqrt;

// As a template, it gives way to the one in math.h.
template <class = void>
float abs(float n) {
    return std::fabs(n);
}
inline float min(float a, float b) { return b < a ? b : a; }
inline float max(float a, float b) { return a < b ? b : a; }
inline float clamp(float n, float low, float high) { return min(max(n, low), high); }

// Other numbers keep their type. The floats come first, as the type for a field that nothing declares.
template <class T, class = std::enable_if_t<std::is_same_v<T, int> || std::is_same_v<T, double>>>
T abs(T n) {
    return std::abs(n);
}
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
T min(T a, T b) {
    return b < a ? b : a;
}
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
T max(T a, T b) {
    return a < b ? b : a;
}
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
T clamp(T n, T low, T high) {
    return n < low ? low : high < n ? high : n;
}

inline float sign(float n) { return static_cast<float>((n > 0) - (n < 0)); }
inline float radians(float degrees) { return degrees * 0.017453292519943295F; }

inline vec2 abs(vec2 v) { return {std::fabs(v.x), std::fabs(v.y)}; }
inline vec2 sign(vec2 v) { return {sign(v.x), sign(v.y)}; }
inline vec2 min(vec2 a, vec2 b) { return {min(a.x, b.x), min(a.y, b.y)}; }
inline vec2 max(vec2 a, vec2 b) { return {max(a.x, b.x), max(a.y, b.y)}; }
inline vec2 max(vec2 a, float b) { return {max(a.x, b), max(a.y, b)}; }
inline vec2 clamp(vec2 v, vec2 low, vec2 high) { return min(max(v, low), high); }
inline vec2 mix(vec2 a, vec2 b, float t) { return a * (1 - t) + b * t; }
inline float dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length2(vec2 v) { return dot(v, v); }
inline float length(vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance2(vec2 a, vec2 b) { return length2(b - a); }
inline float distance(vec2 a, vec2 b) { return length(b - a); }
inline vec2 normalize(vec2 v) { return v * (1 / length(v)); }
inline vec2 reflect(vec2 v, vec2 normal) { return v - normal * (2 * dot(normal, v)); }
inline vec2 rotate(vec2 v, float angle) { return v * std::cos(angle) + vec2(-v.y, v.x) * std::sin(angle); }

/// By columns.
struct mat2 {
    vec2 columns[2];

    mat2(vec2 first, vec2 second) : columns{first, second} {}
    mat2(float a, float b, float c, float d) : columns{{a, b}, {c, d}} {}
    vec2 operator[](int i) const { return columns[i]; }
    vec2 operator*(vec2 v) const { return columns[0] * v.x + columns[1] * v.y; }
};

inline mat2 transpose(mat2 m) { return {m[0].x, m[1].x, m[0].y, m[1].y}; }

inline vec3 abs(vec3 v) { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }
inline vec3 clamp(vec3 v, vec3 low, vec3 high) {
    return {clamp(v.x, low.x, high.x), clamp(v.y, low.y, high.y), clamp(v.z, low.z, high.z)};
}
inline vec3 cross(vec3 a, vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float length2(vec3 v) { return dot(v, v); }
inline float length(vec3 v) { return std::sqrt(dot(v, v)); }
inline float distance(vec3 a, vec3 b) { return length(b - a); }
inline vec3 normalize(vec3 v) { return v * (1 / length(v)); }

}  // namespace glm
