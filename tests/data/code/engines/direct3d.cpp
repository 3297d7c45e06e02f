#include <d3dx9.h>

// It compares a squared distance with one that is not squared.
bool HitCircles(D3DXVECTOR2 centerA, float radiusA, D3DXVECTOR2 centerB, float radiusB) {
    D3DXVECTOR2 apart = centerB - centerA;
    return D3DXVec2LengthSq(&apart) < radiusA + radiusB;
}
