// Writes a recording for Graze. Save this as GrazeRecorder.cs, and add to your game:
//
//     var rec = new GrazeRecorder("run.jsonl");
//     rec.Rect("wall 1", 0, 64, 16, 16);    // each solid once, by a name of its own
//     // In every frame, after the collisions:
//     rec.Rect("player", x, y, w, h);       // where it is now
//     rec.Wanted(dx, dy);                   // the move that it tried
//     rec.EndFrame();
//
// Then run: graze run.jsonl
// In Unity y runs up: call rec.Value("y_up", true) once.
using System;
using System.Globalization;
using System.IO;
using System.Text;

public sealed class GrazeRecorder : IDisposable
{
    readonly StreamWriter file;
    readonly StringBuilder shapes = new StringBuilder(), gone = new StringBuilder(), values = new StringBuilder();
    long frame;

    public GrazeRecorder(string path)
    {
        file = new StreamWriter(new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.ReadWrite));
    }

    // x, y is the corner with the least coordinates.
    public void Rect(string name, double x, double y, double w, double h)
    {
        Shape(name, "rect", "\"x\":" + Number(x) + ",\"y\":" + Number(y) + ",\"w\":" + Number(w) + ",\"h\":" + Number(h));
    }

    public void Circle(string name, double x, double y, double r)
    {
        Shape(name, "circle", "\"x\":" + Number(x) + ",\"y\":" + Number(y) + ",\"r\":" + Number(r));
    }

    // xy has an x and a y for each of the points.
    public void Polygon(string name, params double[] xy)
    {
        var points = new StringBuilder();
        for (int i = 0; i + 1 < xy.Length; i += 2) points.Append(i > 0 ? "," : "").Append(Pair(xy[i], xy[i + 1]));
        Shape(name, "polygon", "\"points\":[" + points + "]");
    }

    // Of the last shape: its speed times the frame's time, before any collision.
    public void Wanted(double dx, double dy) { shapes.Append(",\"move\":" + Pair(dx, dy)); }

    // Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
    public void Role(string role) { shapes.Append(",\"role\":" + Text(role)); }

    // Anything that you want to see beside this frame.
    public void Value(string key, double value) { values.Append("," + Text(key) + ":" + Number(value)); }
    public void Value(string key, bool value) { values.Append("," + Text(key) + (value ? ":true" : ":false")); }
    public void Value(string key, string value) { values.Append("," + Text(key) + ":" + Text(value)); }

    public void Gone(string name) { gone.Append(gone.Length > 0 ? "," : "").Append(Text(name)); }

    public void EndFrame()
    {
        if (shapes.Length > 0) shapes.Append('}');
        file.Write("{\"frame\":" + Number(frame++) + ",\"shapes\":[" + shapes + "],\"gone\":[" + gone + "]" + values + "}\n");
        file.Flush();
        shapes.Length = gone.Length = values.Length = 0;
    }

    public void Dispose() { file.Dispose(); }

    void Shape(string name, string type, string numbers)
    {
        shapes.Append((shapes.Length > 0 ? "},{" : "{") + "\"name\":" + Text(name) + ",\"type\":" + Text(type) + "," + numbers);
    }

    static string Pair(double x, double y) { return "[" + Number(x) + "," + Number(y) + "]"; }

    static string Number(double value)
    {
        string digits = value.ToString("R", CultureInfo.InvariantCulture);
        return double.IsNaN(value) || double.IsInfinity(value) ? Text(digits) : digits;
    }

    static string Text(string plain)
    {
        var quoted = new StringBuilder("\"");
        foreach (char c in plain ?? "")
        {
            if (c < ' ' || c == '"' || c == '\\') quoted.Append("\\u" + ((int)c).ToString("x4"));
            else quoted.Append(c);
        }
        return quoted.Append('"').ToString();
    }
}
