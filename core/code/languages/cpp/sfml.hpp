// Graze's stand-in for SFML's vectors, rects and plain shapes, with the names of version 2.
#include <algorithm>

namespace sf {

template <class T>
struct Vector2 {
    T x = 0, y = 0;

    Vector2() = default;
    Vector2(T x_value, T y_value) : x(x_value), y(y_value) {}
    template <class U>
    explicit Vector2(Vector2<U> v) : x(static_cast<T>(v.x)), y(static_cast<T>(v.y)) {}

    Vector2 operator+(Vector2 o) const { return {x + o.x, y + o.y}; }
    Vector2 operator-(Vector2 o) const { return {x - o.x, y - o.y}; }
    Vector2 operator-() const { return {-x, -y}; }
    Vector2 operator*(T k) const { return {x * k, y * k}; }
    Vector2 operator/(T k) const { return {x / k, y / k}; }
    friend Vector2 operator*(T k, Vector2 v) { return v * k; }
    Vector2& operator+=(Vector2 o) { return *this = *this + o; }
    Vector2& operator-=(Vector2 o) { return *this = *this - o; }
    Vector2& operator*=(T k) { return *this = *this * k; }
    Vector2& operator/=(T k) { return *this = *this / k; }
    bool operator==(Vector2 o) const { return x == o.x && y == o.y; }
};
using Vector2f = Vector2<float>;
using Vector2i = Vector2<int>;

template <class T>
struct Rect {
    T left = 0, top = 0, width = 0, height = 0;
    // SFML 3's names. A function uses one set or the other.
    Vector2<T> position{left, top}, size{width, height};

    Rect() = default;
    Rect(T x, T y, T w, T h) : left(x), top(y), width(w), height(h) {}
    Rect(Vector2<T> at, Vector2<T> extent) : Rect(at.x, at.y, extent.x, extent.y) {}

    Vector2<T> getPosition() const { return {left, top}; }
    Vector2<T> getSize() const { return {width, height}; }
    bool contains(T x, T y) const { return left <= x && x < left + width && top <= y && y < top + height; }
    bool contains(Vector2<T> p) const { return contains(p.x, p.y); }
    bool intersects(const Rect& o, Rect& shared) const {
        const T x = std::max(left, o.left);
        const T y = std::max(top, o.top);
        shared = {x, y, std::min(left + width, o.left + o.width) - x,
                  std::min(top + height, o.top + o.height) - y};
        if (shared.width <= 0 || shared.height <= 0) shared = {};
        return shared.width > 0;
    }
    bool intersects(const Rect& o) const {
        Rect shared;
        return intersects(o, shared);
    }
};
using FloatRect = Rect<float>;
using IntRect = Rect<int>;

struct RectangleShape {
    Vector2f position, size;

    explicit RectangleShape(Vector2f extent = {}) : size(extent) {}
    void setPosition(Vector2f p) { position = p; }
    Vector2f getPosition() const { return position; }
    Vector2f getSize() const { return size; }
    Vector2f getOrigin() const { return {}; }
    FloatRect getLocalBounds() const { return {{}, size}; }
    FloatRect getGlobalBounds() const { return {position, size}; }
};

struct Sprite {
    Vector2f position, scale{1, 1};
    IntRect part;
    void setPosition(Vector2f p) { position = p; }
    void setScale(Vector2f factors) { scale = factors; }
    void setTextureRect(IntRect rect) { part = rect; }
    Vector2f getPosition() const { return position; }
    Vector2f getOrigin() const { return {}; }
    FloatRect getGlobalBounds() const {
        return {position,
                {static_cast<float>(part.width) * scale.x, static_cast<float>(part.height) * scale.y}};
    }
};

struct CircleShape {
    Vector2f position;
    float radius;

    explicit CircleShape(float r = 0) : radius(r) {}
    void setPosition(Vector2f p) { position = p; }
    Vector2f getPosition() const { return position; }
    float getRadius() const { return radius; }
    Vector2f getOrigin() const { return {}; }
    FloatRect getGlobalBounds() const { return {position, {2 * radius, 2 * radius}}; }
};

}  // namespace sf
