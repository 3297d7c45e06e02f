class Box {
    private double x, y, w, h;
    Box(String name) { System.out.println(name); }
    static boolean hits(Box a, Box b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }
    static boolean fails(Box a, Box b) {
        if (a.x < 0) throw new IllegalStateException("left"); // crashes
        return hits(a, b);
    }
}
