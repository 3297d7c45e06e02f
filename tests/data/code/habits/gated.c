#include <stdbool.h>
#include <stdlib.h>

typedef enum { NEUTRAL, SHOT, DRONE, PILOT } Role;
typedef struct { float x, y, radius; Role role; } Thing;

static bool near(const Thing *a, const Thing *b, float reach) {
    return (a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y) < reach;
}

bool strikes(const Thing *a, const Thing *b) {
    if (a->role != SHOT || b->role != DRONE) return false;
    return near(a, b, (a->radius + b->radius) * (a->radius + b->radius));
}

bool rams(const Thing *a, const Thing *b) {
    if (a->role != PILOT || b->role != DRONE) return false;
    return near(a, b, a->radius * a->radius + b->radius * b->radius);
}

typedef enum { PLAIN, GIANT } Build;

/* Only giants are tested wrongly. */
bool covers(float cx, float cy, float radius, float px, float py, Build build) {
    float squared = (px - cx) * (px - cx) + (py - cy) * (py - cy);
    if (build == GIANT) return squared < 4 * radius * radius;
    return squared < radius * radius;
}

#define reject_if(apart) if (apart) hit = false

bool boxes_meet(float ax, float ay, float aw, float ah, float bx, float by, float bw, float bh) {
    bool hit = ax < bx + bw && bx < ax + aw;
    reject_if(ay >= by + bh || by >= ay + ah);
    return hit;
}

int check_hit(float cx, float cy, float radius, float px, float py) {
    if ((px - cx) * (px - cx) + (py - cy) * (py - cy) < radius * radius) return EXIT_SUCCESS;
    return EXIT_FAILURE;
}
