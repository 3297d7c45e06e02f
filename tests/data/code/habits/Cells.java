class Cells {
    static int size = 8;
    int x, y;

    boolean meet(Cells a, Cells b) { return a.x < b.x + size && b.x < a.x + size && a.y < b.y + size && b.y < a.y + size; }
}
