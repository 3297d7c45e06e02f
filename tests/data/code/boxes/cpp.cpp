#include <stdexcept>
class Box {
public:
    Box(int left, int top, int width, int height) : x(left), y(top), w(width), h(height) {}
    int x, y, w, h;
};
bool hits(const Box& a, const Box& b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
bool fails(const Box& a, const Box& b) {
    if (a.x < 0) throw std::runtime_error("left");
    return hits(a, b);
}
