class Sides {
    enum Side { TOP, BOTTOM, /* No contact. */ NONE }
    enum State { DEAD, WALKING }

    static class Body {
        float x, y, width, height;
        State state;
    }

    static Side side(Body a, Body b) {
        if (a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height) return Side.NONE;
        return a.y < b.y ? Side.TOP : Side.BOTTOM;
    }

    static boolean stands(Body a, Body b) {
        if (a.state == State.DEAD || b.state == State.DEAD) return false;
        return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.width;
    }
}
