#pragma once

#include "canvas/drawing.hpp"

namespace graze {

/// Places text on the canvas so that none runs into other text, a reserved line or the canvas's edge.
/// Earlier labels get the better places; one that finds no place is left out.
class Labels {
public:
    Labels(Vec2 canvas_size, double ui_scale, TextMeasure measure);

    /// A label is put beside `anchor`, on the side that `side` points to; (0, 0) centres it there.
    struct Place {
        Vec2 anchor;
        Vec2 side;
    };

    /// Takes the first of `places` that is free.
    bool add(std::string text, Face face, Colour colour, const std::vector<Place>& places);

    /// Where text of this size would go.
    [[nodiscard]] Bounds box_at(const Place& place, Vec2 size) const;
    /// Of the last label that found a place.
    [[nodiscard]] const Bounds& last_box() const { return placed_.back().box; }

    void reserve(const Bounds& box) { taken_.push_back(box); }
    void reserve_line(Vec2 from, Vec2 to) { lines_.emplace_back(from, to); }

    /// Later labels keep off this outline if they can.
    void avoid(const Outline& outline);

    [[nodiscard]] Vec2 size_of(std::string_view text, Face face) const { return measure_(text, face); }

    /// Adds the labels, each on a patch of `backing` that keeps it readable over lines.
    /// Names get one only where they need it, unless the canvas `is_busy`.
    void draw(Drawing& drawing, Colour backing, bool is_busy) const;

private:
    using Lines = std::vector<std::pair<Vec2, Vec2>>;

    [[nodiscard]] bool is_free(const Bounds& box) const;
    [[nodiscard]] static bool crosses(const Bounds& box, const Lines& lines);

    Vec2 canvas_size_;
    double ui_scale_;
    TextMeasure measure_;
    std::vector<Bounds> taken_;
    Lines lines_;
    Lines outlines_;
    std::vector<Drawing::Text> placed_;
};

}  // namespace graze
