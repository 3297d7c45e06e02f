package statics;

import static statics.Sizes.Hero.*;
import static statics.Sizes.between;

public class Walker {
    private double x, y;

    public boolean isUnder(double px, double py) {
        boolean between = between(px, x, x + WIDE);
        return between && between(py, y, y + HIGH);
    }
}
