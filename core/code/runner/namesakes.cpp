// JavaScript's modules all export into one scope, where a function would silently replace another of its
// name.
#include <fmt/format.h>

#include <algorithm>

#include "code/runner/edits.hpp"

namespace graze::usercode {
namespace {

class Renamer {
public:
    Renamer(const Project& project, const Slice& slice, const Unit& unit)
        : project_(project), slice_(slice), unit_(unit) {
        rename_in(unit.tree.root);
    }

    std::vector<TextEdit> edits;

private:
    void rename_in(const Node& node) {
        if (node.is("identifier shorthand_property_identifier shorthand_property_identifier_pattern")) {
            auto [known, is_new] = names_.try_emplace(node.text);
            if (is_new) {
                // Its own module knows it by its own name.
                const Declaration* meant = project_.meant_in(unit_, node.text);
                known->second = !meant || meant->unit == &unit_
                                    ? std::string(node.text)
                                    : staged_name(project_, slice_, unit_, node.text);
            }
            if (known->second != node.text)
                edits.push_back({node.begin, node.end(),
                                 node.is("identifier") ? known->second
                                                       : fmt::format("{}: {}", node.text, known->second)});
            return;
        }
        const Node* object = node.is("member_expression") ? node.in_field("object") : nullptr;
        const Unit* module = object && object->is("identifier") ? module_named(object->text) : nullptr;
        if (module && slice_.has(project_.meant_in(*module, node.text_of("property"), 1))) {
            // A local variable may have that name too.
            const std::string name = staged_name(project_, slice_, *module, node.text_of("property"));
            if (name != node.text_of("property")) return edits.push_back({node.begin, node.end(), name});
        }
        for (const Node& child : node.children) rename_in(child);
    }

    const Unit* module_named(std::string_view name) {
        auto [known, is_new] = modules_.try_emplace(name);
        if (is_new) known->second = project_.module_in(unit_, name);
        return known->second;
    }

    const Project& project_;
    const Slice& slice_;
    const Unit& unit_;
    std::map<std::string_view, std::string> names_;
    std::map<std::string_view, const Unit*> modules_;
};

}  // namespace

std::string staged_name(const Project& project, const Slice& slice, const Unit& user, std::string_view name) {
    const Declaration* meant = project.meant_in(user, name, 1);
    const auto is_namesake = [&](const Declaration* other) {
        return other->name == name && other->owner.empty() && other->unit != meant->unit &&
               !project.unit_of(*other);
    };
    if (!meant || meant->name != name || meant->unit == &project.main() ||
        std::ranges::none_of(slice.kept, is_namesake))
        return std::string(name);
    // The adapter, and scripts that import nothing, know the first by its name.
    const Declarations all = project.named(name);
    if (!all.empty() && all[0] == meant && slice.has(meant) &&
        std::ranges::none_of(all, [&](const Declaration* one) {
            return one->unit == &project.main() && !project.unit_of(*one);
        }))
        return std::string(name);
    const auto& units = project.units();
    return fmt::format(
        "{}_{}", name,
        std::ranges::find(units, meant->unit, &std::shared_ptr<const Unit>::get) - units.begin());
}

std::vector<TextEdit> namesake_edits(const Project& project, const Slice& slice, const Unit& unit) {
    if (!project.language().has("prototypes") || !project.has_other_files()) return {};
    return std::move(Renamer(project, slice, unit).edits);
}

}  // namespace graze::usercode
