import java.util.List;
import java.util.OptionalDouble;

class Streams {
    record Spot(double x, double y) {
        double dot(Spot o) { return x * o.x + y * o.y; }
    }

    enum Lie { CLEAR, WET }

    /** It projects on the two plain axes only. */
    static boolean spansHold(List<Spot> points, Spot p) {
        return List.of(new Spot(1, 0), new Spot(0, 1)).stream().allMatch(axis -> {
            var span = points.stream().mapToDouble(axis::dot).summaryStatistics();
            return span.getMin() < axis.dot(p) && axis.dot(p) < span.getMax();
        });
    }

    static OptionalDouble gapInside(Spot centre, double radius, Spot p) {
        double gap = Math.hypot(p.x() - centre.x(), p.y() - centre.y());
        return gap < radius ? OptionalDouble.of(gap) : OptionalDouble.empty();
    }

    static Lie lieOf(Spot centre, double radius, Spot p) {
        return Math.hypot(p.x() - centre.x(), p.y() - centre.y()) < radius ? Lie.WET : Lie.CLEAR;
    }
}
