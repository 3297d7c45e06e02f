import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;

class Lantern {
    final Vector2 position = new Vector2();
    final Rectangle bounds = new Rectangle();
    float width, height;

    boolean covers(Vector2 point) {
        return bounds.set(position.x - width / 2, position.y, width, height).contains(point);
    }
}
