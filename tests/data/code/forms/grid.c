#include <math.h>
#include <stdbool.h>

#define TILE 32
#define MAP_W 20
#define MAP_H 15

typedef struct { float x, y, w, h, vx, vy; bool grounded; } Body;
static const int level[MAP_H][MAP_W] = {{1, 1, 1}};

static bool blocked(const Body *b) {
    for (int r = (int)floorf(b->y / TILE); r * TILE < b->y + b->h; r++)
        for (int c = (int)floorf(b->x / TILE); c * TILE < b->x + b->w; c++)
            if (level[r][c] == 1) return true;
    return false;
}

void body_move(Body *b, float dt) {
    b->x += b->vx * dt;
    if (blocked(b)) b->x = b->vx > 0 ? floorf((b->x + b->w) / TILE) * TILE - b->w : ceilf(b->x / TILE) * TILE;
    b->y += b->vy * dt;
    if (blocked(b)) b->y = b->vy > 0 ? floorf((b->y + b->h) / TILE) * TILE - b->h : ceilf(b->y / TILE) * TILE;
}

typedef struct { int x, y, w, h; } Box;

static bool meets(const Box *a, const Box *b) {
    return a->x < b->x + b->w && b->x < a->x + a->w && a->y < b->y + b->h && b->y < a->y + a->h;
}

static void creep(Box *box, int *axis, int amount, const Box *walls, int count) {
    for (int step = amount > 0 ? 1 : -1; amount != 0; amount -= step) {
        *axis += step;
        for (int i = 0; i < count; i++)
            if (meets(box, &walls[i])) { *axis -= step; return; }
    }
}

void move_by_pixels(Box *box, int dx, int dy, const Box *walls, int count) {
    creep(box, &box->x, dx, walls, count);
    creep(box, &box->y, dy, walls, count);
}

typedef struct { float x, y; } Vec;
typedef struct { Vec normal; float depth; } Manifold;

int circles(Vec a, float ra, Vec b, float rb, Manifold *m) {
    float dx = b.x - a.x, dy = b.y - a.y, d = sqrtf(dx * dx + dy * dy);
    if (d >= ra + rb) return 0;
    m->depth = ra + rb - d;
    m->normal = d > 0 ? (Vec){dx / d, dy / d} : (Vec){1, 0};
    return 1;
}
