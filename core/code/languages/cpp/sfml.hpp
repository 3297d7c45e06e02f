// Graze's stand-in for SFML's vectors, rects and plain shapes, with the names of version 2.
#include <algorithm>
#include <cmath>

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

/// Scales about the origin, turns, and then moves.
struct Transform {
    Vector2f position, origin, scale{1, 1};
    float degrees = 0;

    Vector2f transformPoint(float x, float y) const {
        const float cosine = degrees == 0 ? 1 : std::cos(degrees * 0.017453292519943295F);
        const float sine = std::sin(degrees * 0.017453292519943295F);
        const Vector2f p{(x - origin.x) * scale.x, (y - origin.y) * scale.y};
        return position + Vector2f{p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
    }
    Vector2f transformPoint(Vector2f p) const { return transformPoint(p.x, p.y); }
    FloatRect transformRect(FloatRect r) const {
        Vector2f low = transformPoint(r.left, r.top), high = low;
        for (const float x : {r.left, r.left + r.width}) {
            for (const float y : {r.top, r.top + r.height}) {
                const Vector2f p = transformPoint(x, y);
                low = {std::min(low.x, p.x), std::min(low.y, p.y)};
                high = {std::max(high.x, p.x), std::max(high.y, p.y)};
            }
        }
        return {low, high - low};
    }
};

struct Transformable {
    Vector2f position, scale{1, 1};
    float degrees = 0;

    void setPosition(Vector2f p) { position = p; }
    void setPosition(float x, float y) { position = {x, y}; }
    void move(Vector2f by) { position += by; }
    void move(float x, float y) { move({x, y}); }
    void setScale(Vector2f factors) { scale = factors; }
    void setRotation(float angle) { degrees = angle; }
    const Vector2f& getPosition() const { return position; }
    const Vector2f& getScale() const { return scale; }
    Vector2f getOrigin() const { return {}; }
    float getRotation() const { return degrees; }
    Transform getTransform() const { return {position, {}, scale, degrees}; }
};

struct RectangleShape : Transformable {
    Vector2f size;

    explicit RectangleShape(Vector2f extent = {}) : size(extent) {}
    const Vector2f& getSize() const { return size; }
    std::size_t getPointCount() const { return 4; }
    Vector2f getPoint(std::size_t i) const { return {i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0}; }
    FloatRect getLocalBounds() const { return {{}, size}; }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct Sprite : Transformable {
    IntRect part{0, 0, 1, 1};

    void setTextureRect(IntRect rect) { part = rect; }
    const IntRect& getTextureRect() const { return part; }
    FloatRect getLocalBounds() const {
        return {0, 0, static_cast<float>(part.width), static_cast<float>(part.height)};
    }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct CircleShape : Transformable {
    float radius;

    explicit CircleShape(float r = 0) : radius(r) {}
    float getRadius() const { return radius; }
    FloatRect getLocalBounds() const { return {0, 0, 2 * radius, 2 * radius}; }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

}  // namespace sf
