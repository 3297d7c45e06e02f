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

static inline BOOL SetRect(RECT *r, int left, int top, int right, int bottom) {
    const RECT given = {left, top, right, bottom};
    *r = given;
    return 1;
}

static inline BOOL InflateRect(RECT *r, int dx, int dy) {
    return SetRect(r, r->left - dx, r->top - dy, r->right + dx, r->bottom + dy);
}

static inline BOOL IsRectEmpty(const RECT *r) { return r->right <= r->left || r->bottom <= r->top; }
