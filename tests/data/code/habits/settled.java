class Pickup {
    float x, y, radius;
    int kind;

    boolean collect(Pickup other) {
        float dx = x - other.x, dy = y - other.y;
        boolean taken = dx * dx + dy * dy < (radius + other.radius) * (radius + other.radius);
        if (!taken) return taken;
        switch (kind) {
            case 1: Score.add(Bonus.roll(other.luck())); break;
            default: Jukebox.play("pop");
        }
        return taken;
    }
}
