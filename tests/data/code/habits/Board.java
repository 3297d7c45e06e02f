import java.awt.*;
import java.awt.geom.*;

class Board {
    class Piece {
        int x, y;
        Image picture;

        boolean holds(int px, int py) {
            return px > x && px < x + picture.getWidth(null) && py > y && py < y + picture.getHeight(null);
        }
    }

    static boolean discsMeet(Ellipse2D.Double a, Ellipse2D.Double b) {
        return 2 * Math.hypot(a.getCenterX() - b.getCenterX(), a.getCenterY() - b.getCenterY()) < a.width + b.width;
    }

    static boolean cornerIn(Polygon outline, double cx, double cy, double radius) {
        for (int i = 0; i < outline.npoints; i++) {
            if (Math.hypot(outline.xpoints[i] - cx, outline.ypoints[i] - cy) < radius) return true;
        }
        return false;
    }
}
