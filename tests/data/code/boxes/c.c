#include <stdlib.h>
typedef struct { float x, y, w, h; } Box;
int hits(Box a, Box b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
int fails(Box a, Box b) {
    if (a.x < 0) abort();
    return hits(a, b);
}
