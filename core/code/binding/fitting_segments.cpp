// Reads items as a segment or a capsule that is not given by its two ends.
#include "code/binding/fitter.hpp"

namespace graze::usercode {

bool Fitter::is_length(const Item& item) {
    if (item.kind != Item::Kind::scalar) return false;
    return item.meaning == Meaning::size
               ? has_any(item.words, "length len")
               : item.meaning == Meaning::unknown && has_any(item.words, "range reach dist distance l");
}

void Fitter::fit_bearing(const Item& angle) {
    const char* quarter = set_angle(angle) ? "+90" : "+1.5707963267948966";
    const std::size_t sense = pick(angle, "bearing",
                                   {"$it turns from +x towards +y", "$it turns from +x towards -y",
                                    "$it turns from -y towards +x", "$it turns from +y towards +x"});
    if (sense % 2 == 1) multiply(angle.x, "-");
    if (sense >= 2) result_.values[angle.x->leaf] += quarter;
}

bool Fitter::fit_aimed() {
    const Test is_heading = [](const Item& item) {
        return item.y && !is_extent(item) &&
               (is_displacement(item) || has_any(item.words, "facing forward heading aim axis unit"));
    };
    const Test is_start = [&](const Item& item) { return is_place(item) && !is_heading(item); };
    const bool has_angle = count_read(scalar_for(Meaning::angle)) > 0;
    if (count_read(is_start) != 1 || count_read(is_length) == 0 ||
        count_read(of_kind(Item::Kind::points)) > 0 || (!has_angle && count_read(is_heading) == 0))
        return false;
    const Item& place = *take(is_start);
    const Item& length = *take(is_length, 1.5);
    if (has_angle) {
        fit_bearing(*take(scalar_for(Meaning::angle)));
    } else {
        const Item& heading = *take(is_heading);
        const bool is_unit =
            pick(heading, "unit", {"$it has length 1", "$it is the way to the second end"}) == 0;
        set(heading, is_unit ? "unit_x" : "dx", is_unit ? "unit_y" : "dy");
    }
    const bool is_half = has_any(length.words, "half");
    std::vector<std::string> anchors{"$it is the $shape's first end", "$it is the $shape's middle"};
    if (is_half) std::swap(anchors[0], anchors[1]);
    const bool is_middle = place.kind == Item::Kind::centre || (pick(place, "end", anchors) == 1) != is_half;
    set(place, is_middle ? "cx" : "x1", is_middle ? "cy" : "y1");
    const bool has_caps = operand_ == Operand::capsule && is_middle &&
                          pick(length, "caps", {"$it leaves out the caps", "$it includes the caps"}) == 1;
    set(length.x, std::string(is_half ? "half_" : "") + (has_caps ? "span" : "length"));
    return true;
}

bool Fitter::fit_level_capsule() {
    const bool has_radius =
        count_read(scalar_for(Meaning::radius)) + count_read(scalar_for(Meaning::diameter)) > 0;
    if (count_read([](const Item& item) { return is_place(item) || item.kind == Item::Kind::corner; }) != 1 ||
        count_read(is_place) != 1 ||
        count_read(is_displacement) + count_read(scalar_for(Meaning::angle)) > 0 ||
        count_read(of_kind(Item::Kind::points)) > 0)
        return false;
    const Test is_side = [&](const Item& item) {
        if (item.kind == Item::Kind::size) return !has_radius || item.x->is_unread != item.y->is_unread;
        if (!has_radius) return false;
        return !item.y &&
               (item.meaning == Meaning::height || item.meaning == Meaning::width || is_length(item));
    };
    if (count_read(is_side) == 0) return false;
    // A width and a height are far likelier to be a rect's.
    Item side = *take(is_side, has_radius ? 3 : 9);
    if (has_radius && side.y) {
        side.meaning = side.x->is_unread ? Meaning::height : Meaning::width;
        if (side.x->is_unread) side.x = side.y;
        side.y = nullptr;
    }
    const Item& place = *take(is_place);
    if (has_radius) fit_radius();
    const bool is_half = has_any(side.words, "half");
    const bool is_flat =
        side.y || is_length(side)
            ? pick(side, "stance", {"the caps are above and below", "the caps are at the sides"}) == 1
            : side.meaning == Meaning::width;
    const std::string along = is_flat ? "w" : "h";
    const std::string across = is_half ? "r" : "diameter";
    const std::string whole = (is_half ? "half_" : "") + along;
    if (side.y) {
        set(side, is_flat ? whole : across, is_flat ? across : whole);
    } else if (pick(side, "caps", {"$it includes the caps", "$it leaves out the caps"}) == 0) {
        set(side.x, whole);
    } else {
        set(side.x, "spine_" + along);
        if (is_half) multiply(side.x, "0.5*");
    }
    const std::size_t anchor =
        place.kind == Item::Kind::centre
            ? 0
            : pick(place, "anchor",
                   {"$it is the capsule's centre", "$it is the capsule's foot, with y down",
                    "$it is the capsule's foot, with y up",
                    "$it is the corner of the box around the capsule"});
    set(place, anchor == 3 ? "min_x" : "cx", anchor == 0 ? "cy" : anchor == 1 ? "max_y" : "min_y");
    return true;
}

}  // namespace graze::usercode
