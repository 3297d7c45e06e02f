import lombok.Getter;

@Getter
class Disc {
    private float x, y, radius;
}

class Bumper extends JComponent {
    int x, y, radius;

    Bumper() {
        setLocation(4, 4);
    }

    boolean covers(int px, int py) {
        return (px - x) * (px - x) + (py - y) * (py - y) < radius * radius;
    }

    static boolean meet(Disc a, Disc b) {
        return Math.hypot(a.getX() - b.getX(), a.getY() - b.getY()) < a.getRadius() + b.getRadius();
    }
}

class Slab {
    int x, y, w, h;

    boolean overlaps(Slab a, Slab b) {
        return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
    }
}

class Raft extends Slab {
    boolean hits(Slab other) {
        return super.overlaps(this, other);
    }
}
