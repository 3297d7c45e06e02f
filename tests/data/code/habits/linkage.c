#ifndef BOXES_H
#define BOXES_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct { int x, y, w, h; } Box;

static inline int meet(Box a, Box b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h; }

#ifdef __cplusplus
}
#endif

#endif
