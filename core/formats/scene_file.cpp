#include "formats/scene_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/annotation_json.hpp"
#include "formats/flipbook_json.hpp"
#include "formats/formula_json.hpp"
#include "formats/plain_shape.hpp"
#include "formats/setup_json.hpp"
#include "formats/shape_json.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "os/paths.hpp"
#include "scene/posing.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

int checked_version(const MarkupNode& root, const Source& source) {
    const MarkupNode* version = root.member("graze", source);
    if (version == nullptr) source.fail(root.begin, "this is not a Graze scene: it has no \"graze\": 1");
    if (version->kind != MarkupNode::Kind::number || version->number < 1 ||
        version->number != std::floor(version->number)) {
        source.fail(version->begin,
                    "\"graze\" must be a format version such as 1, but is " + version->description());
    }
    if (version->number > scene_format_version) {
        source.fail(version->begin,
                    fmt::format("the scene has format version {}, and this Graze reads up to {}; "
                                "open it with a newer Graze",
                                version->description(), scene_format_version));
    }
    return static_cast<int>(version->number);
}

/// A level with a rest pose is saved as the shapes that it shows.
bool saves_flipbook(const Scene& scene) {
    return scene.flipbook() != nullptr && !scene.flipbook()->has_rest_pose;
}

int version_needed(const Scene& scene) {
    const bool has_frames = saves_flipbook(scene) || scene.setup().frames != FrameChoices();
    int version =
        scene.setup().roles.empty() && !scene.setup().player && scene.setup().start.empty() && !has_frames
            ? 1
            : 2;
    if (!scene.annotations().empty()) version = 2;
    scene.for_each([&](ShapeId, const Item& item) {
        if (version == 1 && (item.facts ? with_role_spelled_out(item, scene.setup()).role : item.role))
            version = 2;
    });
    for (const FormulaSource& formula : scene.formulas())
        version = std::max(version, graze::version_needed(formula));
    return version;
}

bool is_shapes_key(std::string_view key) { return is_spelling_of(key, "shapes"); }

/// Takes shapes as the parser finishes them, so that a large file is never held as one JSON tree.
class SceneReader {
public:
    explicit SceneReader(const Source& source, int version = 0) : source_(source), version_(version) {}

    Scene read() {
        const MarkupNode root = parse_json(
            source_,
            [this](const MarkupNode& top, std::string_view key, const MarkupNode& element) {
                return is_shapes_key(key) && read_shape(top, element);
            },
            &comments_, [this](std::size_t offset) { return read_plain_run(offset); });
        scene_.add_all(std::move(block_));
        // The version speaks first: a newer file's shapes may rightly look wrong to this reader.
        const int version = checked_version(root, source_);
        // Its shapes came before its version, and were read as those of the first.
        if (version > 1 && version_ == 1) return SceneReader(source_, version).read();
        if (first_fault_) throw Failure(*first_fault_);

        const MarkupNode* shapes = root.member("shapes", source_);
        if (shapes == nullptr) source_.fail(root.begin, "\"shapes\" is missing");
        if (shapes->kind != MarkupNode::Kind::array) {
            source_.fail(shapes->begin, "\"shapes\" must be a list, but is " + shapes->description());
        }
        for (const MarkupNode& member : root.children) {
            if (&member != shapes && is_shapes_key(member.key)) {
                source_.fail(member.begin, "\"shapes\" is given twice");
            }
        }
        const MarkupNode* formulas = root.member("formulas", source_);
        if (formulas != nullptr) read_formulas(*formulas, source_, scene_, version);
        const MarkupNode* setup = root.member("setup", source_);
        if (setup != nullptr) scene_.set_setup(read_setup(*setup, source_, version));
        const MarkupNode* sprite = version > 1 ? root.member("sprite", source_) : nullptr;
        if (sprite != nullptr) add_flipbook(scene_, read_flipbook(*sprite, source_));
        const MarkupNode* annotations = version > 1 ? root.member("annotations", source_) : nullptr;
        if (annotations != nullptr) scene_.set_annotations(read_annotations(*annotations, source_));
        extras_.members = other_members(
            root, {root.member("graze", source_), shapes, formulas, setup, sprite, annotations});
        take_comments(source_.text.size(), extras_);
        scene_.set_extras(std::move(extras_));
        return std::move(scene_);
    }

private:
    bool read_shape(const MarkupNode& root, const MarkupNode& json) {
        if (first_fault_) return true;
        if (count() == max_scene_shapes) {
            source_.fail(json.begin, fmt::format("more than the limit of {} shapes", max_scene_shapes));
        }
        if (count() == 0)
            take_comments(root.children.empty() ? root.begin : root.children.back().end, extras_);
        try {
            if (version_ == 0)
                version_ = root.member("graze", source_) == nullptr ? 1 : checked_version(root, source_);
            Item item = read_item(json, source_, fmt::format("shape {}", count() + 1), role_key());
            if (has_comment_by(json.end)) take_comments(json.end, item.extras.edit());
            new_item() = std::move(item);
        } catch (const Failure& failure) {
            first_fault_ = failure.diagnostic;
        }
        return true;
    }

    /// Where the next object starts, if only a comma and spaces come before it. Otherwise 0.
    [[nodiscard]] std::size_t next_object(std::size_t offset) const {
        const std::string_view text = source_.text;
        if (offset == text.size() || text[offset++] != ',') return 0;
        while (offset < text.size() && (text[offset] == ' ' || text[offset] == '\n' || text[offset] == '\t'))
            ++offset;
        return offset < text.size() && text[offset] == '{' ? offset : 0;
    }

    /// Takes the plain shapes that follow `end`. One with a comment on either side is not among them.
    std::size_t read_plain_run(std::size_t end) {
        for (std::size_t start = next_object(end);
             start != 0 && !first_fault_ && count() < max_scene_shapes;) {
            if (count() % block_size == 0)
                report_progress(0.8 * static_cast<double>(end) / static_cast<double>(source_.text.size()));
            const std::size_t length = read_plain_shape(source_.text.substr(start), role_key(), new_item());
            const std::size_t next = length == 0 ? 0 : next_object(start + length);
            if (next == 0) {
                block_.pop_back();
                break;
            }
            end = std::exchange(start, next) + length;
        }
        return end;
    }

    [[nodiscard]] RoleKey role_key() const { return version_ > 1 ? RoleKey::strict : RoleKey::users_own; }
    [[nodiscard]] std::size_t count() const { return scene_.size() + block_.size(); }

    Item& new_item() {
        if (block_.size() == block_size) {
            scene_.add_all(std::exchange(block_, {}));
            block_.reserve(block_size);
        }
        return block_.emplace_back();
    }

    /// Whether a comment is left on a line that starts at or before `offset`.
    [[nodiscard]] bool has_comment_by(std::size_t offset) const {
        return next_comment_ < comments_.size() && comments_[next_comment_].line_begin <= offset;
    }

    void take_comments(std::size_t offset, Extras& owner) {
        while (has_comment_by(offset)) owner.comments.push_back(std::move(comments_[next_comment_++].text));
    }

    static constexpr std::size_t block_size = 256;

    const Source& source_;
    /// The one that shapes are read by; 0 until the first.
    int version_;
    std::vector<JsonComment> comments_;
    std::size_t next_comment_ = 0;
    std::optional<Diagnostic> first_fault_;
    Extras extras_;
    Scene scene_;
    /// Shapes that are read, and not yet in the scene.
    std::vector<Item> block_;
};

std::string folder_of(const std::string& path) { return parent_folder(absolute_path(path)); }

std::string shape_line(const Item& item, const Setup& setup, int version) {
    if (!item.facts && version == 1) return item_json(item);
    Item written = with_role_spelled_out(item, setup);
    for (std::string& member : written.extras.edit().members) {
        if (version > 1) member = kept_member(member, {"role"});
    }
    return item_json(written);
}

void write_comments(std::string& text, const Extras& extras, std::string_view indent) {
    for (const std::string& comment : extras.comments) text += fmt::format("{}// {}\n", indent, comment);
}

}  // namespace

Scene read_scene(const Source& source) { return SceneReader(source).read(); }

std::string scene_json(const Scene& scene) {
    std::string text;
    write_comments(text, scene.extras(), "");
    const int version = version_needed(scene);
    text += fmt::format("{{\n  \"graze\": {},\n", version);
    for (const std::string& member : scene.extras().members)
        text += fmt::format("  {},\n", version > 1 ? kept_member(member, {"sprite", "annotations"}) : member);
    text += setup_member(scene.setup(), version);
    text += formulas_member(scene, version);
    text += annotations_member(scene);
    if (saves_flipbook(scene)) text += flipbook_member(*scene.flipbook());
    // The boxes of the frame on view are in the flipbook already.
    const Scene still = saves_flipbook(scene) ? at_rest(scene) : scene;
    if (still.size() == 0) return text + "  \"shapes\": []\n}\n";

    text += "  \"shapes\": [\n";
    std::size_t left = still.size();
    still.for_each([&](ShapeId, const Item& item) {
        write_comments(text, *item.extras, "    ");
        text.append("    ")
            .append(shape_line(item, scene.setup(), version))
            .append(--left > 0 ? ",\n" : "\n");
    });
    text += "  ]\n}\n";
    return text;
}

Scene read_scene_file(const Source& source) {
    Scene scene = read_scene(source);
    Setup setup = scene.setup();
    // Windows would give a drive to a path from another system's root.
    if (setup.image.empty() || setup.image.starts_with('/')) return scene;
    setup.image = tidy_path(path_from(folder_of(source.name), setup.image));
    scene.set_setup(std::move(setup));
    return scene;
}

Scene load_scene(const std::string& path) {
    const std::string text = decode_text(read_file(path), path);
    return read_scene_file({path, text});
}

std::string scene_file_text(const std::string& path, Scene scene) {
    if (Setup setup = scene.setup(); !setup.image.empty()) {
        setup.image = relative_path(folder_of(path), setup.image);
        scene.set_setup(std::move(setup));
    }
    std::string text = scene_json(scene);
    if (scene.size() > max_scene_shapes || text.size() > max_file_bytes) {
        throw Failure({path, 0, 0,
                       fmt::format("cannot save: a scene file holds at most {} shapes and {} MiB",
                                   max_scene_shapes, max_file_bytes >> 20)});
    }
    return text;
}

std::vector<Item> read_pasted_shapes(const Source& source) {
    std::vector<Item> items;
    std::string_view text = source.text.substr(0, source.text.find_last_not_of(" \t\n") + 1);
    if (text.ends_with(',')) text.remove_suffix(1);
    // In brackets, several lines cut from a file are one list. The extra line keeps places true.
    const std::string listed = fmt::format("[\n{}\n]", text);
    const Source list{source.name, listed, 0};

    std::size_t line = 0;
    std::size_t counted_to = 0;
    const auto read_one = [&](const MarkupNode& json) {
        if (json.member("graze", list) != nullptr) {
            line += std::count(listed.data() + counted_to, listed.data() + json.begin, '\n');
            counted_to = json.begin;
            const Scene scene =
                read_scene({source.name, list.text.substr(json.begin, json.end - json.begin), line});
            scene.for_each([&](ShapeId, const Item& item) { items.push_back(item); });
        } else if (json.member("type", list) == nullptr && json.member("a", list) && json.member("b", list)) {
            for (const char* key : {"a", "b"}) items.push_back(read_item(*json.member(key, list), list, key));
        } else {
            items.push_back(read_item(json, list, fmt::format("shape {}", items.size() + 1)));
        }
    };
    const MarkupNode pasted = parse_json(list);
    for (const MarkupNode& value : pasted.children) {
        if (value.kind != MarkupNode::Kind::array) {
            read_one(value);
            continue;
        }
        for (const MarkupNode& element : value.children) read_one(element);
    }
    return items;
}

}  // namespace graze
