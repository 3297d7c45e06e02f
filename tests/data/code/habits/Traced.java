class Traced {
    com.example.paint.Outline outline;

    boolean covers(int x, int y, int w, int h, int px, int py) {
        outline = new com.example.paint.Outline(x, y, w, h);
        return px > x && px < x + w && py > y && py < y + h;
    }
}
