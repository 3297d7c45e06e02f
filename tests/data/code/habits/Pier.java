import javafx.geometry.Point2D;

class Pier {
    static boolean reaches(Point2D point, Point2D centre, double radius) { return point.distance(centre) < radius / 2; }
}
