#include "levels/godot/resources.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "markup/godot_text.hpp"

namespace graze::godot {

void Resources::start_reading(LevelReader& reader, Project& project) {
    reader_ = &reader;
    project_ = &project;
}

MarkupRef Resources::declaration(const MarkupRef& reference) const {
    const MarkupNode& call = *reference.raw;
    if (call.kind != MarkupNode::Kind::array || call.children.size() != 1) return {};
    if (call.text == "Resource") return reference;
    if (reader_ != nullptr && !declared_.contains(reference.file)) {
        auto& sections = declared_[reference.file];
        for (const MarkupRef& section : sections_of(*reference.file)) {
            const std::string& tag = section.raw->key;
            if (tag == "ext_resource" || tag == "sub_resource")
                sections[{tag == "ext_resource" ? "ExtResource" : "SubResource",
                          text_of(attribute(section, "id"))}] = section;
        }
    }
    const auto file = declared_.find(reference.file);
    if (file == declared_.end()) return {};
    const auto found = file->second.find({call.text, call.children[0].text});
    return found == file->second.end() ? MarkupRef() : found->second;
}

std::string Resources::path_of(const MarkupRef& reference) const {
    const MarkupRef declared = is_null(reference) ? MarkupRef() : declaration(reference);
    if (!declared) return {};
    return declared.raw == reference.raw ? declared.raw->children[0].text
                                         : text_of(attribute(declared, "path"));
}

void Resources::miss(const MarkupRef& where, const std::string& cause, std::string_view lost) const {
    if (reader_ == nullptr) return;
    if (!lost.empty()) return reader_->warn(where, fmt::format("{}, so {} left out", cause, lost));
    if (reader_->options.with_art) reader_->warn_of_art(where, cause + ", so it is left out");
}

Resource Resources::load(const MarkupRef& reference, const MarkupRef& declared, std::string_view lost) const {
    const bool has_heading = declared.raw != reference.raw;
    Resource resource{has_heading ? text_of(attribute(declared, "type")) : ""};
    if (has_heading && declared.raw->key == "sub_resource") {
        resource.section = declared;
        return resource;
    }
    resource.path = path_of(reference);
    resource.file =
        project_->find(*declared.file, resource.path, has_heading ? text_of(attribute(declared, "uid")) : "")
            .string();
    const std::string ending = folded(
        std::filesystem::path(resource.file.empty() ? resource.path : resource.file).extension().string());
    if (ending == ".glb" || ending == ".gltf" || ending == ".blend" || ending == ".fbx" || ending == ".dae")
        return resource;
    if (resource.file.empty()) {
        miss(declared,
             fmt::format("{} is missing{}", in_quotes(resource.path),
                         project_->folder().empty() ? " (no folder above has a project.godot)" : ""),
             lost);
    } else if (ending == ".scn" || ending == ".res") {
        miss(declared, fmt::format("{} is in Godot's binary format", in_quotes(resource.path)), lost);
    } else if (ending == ".tscn" || ending == ".tres" || ending == ".escn") {
        const MarkupRef root = reader_->file(declared, resource.file, lost);
        if (!root) return resource;
        if (!is_godot_text(root.file->text)) root.fail("this is not a Godot scene or resource");
        (void)engine_version(*root.file);
        const std::vector<MarkupRef> sections = sections_of(*root.file);
        const bool is_scene = sections.front().raw->key == "gd_scene";
        resource.type = is_scene ? "PackedScene" : text_of(attribute(sections.front(), "type"));
        if (is_scene) resource.section = sections.front();
        for (const MarkupRef& section : sections) {
            if (section.raw->key == "resource" && !is_scene) resource.section = section;
        }
        if (!resource.section) miss(declared, in_quotes(resource.path) + " has no [resource] section", lost);
    } else if (!lost.empty()) {
        miss(declared, fmt::format("{} is made by an importer in Godot", in_quotes(resource.path)), lost);
    }
    return resource;
}

const Resource& Resources::find(const MarkupRef& reference, std::string_view lost) const {
    static const Resource nothing;
    if (is_null(reference)) return nothing;
    const MarkupRef declared = declaration(reference);
    if (!declared) {
        const MarkupNode& node = *reference.raw;
        const std::string_view spelled =
            std::string_view(reference.file->text).substr(node.begin, node.end - node.begin);
        miss(reference, in_quotes(spelled) + " names no resource of its file", lost);
        return nothing;
    }
    if (const auto known = found_.find(declared.raw); known != found_.end()) return known->second;
    return reader_ == nullptr ? nothing
                              : found_.emplace(declared.raw, load(reference, declared, lost)).first->second;
}

const Picture* Resources::picture(const MarkupRef& reference) const {
    const Resource& resource = find(reference);
    if (resource.file.empty() || reader_ == nullptr || resource.file.ends_with(".res")) return nullptr;
    return reader_->picture(reference, resource.file);
}

}  // namespace graze::godot
