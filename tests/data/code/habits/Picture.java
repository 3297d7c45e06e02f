import engine.Textures;

public class Picture {
    private float x, y;
    private String file;

    public float getWidth() { return Textures.load(file).width(); }
    public float getHeight() { return Textures.load(file).height(); }

    public boolean holds(float px, float py) {
        return px > x && px < x + getWidth() && py > y && py < y + getHeight();
    }
}
