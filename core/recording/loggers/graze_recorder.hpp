// Writes a recording for Graze. Save this as graze_recorder.hpp, and add to your game:
//
//     GrazeRecorder rec("run.jsonl");
//     rec.rect("wall 1", 0, 64, 16, 16);    // each solid once, by a name of its own
//     // In every frame, after the collisions:
//     rec.rect("player", x, y, w, h);       // where it is now
//     rec.wanted(dx, dy);                   // the move that it tried
//     rec.end_frame();
//
// Then run: graze run.jsonl
#pragma once

#include <cmath>
#include <cstdio>
#include <fstream>
#include <locale>
#include <sstream>
#include <string>
#include <vector>

class GrazeRecorder {
public:
    // If the file cannot be made, it says why and records nothing.
    explicit GrazeRecorder(const std::string& path) : file_(path, std::ios::binary) {
        if (!file_) std::perror(path.c_str());
    }

    // x, y is the corner with the least coordinates.
    void rect(const std::string& name, double x, double y, double w, double h) {
        shape(name, "rect",
              "\"x\":" + number(x) + ",\"y\":" + number(y) + ",\"w\":" + number(w) + ",\"h\":" + number(h));
    }

    void circle(const std::string& name, double x, double y, double r) {
        shape(name, "circle", "\"x\":" + number(x) + ",\"y\":" + number(y) + ",\"r\":" + number(r));
    }

    // xy has an x and a y for each of the points.
    void polygon(const std::string& name, const std::vector<double>& xy) {
        std::string points;
        for (std::size_t i = 0; i + 1 < xy.size(); i += 2)
            points += (i > 0 ? "," : "") + pair(xy[i], xy[i + 1]);
        shape(name, "polygon", "\"points\":[" + points + "]");
    }

    // Of the last shape: its speed times the frame's time, before any collision.
    void wanted(double dx, double dy) { shapes_ += ",\"move\":" + pair(dx, dy); }

    // Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
    void role(const std::string& word) { shapes_ += ",\"role\":" + text(word); }

    // Any number or text that you want to see beside this frame.
    void value(const std::string& key, double shown) { values_ += "," + text(key) + ":" + number(shown); }
    void value(const std::string& key, const std::string& shown) {
        values_ += "," + text(key) + ":" + text(shown);
    }

    void gone(const std::string& name) { gone_ += (gone_.empty() ? "" : ",") + text(name); }

    void end_frame() {
        file_ << "{\"frame\":" << std::to_string(frame_++) << ",\"shapes\":[" << shapes_
              << (shapes_.empty() ? "" : "}") << "],\"gone\":[" << gone_ << "]" << values_ << "}"
              << std::endl;
        shapes_ = gone_ = values_ = "";
    }

private:
    void shape(const std::string& name, const std::string& type, const std::string& numbers) {
        shapes_ += (shapes_.empty() ? "{\"name\":" : "},{\"name\":") + text(name) +
                   ",\"type\":" + text(type) + "," + numbers;
    }

    static std::string pair(double x, double y) { return "[" + number(x) + "," + number(y) + "]"; }

    static std::string number(double value) {
        std::ostringstream out;
        out.imbue(std::locale::classic());
        out.precision(17);
        out << value;
        return std::isfinite(value) ? out.str() : text(out.str());
    }

    static std::string text(const std::string& plain) {
        std::string quoted = "\"";
        for (const char c : plain) {
            char one[8] = {c, 0};
            const unsigned byte = static_cast<unsigned char>(c);
            if (byte < ' ' || c == '"' || c == '\\') std::snprintf(one, sizeof one, "\\u%04x", byte);
            quoted += one;
        }
        return quoted + "\"";
    }

    std::ofstream file_;
    long frame_ = 0;
    std::string shapes_, gone_, values_;
};
