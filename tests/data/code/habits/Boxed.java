class Boxed {
    Integer x, y;
    Float diametre;

    boolean holds(Integer px, Integer py) {
        return 2 * Math.hypot(px - x, py - y) < diametre;
    }
}
