#include <vec2.h>

boolean on_pad(Vec2 point, Vec2 centre, float radius) {
    return distance_squared(point, centre) < radius * radius ? TRUE : FALSE;
}
