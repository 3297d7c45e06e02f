// Marks beat names: where a level marks its terrain, the rest is taken for art and spawns. Only where it does
// not are layers' names, and then plain shapes, taken for solids.
#include "levels/role_guesses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "levels/level.hpp"
#include "levels/role_hunches.hpp"

namespace graze {
namespace {

/// One object, or all the cells of a layer that are alike.
struct Candidate {
    Subject subject;
    Hunch hunch;
    std::uint32_t layer = 0;
    const Level::Object* object = nullptr;
    double count = 0;
    /// Of them all together.
    double width = 0;
    RoleGuesses::Facts* result = nullptr;

    [[nodiscard]] bool is_bare_cell() const {
        return object == nullptr && subject.shape == nullptr && subject.tile != nullptr;
    }
    [[nodiscard]] bool is_value() const { return object == nullptr && subject.tile == nullptr; }
    [[nodiscard]] bool is_plain_shape() const {
        return object != nullptr && subject.tile == nullptr && !is_entity();
    }
    [[nodiscard]] bool is_entity() const { return object != nullptr && subject.object->is_entity; }
    [[nodiscard]] bool does_block() const {
        return hunch.basis != Hunch::Basis::nothing && blocks(role_for(hunch.sense));
    }
    [[nodiscard]] bool is_prop() const {
        return hunch.sense == Sense::prop ||
               (object != nullptr && !is_plain_shape() &&
                (is_entity() ? hunch.sense > Sense::wall : hunch.sense == Sense::platform));
    }
};

class RoleGuesser {
public:
    RoleGuesser(const Level& level, std::string name_in_project)
        : level_(level),
          marks_(level.format->marks(level)),
          prefix_(std::move(name_in_project) + '#'),
          cells_in_(level.layers.size()) {}

    RoleGuesses run() {
        gather();
        for (Candidate& each : all_) each.hunch = hunch_about(each.subject, finder_);
        weigh_tile_layers();
        weigh_values();
        if (!has([](const Candidate& each) {
                return each.does_block() && !each.is_prop() && !each.is_entity();
            }))
            take_plain_shapes();
        weigh_platforms();
        for (const Candidate& each : all_) *each.result = std::make_shared<const LevelFacts>(facts_of(each));
        guess_unused_values();
        rank_layers();
        return std::move(guesses_);
    }

    /// After `run`. A bare tile that says nothing for itself is like the others of its layer.
    RoleGuesses::Facts guess_new_tile(std::uint32_t tile, std::uint32_t layer, std::uint32_t part) {
        const std::scoped_lock lock(mutex_);
        RoleGuesses::Facts& known = new_tiles_[{tile, layer, Level::none, part}];
        if (known) return known;
        static const Marks unnamed;
        const TileMarks& marks = marks_.tiles[tile];
        Candidate each{{&marks_.layers[layer], nullptr, &marks.own}, {}, layer};
        if (part != RoleGuesses::whole_tile)
            each.subject.shape = part < marks.shapes.size() ? &marks.shapes[part] : &unnamed;
        each.hunch = hunch_about(each.subject, finder_);
        LevelFacts facts = facts_of(each);
        const auto follows_layer = [&](const Candidate& other) {
            return other.layer == layer && other.is_bare_cell() && !other.hunch.is_excused &&
                   (other.hunch.basis == Basis::layer_name || other.hunch.basis == Basis::nothing);
        };
        if (const auto like = std::ranges::find_if(all_, follows_layer);
            like != all_.end() && follows_layer(each)) {
            const LevelFacts theirs = facts_of(*like);
            std::tie(facts.role, facts.why, facts.box) = std::tie(theirs.role, theirs.why, theirs.box);
        }
        return known = std::make_shared<const LevelFacts>(std::move(facts));
    }

private:
    using Basis = Hunch::Basis;

    template <class Test>
    [[nodiscard]] bool has(const Test& test) const {
        return std::any_of(all_.begin(), all_.end(), test);
    }

    void gather() {
        std::map<std::string_view, std::uint32_t> layer_named;
        for (std::uint32_t index = 0; index < level_.layers.size(); ++index)
            layer_named[level_.layers[index].name] = index;
        guesses_.objects.resize(level_.objects.size());
        for (std::size_t index = 0; index < level_.objects.size(); ++index) {
            const Level::Object& object = level_.objects[index];
            const Bounds box = bounds(object.item.shape);
            const Marks* tile = object.placement == Level::none
                                    ? nullptr
                                    : &marks_.tiles[level_.placements[object.placement].tile].own;
            all_.push_back(
                {.subject = {marks_.objects[index].layer.get(), &marks_.objects[index], tile, nullptr,
                             box.min == box.max, std::holds_alternative<Point>(object.item.shape)},
                 .layer = layer_named[object.item.layer],
                 .object = &object,
                 .count = 1,
                 .width = box.max.x - box.min.x,
                 .result = &guesses_.objects[index]});
        }
        gather_tiles();
        guesses_.values.resize(level_.layers.size());
        std::map<std::uint32_t, Candidate> values;
        for (const auto& [cell, layer] : level_.cells) {
            Candidate& value =
                values.try_emplace(layer, Candidate{{&marks_.layers[layer]}, {}, layer}).first->second;
            value.result = &guesses_.values[layer];
            value.width += bounds(cell).max.x - bounds(cell).min.x;
            ++value.count;
        }
        for (const auto& value : values) all_.push_back(value.second);
    }

    /// They can be painted, but say nothing of the level as it is.
    void guess_unused_values() {
        for (const CellLayer& layer : level_.cell_layers) {
            for (const CellLayer::Value& value : layer.values) {
                if (guesses_.values[value.layer]) continue;
                Candidate each{{&marks_.layers[value.layer]}, {}, value.layer};
                each.hunch = hunch_about(each.subject, finder_);
                guesses_.values[value.layer] = std::make_shared<const LevelFacts>(facts_of(each));
            }
        }
    }

    void gather_tiles() {
        std::map<std::array<std::uint32_t, 3>, double> counts;
        for (const Level::Placement& each : level_.placements) {
            if (each.is_art_only) continue;
            ++counts[{each.tile, each.layer, each.object}];
            if (each.object == Level::none) ++cells_in_[each.layer];
        }
        for (const auto& [key, count] : counts) {
            const auto [tile, layer, object] = key;
            const Level::Tile& placed = level_.tiles[tile];
            Candidate each{{&marks_.layers[layer], nullptr, &marks_.tiles[tile].own}, {}, layer};
            if (object != Level::none) each = all_[object];
            each.count = count;
            each.width = count * placed.size.x;
            if (object == Level::none) {
                each.result = &guesses_.tiles[{tile, layer, object, RoleGuesses::whole_tile}];
                // Its box stands in for shapes that it may be given later, and does not count beside them.
                if (!placed.shapes.empty())
                    *each.result = std::make_shared<const LevelFacts>(drawn_facts_of(each));
                if (placed.shapes.empty()) all_.push_back(each);
            }
            for (std::uint32_t part = 0; part < placed.shapes.size(); ++part) {
                each.subject.shape = &marks_.tiles[tile].shapes[part];
                each.subject.is_point = std::holds_alternative<Point>(placed.shapes[part].item.shape);
                each.result = &guesses_.tiles[{tile, layer, object, part}];
                all_.push_back(each);
            }
        }
    }

    LevelFacts drawn_facts_of(Candidate each) {
        static const Marks unnamed;
        each.subject.shape = &unnamed;
        each.hunch = hunch_about(each.subject, finder_);
        return facts_of(each);
    }

    /// The share of the map that a tile layer covers.
    [[nodiscard]] double fill_of(std::uint32_t layer) const {
        const double whole = marks_.cells > 0 ? marks_.cells : extent_in_cells();
        return cells_in_[layer] / whole;
    }

    [[nodiscard]] double extent_in_cells() const {
        if (extent_ > 0) return extent_;
        std::optional<Bounds> box;
        for (const Level::Placement& each : level_.placements) {
            const Vec2 cell{1.0 * each.column, 1.0 * each.row};
            if (!each.is_art_only && each.object == Level::none)
                box = united(box.value_or(Bounds{cell, cell}), {cell, cell});
        }
        const Vec2 size = box ? box->max - box->min + Vec2{1, 1} : Vec2{1, 1};
        // A lone strip of floor fills its own bounds, so those count as at least half as tall as wide.
        return extent_ = size.x * std::max(size.y, size.x / 2);
    }

    /// Whether solid objects lie over a good part of the layer, which is then their art.
    [[nodiscard]] bool is_under_objects(std::uint32_t layer) const {
        constexpr std::size_t samples = 100;
        std::vector<Bounds> boxes;
        for (const Candidate& each : all_) {
            if (each.object != nullptr && each.does_block()) boxes.push_back(bounds(each.object->item.shape));
        }
        const auto stride = static_cast<std::size_t>(cells_in_[layer]) / samples + 1;
        std::size_t seen = 0, tried = 0, covered = 0;
        for (const Level::Placement& each : level_.placements) {
            if (each.layer != layer || each.object != Level::none || each.is_art_only || seen++ % stride != 0)
                continue;
            const Vec2 middle = each.transform(level_.tiles[each.tile].size * 0.5);
            ++tried;
            covered += std::ranges::any_of(boxes,
                                           [&](const Bounds& box) {
                                               return boxes_meet(box, {middle, middle});
                                           })
                           ? 1
                           : 0;
        }
        return 5 * covered >= tried;
    }

    void weigh_tile_layers() {
        const auto by_layer_name = [](const Candidate& each) {
            return each.is_bare_cell() && each.hunch.basis == Basis::layer_name;
        };
        const auto is_full = [&](const Candidate& each, double share) {
            return marks_.cells != 1 && cells_in_[each.layer] > 16 && fill_of(each.layer) > share;
        };
        // A tile's class may only describe its art, as "floor" does.
        const auto is_art_word = [](const Candidate& each) {
            return each.is_bare_cell() && each.hunch.basis == Basis::name &&
                   (each.hunch.sense == Sense::ground || each.hunch.sense == Sense::prop);
        };
        const bool is_marked = has([&](const Candidate& each) {
            if (!each.does_block() || each.is_prop() || is_art_word(each)) return false;
            if (by_layer_name(each)) return each.hunch.sense == Sense::collider;
            if (each.is_value()) return true;
            return each.hunch.sense != Sense::platform && each.hunch.sense != Sense::one_way &&
                   (each.object == nullptr || each.is_plain_shape());
        });
        const bool has_walls = has([&](const Candidate& each) {
            return by_layer_name(each) && each.hunch.sense == Sense::wall && !is_full(each, 0.9);
        });

        std::map<std::uint32_t, bool> is_art;
        for (Candidate& each : all_) {
            if (!by_layer_name(each) && !is_art_word(each)) continue;
            const Sense sense = each.hunch.sense;
            bool counts = sense <= Sense::pickup && !is_full(each, sense == Sense::collider ? 0.995 : 0.9);
            if (counts && is_solid(sense) && sense != Sense::collider) {
                const auto [entry, is_new] = is_art.try_emplace(each.layer);
                if (is_new) entry->second = is_marked || is_under_objects(each.layer);
                counts = !entry->second && (sense != Sense::ground || (!has_walls && !is_full(each, 0.5)));
            }
            if (!counts && blocks(role_for(sense))) each.hunch = {};
            if (!counts) art_.insert(&each);
        }
    }

    void weigh_values() {
        double cells = 0;
        for (const Candidate& each : all_) cells += each.is_value() ? each.count : 0;
        const bool has_walls = has([](const Candidate& each) {
            return each.is_value() && each.hunch.basis == Basis::name && each.hunch.sense <= Sense::wall;
        });
        const bool is_all_painted = marks_.cells > 16 && cells > 0.9 * marks_.cells;
        for (Candidate& each : all_) {
            if (!each.is_value() || !has_walls || each.hunch.basis == Basis::nothing) continue;
            const bool is_floor = folded(each.hunch.why).find("floor") != std::string::npos;
            if ((each.hunch.sense == Sense::ground && is_floor) ||
                (is_all_painted &&
                 (each.hunch.sense == Sense::ground || each.hunch.sense == Sense::material)))
                each.hunch = {Basis::name, Sense::scenery,
                              each.hunch.why + ", which beside walls is walked over"};
        }
    }

    void take_plain_shapes() {
        const bool has_tiles = std::ranges::any_of(cells_in_, [](double count) { return count > 0; });
        for (Candidate& each : all_) {
            if (each.hunch.basis != Basis::nothing || !(each.is_value() || each.is_plain_shape())) continue;
            if (each.is_plain_shape()) {
                const Marks& own = each.subject.object->own;
                const bool is_nameless = is_plain_name(own.name) &&
                                         is_plain_name(each.subject.layer->chain.front().name) &&
                                         own.properties.empty() && !each.subject.is_dot;
                if (!own.class_name.empty() || is_named_for_a_solid(own.name) || (has_tiles && !is_nameless))
                    continue;
            }
            each.hunch = {Basis::name, Sense::wall,
                          "nothing in the level is marked as solid, and it is a plain shape"};
        }
    }

    /// Platforms are one-way only if something else is there to stand on.
    void weigh_platforms() {
        double platforms = 0, others = 0;
        for (const Candidate& each : all_) {
            if (each.does_block() && is_solid(each.hunch.sense) && each.hunch.sense != Sense::prop)
                (each.hunch.sense == Sense::platform ? platforms : others) += each.width;
        }
        if (others == 0 || others < platforms / 2) return;
        for (Candidate& each : all_) {
            if (!each.does_block() || each.hunch.sense != Sense::platform) continue;
            one_way_.insert(&each);
            each.hunch.why += ", beside other solids";
        }
    }

    [[nodiscard]] LevelFacts facts_of(const Candidate& each) const {
        const Subject& subject = each.subject;
        const Hunch& hunch = each.hunch;
        const bool needs_box = subject.tile != nullptr && subject.shape == nullptr;
        LevelFacts facts{one_way_.contains(&each) ? Role::one_way : role_for(hunch.sense), hunch.why,
                         each.is_prop()};
        if (hunch.basis == Basis::nothing) {
            facts.role = needs_box ? Role::solid : Role::trigger;
            facts.why = needs_box ? "its layer has Boxes on" : "nothing marks it as solid";
        }
        const bool is_telling = hunch.basis != Basis::nothing && !art_.contains(&each) &&
                                hunch.sense <= (each.object != nullptr ? Sense::trigger : Sense::pickup);
        facts.box = hunch.is_excused ? LevelFacts::Box::never
                    : is_telling     ? LevelFacts::Box::always
                                     : LevelFacts::Box::on_request;

        std::string class_name;
        for (const Marks* marks :
             {subject.shape, subject.object != nullptr ? &subject.object->own : nullptr, subject.tile}) {
            if (marks == nullptr) continue;
            if (class_name.empty()) class_name = marks->class_name;
            facts.properties.insert(facts.properties.end(), marks->properties.begin(),
                                    marks->properties.end());
        }
        facts.scopes = {each.object != nullptr ? prefix_ + each.object->id : prefix_,
                        subject.tile != nullptr ? subject.tile->name : "", class_name,
                        each.is_value() ? level_.layers[each.layer].name : "",
                        each.is_value() ? subject.layer->chain.front().name : level_.layers[each.layer].name};
        if (subject.object != nullptr) facts.rounding = subject.object->rounding;
        return facts;
    }

    void rank_layers() {
        std::map<std::uint32_t, double> scores;
        for (const Candidate& each : all_) {
            const bool is_open = each.hunch.basis == Basis::nothing && !each.subject.is_dot;
            if (each.is_plain_shape() && is_open)
                scores[each.layer] += is_plain_name(each.subject.object->own.name) ? 0.3 : 0.02;
            if (each.is_value() && !each.does_block()) scores[each.layer] = 1;
            if (!each.is_bare_cell() || each.does_block() || each.hunch.is_excused) continue;
            // Terrain covers some of the map but not all, and a hidden layer is not there for its looks.
            const std::optional<Clue> clue = finder_.in_names(*each.subject.layer);
            const double fill = fill_of(each.layer);
            scores[each.layer] = (fill > 0.9 ? 0.1 : 0.5 + std::min(fill, 0.3)) +
                                 (each.subject.layer->is_hidden ? 1 : 0) +
                                 (!clue                   ? 0
                                  : is_solid(clue->sense) ? 0.5
                                                          : -0.7);
        }
        std::vector<std::pair<double, std::uint32_t>> ranked;
        ranked.reserve(scores.size());
        for (const auto& [layer, score] : scores) ranked.emplace_back(-score, layer);
        std::sort(ranked.begin(), ranked.end());
        constexpr std::size_t most_offered = 5;
        for (std::size_t place = 0; place < std::min(ranked.size(), most_offered); ++place)
            guesses_.likely_layers.push_back(level_.layers[ranked[place].second].name);
    }

    const Level& level_;
    LevelMarks marks_;
    std::string prefix_;
    ClueFinder finder_;
    std::vector<Candidate> all_;
    std::set<const Candidate*> art_, one_way_;
    /// For each layer.
    std::vector<double> cells_in_;
    mutable double extent_ = 0;
    RoleGuesses guesses_;
    std::mutex mutex_;
    std::map<RoleGuesses::TileKey, RoleGuesses::Facts> new_tiles_;
};

}  // namespace

RoleGuesses guess_roles(const Level& level, const std::string& name_in_project) {
    const auto guesser = std::make_shared<RoleGuesser>(level, name_in_project);
    RoleGuesses guesses = guesser->run();
    guesses.of_new_tile = [guesser](std::uint32_t tile, std::uint32_t layer, std::uint32_t part) {
        return guesser->guess_new_tile(tile, layer, part);
    };
    return guesses;
}

}  // namespace graze
