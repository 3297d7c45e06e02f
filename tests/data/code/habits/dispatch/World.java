public class World {
    static boolean collide(Shape a, Shape b) {
        return a.meets(b);
    }
}
