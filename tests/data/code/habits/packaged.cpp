#include <some_engine.h>

bool touch(eng::vf2d p1, float r1, eng::vf2d p2, float r2) { return (p1 - p2).mag2() < (r1 + r2) * (r1 + r2); }

bool within(float px, float py, float cx, float cy, float r) { return std::sqrtf(std::powf(px - cx, 2) + std::powf(py - cy, 2)) < r; }
