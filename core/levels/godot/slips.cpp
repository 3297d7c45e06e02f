// Mistakes that only a Godot scene can have.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/godot/godot_level.hpp"
#include "numeric/number_text.hpp"

namespace graze::godot {
namespace {

class SlipFinder {
public:
    SlipFinder(const Level& level, Project& project)
        : level_(level), scene_(*level.godot), stage_(scene_.stage()), project_(project) {}

    std::vector<FormatSlip> find() {
        for (std::uint32_t index = 0; index < scene_.colliders.size(); ++index) {
            const Collider& each = scene_.colliders[index];
            shown_by_.emplace(each.node, index);
            shown_by_.emplace(each.body.node, index);
        }
        for (const Clip& clip : scene_.clips) {
            for (const Track& track : *clip.tracks) {
                if (track.property == "shape" || track.property == "polygon")
                    keyed_.insert(scene_.tree.find(clip.root, track.node));
            }
        }
        for (const auto& layer : scene_.tile_layers) {
            for (const Body& body : layer.second.bodies) used_ |= body.layer;
        }
        for (NodeId id = 0; id < scene_.tree.size(); ++id) {
            if (const Body body = stage_.body(id); body.kind != BodyKind::none) used_ |= body.layer;
        }
        for (const NodeId id : scene_.tree.in_order()) {
            if (is_collision_node(scene_.tree[id])) check_shape_node(id);
            if (const Body body = stage_.body(id); body.kind != BodyKind::none) check_body(body);
        }
        return std::move(slips_);
    }

private:
    /// A slip in a scene shows in each instance of it, and `cause`, the section that has it, makes those one.
    void add(std::string_view rule, NodeId id, const MarkupRef& cause, bool is_note,
             const std::string& rest) {
        const Vec2 place = stage_.global(id).origin;
        if (!is_valid(Point{place.x, place.y})) return;
        const auto shown = shown_by_.find(id);
        const std::string key =
            fmt::format("{}/{} in {}", text_of(attribute(cause, "parent")), text_of(attribute(cause, "name")),
                        std::filesystem::path(cause.file->path).filename().string());
        slips_.push_back({rule, in_quotes(scene_.label(id)) + " " + rest, key,
                          shown == shown_by_.end() ? std::nullopt : std::optional(shown->second), place.x,
                          place.y, is_note});
    }

    [[nodiscard]] bool has_script(NodeId id) const { return id != no_node && stage_.of(id).has("script"); }

    /// Then this is only a part of a project, and the rest may use any layer.
    [[nodiscard]] bool lacks_a_script() {
        for (NodeId id = 0; !lacks_a_script_ && id < scene_.tree.size(); ++id) {
            const MarkupRef script = stage_.of(id).find("script");
            const std::string path = scene_.resources.path_of(script);
            if (!path.empty() && project_.find(*script.file, path, {}).empty()) lacks_a_script_ = true;
        }
        return *(lacks_a_script_ = lacks_a_script_.value_or(false));
    }

    void check_shape_node(NodeId id) {
        const Node& node = scene_.tree[id];
        const MarkupRef& made = node.sections.front();
        const Properties own = stage_.of(id);
        // The root may be given a body where it is instanced, and the root of a missing scene may be one.
        if (id != 0 && stage_.body(node.parent).kind == BodyKind::none &&
            !scene_.tree[node.parent].type.empty()) {
            add("no-body", id, made, false,
                fmt::format("collides with nothing: its parent is a {}, and a shape must be a direct child "
                            "of a body or an area.",
                            printable(scene_.tree[node.parent].type)));
        }
        const auto shown = shown_by_.find(id);
        if (shown != shown_by_.end()) return check_collider(scene_.colliders[shown->second]);
        const Resource& shape = scene_.resources.find(own.find("shape"), "a shape is");
        const bool is_unread = own.has("shape") && !read_form(stage_, shape);
        if (is_unread || keyed_.contains(id)) return;
        // A body's scene with no shape at all is a base, which the scenes that use it give one.
        const bool is_base = scene_.colliders.empty() && stage_.body(0).kind != BodyKind::none;
        const bool may_be_meant = is_base || has_script(id) || own.flag("disabled");
        add("no-shape", id, made, may_be_meant,
            node.type == "CollisionShape2D" && !own.has("shape")
                ? "has no shape, so it collides with nothing unless a script gives it one."
                : "has too few points to be a shape.");
    }

    void check_collider(const Collider& collider) {
        const Transform whole = collider.global();
        const Form::Kind kind = collider.form.kind;
        if (kind == Form::Kind::convex && !is_convex(collider.form.points)) {
            add("not-convex", collider.node, scene_.tree[collider.node].sections.front(), false,
                "is a ConvexPolygonShape2D with a dent, which Godot does not collide as it is drawn. Use a "
                "CollisionPolygon2D.");
        }
        constexpr double visible_unevenness = 0.005;
        if (unevenness(whole) < visible_unevenness || collider.body.kind == BodyKind::none) return;
        NodeId cause = collider.node;
        while (unevenness(stage_.placing(cause).matrix()) < visible_unevenness / 4 &&
               stage_.follows_parent(cause))
            cause = scene_.tree[cause].parent;
        const MarkupRef home = stage_.of(cause).home("scale");
        // Straight edges stay straight, so those mostly work, but in a body that the physics moves.
        const bool is_round = kind == Form::Kind::circle || kind == Form::Kind::capsule;
        add("uneven-scale", collider.node, home ? home : scene_.tree[cause].sections.back(),
            !is_round && collider.body.kind != BodyKind::rigid,
            fmt::format("is scaled unevenly, {} by {}{}, which Godot's physics does not support. Resize the "
                        "shape instead.",
                        short_text(length(whole.x_axis), 3), short_text(length(whole.y_axis), 3),
                        cause == collider.node ? "" : ", through " + in_quotes(scene_.tree[cause].name)));
    }

    void check_body(const Body& body) {
        const Node& node = scene_.tree[body.node];
        const auto gives_shapes = [&](NodeId id) {
            const Node& child = scene_.tree[id];
            return is_collision_node(child) || child.type.empty() || child.type == "TileMap";
        };
        if (body.node != 0 && std::ranges::none_of(node.children, gives_shapes)) {
            add("no-shape", body.node, node.sections.back(), true,
                "has no CollisionShape2D or CollisionPolygon2D as a direct child, so it collides with "
                "nothing unless a script adds one.");
        }
        if (body.kind == BodyKind::fixed || !body.is_monitoring || body.mask == 0 || (body.mask & used_) != 0)
            return;
        Project::LayerUse use = project_.layers_used();
        use.is_scripted = use.is_scripted || lacks_a_script();
        if ((body.mask & use.bits) != 0) return;
        const MarkupRef home = stage_.of(body.node).home("collision_mask");
        // An area that is only there to be found often keeps the mask that it was made with.
        const bool may_be_meant =
            use.is_scripted || !level_.unread.empty() || (!home && body.kind == BodyKind::area);
        add("idle-mask", body.node, home ? home : node.sections.front(), may_be_meant,
            fmt::format("has a mask that matches nothing: it looks for {}, and nothing in the {} is there{}.",
                        layers_text(body.mask, scene_.layer_names),
                        project_.folder().empty() ? "scene" : "project",
                        use.is_scripted ? ", unless a script puts it there" : ""));
    }

    const Level& level_;
    const GodotLevel& scene_;
    Stage stage_;
    Project& project_;
    /// The first object of each shape node and body.
    std::map<NodeId, std::uint32_t> shown_by_;
    /// Those that an animation gives a shape.
    std::set<NodeId> keyed_;
    std::uint32_t used_ = 0;
    std::optional<bool> lacks_a_script_;
    std::vector<FormatSlip> slips_;
};

}  // namespace

std::vector<FormatSlip> find_slips(const Level& level, Project& project) {
    return SlipFinder(level, project).find();
}

}  // namespace graze::godot
