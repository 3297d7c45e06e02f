// Graze's stand-in for the points and rects of javafx.geometry.
package audit;

class Point2D {
    static final Point2D ZERO = new Point2D(0, 0);
    final double x, y;

    Point2D(double x, double y) { this.x = x; this.y = y; }

    double getX() { return x; }
    double getY() { return y; }
    Point2D add(double dx, double dy) { return new Point2D(x + dx, y + dy); }
    Point2D add(Point2D p) { return add(p.x, p.y); }
    Point2D subtract(double dx, double dy) { return add(-dx, -dy); }
    Point2D subtract(Point2D p) { return add(-p.x, -p.y); }
    Point2D multiply(double k) { return new Point2D(x * k, y * k); }
    Point2D midpoint(Point2D p) { return p.add(subtract(p).multiply(0.5)); }
    Point2D normalize() { return magnitude() == 0 ? ZERO : new Point2D(x / magnitude(), y / magnitude()); }
    double dotProduct(double px, double py) { return x * px + y * py; }
    double dotProduct(Point2D p) { return dotProduct(p.x, p.y); }
    double magnitude() { return Math.sqrt(dotProduct(this)); }
    double distance(double px, double py) { return subtract(px, py).magnitude(); }
    double distance(Point2D p) { return distance(p.x, p.y); }
}

/** It holds the points of its outline, but does not intersect a rect that only touches it. */
class Rectangle2D {
    final double minX, minY, width, height;

    Rectangle2D(double minX, double minY, double width, double height) {
        if (width < 0 || height < 0) throw new IllegalArgumentException("a Rectangle2D cannot have a negative size");
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
    }

    double getMinX() { return minX; }
    double getMinY() { return minY; }
    double getMaxX() { return minX + width; }
    double getMaxY() { return minY + height; }
    double getWidth() { return width; }
    double getHeight() { return height; }
    boolean contains(double x, double y) { return minX <= x && x <= getMaxX() && minY <= y && y <= getMaxY(); }
    boolean contains(Point2D p) { return contains(p.getX(), p.getY()); }
    boolean contains(Rectangle2D o) { return contains(o.minX, o.minY) && contains(o.getMaxX(), o.getMaxY()); }
    boolean intersects(double x, double y, double w, double h) { return minX < x + w && x < getMaxX() && minY < y + h && y < getMaxY(); }
    boolean intersects(Rectangle2D o) { return intersects(o.minX, o.minY, o.width, o.height); }
}
