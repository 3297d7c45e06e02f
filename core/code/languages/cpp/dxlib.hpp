// Graze's stand-in for DxLib's vector.
#include <cmath>

struct VECTOR {
    float x, y, z;
};

inline VECTOR VGet(float x, float y, float z) { return {x, y, z}; }
inline VECTOR VScale(VECTOR v, float k) { return {v.x * k, v.y * k, v.z * k}; }
inline VECTOR VAdd(VECTOR a, VECTOR b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline VECTOR VSub(VECTOR a, VECTOR b) { return VAdd(a, VScale(b, -1)); }
inline float VDot(VECTOR a, VECTOR b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float VSquareSize(VECTOR v) { return VDot(v, v); }
inline float VSize(VECTOR v) { return std::sqrt(VDot(v, v)); }
inline VECTOR VNorm(VECTOR v) { return VScale(v, 1 / VSize(v)); }
inline VECTOR VCross(VECTOR a, VECTOR b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
