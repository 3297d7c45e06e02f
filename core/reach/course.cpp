#include "reach/course.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "scene/role_words.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

constexpr double least_body = 0.01;
/// Within this, sums of grains are exact.
constexpr double furthest_place = 1e9;

[[noreturn]] void refuse_course(std::string cause) { throw Failure({{}, 0, 0, std::move(cause)}); }

bool has_word(const std::vector<std::string>& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

/// Enemies have the role of a spawn too. Empty if the name does not tell.
std::optional<std::uint8_t> start_rank_of(std::string_view name) {
    const std::vector<std::string> words = words_in_name(name);
    if (has_word(words, {"player", "players", "playerstart", "playerspawn", "hero", "jugador"})) return 4;
    const bool names_another = std::ranges::any_of(words, [](const std::string& word) {
        return sense_of(word) == Sense::spawn && word != "respawn" && !word.starts_with("start") &&
               (!word.starts_with("spawn") || word.starts_with("spawner")) && word != "character";
    });
    if (names_another) return 0;
    if (has_word(words, {"start", "startpoint"})) return 3;
    return has_word(words, {"spawn", "spawnpoint"}) ? std::optional<std::uint8_t>(2) : std::nullopt;
}

bool names_a_goal(std::string_view name) {
    return has_word(words_in_name(name), {"goal", "goals", "exit", "exits", "finish", "finishline", "end",
                                          "endpoint", "levelend", "levelexit", "win", "victory", "flagpole"});
}

std::optional<Vec2> parse_two(std::string_view text, std::initializer_list<std::string_view> partings) {
    for (const std::string_view parting : partings) {
        const std::size_t cut = text.find(parting);
        if (cut == std::string_view::npos) continue;
        const std::optional<double> first = parse_number(text.substr(0, cut));
        const std::optional<double> second = parse_number(text.substr(cut + parting.size()));
        if (first && second) return Vec2{*first, *second};
    }
    return std::nullopt;
}

/// The first with just that name or, failing that, with it in another letter case.
std::optional<ShapeId> shape_named(const Scene& scene, std::string_view name) {
    std::optional<ShapeId> exact;
    std::optional<ShapeId> loose;
    const std::string wanted = folded(trimmed(name));
    scene.for_each([&](ShapeId id, const Item& item) {
        if (exact || item.name.empty()) return;
        if (item.name == name) exact = id;
        if (!loose && folded(trimmed(item.name)) == wanted) loose = id;
    });
    return exact ? exact : loose;
}

std::pair<Shape, std::optional<ShapeId>> body_of(const Scene& scene, const std::string& actor) {
    const std::optional<Vec2> given = parse_size(actor);
    const std::optional<ShapeId> id = given ? std::nullopt : shape_named(scene, actor);
    if (!given && !id)
        refuse_course(
            fmt::format("the actor {} is neither a shape's name nor a size like 12x16", in_quotes(actor)));
    const Shape body = given ? Rect{-given->x / 2, -given->y, given->x, given->y}
                             : standing_at_origin(scene.at(id.value_or(0)).shape);
    const Vec2 size = given.value_or(bounds(body).max - bounds(body).min);
    if (std::min(size.x, size.y) < least_body || std::max(size.x, size.y) > 1e6)
        refuse_course(fmt::format("the actor {} must be from 0.01 to 1e6 wide and high", in_quotes(actor)));
    return {body, id};
}

/// The nearest place along an axis that is in no solid, if that is within the body's size or so.
std::optional<Vec2> way_out_of_solids(const Terrain& terrain, Vec2 feet) {
    std::optional<Vec2> best;
    double shortest = 1.5 * std::max(terrain.body_size().x, terrain.body_size().y);
    for (const Vec2 way : {Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}}) {
        const Axis axis = main_axis(way);
        Vec2 place = feet;
        for (Vec2 before = place - way; place != before && length(place - feet) < shortest;) {
            before = place;
            terrain.visit({before, before}, [&](const Terrain::Piece& piece) {
                const auto inside = terrain.crossing(piece, axis, along(place, other(axis)));
                if (piece.role == Role::solid && inside && inside->low < along(place, axis) &&
                    inside->high > along(place, axis))
                    along(place, axis) = along(way, axis) > 0 ? inside->high : inside->low;
            });
        }
        if (length(place - feet) >= shortest) continue;
        shortest = length(place - feet);
        best = place;
    }
    return best;
}

/// Walls just outside the level. From above, it has four sides.
std::vector<Shape> walls_around(const Bounds& box, const PlayerMotion& motion, Vec2 body) {
    const double above = body.y + 8 * motion.jump_height();
    const Vec2 size = box.max - box.min;
    std::vector<Shape> walls{Rect{box.min.x - body.x, box.min.y - above, body.x, size.y + above + 2 * body.y},
                             Rect{box.max.x, box.min.y - above, body.x, size.y + above + 2 * body.y}};
    if (!motion.physics().top_down) return walls;
    walls.emplace_back(Rect{box.min.x, box.min.y - body.y, size.x, body.y});
    walls.emplace_back(Rect{box.min.x, box.max.y, size.x, body.y});
    return walls;
}

}  // namespace

std::optional<Vec2> parse_size(std::string_view text) { return parse_two(text, {"x", "X", "×"}); }

CourseReader::Meaning CourseReader::meaning_of(const Item& item, const Setup& setup) {
    Meaning meaning{role_of(item, setup)};
    if (meaning.role < Role::pickup || (item.facts && item.facts->is_disabled)) return meaning;
    const std::array names{item.name, class_of(item), item.layer};
    if (meaning.role != Role::spawn) {
        meaning.is_goal = std::ranges::any_of(names, names_a_goal);
        return meaning;
    }
    std::optional<std::uint8_t> rank;
    for (const std::string& name : names) {
        // A "spawn" of the class "Enemy" is the enemy's.
        const std::optional<std::uint8_t> said = start_rank_of(name);
        if (!rank || (said && rank == 2)) rank = said;
    }
    meaning.start_rank = rank.value_or(1);
    return meaning;
}

void CourseReader::follow(const Scene& scene) {
    const Setup& setup = scene.setup();
    const bool keeps_meanings = scene_ && scene_->setup().roles == setup.roles &&
                                scene_->setup().layers == setup.layers &&
                                scene_->setup().apart == setup.apart;
    changes_.reset();
    if (keeps_meanings && scene_->setup().player == setup.player && scene_->setup().start == setup.start)
        changes_.emplace();
    scene.for_each_change(
        keeps_meanings ? *scene_ : Scene(), [&](ShapeId id, const Item* before, const Item* now) {
            if (id >= meanings_.size()) meanings_.resize(id + 1);
            const Meaning old =
                std::exchange(meanings_[id], now != nullptr ? meaning_of(*now, setup) : Meaning());
            // The spawn's layer says what the player collides with.
            if (!setup.apart.empty() && (old.role == Role::spawn || meanings_[id].role == Role::spawn))
                changes_.reset();
            for (const Item* item : {before, now}) {
                if (changes_ && item != nullptr) changes_->push_back(bounds(item->shape));
            }
        });
    scene_ = scene;
}

void CourseReader::choose_spawn(Course& course, std::optional<ShapeId> actor) const {
    const Scene& scene = course.scene;
    if (const std::string& start = scene.setup().start; !start.empty()) {
        if (const std::optional<Vec2> place = parse_two(start, {","})) {
            course.spawn = *place;
            return;
        }
        course.spawn_id = shape_named(scene, start);
        if (!course.spawn_id)
            refuse_course(fmt::format("the start {} is neither a shape's name nor a place like 40,96",
                                      in_quotes(start)));
    } else {
        std::uint8_t best = 0;
        scene.for_each([&](ShapeId id, const Item&) {
            if (meanings_[id].start_rank <= best) return;
            best = meanings_[id].start_rank;
            course.spawn_id = id;
        });
        if (!course.spawn_id) course.spawn_id = actor;
    }
    if (!course.spawn_id) refuse_course(std::string(no_spawn));
    const Shape& shape = scene.at(*course.spawn_id).shape;
    course.spawn = feet_of(shape);
    if (blocks(meanings_[*course.spawn_id].role) && course.spawn_id != actor)
        course.spawn.y = bounds(shape).min.y;
}

void CourseReader::place_start(Course& course, const std::vector<Terrain::Part>& parts) const {
    const Terrain& terrain = *course.terrain;
    Vec2 feet{to_grain(course.spawn.x), to_grain(course.spawn.y)};
    if (is_in(terrain, Role::solid, feet)) {
        const std::optional<Vec2> free = way_out_of_solids(terrain, feet);
        if (!free || length(*free - feet) > terrain.body_size().y / 1000)
            course.start_fault = free ? Course::StartFault::moved_out_of_solid : Course::StartFault::buried;
        feet = free.value_or(feet);
    }
    course.start = player_at(course.motion, terrain, feet);
    // The terrain has only the edges of a concave polygon.
    const Shape middle = Point{feet.x, feet.y - terrain.body_size().y / 2};
    for (const Terrain::Part& part : parts) {
        if (!std::holds_alternative<Polygon>(*part.shape) ||
            !boxes_meet(bounds(*part.shape), bounds(middle)) ||
            unchecked_verdict(middle, *part.shape) != Verdict::overlapping)
            continue;
        if (part.role == Role::solid) course.start_fault = Course::StartFault::buried;
        if (part.role == Role::hazard) course.start.is_hurt = true;
    }
    if (course.start.is_hurt) course.start_fault = Course::StartFault::in_hazard;
}

Course CourseReader::read(const Scene& scene, const CourseLevel& level) {
    follow(scene);
    const Setup& setup = scene.setup();
    Course course{scene, PlayerMotion(setup.player.value_or(PlayerPhysics()))};
    const std::pair<Shape, std::optional<ShapeId>> actor = body_of(scene, course.motion.physics().actor);
    const Vec2 size = bounds(actor.first).max - bounds(actor.first).min;
    if (const double stride = course.motion.stride(); stride > 64 * size.x || stride < size.x / 10'000)
        refuse_course("the run speed is out of all proportion to the actor's size: check the units of both");
    choose_spawn(course, actor.second);

    const Item* spawn = course.spawn_id ? scene.find(*course.spawn_id) : nullptr;
    std::vector<Terrain::Part> parts;
    course.extent =
        united(level.extent.value_or(Bounds{course.spawn, course.spawn}), {course.spawn, course.spawn});
    scene.for_each([&](ShapeId id, const Item& item) {
        const Meaning& meaning = meanings_[id];
        const bool is_target = meaning.role == Role::pickup || meaning.is_goal;
        if (id == actor.second || (meaning.role > Role::hazard && !is_target)) return;
        if (!is_target && spawn != nullptr && !setup.collide(item.layer, spawn->layer)) return;
        parts.push_back({id, &item.shape, meaning.is_goal ? Role::trigger : meaning.role});
        if (is_target) course.targets.push_back({id, meaning.is_goal});
        course.solid_count += blocks(meaning.role) ? 1 : 0;
        // Kill zones lie far outside a level.
        if (meaning.role != Role::hazard) course.extent = united(course.extent, bounds(item.shape));
    });
    const Bounds& box = course.extent;
    if (std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > furthest_place)
        refuse_course("the level goes more than 1e9 from the origin, which is past the limit of the search");

    std::vector<Shape> walls;
    if (course.motion.physics().closed_sides) walls = walls_around(box, course.motion, size);
    for (const Shape& wall : walls) parts.push_back({0, &wall, Role::solid});
    course.terrain = std::make_shared<const Terrain>(actor.first, parts);
    place_start(course, parts);
    return course;
}

}  // namespace graze
