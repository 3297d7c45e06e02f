typedef struct { float x, y; } Pair;

/* The box lies about the origin, and its x and y are half its size. */
int point_in_box(Pair point, Pair box) {
    return point.x >= -box.x && point.x <= box.x && point.y >= -box.y && point.y <= box.y;
}
