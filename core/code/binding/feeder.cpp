#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>

#include "base/diagnostic.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/tiles.hpp"

namespace graze::usercode {
namespace {

/// What the harness of C has room for.
constexpr std::size_t max_fed_numbers = std::size_t{1} << 16;

void place_numbers(const Input& input, std::optional<std::size_t> list, Layout& layout) {
    if (input.form == Input::Form::number)
        layout.places.push_back({list ? layout.block_size++ : layout.fixed_size++, list});
    if (input.form == Input::Form::list && !list) {
        list = layout.lists.size();
        layout.lists.emplace_back(&input, 0);
    }
    for (const Input& part : input.parts) place_numbers(part, list, layout);
}

Fit fit_in(const NumberFormat& format, double value) {
    if (format.kind == NumberFormat::Kind::whole) {
        const double limit = std::ldexp(1.0, std::min(format.bits - (format.is_signed ? 1 : 0), 53));
        const bool fits =
            value == std::floor(value) && value < limit && value >= (format.is_signed ? -limit : 0);
        return fits ? Fit::exact : Fit::impossible;
    }
    if (format.bits != 32) return Fit::exact;
    if (std::abs(value) > std::numeric_limits<float>::max()) return Fit::impossible;
    return static_cast<double>(static_cast<float>(value)) == value ? Fit::exact : Fit::rounded;
}

/// Sums and halves of numbers with few bits are exact. Others may not be.
bool has_few_bits(double value) {
    return std::abs(value) < 0x1p30 && value * 0x1p20 == std::floor(value * 0x1p20);
}

bool is_computed_exactly(std::string_view measure, const Measures& shape, double value) {
    if (measure == "radians") return value == 0;
    if (is_among(measure, "x y r diameter degrees count coordinates side half_side")) return true;
    if (std::fmod(shape.degrees, 90) != 0) return is_among(measure, "w h half_w half_h");
    const bool is_stored = shape.points.size() != 4 &&
                           is_among(measure, "xs ys ring_xs ring_ys next_xs next_ys x1 y1 x2 y2 x3 y3");
    return is_stored || is_among(measure, "w h half_w half_h") ||
           (has_few_bits(value) && has_few_bits(shape.position.x) && has_few_bits(shape.position.y));
}

/// Empty unless it is one of the measures that give a segment by its direction and its length.
std::optional<Fit> fit_of_aim(std::string_view measure, const Measures& shape, double value) {
    if (shape.points.size() != 2 ||
        !is_among(measure, "length half_length span half_span unit_x unit_y radians degrees"))
        return std::nullopt;
    const Vec2 spine = shape.points[1] - shape.points[0];
    const bool is_exact = is_among(measure, "radians degrees") ? value == 0 : spine.x == 0 || spine.y == 0;
    return is_exact ? Fit::exact : Fit::aimed;
}

bool has_stance(const Measures& shape, Stance stance) {
    if (stance == Stance::any) return true;
    const Vec2 spine = shape.points.at(1) - shape.points[0];
    return (stance == Stance::upright ? spine.x : spine.y) == 0;
}

bool has_size(const Measures& shape, const FixedSize& fixed, const Measures& other) {
    return fixed.is_like_other
               ? shape.size == other.size
               : shape.size == Vec2{fixed.width.value_or(shape.size.x), fixed.height.value_or(shape.size.y)};
}

const CallPlan& runnable_plan(const Binding& binding) {
    if (!binding.unbound.empty())
        throw Failure({.file = binding.plan->project.main().name, .cause = binding.unbound[0]});
    return *binding.plan;
}

}  // namespace

std::vector<std::string> choice_names(const Input& leaf) {
    std::vector<std::string> names;
    names.reserve(leaf.choices.size());
    for (const std::string& choice : leaf.choices) names.emplace_back(names_in(choice).back());
    return names;
}

std::optional<Quantity> quantity_for(const Input& leaf, std::string_view value, OperandPair pair) {
    if (leaf.choices.empty()) return quantity_named(value, pair);
    const std::vector<std::string> names = choice_names(leaf);
    const auto name = std::ranges::find(names, value);
    return name == names.end() ? std::nullopt
                               : std::optional(Quantity{.factor = static_cast<double>(name - names.begin())});
}

Layout::Layout(const CallInputs& inputs) {
    for (const Input& root : inputs.roots) place_numbers(root, std::nullopt, *this);
    for (auto& [list, length] : lists) length = fixed_size++;
    for (Place& place : places) place.index += place.list ? fixed_size : 0;
}

Feeder::Feeder(const Binding& binding)
    : plan_(binding.plan),
      layout_(runnable_plan(binding).inputs),
      leaves_(plan_->inputs.leaves()),
      meaning_(result_meaning_named(binding.rows.back().value)),
      tile_(binding.tile),
      unit_(binding.unit),
      fixed_(binding.fixed),
      stances_(binding.stances),
      is_corner_at_origin_(binding.is_corner_at_origin) {
    if (const Input* grid = tiles_in(plan_->inputs)) grid_side_ = grid->grid.side;
    for (const Input* leaf : leaves_) {
        const Quantity quantity = quantity_for(*leaf, binding.rows[leaf->leaf].value, binding.pair).value();
        quantities_.push_back(quantity);
        if (!quantity.measure || quantity.side > of_b || !is_among(quantity.measure->name, "x3 x4")) continue;
        std::size_t& count = point_counts_[quantity.side];
        count = std::max<std::size_t>(count, quantity.measure->name == "x3" ? 3 : 4);
    }
}

/// By Subject. Each has one entry, but for a mover's solids and their tiles.
struct Feeder::Sources {
    std::array<std::vector<Measures>, subject_names.size()> of;
    /// It has one entry even with no tile in reach, from which to take the size.
    std::size_t tile_count = 0;
};

std::optional<Feeder::Sources> Feeder::sources_for(const CodeCase& one) const {
    Sources sources;
    const Vec2 move = one.move.value_or(Vec2{});
    Measures& a = sources.of[of_a].emplace_back(one.a);
    for (const Shape& shape : one.solids.empty() ? std::span(&one.b, 1) : std::span(one.solids)) {
        const Measures& b = sources.of[of_b].emplace_back(shape);
        if (std::holds_alternative<Polygon>(shape) && point_counts_[of_b] > 0 &&
            b.points.size() != point_counts_[of_b])
            return std::nullopt;
    }
    if (std::holds_alternative<Polygon>(one.a) && point_counts_[of_a] > 0 &&
        a.points.size() != point_counts_[of_a])
        return std::nullopt;
    if (!has_stance(a, stances_[of_a]) || !has_stance(sources.of[of_b][0], stances_[of_b]))
        return std::nullopt;
    if (plan_->query == QueryKind::overlap) {
        Measures& b = sources.of[of_b][0];
        if (!has_size(a, fixed_[of_a], b) || !has_size(b, fixed_[of_b], a)) return std::nullopt;
        if (fixed_[of_a].offset != Vec2{}) a.shift(fixed_[of_a].offset * -1);
        if (fixed_[of_b].offset != Vec2{}) b.shift(fixed_[of_b].offset * -1);
        if (const auto side = plan_->side_at_origin) {
            const Measures& frame = sources.of[*side][0];
            sources.of[1 - *side][0].shift((is_corner_at_origin_ ? frame.min : frame.centre) * -1);
        }
        return sources;
    }
    if (tile_ > 0) {
        const Bounds path{a.min + Vec2{std::min(move.x, 0.0), std::min(move.y, 0.0)},
                          a.max + Vec2{std::max(move.x, 0.0), std::max(move.y, 0.0)}};
        const std::optional<TileLayout> tiles = lay_out_tiles(one.solids, path, tile_, grid_side_);
        if (!tiles) return std::nullopt;
        a.shift(tiles->shift);
        for (const Vec2 corner : tiles->corners)
            sources.of[of_tile].emplace_back(Rect{corner.x, corner.y, tile_, tile_});
        sources.tile_count = tiles->corners.size();
    }
    if (sources.tile_count == 0) sources.of[of_tile].emplace_back(Rect{0, 0, tile_, tile_});
    sources.of[of_move].emplace_back(Point{move.x, move.y});
    sources.of[of_end].emplace_back(a).shift(move);
    sources.of[of_solids].emplace_back(Point{static_cast<double>(sources.of[of_b].size()), 0});
    return sources;
}

/// Of the list that holds `quantity`.
std::size_t Feeder::length_of(const Quantity& quantity, const Sources& sources) const {
    if (quantity.side == of_tile) return sources.tile_count;
    const std::vector<Measures>& all = sources.of[quantity.side];
    if (!quantity.measure->is_per_point()) return all.size();
    return all[0].points.size() + (quantity.measure->name.starts_with("ring") ? 1 : 0);
}

Feeder::Fed Feeder::feed(const CodeCase& one) const {
    Fed fed{.numbers = std::vector<double>(layout_.fixed_size)};
    const std::optional<Sources> sources = sources_for(one);
    if (!sources) return {.fit = Fit::impossible};
    fed.unit = unit_;
    fed.anchor = fed.centre = sources->of[of_a][0].centre * unit_;
    for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
        const Layout::Place& place = layout_.places[leaf];
        if (!place.list || !quantities_[leaf].measure) continue;
        const std::size_t count = length_of(quantities_[leaf], *sources);
        fed.numbers[layout_.lists[*place.list].second] = static_cast<double>(count);
        fed.numbers.resize(std::max(fed.numbers.size(), layout_.fixed_size + count * layout_.block_size));
    }
    if (fed.numbers.size() > max_fed_numbers) return {.fit = Fit::impossible};
    // Backwards, so that the first of A's positions is its anchor.
    for (std::size_t leaf = leaves_.size(); leaf-- > 0;) {
        const Quantity& quantity = quantities_[leaf];
        const Layout::Place& place = layout_.places[leaf];
        const auto count =
            place.list ? static_cast<std::size_t>(fed.numbers[layout_.lists[*place.list].second]) : 1;
        for (std::size_t i = 0; i < count; ++i) {
            double& number = fed.numbers[place.index + i * layout_.block_size];
            number = quantity.factor;
            if (!quantity.measure) continue;
            const std::vector<Measures>& all = sources->of[quantity.side];
            const std::string_view name = quantity.measure->name;
            const Measures& shape = all[std::min(i, all.size() - 1)];
            const bool closes_ring = name.starts_with("ring") && i == shape.points.size();
            const std::size_t point = quantity.measure->is_per_point() && !closes_ring ? i : 0;
            const auto value =
                point < shape.points.size() ? quantity.measure->of(shape, point) : std::nullopt;
            number *= value.value_or(0);
            if (unit_ != 1 && !is_among(name,
                                        "column row column1 row1 unit_x unit_y across_x across_y normal_xs "
                                        "normal_ys radians degrees count"))
                number *= name == "r_squared" ? unit_ * unit_ : unit_;
            number += quantity.addend;
            const Fit held = value ? fit_in(leaves_[leaf]->format, number) : Fit::impossible;
            // A direction or a length is always rounded, by far less than the skin that a response may have.
            // So are a normal, and a length in units of a tenth, by far less than an overlap test's margin.
            const bool is_derived = (quantity.side == of_move && !is_among(name, "x y")) ||
                                    name.starts_with("normal") ||
                                    (unit_ != 1 && plan_->query == QueryKind::overlap);
            if (const auto aim = held == Fit::impossible ? std::nullopt : fit_of_aim(name, shape, number)) {
                fed.fit = std::max(fed.fit, *aim == Fit::exact ? held : *aim);
            } else if (!is_derived || held == Fit::impossible) {
                fed.fit = std::max(
                    {fed.fit, held, is_computed_exactly(name, shape, number) ? Fit::exact : Fit::rounded});
            }
            if (quantity.side != of_a || plan_->query == QueryKind::overlap) continue;
            if (is_among(name, "x cx min_x")) fed.anchor.x = number;
            if (is_among(name, "y cy min_y") || (name == "max_y" && leaves_[leaf]->name == "y"))
                fed.anchor.y = number;
        }
    }
    return fed;
}

}  // namespace graze::usercode

namespace graze {

Fit fit_of(const Binding& binding, const Shape& a, const Shape& b) { return fit_of(binding, CodeCase{a, b}); }

Fit fit_of(const Binding& binding, const CodeCase& one) {
    // Audits ask about many cases in a row under one binding.
    thread_local std::optional<usercode::Feeder> feeder;
    thread_local Binding known;
    const bool is_same =
        feeder && known.plan == binding.plan && known.pair == binding.pair &&
        std::ranges::equal(known.rows, binding.rows, {}, &BindingRow::value, &BindingRow::value);
    if (!is_same) {
        feeder.emplace(binding);
        known = binding;
    }
    return feeder->feed(one).fit;
}

}  // namespace graze
