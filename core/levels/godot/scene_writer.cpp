#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/godot/clip_frames.hpp"
#include "levels/godot/sharing.hpp"
#include "levels/godot/tile_writer.hpp"
#include "levels/level_writer.hpp"

namespace graze::godot {
namespace {

constexpr std::string_view posed_stays_put = "a posed scene is not saved; leave out --animation";

/// Each value goes where its node gets it from, if all that get it from there agree. Otherwise the opened
/// file overrides it.
class SceneWriter : public LevelWriter {
public:
    explicit SceneWriter(const Level& level)
        : LevelWriter(level),
          godot_(*level.godot),
          opened_(level.files.front()),
          edits_(patches),
          tiles_(level, edits_) {}

    void start(const Scene& scene) override { choices_ = scene.level_edits(); }

    std::string change(const Level::Object& object, const Item& item) override {
        if (std::string why = why_not_changed(object, item); !why.empty()) return why;
        const std::uint32_t index = object.item.origin.index;
        wanted_[index] = collider_with(level_, choices_, index, item.shape).collider;
        return {};
    }

    void remove(const Level::Object& object) override {
        if (why_not_removed(object).empty()) removed_.insert(collider_of(object).node);
    }

    std::string add(ShapeId /*id*/, const Item& item, const Level::Object* model) override {
        if (std::string why = why_not_added(item, model); !why.empty()) return why;
        added_.emplace_back(item, model);
        return {};
    }

    std::string set_tile_shapes(const Level::Tile& tile, const TileShapes& shapes) override {
        return tiles_.write(index_of(tile), shapes);
    }
    void set_cells(const CellLayer& /*layer*/, const std::map<Cell, std::uint32_t>& /*values*/) override {}
    std::string set_frames(const Flipbook& book, const Setup& /*setup*/) override {
        return write_frames(level_, book, choices_, wanted_, edits_);
    }

    void finish() override {
        tiles_.finish();
        for (const auto& [instance, shift] : choices_.instance_shifts) {
            const Stage stage = godot_.stage();
            const Vec2 place =
                stage.placing(instance).position + stage.frame(instance).inverse().of_vector(shift);
            override_with(instance, "position", edits_.spelling(opened_).vector(place));
        }
        std::set<const MarkupNode*> forms;
        for (const auto& [index, collider] : wanted_) {
            if (!is_close(collider.form, godot_.colliders[index].form))
                forms.insert(collider.form_section.raw);
        }
        for (const MarkupNode* form : forms) write_form(godot_.users.at(form));
        if (!wanted_.empty()) write_placings("position");
        if (!wanted_.empty()) write_placings("rotation");
        for (const NodeId node : removed_) edits_.remove_section(godot_.tree[node].own_section);
        write_new_sections();
    }

    [[nodiscard]] std::string why_not_changed(const Level::Object& object, const Item& item) const override {
        if (!godot_.pose.empty()) return std::string(posed_stays_put);
        if (item.name != object.item.name)
            return "scripts and animations find a node by its name, so rename it in Godot";
        const Collider& collider = collider_of(object);
        if (godot_.tree[collider.node].scene_tile != no_node) {
            const std::optional<Vec2> shift = shift_between(object.item.shape, item.shape);
            if (shift && !is_close(*shift, {}))
                return "a scene tile stays in its cell; open its own scene to move its shape";
        }
        if (godot_.stage().of(collider.node).has("transform"))
            return "its node has a whole transform; save the scene in Godot first";
        return fitted(collider, object.item.shape, item.shape).why_not;
    }

    [[nodiscard]] std::string why_not_removed(const Level::Object& object) const override {
        const Collider& collider = collider_of(object);
        const Node& node = godot_.tree[collider.node];
        if (node.sections.front().file != &opened_ || node.is_instance)
            return "it is a part of another scene, so delete it in Godot";
        if (collider.node == 0 || !node.children.empty() || collider.pieces > 1)
            return "its node holds more than this, so delete it in Godot";
        return {};
    }

    [[nodiscard]] std::string why_not_added(const Item& item, const Level::Object* model) const override {
        if (!godot_.pose.empty()) return std::string(posed_stays_put);
        if (model != nullptr && godot_.tree[collider_of(*model).node].scene_tile != no_node)
            return "a scene tile's shape cannot be copied; paint the tile in Godot";
        if (model != nullptr && collider_of(*model).form.kind == Form::Kind::boundary)
            return "a world boundary cannot be copied";
        return collider_for(item.shape, godot_.stage().global(parent_for(model))) ? ""
                                                                                  : "Godot has no such shape";
    }

    [[nodiscard]] std::string why_not_in_tile(const Level::Tile& tile, std::uint16_t part,
                                              const Shape& shape) const override {
        return tiles_.why_not(index_of(tile), part, shape);
    }

    [[nodiscard]] Shape nearest_held(const Level::Object& object, const Shape& before,
                                     const Shape& after) const override {
        return nearest_shape(collider_of(object), before, after);
    }

private:
    [[nodiscard]] const Collider& collider_of(const Level::Object& object) const {
        return godot_.colliders[object.item.origin.index];
    }
    [[nodiscard]] std::uint32_t index_of(const Level::Tile& tile) const {
        return static_cast<std::uint32_t>(&tile - level_.tiles.data());
    }
    [[nodiscard]] const Collider& wanted(std::uint32_t index) const {
        const auto found = wanted_.find(index);
        return found == wanted_.end() ? godot_.colliders[index] : found->second;
    }
    [[nodiscard]] bool is_removed(std::uint32_t index) const {
        return removed_.contains(godot_.colliders[index].node);
    }
    /// A copy goes beside its model.
    [[nodiscard]] NodeId parent_for(const Level::Object* model) const {
        return model == nullptr || collider_of(*model).node == 0
                   ? 0
                   : godot_.tree[collider_of(*model).node].parent;
    }

    /// The opened file's first node, which its resources come before, or its last.
    [[nodiscard]] MarkupRef node_section(bool is_last) const {
        const std::vector<MarkupNode>& sections = opened_.root.children;
        return {&opened_, is_last ? &*std::find_if(sections.rbegin(), sections.rend(),
                                                   [](const MarkupNode& each) { return each.key == "node"; })
                                  : &*std::ranges::find(sections, "node", &MarkupNode::key)};
    }

    void override_with(NodeId node, const std::string& key, const std::string& text) {
        if (godot_.tree[node].scene_tile != no_node || removed_.contains(node)) return;
        if (const MarkupRef& own = godot_.tree[node].own_section) return edits_.set(own, key, text);
        std::vector<WrittenMember>& properties = overrides_[node];
        properties.emplace(key == "position" ? properties.begin() : properties.end(), key, text);
    }

    void write_form(const std::vector<std::uint32_t>& users) {
        const Collider& read = godot_.colliders[users.front()];
        std::vector<std::uint32_t> sharers;
        for (const std::uint32_t index : users) {
            if (!choices_.unshared.contains(index) && !is_removed(index)) sharers.push_back(index);
        }
        if (users.size() == 1 && read.form_section.file == &opened_) sharers = users;
        const bool agree = !sharers.empty() && std::ranges::all_of(sharers, [&](std::uint32_t index) {
            return is_close(wanted(index).form, wanted(sharers.front()).form);
        });
        const Form& common = agree ? wanted(sharers.front()).form : read.form;
        if (!is_close(common, read.form)) {
            edits_.set_form(read.form_section, read.form, common);
            resized_together_.insert(sharers.begin(), sharers.end());
        }
        for (const std::uint32_t index : users) {
            const Collider& own = wanted(index);
            if (is_close(own.form, common) || is_removed(index)) continue;
            own.form.is_resource()
                ? override_with(own.node, "shape", edits_.add_shape(node_section(false), own.form))
                : override_with(own.node, "polygon", edits_.spelling(opened_).points(own.form.points));
        }
    }

    void write_placings(const std::string& key) {
        const auto text = [&](const Collider& collider, const MarkupFile& file) {
            return key == "position" ? edits_.spelling(file).vector(collider.placing.position)
                                     : Spelling::scalar(collider.placing.rotation);
        };
        std::map<const MarkupNode*, std::vector<std::uint32_t>> by_home;
        for (std::uint32_t index = 0; index < godot_.colliders.size(); ++index) {
            if (godot_.colliders[index].piece == 0 && !is_removed(index))
                by_home[home_of(level_, godot_.colliders[index].node, key).raw].push_back(index);
        }
        for (const auto& each : by_home) {
            const std::vector<std::uint32_t>& twins = each.second;
            const Collider* common = &godot_.colliders[twins.front()];
            // A resize by one edge moves the node too, and that goes with the size.
            std::map<std::string, std::vector<std::uint32_t>> votes;
            for (const std::uint32_t index : twins) {
                if (resized_together_.contains(index)) votes[text(wanted(index), opened_)].push_back(index);
            }
            const auto most =
                std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second.size(); });
            if (most != votes.end() && most->first != text(*common, opened_)) {
                common = &wanted(most->second.front());
                const MarkupRef home = home_of(level_, common->node, key);
                edits_.set(home, key, text(*common, *home.file));
            }
            for (const std::uint32_t index : twins) {
                if (text(wanted(index), opened_) != text(*common, opened_))
                    override_with(wanted(index).node, key, text(wanted(index), opened_));
            }
        }
    }

    [[nodiscard]] std::string free_name(NodeId parent, std::string name, const std::string& otherwise) {
        name.erase(0, name.rfind('/') + 1);
        std::erase_if(name, [](char c) {
            return std::string_view(".:@\"%\\").find(c) != std::string_view::npos || (c >= 0 && c < ' ');
        });
        if (trimmed(name).empty()) name = otherwise;
        std::string free = name;
        for (int number = 2;
             godot_.tree.find(parent, free) != no_node || !new_names_.emplace(parent, free).second; ++number)
            free = name + std::to_string(number);
        return free;
    }

    /// In a level, a shape that is drawn gets a static body of its own. In a body's scene it joins that body.
    void write_new_node(const Item& item, const Level::Object* model, const MarkupRef& last) {
        const Spelling& spell = edits_.spelling(opened_);
        const NodeId parent = parent_for(model);
        const auto shift = choices_.instance_shifts.find(godot_.instance_of(parent));
        const std::optional<Collider> made = collider_for(
            shift == choices_.instance_shifts.end() ? item.shape : translated(item.shape, shift->second * -1),
            godot_.stage().global(parent));
        if (!made) return;
        const std::string type = made->form.is_resource() ? "CollisionShape2D" : "CollisionPolygon2D";
        std::string path = godot_.tree.path_of(parent), name = type;
        const auto heading = [&](const std::string& its_name, const std::string& its_type) {
            return fmt::format("[node name={} type=\"{}\" parent={}]", Spelling::string(its_name), its_type,
                               Spelling::string(path));
        };
        if (model == nullptr && godot_.stage().body(0).kind == BodyKind::none) {
            const std::string body = free_name(0, item.name, "StaticBody2D");
            edits_.add_section(last, heading(body, "StaticBody2D"), {});
            path = body;
        } else {
            name = free_name(parent,
                             model == nullptr ? item.name : godot_.tree[collider_of(*model).node].name, type);
        }
        std::vector<WrittenMember> properties;
        if (made->placing.position != Vec2{})
            properties.emplace_back("position", spell.vector(made->placing.position));
        if (made->placing.rotation != 0)
            properties.emplace_back("rotation", Spelling::scalar(made->placing.rotation));
        properties.push_back(made->form.is_resource()
                                 ? WrittenMember("shape", edits_.add_shape(node_section(false), made->form))
                                 : WrittenMember("polygon", spell.points(made->form.points)));
        if (model != nullptr && collider_of(*model).is_disabled) properties.emplace_back("disabled", "true");
        if (model != nullptr && collider_of(*model).is_one_way)
            properties.emplace_back("one_way_collision", "true");
        edits_.add_section(last, heading(name, type), properties);
        if (!godot_.tree[parent].own_section) opened_up_.insert(parent);
    }

    void write_new_sections() {
        const MarkupRef last = node_section(true);
        for (const auto& [node, properties] : overrides_) {
            edits_.add_section(
                last,
                fmt::format("[node name={} parent={}]", Spelling::string(godot_.tree[node].name),
                            Spelling::string(godot_.tree.path_of(godot_.tree[node].parent))),
                properties);
            opened_up_.insert(node);
        }
        for (const auto& [item, model] : added_) write_new_node(item, model, last);

        // Godot's editor drops what is written within an instance that is not marked as editable.
        std::set<std::string> marked, paths;
        const std::vector<MarkupRef> sections = sections_of(opened_);
        for (const MarkupRef& section : sections) {
            if (section.raw->key == "editable") marked.insert(text_of(attribute(section, "path")));
        }
        for (const NodeId node : opened_up_) {
            for (NodeId id = godot_.tree[node].parent; id != no_node; id = godot_.tree[id].parent) {
                if (godot_.tree[id].is_instance && !marked.contains(godot_.tree.path_of(id)))
                    paths.insert(godot_.tree.path_of(id));
            }
        }
        for (const std::string& path : paths)
            edits_.add_section(sections.back(), "[editable path=" + Spelling::string(path) + "]", {});
    }

    const GodotLevel& godot_;
    const MarkupFile& opened_;
    TextEdits edits_;
    TileWriter tiles_;
    LevelEdits choices_;
    /// For the objects that have changed.
    std::map<std::uint32_t, Collider> wanted_;
    /// Objects whose shared shape has been rewritten.
    std::set<std::uint32_t> resized_together_;
    std::set<NodeId> removed_;
    std::vector<std::pair<Item, const Level::Object*>> added_;
    std::set<std::pair<NodeId, std::string>> new_names_;
    /// For nodes that have no section in the opened file yet.
    std::map<NodeId, std::vector<WrittenMember>> overrides_;
    /// Nodes of other scenes that the opened file is about to name.
    std::set<NodeId> opened_up_;
};

}  // namespace

std::unique_ptr<LevelWriter> make_writer(const Level& level) { return std::make_unique<SceneWriter>(level); }

}  // namespace graze::godot
