#pragma once

#include <deque>
#include <functional>

#include "code/binding/fitting.hpp"

namespace graze::usercode {

/// Reads some items as one shape: it takes those that the shape needs, and then accounts for the rest.
class Fitter {
public:
    Fitter(const std::vector<const Item*>& items, Operand operand, std::size_t side, Conventions& conventions)
        : left_(items), operand_(operand), side_(side), conventions_(conventions) {}

    Fitting fit();

private:
    using Test = std::function<bool(const Item&)>;

    static Test of_kind(Item::Kind kind);
    static Test scalar_for(Meaning meaning);
    /// An offset moves a shape. It never says where the shape ends.
    static bool is_displacement(const Item& item);
    static bool is_place(const Item& item);
    /// Code that ignores one of its own arguments is likelier to be wrong than to be a test of other shapes.
    static bool is_ignored_argument(const Item& item);

    // fitting.cpp
    /// One that the code reads, if there is one. Of the others, the one with the plainest name.
    const Item* take(const Test& test, double cost = 0);
    [[nodiscard]] std::ptrdiff_t count_read(const Test& test) const;
    const Item* take_place();
    void set(const Input* number, std::string_view measure);
    /// In three dimensions a box gets some depth about z = 0, and all else lies in that plane.
    void set(const Item& item, std::string_view x, std::string_view y);
    void set_constant(const Item& item, const char* value);
    /// Sets to 0 a position or an offset from which the shape is measured.
    void set_origin(const Item& item, bool is_position);
    /// Of a number that is set.
    void multiply(const Input* number, std::string_view factor);
    /// True if it is in degrees.
    bool set_angle(const Item& angle);
    std::size_t pick(const Item& item, std::string_view topic, std::vector<std::string> options);
    bool is_y_up(const Item& item);
    /// As in `treeRadius`, where the shape's place is not called a tree's.
    [[nodiscard]] bool has_foreign_word(const Item& item) const;
    /// A short name says nothing. A long one that Graze does not know may say that it is something else.
    void doubt_name(const Item& item);
    /// Numbers whose names say nothing are taken two at a time.
    void pair_nameless();
    /// An object may have a position, and a hitbox with a place of its own that is measured from there.
    void fit_owner_place();
    void fit_point();
    /// True if it is given as the size of the box around it.
    bool fit_radius();
    void fit_circle();
    /// False unless the items hold a list of two points each.
    bool fit_edges();
    void fit_points(std::size_t most);

    // fitting_segments.cpp
    /// One number that says how long a segment or a capsule is.
    static bool is_length(const Item& item);
    void fit_bearing(const Item& angle);
    /// False unless the items hold a place, a direction and a length.
    bool fit_aimed();
    /// False unless they hold a place and a height or a width.
    bool fit_level_capsule();

    // fitting_boxes.cpp
    /// False unless the items hold its axes, or a cosine and a sine.
    bool fit_axes();
    /// True if it is likely to be measured from the centre.
    bool fit_size(const Item& item);
    void fit_two_corners(const Item& first, const Item& second);
    void fit_anchor(Item place, bool centre_first);
    void fit_angle();
    /// Two pairs of numbers are two corners, or a position and a size in either order. False for corners.
    bool fit_second_pair(const Item*& place, const Item& second);
    /// An argument called `offset` may be how far a box reaches from its centre.
    const Item* take_reach();
    void fit_box();

    // fitting_extras.cpp
    /// Binds what only restates the shape, such as the `right` of a rect that has a width.
    bool fit_restatement(const Item& item);
    /// Binds what a polygon keeps beside its points, such as its normals or the box around it.
    bool fit_cached(const Item& item);
    void fit_extra(const Item& item);

    std::vector<const Item*> left_;
    std::deque<Item> made_;
    Words place_words_;
    /// Of the number that holds a rect's whole width.
    std::string size_name_;
    Operand operand_;
    std::size_t side_;
    Conventions& conventions_;
    std::vector<std::string_view> measures_;
    Fitting result_;
};

}  // namespace graze::usercode
