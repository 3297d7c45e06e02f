package statics;

public class Sizes {
    public static class Hero {
        public static final int WIDE = 20, HIGH = 30;
    }

    public static boolean between(double n, double low, double high) {
        return low < n && n < high;
    }
}
