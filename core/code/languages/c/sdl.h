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
static inline SDL_bool SDL_HasIntersectionF(const SDL_FRect *a, const SDL_FRect *b) {
    return fmaxf(a->x, b->x) < fminf(a->x + a->w, b->x + b->w) &&
           fmaxf(a->y, b->y) < fminf(a->y + a->h, b->y + b->h);
}

// SDL 3's names.
#define SDL_HasRectIntersection SDL_HasIntersection
#define SDL_HasRectIntersectionFloat SDL_HasIntersectionF
#define SDL_GetRectIntersection SDL_IntersectRect
#define SDL_PointInRectFloat SDL_PointInFRect
