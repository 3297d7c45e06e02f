public class Box {
    private float x, y, w, h;
    public static bool hits(Box a, Box b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
    public static bool fails(Box a, Box b) {
        if (a.x < 0) throw new System.Exception("left"); // crashes
        return hits(a, b);
    }
}
