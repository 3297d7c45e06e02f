#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <optional>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "levels/godot/clip_frames.hpp"
#include "levels/godot/godot_level.hpp"
#include "levels/godot/tile_maps.hpp"

namespace graze {

godot::NodeId GodotLevel::instance_of(godot::NodeId id) const {
    for (godot::NodeId each = id; each != godot::no_node; each = tree[each].parent) {
        if (instances.contains(each)) return stage().follows(id, each) ? each : Level::none;
    }
    return Level::none;
}

std::string GodotLevel::label(godot::NodeId id) const {
    constexpr std::size_t longest = max_name_bytes / 16;
    std::string path = id == 0 ? tree[0].name : tree.path_of(id);
    if (path.size() <= 4 * longest) return path;
    const std::u32string letters = to_code_points(path);
    return "…" + from_code_points(letters.substr(letters.size() - longest));
}

namespace godot {
namespace {

bool is_tile_map(const Node& node) { return node.type == "TileMap" || node.type == "TileMapLayer"; }

/// Godot opens a scene whose art or animations are odd, so those must not cost it its shapes.
template <class Work>
void try_beside_shapes(LevelReader& reader, std::string_view lost, const Work& work) {
    try {
        work();
    } catch (const Failure& failure) {
        // It may be the user who has cancelled.
        report_progress(0.8);
        reader.warn_of_art(reader.level.root(),
                           fmt::format("{} left out: {}", lost, failure.diagnostic.text()));
    }
}

class SceneReader {
public:
    SceneReader(LevelReader& reader, GodotLevel& scene)
        : reader_(reader),
          level_(reader.level),
          scene_(scene),
          stage_(scene.stage()),
          tile_maps_(reader, scene) {}

    void read() {
        // Scene tiles add nodes as they are met.
        for (NodeId id = 0; id < scene_.tree.size(); ++id) {
            if (is_tile_map(scene_.tree[id])) tile_maps_.read(id);
        }
        const std::vector<NodeId> order = scene_.tree.in_order();
        for (const NodeId id : order) {
            if (is_collision_node(scene_.tree[id])) read_collision_node(id);
            if (is_any_of(scene_.tree[id].type, {"CollisionShape3D", "CollisionShape"}))
                reader_.warn(level_.root(), "Graze is for 2D, so the scene's 3D shapes are left out");
        }
        measure_room();
        for (std::uint32_t index = 0; index < scene_.colliders.size(); ++index) add_object(index);
        find_instances();
        ArtFinder art(reader_, scene_.tree);
        if (reader_.options.with_art) place_art(art, order);
        if (reader_.options.animation.empty())
            try_beside_shapes(reader_, "the timeline is",
                              [&] { level_.frames = cut_into_frames(reader_, art); });
        level_.extent = scene_.room;
        level_.projection = orthogonal_projection(Vec2{1, 1} * (level_.grid > 0 ? level_.grid : 16));
    }

private:
    void read_collision_node(NodeId id) {
        const Node& node = scene_.tree[id];
        std::optional<Collider> collider = read_collider(stage_, id);
        if (!collider) {
            const Resource& shape = scene_.resources.find(stage_.of(id).find("shape"), "a shape is");
            if (shape.section && !read_form(stage_, shape))
                reader_.warn(shape.section,
                             fmt::format("{} is not a shape that Graze knows, so it is left out",
                                         in_quotes(shape.type)));
            return;
        }
        warn_of_doubts(*collider);
        const std::vector<Shape> shapes = shapes_of(collider->form, collider->global());
        // Each piece keeps all the points.
        constexpr std::size_t most_kept_points = 4'000'000;
        kept_points_ += shapes.size() > 1 ? shapes.size() * collider->form.points.size() : 0;
        if (kept_points_ > most_kept_points)
            node.sections.back().fail("the concave shapes have more than the limit of 1,400 loose segments");
        for (const Shape& shape : shapes) {
            reader_.count_shape(node.sections.back(), shape);
            scene_.colliders.push_back(*collider);
            level_.objects.push_back({.node = node.sections.back(), .item = {shape}});
            ++collider->piece;
        }
    }

    void warn_of_doubts(const Collider& collider) {
        const NodeTree& tree = scene_.tree;
        const Vec2 down = collider.global().y_axis;
        if (collider.is_one_way && !collider.is_disabled && down.y < std::abs(down.x)) {
            reader_.warn(tree[collider.node].sections.back(),
                         fmt::format("the one-way shape {} does not face up, and is checked as if it did",
                                     in_quotes(scene_.label(collider.node))));
        }
        for (NodeId id = collider.node;; id = tree[id].parent) {
            const Properties own = stage_.of(id);
            const bool is_laid_out = stage_.is_control(id) && stage_.follows_parent(id) &&
                                     (tree[tree[id].parent].type.ends_with("Container") ||
                                      own.number("anchor_left") != 0 || own.number("anchor_top") != 0);
            if (is_laid_out || own.has("global_position") || own.has("global_rotation")) {
                reader_.warn(
                    tree[id].sections.back(),
                    fmt::format("the shapes under {} may be out of place, as {} places it",
                                in_quotes(scene_.label(id)),
                                is_laid_out ? "the window's layout" : "a global position or rotation"));
            }
            if (!stage_.follows_parent(id)) break;
        }
    }

    void measure_room() {
        std::optional<Bounds> room;
        const auto include = [&](const Bounds& box) { room = united(room.value_or(box), box); };
        for (std::size_t index = 0; index < scene_.colliders.size(); ++index) {
            const Collider& each = scene_.colliders[index];
            const Vec2 start = each.global()(each.form.size * each.form.distance);
            include(each.form.kind == Form::Kind::boundary ? Bounds{start, start}
                                                           : bounds(level_.objects[index].item.shape));
        }
        for (const Level::Placement& each : level_.placements) {
            if (!each.is_art_only)
                include(box_between(each.transform({}), each.transform(level_.tiles[each.tile].size)));
        }
        scene_.room = room.value_or(Bounds());
    }

    /// A body's only shape goes by the body's name, unless it has been given one of its own.
    [[nodiscard]] NodeId namesake_of(const Collider& collider) {
        const Node& node = scene_.tree[collider.node];
        if (collider.body.kind == BodyKind::none || !node.name.starts_with(node.type)) return collider.node;
        const auto [count, is_new] = shape_counts_.try_emplace(node.parent);
        if (is_new)
            count->second = std::ranges::count_if(scene_.tree[node.parent].children, [&](NodeId each) {
                return is_collision_node(scene_.tree[each]);
            });
        return count->second == 1 ? node.parent : collider.node;
    }

    void add_object(std::uint32_t index) {
        const Collider& collider = scene_.colliders[index];
        Level::Object& object = level_.objects[index];
        if (collider.form.kind == Form::Kind::boundary) {
            object.item.shape = collider.shape(scene_.room);
            if (!is_valid(object.item.shape)) object.node.fail("this lies beyond the limit of 1e18");
        }
        object.item.name = scene_.label(namesake_of(collider));
        if (collider.piece > 0) object.item.name += fmt::format(" ({})", collider.piece + 1);
        std::vector<std::string> layers = layers_in(collider.body.layer, scene_.layer_names);
        constexpr std::size_t most_named = 3, longest = max_name_bytes / 2;
        object.item.layer = collider.body.kind == BodyKind::none ? "no body"
                            : layers.empty()                     ? "no layer"
                                             : fmt::format("{}", fmt::join(layers, " + "));
        if (layers.size() > most_named || object.item.layer.size() > longest)
            object.item.layer = fmt::format("{} + {} more", layers[0], layers.size() - 1);
        reader_.layer(object.node, object.item.layer);
        object.item.origin = {Origin::Kind::object, 0, index};
        if (scene_.tree[collider.node].scene_tile == no_node) object.id = scene_.tree.path_of(collider.node);
        scene_.users[collider.form_section.raw].push_back(index);
    }

    /// An instance can be moved as a whole unless it holds a tile map, or another that can.
    void find_instances() {
        const NodeTree& tree = scene_.tree;
        std::vector<bool> holds_more(tree.size());
        for (NodeId id = tree.size(); id-- > 1;) {
            const Node& node = tree[id];
            const bool can_move = node.is_instance && node.own_section && stage_.is_2d(id) &&
                                  !holds_more[id] && !is_tile_map(node);
            if (can_move) scene_.instances[id];
            if (can_move || holds_more[id] || is_tile_map(node)) holds_more[node.parent] = true;
        }
        for (std::uint32_t index = 0; index < scene_.colliders.size(); ++index) {
            if (const NodeId instance = scene_.instance_of(scene_.colliders[index].node);
                instance != Level::none)
                scene_.instances[instance].push_back(index);
        }
    }

    void place_art(ArtFinder& art, const std::vector<NodeId>& order) {
        std::vector<decltype(Look::depth)> depths;
        std::map<NodeId, Look> looks;
        for (std::size_t index = 0; index < level_.placements.size(); ++index) {
            const TileMapReader::Drawn& drawn = tile_maps_.drawn[index];
            if (!looks.contains(drawn.node)) looks[drawn.node] = art.look_of(stage_, drawn.node);
            Look look = looks[drawn.node];
            Level::Placement& placement = level_.placements[index];
            const auto part = [&](int shift) { return (placement.tint >> shift & 0xFF) / 255.0; };
            look.multiply({part(16), part(8), part(0), look.is_visible ? placement.opacity : 0});
            placement.opacity = look.opacity;
            placement.tint = look.tint;
            std::get<1>(look.depth) += drawn.z;
            std::get<3>(look.depth) = drawn.y.value_or(std::get<3>(look.depth));
            depths.push_back(look.depth);
        }
        scene_.art_nodes.resize(level_.placements.size(), no_node);
        for (const NodeId id : order) {
            std::optional<ArtPiece> piece;
            try_beside_shapes(reader_, "some art is", [&] { piece = art.piece_of(stage_, id); });
            Level::Placement* placement =
                piece ? reader_.place_art(scene_.tree[id].sections.back(), piece->picture,
                                          {piece->corner, piece->corner + piece->size}, piece->transform,
                                          piece->opacity)
                      : nullptr;
            if (placement == nullptr) continue;
            const Look look = art.look_of(stage_, id);
            placement->tint = piece->tint;
            placement->is_backdrop = look.is_backdrop || !looks.empty();
            placement->instance = scene_.instance_of(id);
            depths.push_back(look.depth);
            scene_.art_nodes.push_back(id);
        }
        level_.draw_order.resize(depths.size());
        std::iota(level_.draw_order.begin(), level_.draw_order.end(), 0);
        std::ranges::stable_sort(level_.draw_order, {}, [&](std::uint32_t index) { return depths[index]; });
    }

    LevelReader& reader_;
    Level& level_;
    GodotLevel& scene_;
    Stage stage_;
    TileMapReader tile_maps_;
    std::map<NodeId, std::ptrdiff_t> shape_counts_;
    std::size_t kept_points_ = 0;
};

}  // namespace

void read_scene(LevelReader& reader) {
    const auto scene = std::make_shared<GodotLevel>();
    reader.level.godot = scene;
    scene->version = engine_version(reader.level.files.front());
    Project project(reader);
    scene->layer_names = project.layer_names();
    scene->resources.start_reading(reader, project);
    scene->tree.read(reader, scene->resources);
    const auto read_animations = [&] { scene->clips = read_clips(scene->stage()); };
    reader.options.animation.empty() ? try_beside_shapes(reader, "the animations are", read_animations)
                                     : read_animations();
    scene->pose = chosen_pose(reader, scene->stage(), scene->clips);
    SceneReader(reader, *scene).read();
    reader.level.slips = find_slips(reader.level, project);
    scene->resources.stop_reading();
}

}  // namespace godot
}  // namespace graze
