package game;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.graphics.Texture;

public class Coin extends Actor implements Disposable {
    private final Rectangle bounds;
    private Texture texture = new Texture("coin.png");
    public Coin(float x, float y) { bounds = new Rectangle(x, y, 8, 8); }
    @Override public void dispose() { texture.dispose(); }
    private boolean takenBy(Rectangle player) { return bounds.contains(player.x, player.y) || player.overlaps(bounds); }
}
