// Graze's stand-in for the points and rects of android.graphics.
package audit;

class PointF {
    float x, y;

    PointF() {}
    PointF(float x, float y) { set(x, y); }

    final void set(float x, float y) { this.x = x; this.y = y; }
    void offset(float dx, float dy) { set(x + dx, y + dy); }
    float length() { return length(x, y); }

    static float length(float x, float y) { return (float) Math.hypot(x, y); }
}

class Rect {
    int left, top, right, bottom;

    Rect() {}
    Rect(int left, int top, int right, int bottom) { set(left, top, right, bottom); }
    Rect(Rect r) { set(r); }

    final void set(int l, int t, int r, int b) { left = l; top = t; right = r; bottom = b; }
    final void set(Rect r) { set(r.left, r.top, r.right, r.bottom); }
    void offset(int dx, int dy) { set(left + dx, top + dy, right + dx, bottom + dy); }
    void offsetTo(int x, int y) { set(x, y, right + (x - left), bottom + (y - top)); }
    void inset(int dx, int dy) { set(left + dx, top + dy, right - dx, bottom - dy); }
    int width() { return right - left; }
    int height() { return bottom - top; }
    int centerX() { return (left + right) >> 1; }
    int centerY() { return (top + bottom) >> 1; }
    float exactCenterX() { return (left + right) / 2f; }
    float exactCenterY() { return (top + bottom) / 2f; }
    boolean isEmpty() { return right <= left || bottom <= top; }
    boolean contains(int x, int y) { return left <= x && x < right && top <= y && y < bottom; }
    boolean contains(Rect o) { return !isEmpty() && left <= o.left && o.right <= right && top <= o.top && o.bottom <= bottom; }
    boolean intersects(int l, int t, int r, int b) { return left < r && l < right && top < b && t < bottom; }
    /** On a hit, this becomes the shared part. */
    boolean intersect(Rect o) { return setIntersect(this, o); }
    boolean intersect(int l, int t, int r, int b) { return intersect(new Rect(l, t, r, b)); }
    boolean setIntersect(Rect a, Rect b) {
        if (!intersects(a, b)) return false;
        set(Math.max(a.left, b.left), Math.max(a.top, b.top), Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
        return true;
    }

    static boolean intersects(Rect a, Rect b) { return a.intersects(b.left, b.top, b.right, b.bottom); }
}

class RectF {
    float left, top, right, bottom;

    RectF() {}
    RectF(float left, float top, float right, float bottom) { set(left, top, right, bottom); }
    RectF(RectF r) { set(r); }

    final void set(float l, float t, float r, float b) { left = l; top = t; right = r; bottom = b; }
    final void set(RectF r) { set(r.left, r.top, r.right, r.bottom); }
    void offset(float dx, float dy) { set(left + dx, top + dy, right + dx, bottom + dy); }
    void offsetTo(float x, float y) { set(x, y, right + (x - left), bottom + (y - top)); }
    void inset(float dx, float dy) { set(left + dx, top + dy, right - dx, bottom - dy); }
    float width() { return right - left; }
    float height() { return bottom - top; }
    float centerX() { return (left + right) / 2; }
    float centerY() { return (top + bottom) / 2; }
    boolean isEmpty() { return right <= left || bottom <= top; }
    boolean contains(float x, float y) { return left <= x && x < right && top <= y && y < bottom; }
    boolean contains(RectF o) { return !isEmpty() && left <= o.left && o.right <= right && top <= o.top && o.bottom <= bottom; }
    boolean intersects(float l, float t, float r, float b) { return left < r && l < right && top < b && t < bottom; }
    /** On a hit, this becomes the shared part. */
    boolean intersect(RectF o) { return setIntersect(this, o); }
    boolean intersect(float l, float t, float r, float b) { return intersect(new RectF(l, t, r, b)); }
    boolean setIntersect(RectF a, RectF b) {
        if (!intersects(a, b)) return false;
        set(Math.max(a.left, b.left), Math.max(a.top, b.top), Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
        return true;
    }

    static boolean intersects(RectF a, RectF b) { return a.intersects(b.left, b.top, b.right, b.bottom); }
}
