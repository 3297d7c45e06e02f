class Span {
    enum End { FROM, TO }

    private int x1, y1, x2, y2;
    private End leftEnd, topEnd;

    Span(int x1, int y1, int x2, int y2) {
        this.x1 = x1;
        this.y1 = y1;
        this.x2 = x2;
        this.y2 = y2;
        leftEnd = x1 < x2 ? End.FROM : End.TO;
        topEnd = y1 < y2 ? End.FROM : End.TO;
    }

    int left() { return leftEnd == End.FROM ? x1 : x2; }
    int right() { return leftEnd == End.FROM ? x2 : x1; }
    int top() { return topEnd == End.FROM ? y1 : y2; }
    int bottom() { return topEnd == End.FROM ? y2 : y1; }

    boolean meets(Span other) {
        return left() < other.right() && other.left() < right() && top() < other.bottom() && other.top() < bottom();
    }
}
