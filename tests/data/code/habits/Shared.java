import com.badlogic.gdx.math.Rectangle;

class Shared {
    static final Rectangle SCRATCH = new Rectangle();
    float x, y, width, height;

    Rectangle bounds() { return SCRATCH.set(x, y, width, height); }

    /** Both are the same object. */
    boolean overlaps(Shared other) { return bounds().overlaps(other.bounds()); }
}
