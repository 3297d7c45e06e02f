#include "raylib.h"

bool ball_hits_sail(Vector2 center, float radius, Vector2 a, Vector2 b, Vector2 c) {
    return CheckCollisionPointTriangle(center, a, b, c) || CheckCollisionCircleLine(center, radius, a, b) ||
           CheckCollisionCircleLine(center, radius, b, c) || CheckCollisionCircleLine(center, radius, c, a);
}

// A beam that lies wholly inside the crate crosses none of its sides.
bool beam_hits_crate(Vector2 start, Vector2 end, Rectangle crate) {
    Vector2 corners[4] = {{crate.x, crate.y},
                          {crate.x + crate.width, crate.y},
                          {crate.x + crate.width, crate.y + crate.height},
                          {crate.x, crate.y + crate.height}};
    for (int i = 0; i < 4; i++) {
        if (CheckCollisionLines(start, end, corners[i], corners[(i + 1) % 4], 0)) return true;
    }
    return false;
}
