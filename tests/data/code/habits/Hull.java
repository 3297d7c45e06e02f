import java.util.ArrayList;
import java.util.List;

class Hull {
    static class Pair { double x, y; }

    List<Pair> points = new ArrayList<>();
    // The game fills this in whenever the hull turns.
    List<Pair> normals = new ArrayList<>();

    double reach(Pair axis, int sign) {
        double most = -Double.MAX_VALUE;
        for (Pair point : points) most = Math.max(most, sign * (point.x * axis.x + point.y * axis.y));
        return most;
    }

    boolean isClearOf(Hull other) {
        for (Pair axis : normals) {
            if (reach(axis, 1) < -other.reach(axis, -1)) return true;
        }
        return false;
    }

    boolean meets(Hull other) { return !isClearOf(other) && !other.isClearOf(this); }
}
