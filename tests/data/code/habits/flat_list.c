#define X_AT(i) xy[2 * (i)]
#define Y_AT(i) xy[2 * (i) + 1]

typedef struct { int hit; float depth; } Finding;

Finding probe(const float *xy, int count, float px, float py) {
    Finding found = {0};
    for (int i = 0, k = count - 1; i < count; k = i++) {
        if ((Y_AT(i) > py) != (Y_AT(k) > py) && px < X_AT(i) + (py - Y_AT(i)) * (X_AT(k) - X_AT(i)) / (Y_AT(k) - Y_AT(i)))
            found.hit = !found.hit;
    }
    return found;
}
