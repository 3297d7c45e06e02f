// Graze's stand-in for the vectors of D3DX.
#include <cmath>

#define D3DX_PI 3.141592654F
#define D3DXToRadian(degrees) ((degrees) * (D3DX_PI / 180))
#define D3DXToDegree(radians) ((radians) * (180 / D3DX_PI))

struct D3DXVECTOR2 {
    float x = 0, y = 0;

    D3DXVECTOR2() = default;
    D3DXVECTOR2(float x_value, float y_value) : x(x_value), y(y_value) {}

    D3DXVECTOR2 operator+(D3DXVECTOR2 o) const { return {x + o.x, y + o.y}; }
    D3DXVECTOR2 operator-(D3DXVECTOR2 o) const { return {x - o.x, y - o.y}; }
    D3DXVECTOR2 operator-() const { return {-x, -y}; }
    D3DXVECTOR2 operator*(float k) const { return {x * k, y * k}; }
    D3DXVECTOR2 operator/(float k) const { return *this * (1 / k); }
    friend D3DXVECTOR2 operator*(float k, D3DXVECTOR2 v) { return v * k; }
    D3DXVECTOR2& operator+=(D3DXVECTOR2 o) { return *this = *this + o; }
    D3DXVECTOR2& operator-=(D3DXVECTOR2 o) { return *this = *this - o; }
    D3DXVECTOR2& operator*=(float k) { return *this = *this * k; }
    D3DXVECTOR2& operator/=(float k) { return *this = *this / k; }
    bool operator==(const D3DXVECTOR2& o) const { return x == o.x && y == o.y; }
};

inline float D3DXVec2Dot(const D3DXVECTOR2* a, const D3DXVECTOR2* b) { return a->x * b->x + a->y * b->y; }
inline float D3DXVec2CCW(const D3DXVECTOR2* a, const D3DXVECTOR2* b) { return a->x * b->y - a->y * b->x; }
inline float D3DXVec2LengthSq(const D3DXVECTOR2* v) { return D3DXVec2Dot(v, v); }
inline float D3DXVec2Length(const D3DXVECTOR2* v) { return std::sqrt(D3DXVec2Dot(v, v)); }
inline D3DXVECTOR2* D3DXVec2Add(D3DXVECTOR2* out, const D3DXVECTOR2* a, const D3DXVECTOR2* b) {
    return &(*out = *a + *b);
}
inline D3DXVECTOR2* D3DXVec2Subtract(D3DXVECTOR2* out, const D3DXVECTOR2* a, const D3DXVECTOR2* b) {
    return &(*out = *a - *b);
}
inline D3DXVECTOR2* D3DXVec2Scale(D3DXVECTOR2* out, const D3DXVECTOR2* v, float k) {
    return &(*out = *v * k);
}
inline D3DXVECTOR2* D3DXVec2Normalize(D3DXVECTOR2* out, const D3DXVECTOR2* v) {
    const float size = D3DXVec2Length(v);
    return &(*out = size > 0 ? D3DXVECTOR2(v->x / size, v->y / size) : D3DXVECTOR2());
}

struct D3DXVECTOR3 {
    float x = 0, y = 0, z = 0;

    D3DXVECTOR3() = default;
    D3DXVECTOR3(float x_value, float y_value, float z_value) : x(x_value), y(y_value), z(z_value) {}

    D3DXVECTOR3 operator+(D3DXVECTOR3 o) const { return {x + o.x, y + o.y, z + o.z}; }
    D3DXVECTOR3 operator-(D3DXVECTOR3 o) const { return {x - o.x, y - o.y, z - o.z}; }
    D3DXVECTOR3 operator-() const { return {-x, -y, -z}; }
    D3DXVECTOR3 operator*(float k) const { return {x * k, y * k, z * k}; }
    D3DXVECTOR3 operator/(float k) const { return *this * (1 / k); }
    friend D3DXVECTOR3 operator*(float k, D3DXVECTOR3 v) { return v * k; }
    D3DXVECTOR3& operator+=(D3DXVECTOR3 o) { return *this = *this + o; }
    D3DXVECTOR3& operator-=(D3DXVECTOR3 o) { return *this = *this - o; }
    D3DXVECTOR3& operator*=(float k) { return *this = *this * k; }
    D3DXVECTOR3& operator/=(float k) { return *this = *this / k; }
    bool operator==(const D3DXVECTOR3& o) const { return x == o.x && y == o.y && z == o.z; }
};

inline float D3DXVec3Dot(const D3DXVECTOR3* a, const D3DXVECTOR3* b) {
    return a->x * b->x + a->y * b->y + a->z * b->z;
}
inline float D3DXVec3LengthSq(const D3DXVECTOR3* v) { return D3DXVec3Dot(v, v); }
inline float D3DXVec3Length(const D3DXVECTOR3* v) { return std::sqrt(D3DXVec3Dot(v, v)); }
inline D3DXVECTOR3* D3DXVec3Subtract(D3DXVECTOR3* out, const D3DXVECTOR3* a, const D3DXVECTOR3* b) {
    return &(*out = *a - *b);
}
inline D3DXVECTOR3* D3DXVec3Cross(D3DXVECTOR3* out, const D3DXVECTOR3* a, const D3DXVECTOR3* b) {
    return &(*out = {a->y * b->z - a->z * b->y, a->z * b->x - a->x * b->z, a->x * b->y - a->y * b->x});
}
inline D3DXVECTOR3* D3DXVec3Normalize(D3DXVECTOR3* out, const D3DXVECTOR3* v) {
    const float size = D3DXVec3Length(v);
    return &(*out = size > 0 ? D3DXVECTOR3(v->x / size, v->y / size, v->z / size) : D3DXVECTOR3());
}
