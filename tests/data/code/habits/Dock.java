import android.graphics.RectF;

class Dock {
    static boolean holds(RectF box, float x, float y) { return x > box.left && x < box.right && y > box.top && y < box.bottom; }
}
