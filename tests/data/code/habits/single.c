#ifdef SINGLE_IMPLEMENTATION
int near(float px, float py, float cx, float cy, float radius) { return hypotf(px - cx, py - cy) < radius; }
#endif
