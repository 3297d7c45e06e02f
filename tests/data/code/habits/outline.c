#include "raylib.h"
#define MOST 5
typedef struct { Vector2 points[MOST]; int count; Texture2D skin; } Zone;

bool inside(const Zone *zone, Vector2 p, int *crossings) {
    *crossings = 0;
    for (int i = 0, j = zone->count - 1; i < zone->count; j = i++) {
        Vector2 a = zone->points[i], b = zone->points[j];
        DrawLineV(a, b, RED);
        if ((a.y > p.y) != (b.y > p.y) && p.x < (b.x - a.x) * (p.y - a.y) / (b.y - a.y) + a.x) ++*crossings;
    }
    return *crossings % 2;
}
