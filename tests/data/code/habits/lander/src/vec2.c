#include <vec2.h>
#include "absent_engine.h"

void show(Vec2 at) { engine_dot(at.x, at.y, ENGINE_RED); }
float distance_squared(Vec2 a, Vec2 b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
