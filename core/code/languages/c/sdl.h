// Graze's stand-in for SDL's points and rects.
#include <math.h>
#include <stdint.h>

typedef int SDL_bool;
#define SDL_TRUE 1
#define SDL_FALSE 0
#define SDL_min(a, b) ((a) < (b) ? (a) : (b))
#define SDL_max(a, b) ((a) > (b) ? (a) : (b))
#define SDL_clamp(a, low, high) ((a) < (low) ? (low) : (a) > (high) ? (high) : (a))
#define SDL_abs abs
#define SDL_fabs fabs
#define SDL_fabsf fabsf
#define SDL_sqrt sqrt
#define SDL_sqrtf sqrtf
#define SDL_pow pow
#define SDL_powf powf
#define SDL_floor floor
#define SDL_floorf floorf
#define SDL_ceil ceil
#define SDL_ceilf ceilf
#define SDL_sin sin
#define SDL_sinf sinf
#define SDL_cos cos
#define SDL_cosf cosf

typedef struct SDL_Point {
    int x, y;
} SDL_Point;
typedef struct SDL_FPoint {
    float x, y;
} SDL_FPoint;
typedef struct SDL_Rect {
    int x, y, w, h;
} SDL_Rect;
typedef struct SDL_FRect {
    float x, y, w, h;
} SDL_FRect;

static inline SDL_bool SDL_RectEmpty(const SDL_Rect *r) { return !r || r->w <= 0 || r->h <= 0; }
static inline SDL_bool SDL_PointInRect(const SDL_Point *p, const SDL_Rect *r) {
    return r->x <= p->x && p->x < r->x + r->w && r->y <= p->y && p->y < r->y + r->h;
}
static inline SDL_bool SDL_PointInFRect(const SDL_FPoint *p, const SDL_FRect *r) {
    return r->x <= p->x && p->x < r->x + r->w && r->y <= p->y && p->y < r->y + r->h;
}
static inline SDL_bool SDL_IntersectRect(const SDL_Rect *a, const SDL_Rect *b, SDL_Rect *shared) {
    shared->x = SDL_max(a->x, b->x);
    shared->y = SDL_max(a->y, b->y);
    shared->w = SDL_min(a->x + a->w, b->x + b->w) - shared->x;
    shared->h = SDL_min(a->y + a->h, b->y + b->h) - shared->y;
    return !SDL_RectEmpty(shared);
}
static inline SDL_bool SDL_HasIntersection(const SDL_Rect *a, const SDL_Rect *b) {
    SDL_Rect shared;
    return SDL_IntersectRect(a, b, &shared);
}
static inline SDL_bool SDL_FRectEmpty(const SDL_FRect *r) { return !r || r->w <= 0 || r->h <= 0; }
static inline SDL_bool SDL_IntersectFRect(const SDL_FRect *a, const SDL_FRect *b, SDL_FRect *shared) {
    const float x = fmaxf(a->x, b->x), y = fmaxf(a->y, b->y);
    const SDL_FRect both = {x, y, fminf(a->x + a->w, b->x + b->w) - x, fminf(a->y + a->h, b->y + b->h) - y};
    *shared = both;
    return !SDL_FRectEmpty(shared);
}
static inline SDL_bool SDL_HasIntersectionF(const SDL_FRect *a, const SDL_FRect *b) {
    SDL_FRect shared;
    return SDL_IntersectFRect(a, b, &shared);
}
// Cohen-Sutherland clipping to the rect's pixels. It cuts at rows before columns, and rounds each cut towards the
// first end.
static inline SDL_bool SDL_IntersectRectAndLine(const SDL_Rect *r, int *x1, int *y1, int *x2, int *y2) {
    const int low[2] = {r->x, r->y}, high[2] = {r->x + r->w - 1, r->y + r->h - 1};
    int ends[2][2] = {{*x1, *y1}, {*x2, *y2}};
    if (SDL_RectEmpty(r)) return 0;
    for (int end = 0; end < 2;) {
        int axis = -1;
        for (int i = 0; i < 2; i++) {
            if (SDL_max(ends[0][i], ends[1][i]) < low[i] || SDL_min(ends[0][i], ends[1][i]) > high[i]) return 0;
            if (ends[end][i] < low[i] || ends[end][i] > high[i]) axis = i;
        }
        if (axis < 0) {
            end++;
            continue;
        }
        const int edge = SDL_clamp(ends[end][axis], low[axis], high[axis]), other = 1 - axis;
        const int64_t rise = ends[1][other] - ends[0][other], run = ends[1][axis] - ends[0][axis];
        ends[end][other] = ends[0][other] + (int)(rise * (edge - ends[0][axis]) / run);
        ends[end][axis] = edge;
    }
    *x1 = ends[0][0], *y1 = ends[0][1], *x2 = ends[1][0], *y2 = ends[1][1];
    return 1;
}

// SDL 3's names. Its float rects hold all four of their edges.
#define SDL_HasRectIntersection SDL_HasIntersection
#define SDL_GetRectIntersection SDL_IntersectRect
#define SDL_GetRectAndLineIntersection SDL_IntersectRectAndLine
static inline SDL_bool SDL_PointInRectFloat(const SDL_FPoint *p, const SDL_FRect *r) {
    return r->x <= p->x && p->x <= r->x + r->w && r->y <= p->y && p->y <= r->y + r->h;
}
static inline SDL_bool SDL_GetRectIntersectionFloat(const SDL_FRect *a, const SDL_FRect *b, SDL_FRect *shared) {
    SDL_IntersectFRect(a, b, shared);
    return shared->w >= 0 && shared->h >= 0;
}
static inline SDL_bool SDL_HasRectIntersectionFloat(const SDL_FRect *a, const SDL_FRect *b) {
    SDL_FRect shared;
    return SDL_GetRectIntersectionFloat(a, b, &shared);
}
