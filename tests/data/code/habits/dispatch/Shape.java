public interface Shape {
    boolean meets(Shape other);
}
