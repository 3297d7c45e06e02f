// Graze's stand-in for the points and rectangles of Windows.
typedef int BOOL;
typedef int LONG;
typedef float FLOAT;

typedef struct POINT {
    LONG x, y;
} POINT;

typedef struct RECT {
    LONG left, top, right, bottom;
} RECT;

static inline BOOL PtInRect(const RECT *r, POINT p) {
    return r->left <= p.x && p.x < r->right && r->top <= p.y && p.y < r->bottom;
}

static inline BOOL IntersectRect(RECT *shared, const RECT *a, const RECT *b) {
    const RECT none = {0, 0, 0, 0};
    const RECT both = {a->left > b->left ? a->left : b->left, a->top > b->top ? a->top : b->top,
                       a->right < b->right ? a->right : b->right, a->bottom < b->bottom ? a->bottom : b->bottom};
    const BOOL meet = both.left < both.right && both.top < both.bottom;
    *shared = meet ? both : none;
    return meet;
}

static inline BOOL OffsetRect(RECT *r, int dx, int dy) {
    r->left += dx;
    r->right += dx;
    r->top += dy;
    r->bottom += dy;
    return 1;
}
