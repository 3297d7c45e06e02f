// Writes a recording for Graze. Save this as GrazeRecorder.java, in your game's package, and add:
//
//     GrazeRecorder rec = new GrazeRecorder("run.jsonl");
//     rec.rect("wall 1", 0, 64, 16, 16);    // each solid once, by a name of its own
//     // In every frame, after the collisions:
//     rec.rect("player", x, y, w, h);       // where it is now
//     rec.wanted(dx, dy);                   // the move that it tried
//     rec.endFrame();
//
// Then run: graze run.jsonl
// In libGDX y runs up: call rec.value("y_up", true) once.
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

public final class GrazeRecorder {
    private final PrintWriter file;
    private final StringBuilder shapes = new StringBuilder(), gone = new StringBuilder(), values = new StringBuilder();
    private long frame;

    public GrazeRecorder(String path) {
        try {
            file = new PrintWriter(path, "UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** x, y is the corner with the least coordinates. */
    public void rect(String name, double x, double y, double w, double h) {
        shape(name, "rect", "\"x\":" + number(x) + ",\"y\":" + number(y) + ",\"w\":" + number(w) + ",\"h\":" + number(h));
    }

    public void circle(String name, double x, double y, double r) {
        shape(name, "circle", "\"x\":" + number(x) + ",\"y\":" + number(y) + ",\"r\":" + number(r));
    }

    /** xy has an x and a y for each of the points. */
    public void polygon(String name, double... xy) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i + 1 < xy.length; i += 2) points.append(i > 0 ? "," : "").append(pair(xy[i], xy[i + 1]));
        shape(name, "polygon", "\"points\":[" + points + "]");
    }

    /** Of the last shape: its speed times the frame's time, before any collision. */
    public void wanted(double dx, double dy) { shapes.append(",\"move\":" + pair(dx, dy)); }

    /** Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on. */
    public void role(String role) { shapes.append(",\"role\":" + text(role)); }

    /** Anything that you want to see beside this frame. */
    public void value(String key, double value) { values.append("," + text(key) + ":" + number(value)); }
    public void value(String key, boolean value) { values.append("," + text(key) + ":" + value); }
    public void value(String key, Object value) { values.append("," + text(key) + ":" + text(String.valueOf(value))); }

    public void gone(String name) { gone.append(gone.length() > 0 ? "," : "").append(text(name)); }

    public void endFrame() {
        if (shapes.length() > 0) shapes.append('}');
        file.print("{\"frame\":" + frame++ + ",\"shapes\":[" + shapes + "],\"gone\":[" + gone + "]" + values + "}\n");
        file.flush();
        shapes.setLength(0);
        gone.setLength(0);
        values.setLength(0);
    }

    private void shape(String name, String type, String numbers) {
        shapes.append((shapes.length() > 0 ? "},{" : "{") + "\"name\":" + text(name) + ",\"type\":" + text(type) + "," + numbers);
    }

    private static String pair(double x, double y) { return "[" + number(x) + "," + number(y) + "]"; }

    private static String number(double value) {
        return Double.isFinite(value) ? Double.toString(value) : text(Double.toString(value));
    }

    private static String text(String plain) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : plain.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') quoted.append(String.format("\\u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }
}
