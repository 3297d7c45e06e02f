public class Disc implements Shape {
    double x, y, radius;

    public boolean meets(Shape other) {
        Disc disc = (Disc) other;
        return Math.hypot(x - disc.x, y - disc.y) < radius + disc.radius;
    }
}
