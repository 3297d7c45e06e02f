#include "levels/godot/node_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/shape_json.hpp"

namespace graze::godot {

/// Adds the nodes of one scene, and of all that it includes, to a tree.
class Instancer {
public:
    Instancer(NodeTree& tree, LevelReader& reader, const Resources& resources)
        : tree_(tree), reader_(reader), resources_(resources) {}

    NodeId add_node(NodeId parent, std::string name, NodeId owner, const MarkupRef& where) {
        if (tree_.size() == max_nodes)
            where.fail(fmt::format("the scene has more than the limit of {} nodes", count_text(max_nodes)));
        const NodeId id = tree_.size();
        Node& node =
            tree_.nodes_.emplace_back(Node{.name = std::move(name), .parent = parent, .owner = owner});
        if (parent == no_node) return id;
        Node& above = tree_.nodes_[parent];
        if (above.depth == max_node_depth)
            where.fail(fmt::format("nodes are nested deeper than the limit of {}", max_node_depth));
        if (node.name.size() > max_name_bytes / 4)
            where.fail(fmt::format("a node's name is longer than the limit of {} bytes", max_name_bytes / 4));
        node.depth = static_cast<std::uint8_t>(above.depth + 1);
        node.scene_tile = above.scene_tile;
        above.children.push_back(id);
        // Godot too renames a second child of one name.
        if (!tree_.by_name_.try_emplace({parent, node.name}, id).second) {
            node.name += fmt::format("@{}", id);
            tree_.by_name_[{parent, node.name}] = id;
        }
        return id;
    }

    /// Makes `root` an instance of the scene that `reference` names.
    void include(NodeId root, const MarkupRef& reference) {
        const Resource& scene = resources_.find(reference, "the shapes in it are");
        if (!scene.section) return;
        if (scene.type != "PackedScene") reference.fail(in_quotes(scene.path) + " is not a scene");
        const MarkupFile& file = *scene.section.file;
        const auto is_same = [&](const MarkupFile* other) {
            std::error_code ignored;
            return other == &file || (other == &reader_.level.files.front() && other->bytes == file.bytes &&
                                      std::filesystem::equivalent(other->path, file.path, ignored));
        };
        if (std::ranges::any_of(open_, is_same))
            reference.fail(fmt::format("the scene {} includes itself", in_quotes(scene.path)));
        if (open_.size() > max_level_nesting)
            reference.fail(fmt::format("scenes are nested deeper than the limit of {}", max_level_nesting));
        fill(root, file);
    }

    void fill(NodeId root, const MarkupFile& file) {
        open_.push_back(&file);
        bool has_root = false;
        for (const MarkupRef& section : sections_of(file)) {
            constexpr std::size_t most_sections = 20 * max_nodes;
            if (++tree_.sections_ > most_sections)
                section.fail(fmt::format("the scene's instances have more than the limit of {} sections",
                                         count_text(most_sections)));
            const std::string& tag = section.raw->key;
            if (tag == "node") {
                take(std::exchange(has_root, true) ? node_for(root, section) : root, section, root);
            } else if (tag != "gd_scene" && tag != "ext_resource" && tag != "sub_resource" &&
                       tag != "connection" && tag != "editable") {
                section.fail(fmt::format("a scene has no section called {}", in_quotes(tag)));
            }
        }
        if (!has_root) MarkupRef{&file, &file.root}.fail("the scene has no nodes");
        open_.pop_back();
    }

    /// For a scene tile: the scenes that its tile map is a part of.
    void reopen_scenes_of(NodeId id) {
        for (; id != no_node; id = tree_[id].parent) {
            for (const MarkupRef& section : tree_[id].sections) {
                if (std::ranges::count(open_, section.file) == 0) open_.push_back(section.file);
            }
        }
    }

private:
    /// The node that a section makes or overrides; `no_node` if it has gone.
    NodeId node_for(NodeId root, const MarkupRef& section) {
        report_progress(0.2);
        const std::string name = text_of(attribute(section, "name"));
        const MarkupRef path = attribute(section, "parent");
        if (name.empty() || !path) section.fail("each node but the first needs a name and a parent");
        const bool is_new = attribute(section, "type") || attribute(section, "instance") ||
                            attribute(section, "instance_placeholder");
        NodeId parent = tree_.find(root, text_of(path));
        if (!is_new) {
            const auto found = tree_.by_name_.find({parent, name});
            return found == tree_.by_name_.end() ? no_node : found->second;
        }
        if (parent == no_node) {
            // Godot hangs it from the root, where it is not what was meant.
            reader_.warn(section, fmt::format("the node {} is not there, so what is under it is left out",
                                              in_quotes(text_of(path))));
            return no_node;
        }
        const NodeId id = add_node(parent, name, root, section);
        if (const MarkupRef index = attribute(section, "index"); index && index.number() >= 0) {
            std::vector<NodeId>& siblings = tree_.nodes_[parent].children;
            const double place = std::min(index.number(), static_cast<double>(siblings.size() - 1));
            std::rotate(siblings.begin() + static_cast<std::ptrdiff_t>(place), siblings.end() - 1,
                        siblings.end());
        }
        tree_.nodes_[id].is_instance = static_cast<bool>(attribute(section, "instance"));
        return id;
    }

    void take(NodeId id, const MarkupRef& section, NodeId root) {
        if (id == no_node) return;
        Node& node = tree_.nodes_[id];
        if (const MarkupRef scene = attribute(section, "instance")) {
            include(id, scene);
        } else if (node.sections.empty()) {
            node.type = text_of(attribute(section, "type"));
            if (node.type.empty() && !attribute(section, "instance_placeholder"))
                section.fail("this node has neither a type nor an instance");
        }
        if (node.sections.size() > 4 * static_cast<std::size_t>(max_level_nesting))
            section.fail(fmt::format("this node is overridden more than the limit of {} times",
                                     4 * max_level_nesting));
        node.sections.push_back(section);
        if (section.file == &reader_.level.files.front()) node.own_section = section;
        if (id == 0) node.name = text_of(attribute(section, "name"));
        if (entry(section, "unique_name_in_owner")) tree_.unique_[{root, node.name}] = id;
    }

    NodeTree& tree_;
    LevelReader& reader_;
    const Resources& resources_;
    std::vector<const MarkupFile*> open_;
};

void NodeTree::read(LevelReader& reader, const Resources& resources) {
    Instancer instancer(*this, reader, resources);
    instancer.fill(instancer.add_node(no_node, {}, 0, reader.level.root()), reader.level.files.front());
}

void NodeTree::add_scene_tile(LevelReader& reader, const Resources& resources, NodeId map,
                              const MarkupRef& scene, Cell cell, Vec2 centre) {
    const Resource& found = resources.find(scene, "its scene tiles are");
    if (!found.section) return;
    Instancer instancer(*this, reader, resources);
    instancer.reopen_scenes_of(map);
    const std::string name = std::filesystem::path(found.file).stem().string();
    const NodeId id =
        instancer.add_node(map, fmt::format("{} {},{}", name, cell.column, cell.row), map, scene);
    Node& node = nodes_[id];
    node.is_instance = true;
    node.cell = cell;
    node.cell_centre = centre;
    if (node.scene_tile == no_node) node.scene_tile = id;
    instancer.include(id, scene);
}

std::string NodeTree::path_of(NodeId id) const {
    if (id == 0) return ".";
    const Node& node = nodes_[id];
    return node.parent == 0 ? node.name : path_of(node.parent) + '/' + node.name;
}

NodeId NodeTree::find(NodeId from, std::string_view path) const {
    if (path.starts_with('/')) return no_node;
    while (from != no_node && !path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            from = nodes_[from].parent;
        } else if (part.starts_with('%')) {
            auto found = unique_.find({from, std::string(part.substr(1))});
            if (found == unique_.end())
                found = unique_.find({nodes_[from].owner, std::string(part.substr(1))});
            from = found == unique_.end() ? no_node : found->second;
        } else if (part != "." && !part.empty()) {
            const auto found = by_name_.find({from, std::string(part)});
            from = found == by_name_.end() ? no_node : found->second;
        }
    }
    return from;
}

bool NodeTree::is_within(NodeId id, NodeId ancestor) const {
    while (id != no_node && id != ancestor) id = nodes_[id].parent;
    return id != no_node;
}

std::vector<NodeId> NodeTree::in_order() const {
    std::vector<NodeId> order;
    for (std::vector<NodeId> waiting{0}; !waiting.empty();) {
        const std::vector<NodeId>& children = nodes_[order.emplace_back(waiting.back())].children;
        waiting.pop_back();
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return order;
}

}  // namespace graze::godot
