// Graze's stand-in for the vectors of DirectXMath.
#include <cmath>

constexpr float XM_PI = 3.141592654F;
inline float XMConvertToRadians(float degrees) { return degrees * (XM_PI / 180); }

struct XMFLOAT2 {
    float x = 0, y = 0;

    XMFLOAT2() = default;
    XMFLOAT2(float x_value, float y_value) : x(x_value), y(y_value) {}
};

struct XMFLOAT3 {
    float x = 0, y = 0, z = 0;

    XMFLOAT3() = default;
    XMFLOAT3(float x_value, float y_value, float z_value) : x(x_value), y(y_value), z(z_value) {}
};

struct XMVECTOR {
    float x, y, z, w;

    XMVECTOR operator+(XMVECTOR o) const { return {x + o.x, y + o.y, z + o.z, w + o.w}; }
    XMVECTOR operator-(XMVECTOR o) const { return {x - o.x, y - o.y, z - o.z, w - o.w}; }
    XMVECTOR operator*(XMVECTOR o) const { return {x * o.x, y * o.y, z * o.z, w * o.w}; }
    XMVECTOR operator*(float k) const { return {x * k, y * k, z * k, w * k}; }
    friend XMVECTOR operator*(float k, XMVECTOR v) { return v * k; }
};

inline XMVECTOR XMVectorSet(float x, float y, float z, float w) { return {x, y, z, w}; }
inline XMVECTOR XMVectorReplicate(float all) { return {all, all, all, all}; }
inline XMVECTOR XMLoadFloat2(const XMFLOAT2* v) { return {v->x, v->y, 0, 0}; }
inline XMVECTOR XMLoadFloat3(const XMFLOAT3* v) { return {v->x, v->y, v->z, 0}; }
inline void XMStoreFloat(float* out, XMVECTOR v) { *out = v.x; }
inline void XMStoreFloat2(XMFLOAT2* out, XMVECTOR v) { *out = {v.x, v.y}; }
inline void XMStoreFloat3(XMFLOAT3* out, XMVECTOR v) { *out = {v.x, v.y, v.z}; }
inline float XMVectorGetX(XMVECTOR v) { return v.x; }
inline float XMVectorGetY(XMVECTOR v) { return v.y; }
inline XMVECTOR XMVectorAdd(XMVECTOR a, XMVECTOR b) { return a + b; }
inline XMVECTOR XMVectorSubtract(XMVECTOR a, XMVECTOR b) { return a - b; }
inline XMVECTOR XMVectorScale(XMVECTOR v, float k) { return v * k; }
inline XMVECTOR XMVector2Dot(XMVECTOR a, XMVECTOR b) { return XMVectorReplicate(a.x * b.x + a.y * b.y); }
inline XMVECTOR XMVector2Cross(XMVECTOR a, XMVECTOR b) { return XMVectorReplicate(a.x * b.y - a.y * b.x); }
inline XMVECTOR XMVector2LengthSq(XMVECTOR v) { return XMVector2Dot(v, v); }
inline XMVECTOR XMVector2Length(XMVECTOR v) { return XMVectorReplicate(std::sqrt(XMVector2Dot(v, v).x)); }
inline XMVECTOR XMVector3Dot(XMVECTOR a, XMVECTOR b) {
    return XMVectorReplicate(a.x * b.x + a.y * b.y + a.z * b.z);
}
inline XMVECTOR XMVector3LengthSq(XMVECTOR v) { return XMVector3Dot(v, v); }
inline XMVECTOR XMVector3Length(XMVECTOR v) { return XMVectorReplicate(std::sqrt(XMVector3Dot(v, v).x)); }
