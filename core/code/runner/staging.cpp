#include "code/runner/staging.hpp"
#include "code/binding/aftermath.hpp"
#include "code/binding/naming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <iterator>
#include <memory>
#include <set>
#include <tuple>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

/// Stands in a unit's text for the adapter, while that text still has only the user's lines.
constexpr std::string_view adapter_mark = "GRAZE_ADAPTER_GOES_HERE";

std::string edited(std::string_view text, std::vector<TextEdit> edits) {
    // Insertions come first, and of ranges that start together, the one that holds the others.
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) {
        return std::tuple(edit.begin, edit.end != edit.begin, ~edit.end);
    });
    std::string result;
    std::size_t done = 0;
    for (const TextEdit& edit : edits) {
        if (edit.begin < done || edit.end < edit.begin) continue;
        result += text.substr(done, edit.begin - done);
        result += edit.text;
        result.append(static_cast<std::size_t>(
                          std::ranges::count(text.substr(edit.begin, edit.end - edit.begin), '\n')),
                      '\n');
        done = edit.end;
    }
    return result += text.substr(done);
}

void append(StagedFile& file, std::string_view text, const std::string& origin = {},
            std::size_t first_line = 1) {
    for (const std::string_view line : text.empty() ? std::vector<std::string_view>() : lines_of(text)) {
        file.text += fmt::format("{}\n", line);
        file.origins.push_back({origin, first_line++});
    }
}

class Stager {
public:
    Stager(const CallPlan& plan, const Slice& slice, const AdapterText& adapter, const Toolchain& toolchain,
           const RealEngines& real)
        : plan_(plan),
          project_(plan.project),
          language_(project_.language()),
          slice_(slice),
          adapter_(adapter),
          toolchain_(toolchain),
          real_(real),
          inventions_(inventing_edits(plan, slice)),
          rewrites_(unscoping_rewrites(plan, slice)) {
        std::ranges::copy(language_.rewrites, std::back_inserter(rewrites_));
        if (language_.has("names_clash")) rename_namesakes();
        for (const Engine* engine : project_.engines()) {
            const auto unit = stand_in_of(language_, *engine);
            if (std::ranges::count(real, engine) > 0) {
                skipped_.insert(unit.get());
                prefixes_ += engine->real_prefix.empty() ? "" : engine->real_prefix + '\n';
            }
            if (unit && !is_used(*unit)) continue;
            std::ranges::copy(engine->rewrites, std::back_inserter(rewrites_));
            prefixes_ += engine->prefix;
            if (unit)
                staged.assumes.push_back(
                    fmt::format("Graze's own small stand-in took the place of {}.", engine->title));
        }
        for (const Declaration* one : slice.kept) {
            const bool is_sketch = one->name == wrapper_class && one->unit->name.ends_with(".pde");
            if (one->is_tab() || is_sketch)
                prefixes_ += filled(language_.text("static_import"), {{"name", one->name}});
        }
        for (const auto& unit : project_.units()) {
            // A header that is not needed for anything else may still open a namespace.
            for (const Declaration& one : unit->declarations) {
                const auto opened = !is_used(*unit) && one.node->is("using_declaration")
                                        ? groups_of(R"(^using namespace (\w+);)", one.node->text)
                                        : std::vector<std::string>();
                if (!opened.empty() && language_.has("headers"))
                    append(file_for(*unit),
                           fmt::format("namespace {0} {{}} using namespace {0};", opened[0]));
            }
            if (is_used(*unit) || (unit->origin == Unit::Origin::imported && language_.has("keeps_imports")))
                add_unit(*unit);
        }
        Names unbuilt;
        for (const auto& [node, error] : slice.unbuilt) {
            unbuilt.insert(fmt::format(
                "No case entered the branch at {}:{}, which does not build without the rest of the game.",
                error.file, node->line));
        }
        staged.assumes.insert(staged.assumes.end(), unbuilt.begin(), unbuilt.end());
        note_aftermath();
        StagedFile& main = file_for(project_.main());
        if (!language_.has("classes_only")) add_adapter(main);
        append(main, filled(language_.text("entry"),
                            {{"owner", qualified_owner()}, {"self", language_.text("self")}}));
    }

    Staged staged;

private:
    [[nodiscard]] bool is_used(const Unit& unit) const {
        return !skipped_.contains(&unit) &&
               std::ranges::any_of(unit.declarations, [&](const Declaration& one) {
                   return slice_.has(&one) && one.kind != Declaration::Kind::scope;
               });
    }

    void note_aftermath() {
        std::set<std::size_t> lines;
        for (const Node* statement :
             plan_.query == QueryKind::overlap ? aftermath_of(project_, *plan_.function) : Statements())
            lines.insert(statement->line);
        if (lines.empty()) return;
        staged.assumes.push_back(
            fmt::format("What cannot change the answer was not run: the statement{0} from line{0} {1}.",
                        lines.size() > 1 ? "s" : "", fmt::join(lines, ", ")));
    }

    /// Files come to share one scope, where two functions of one name would clash. The audited file keeps its
    /// names.
    void rename_namesakes() {
        const auto is_loose = [&](const Declaration* one) {
            return one->kind == Declaration::Kind::function && one->has_body && one->owner.empty() &&
                   one->unit->origin != Unit::Origin::stand_in && slice_.has(one) &&
                   is_found(R"(^\w+$)", one->name);
        };
        for (const Declaration& own : project_.main().declarations) {
            if (!is_loose(&own)) continue;
            for (const auto& unit : project_.units()) {
                const auto is_namesake = [&](const Declaration& one) {
                    return one.name == own.name && is_loose(&one);
                };
                if (unit.get() == own.unit || std::ranges::none_of(unit->declarations, is_namesake)) continue;
                rename_in(*unit, own.name);
            }
        }
    }

    void rename_in(const Unit& home, const std::string& name) {
        const bool is_go = language_.has("folder_is_package");
        const auto folder_of = [](const Unit& unit) {
            return std::filesystem::path(unit.name).parent_path();
        };
        for (const auto& unit : project_.units()) {
            if (unit.get() == &home ||
                (is_go && unit.get() != &project_.main() && folder_of(*unit) == folder_of(home)))
                renamings_[unit.get()].push_back(
                    {fmt::format(R"((^|[^.:\w]){}\b)", name), "$1other_" + name});
        }
        const std::string scope = is_go ? folder_of(home).filename().string() : home.stem();
        if (!is_found(R"(^\w+$)", scope)) return;
        const std::string pattern = is_go ? fmt::format(R"(\b{}\.{}\b)", scope, name)
                                          : fmt::format(R"(\b(\w+::)*{}::{}\b)", scope, name);
        rewrites_.insert(rewrites_.begin(), {pattern, "other_" + name});
    }

    [[nodiscard]] std::string qualified_owner() const {
        std::string name;
        for (const Declaration* type = plan_.function->enclosing_type(); type;
             type = type->enclosing_type()) {
            name = name.empty() ? type->name : fmt::format("{}.{}", type->name, name);
        }
        return name;
    }

    /// Modules are found by their names, so those are kept, if they are plain words.
    [[nodiscard]] std::string file_name(const Unit& unit) const {
        const std::string& ending = language_.endings[0];
        if (&unit == &project_.main() || language_.has("joined")) return "graze_code" + ending;
        const std::string stem = project_.module_name_of(unit);
        if (language_.has("modules") && is_found("^\\w[\\w-]*$", stem)) return stem + ending;
        const auto index = std::ranges::find(project_.units(), &unit, &std::shared_ptr<const Unit>::get) -
                           project_.units().begin();
        return fmt::format("graze_part{}{}", index, ending);
    }

    [[nodiscard]] std::string preludes_for(std::string_view text) const {
        Names lines;
        for (const std::string_view name : names_in(text)) {
            if (project_.missed.contains(name)) lines.emplace(language_.text(fmt::format("missed.{}", name)));
            const auto prelude = language_.preludes.find(name);
            if (prelude == language_.preludes.end() || !slice_.mentioned.contains(name) ||
                !project_.named(name).empty())
                continue;
            if (!language_.has("strict_imports") ||
                is_found(fmt::format(R"(^([^/]|/[^/])*\b{}\.[A-Z])", name), text)) {
                lines.insert(prelude->second);
            }
        }
        return fmt::format("{}", fmt::join(lines, "\n"));
    }

    StagedFile& file_for(const Unit& unit) {
        const std::string name = file_name(unit);
        const auto found = std::ranges::find(staged.files, name, &StagedFile::name);
        if (found != staged.files.end()) return *found;
        StagedFile& file = staged.files.emplace_back(StagedFile{.name = name});
        append(file, language_.text("prelude"));
        if (unit.origin != Unit::Origin::stand_in || language_.has("joined")) append(file, prefixes_);
        return file;
    }

    void add_adapter(StagedFile& file) const { append(file, adapted(adapter_.text), adapter_.name); }

    [[nodiscard]] std::string adapted(std::string_view text) const {
        return rewritten(rewritten(text, rewrites_), toolchain_.rewrites);
    }

    void add_unit(const Unit& unit) {
        const bool is_stand_in = unit.origin == Unit::Origin::stand_in;
        std::vector<TextEdit> edits;
        if (!is_stand_in || !language_.has("modules")) edits = trimming_edits(plan_, slice_, unit, real_);
        std::ranges::copy(namesake_edits(project_, slice_, unit), std::back_inserter(edits));
        if (toolchain_.lacks_accessors)
            std::ranges::copy(accessor_edits(slice_, unit), std::back_inserter(edits));
        for (const auto& [home, edit] : inventions_) {
            if (home == &unit) edits.push_back(edit);
        }
        const Declaration* owner = plan_.function->enclosing_type();
        if (language_.has("classes_only") && owner && owner->unit == &unit && owner->inside) {
            edits.push_back({owner->inside->end() - 1, owner->inside->end() - 1, std::string(adapter_mark)});
        }
        const std::string trimmed_text = rewritten(rewritten(edited(unit.text, edits), renamings_[&unit]),
                                                   is_stand_in ? language_.rewrites : rewrites_);
        const std::string text = rewritten(trimmed_text, toolchain_.rewrites);
        if (text != trimmed_text && !toolchain_.assumes.empty() &&
            std::ranges::count(staged.assumes, toolchain_.assumes) == 0) {
            staged.assumes.push_back(toolchain_.assumes);
        }
        std::vector<std::string> names;
        for (const Declaration& one : unit.declarations) {
            const bool is_top = !one.parent || one.parent->kind == Declaration::Kind::scope;
            const bool is_value =
                !one.node->is("interface_declaration type_alias_declaration") && one.other_names.empty();
            if (slice_.has(&one) && is_top && is_value && one.owner.empty() &&
                one.kind != Declaration::Kind::scope && !one.name.empty() && !project_.unit_of(one)) {
                const std::string shared = staged_name(project_, slice_, unit, one.name);
                names.push_back(shared == one.name ? shared : fmt::format("{}: {}", shared, one.name));
            }
        }
        const bool is_main = &unit == &project_.main();
        StagedFile& file = file_for(unit);
        const std::string origin = is_stand_in ? "" : unit.name;
        append(file, preludes_for(is_main ? text + adapted(adapter_.text) : text));
        if (!is_main) append(file, language_.text("before_other_file"));
        for (const auto& other : project_.units()) {
            if (other.get() == &unit && !is_main) break;
            if (is_stand_in || other->origin != Unit::Origin::neighbour || !is_used(*other)) continue;
            const std::string name = file_name(*other);
            append(file, filled(language_.text("load_script"), {{"name", name.substr(0, name.rfind('.'))}}));
        }
        const std::size_t mark = text.rfind(adapter_mark);
        append(file, std::string_view(text).substr(0, mark), origin);
        if (mark != std::string::npos) {
            const std::size_t line = file.origins.back().line;
            add_adapter(file);
            append(file, std::string_view(text).substr(mark + adapter_mark.size()), origin, line);
        }
        if (!is_main)
            append(file, filled(language_.text("after_other_file"),
                                {{"names", fmt::format("{}", fmt::join(names, ", "))}}));
        if (is_main) link_scripts(file);
    }

    void link_scripts(StagedFile& main) const {
        for (const auto& unit : project_.units()) {
            // Godot names an autoloaded script after its file.
            for (const std::string& name :
                 language_.text("link_singleton").empty() ? Names() : slice_.mentioned) {
                if (unit->origin == Unit::Origin::neighbour && is_used(*unit) && is_found("^[A-Z]", name) &&
                    words_of(name) == words_of(unit->stem()) && !is_found("^class_name", unit->text))
                    append(main, filled(language_.text("link_singleton"),
                                        {{"name", name}, {"file", file_name(*unit)}}));
            }
            for (const Declaration& one : unit->declarations) {
                if (unit.get() == &project_.main() || !one.is_script() || !is_used(*unit)) continue;
                append(main, filled(language_.text("link_script"),
                                    {{"name", one.name}, {"file", file_name(*unit)}}));
            }
        }
    }

    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    const Slice& slice_;
    const AdapterText& adapter_;
    const Toolchain& toolchain_;
    const RealEngines& real_;
    std::vector<std::pair<const Unit*, TextEdit>> inventions_;
    std::vector<Rewrite> rewrites_;
    std::map<const Unit*, std::vector<Rewrite>> renamings_;
    std::set<const Unit*> skipped_;
    std::string prefixes_;
};

}  // namespace

std::optional<LineOrigin> Staged::place_in(std::string_view text) const {
    std::optional<LineOrigin> first;
    std::size_t first_at = text.size();
    for (const StagedFile& file : files) {
        for (std::size_t at = text.find(file.name); at < first_at; at = text.find(file.name, at + 1)) {
            const std::string_view rest = text.substr(std::min(at + file.name.size() + 1, text.size()));
            std::size_t line = 0;
            std::from_chars(rest.data(), rest.data() + rest.size(), line);
            if (line == 0 || line > file.origins.size() || file.origins[line - 1].file.empty()) continue;
            first = file.origins[line - 1];
            first_at = at;
        }
    }
    return first;
}

std::optional<LineOrigin> Staged::first_call_of(const std::string& name) const {
    const std::string call = fmt::format(R"((^\s|[=({{]|return).*\b{} *\()", name);
    for (const StagedFile& file : files) {
        const std::vector<std::string_view> lines = lines_of(file.text);
        for (std::size_t i = 0; i < file.origins.size(); ++i) {
            if (!file.origins[i].file.empty() && is_found(call, lines[i])) return file.origins[i];
        }
    }
    return std::nullopt;
}

Staged stage(const CallPlan& plan, const Slice& slice, const AdapterText& adapter, const Toolchain& toolchain,
             const RealEngines& real) {
    return std::move(Stager(plan, slice, adapter, toolchain, real).staged);
}

}  // namespace graze::usercode
