import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;

public class Laser {
    // libGDX takes the radius squared.
    static boolean burns(Vector2 start, Vector2 end, Circle target) {
        return Intersector.intersectSegmentCircle(start, end, new Vector2(target.x, target.y), target.radius);
    }
}
