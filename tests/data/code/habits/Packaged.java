import org.example.maths.Vector2f;

interface Packaged {
    double getX();
    double getY();
    double getRadius();

    default boolean holds(double x, double y) { return Sums.squares(x - getX(), y - getY()) < getRadius() * getRadius(); }
}

class Sums {
    static double squares(double... terms) {
        double sum = 0;
        for (double term : terms) sum += term * term;
        return sum;
    }

    static boolean touch(Vector2f p1, float r1, Vector2f p2, float r2) { return p1.distance(p2) < r1 + r2; }
}
