class Brick extends java.awt.Rectangle {
    Brick(String art) {
        super(0, 0, Art.widthOf(art), 8);
    }

    boolean holds(int px, int py) {
        return px > x && px < x + width && py > y && py < y + this.width;
    }
}
