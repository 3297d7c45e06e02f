class Rays {
    record Vec(double x, double y) {}

    static Vec castRay(Vec start, Vec end, Vec wallStart, Vec wallEnd) {
        double rx = end.x() - start.x(), ry = end.y() - start.y();
        double sx = wallEnd.x() - wallStart.x(), sy = wallEnd.y() - wallStart.y();
        double cross = rx * sy - ry * sx;
        if (cross == 0) return null;
        double qx = wallStart.x() - start.x(), qy = wallStart.y() - start.y();
        double t = (qx * sy - qy * sx) / cross, u = (qx * ry - qy * rx) / cross;
        return t < 0 || t > 1 || u < 0 || u > 1 ? null : new Vec(start.x() + rx * t, start.y() + ry * t);
    }

    static float[] pushOut(float cx, float cy, float r, float x, float y, float w, float h) {
        float dx = cx - Math.max(x, Math.min(cx, x + w)), dy = cy - Math.max(y, Math.min(cy, y + h));
        float d = (float) Math.hypot(dx, dy);
        if (d >= r || d == 0) return null;
        return new float[] {dx / d * (r - d), dy / d * (r - d)};
    }
}
