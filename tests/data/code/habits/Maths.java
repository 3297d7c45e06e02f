import static java.lang.Math.*;

class Maths {
    static boolean ballsMeet(double x1, double y1, double r1, double x2, double y2, double r2) {
        return sqrt(pow(abs(x1 - x2), 2) + pow(y1 - y2, 2)) < r1 + r2;
    }
}
