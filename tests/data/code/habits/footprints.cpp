#include <algorithm>
using namespace std;

template <class T> const T& clamp(const T& n, const T& low, const T& high) { return n < low ? low : high < n ? high : n; }

bool stands_on(float x, float z, float radius, float x1, float z1, float x2, float z2) {
    const float across = x - clamp(x, x1, x2), along = z - clamp(z, z1, z2);
    return across * across + along * along < radius * radius;
}

bool blocks_meet(int blx1, int bly1, int blx2, int bly2, int blx3, int bly3, int blx4, int bly4) {
    return blx1 < blx4 && blx3 < blx2 && bly1 < bly4 && bly3 < bly2;
}
