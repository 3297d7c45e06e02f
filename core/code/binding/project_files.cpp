#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/project.hpp"
#include "code/binding/source_tree.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "os/paths.hpp"

// Which files make up a project.
namespace graze::usercode {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_project_files = 200;
constexpr std::uintmax_t max_header_bytes = 150'000;

/// "vec" for "../maths/vec.js", "maths.vec" and "crate::vec".
std::string module_stem(const Language& language, std::string_view module) {
    for (const std::string& ending : language.endings) {
        if (module.ends_with(ending)) module.remove_suffix(ending.size());
    }
    if (module.ends_with(".js")) module.remove_suffix(3);
    return std::string(module.substr(module.find_last_of("/\\.:") + 1));
}

std::vector<std::string> modules_of(const Language& language, const Unit& unit) {
    std::vector<std::string> modules;
    for (const Declaration& declaration : unit.declarations) {
        if (declaration.kind == Declaration::Kind::import) {
            if (language.finds("standard", declaration.node->text)) continue;
            modules.push_back(declaration.type);
            if (declaration.type == ".")
                std::ranges::copy(declaration.other_names, std::back_inserter(modules));
        } else if (declaration.kind == Declaration::Kind::variable ||
                   declaration.kind == Declaration::Kind::statement) {
            const auto required = groups_of(language.text("require"), declaration.node->text);
            if (!required.empty()) modules.push_back(required[0]);
        }
    }
    return modules;
}

/// `tail` under `from` or one of the folders above it. Empty if there is no such file.
std::string file_above(fs::path from, const std::string& tail) {
    constexpr int max_package_depth = 8;
    for (int depth = 0; depth < max_package_depth; ++depth, from /= "..") {
        std::error_code problem;
        if (fs::exists(from / tail, problem)) return (from / tail).string();
    }
    return {};
}

/// The file for a name such as `game.maths.Vec`.
std::string file_in_package(const fs::path& from, std::string module, const std::string& ending) {
    if (module.ends_with(ending) || !is_found(R"(^\w+(\.\w+)+$)", module)) return {};
    std::ranges::replace(module, '.', '/');
    return file_above(from, module + ending);
}

/// So that `GameMaths` finds game_maths.gd.
std::string plain_name(std::string_view name) {
    std::string plain = folded(name);
    std::erase(plain, '_');
    return plain;
}

std::string package_of(const Language& language, std::string_view text) {
    const auto package = groups_of(language.text("package"), text);
    return package.empty() ? "" : package[0];
}

/// Whether `user` can name what `text` declares: it is in the same package, or imports all of that one.
bool is_in_sight(const Language& language, std::string_view text, std::string_view user) {
    const std::string package = package_of(language, text);
    return package == package_of(language, user) || user.find(package + ".*;") != std::string_view::npos;
}

/// C#'s `global using` holds for every file of a project. Lines keep their numbers.
std::string with_global_imports(const Language& language, const UserCode& code, SourceTree& tree) {
    const std::string_view mark = language.text("global_import");
    if (mark.empty() || code.folder.empty()) return code.text;
    std::string imports;
    for (const std::string& line : tree.lines_starting(mark))
        imports += line.substr(mark.find(' ') + 1, line.find(';') - mark.find(' ')) + ' ';
    for (const std::string_view line : lines_of(code.text)) {
        if (is_found("^(using|namespace|public|internal|static|class|struct) ", line))
            return std::string(code.text).insert(static_cast<std::size_t>(line.data() - code.text.data()),
                                                 imports);
    }
    return code.text;
}

void add_declared_types(const Unit& unit, Names& names) {
    for (const Declaration& one : unit.declarations) {
        if (one.kind == Declaration::Kind::type || one.kind == Declaration::Kind::alias)
            names.insert(plain_name(one.name));
    }
}

}  // namespace

std::shared_ptr<const Unit> stand_in_of(const Language& language, const Engine& engine) {
    static std::mutex mutex;
    static std::map<const Engine*, std::shared_ptr<const Unit>> parsed;
    if (engine.file.empty()) return nullptr;
    const std::scoped_lock lock(mutex);
    auto& unit = parsed[&engine];
    if (!unit)
        unit =
            std::make_shared<Unit>(language, engine.file, language_file(engine.file), Unit::Origin::stand_in);
    return unit;
}

Project::Project(const UserCode& code) : language_(&language_named(code.language)), folder_(code.folder) {
    seen_ = {resolved_path(path_from(folder_, file_name_of(code.name)))};
    const auto scope = groups_of(language_->text("namespace"), code.text);
    tree_ = std::make_shared<SourceTree>(*language_, folder_, scope.empty() ? 0 : names_in(scope[0]).size());
    main_ = std::make_shared<Unit>(*language_, code.name, with_global_imports(*language_, code, *tree_),
                                   Unit::Origin::main);
    add_with_imports(main_);
    // A source may need a class whole that its own header only promises.
    std::stable_partition(units_.begin(), std::ranges::find(units_, main_),
                          [](const auto& unit) { return unit->origin != Unit::Origin::neighbour; });
    if (!folder_.empty() && language_->has("sees_folder")) add_neighbours();
    if (!folder_.empty() && language_->has("shares_globals")) add_global_scripts();
    for (const auto& unit : units_) index(*unit);
    for (const Engine& engine : language_->engines) {
        const auto imports_it = [&](const std::shared_ptr<const Unit>& unit) {
            const bool is_users =
                unit->origin == Unit::Origin::main || unit->origin == Unit::Origin::imported;
            return is_users && (is_found(engine.imports, unit->text) || is_found(engine.imports, unit->name));
        };
        if (std::ranges::any_of(units_, imports_it)) add_engine(engine, {});
    }
}

void Project::add_file(const std::string& path, Unit::Origin origin) {
    std::error_code problem;
    if (seen_.size() > max_project_files || !fs::is_regular_file(path, problem)) return;
    // A file of another package is in sight once some file imports it.
    const bool is_now_in_sight =
        origin == Unit::Origin::imported && out_of_sight_.erase(resolved_path(path)) > 0;
    if (!seen_.insert(resolved_path(path)).second && !is_now_in_sight) return;
    // A header of that size is a library's, and takes long to read.
    if (language_->has("headers") && fs::file_size(path, problem) > max_header_bytes) return;
    const auto unit = tree_->unit_at(path, origin);
    if (!unit) return;
    if (origin != Unit::Origin::neighbour || is_in_sight(*language_, unit->text, main_->text))
        return add_with_imports(unit);
    out_of_sight_.insert(resolved_path(path));
}

bool Project::add_definition(const std::string& name, const std::function<bool(const Declaration&)>& suits) {
    for (const std::shared_ptr<const Unit>& unit : tree_->likely_definers(name)) {
        const auto found = std::ranges::find_if(unit->declarations, [&](const Declaration& one) {
            return (one.name == name || std::ranges::count(one.other_names, name) > 0) && suits(one);
        });
        const bool is_hidden = !language_->has("folder_is_package") && !missed.contains(name) &&
                               !is_in_sight(*language_, unit->text, main_->text);
        if (found == unit->declarations.end() || is_hidden) continue;
        if (seen_.size() > max_project_files || has_file(*unit)) return false;
        seen_.insert(resolved_path(unit->name));
        out_of_sight_.erase(resolved_path(unit->name));

        const bool has_prototype =
            found->kind == Declaration::Kind::function && (!found->owner.empty() || !named(name).empty());
        sought_.push_back(&*found);
        const auto count = std::ssize(units_);
        add_with_imports(unit);
        for (auto at = units_.begin() + count; at != units_.end(); ++at) index(**at);
        if (has_prototype && language_->has("headers")) return true;

        // It goes before the first file that names it, but after the headers that it includes.
        Names brought{name};
        for (const Declaration& one : unit->declarations) {
            if (one.kind == Declaration::Kind::type && language_->has("headers")) brought.insert(one.name);
        }
        const auto names_it = [&](const auto& other) {
            return other == main_ || (other->origin != Unit::Origin::stand_in &&
                                      std::ranges::any_of(names_in(other->text), [&](std::string_view word) {
                                          return brought.contains(word);
                                      }));
        };
        auto place = std::find_if(units_.begin(), units_.begin() + count, names_it);
        for (const Declaration& import : unit->declarations) {
            const auto header = std::ranges::find_if(
                units_, [&](const auto& other) { return other.get() == unit_of(import); });
            if (language_->has("headers") && header < std::ranges::find(units_, main_) && header >= place)
                place = header + 1;
        }
        // A class comes after its base.
        for (const std::string& base :
             lineage(found->kind == Declaration::Kind::type ? name : found->owner)) {
            const Declaration* type = type_named(base);
            const auto home = std::find_if(place, units_.begin() + count, [&](const auto& other) {
                return type && other.get() == type->unit;
            });
            if (home != units_.begin() + count && !language_->has("modules")) place = home + 1;
        }
        std::rotate(place, units_.begin() + count, units_.end());
        return true;
    }
    return false;
}

std::vector<std::string> Project::class_names_in_files() const { return tree_->class_names(); }

bool Project::has_file(const Unit& unit) const {
    const std::string path = resolved_path(unit.name);
    return seen_.contains(path) && !out_of_sight_.contains(path);
}

void Project::put_before_users(const Unit& unit, std::string_view name) {
    const auto own = std::ranges::find(units_, &unit, &std::shared_ptr<const Unit>::get);
    const auto user = std::find_if(units_.begin(), own, [&](const auto& other) {
        return other->origin != Unit::Origin::stand_in && std::ranges::count(names_in(other->text), name) > 0;
    });
    if (own != units_.end() && *own != main_) std::rotate(user, own, own + 1);
}

/// Returns the sources that may define what the header declares.
std::vector<std::string> Project::add_header(const fs::path& from, const std::string& module) {
    const auto is_engines = [&](const Engine& engine) {
        return is_found(engine.imports, "#include <" + module);
    };
    if (std::ranges::any_of(language_->engines, is_engines)) return {};
    const auto located = [&](const fs::path& beside, const std::string& tail) {
        std::error_code problem;
        return fs::is_regular_file(beside, problem) ? beside.string() : tree_->nearest(tail);
    };
    const fs::path name = fs::path(module).filename();
    std::string header = located(from / (fs::path(module).is_relative() ? fs::path(module) : name), module);
    if (header.empty()) header = located(from / name, "");
    if (header.empty()) {
        if (!language_->finds("standard", "#include <" + module + '>')) missing_.insert(module);
        return {};
    }
    add_file(header, Unit::Origin::imported);
    std::vector<std::string> sources;
    for (const std::string& ending : language_->endings) {
        if (ending.starts_with(".h")) continue;
        sources.push_back(located(fs::path(header).replace_extension(ending), name.stem().string() + ending));
    }
    return sources;
}

void Project::add_module(const fs::path& from, const std::string& module) {
    const std::string stem = module_stem(*language_, module);
    if (stem.empty()) return;
    const fs::path written = fs::path(module).is_relative() ? from / fs::path(module).parent_path() : from;
    for (const std::string& ending : language_->endings) {
        const std::string in_package = file_in_package(from, module, ending);
        if (!in_package.empty()) add_file(in_package, Unit::Origin::imported);
        const fs::path there = written / (stem + ending);
        if (language_->has("prototypes"))
            add_file((written / stem / ("index" + ending)).string(), Unit::Origin::imported);
        std::error_code problem;
        add_file((fs::exists(there, problem) ? there : from / (stem + ending)).string(),
                 Unit::Origin::imported);
    }
    const auto is_it = [&](const auto& unit) { return unit->stem() == stem; };
    // A path from the top of the project, or from a bundler's name for a folder, as in "@/maths/vec".
    const auto rooted = groups_of(language_->text("rooted_module"), module);
    if (rooted.empty() || std::ranges::any_of(units_, is_it)) return;
    std::string path = rooted[0];
    if (language_->has("modules")) std::ranges::replace(path, '.', '/');
    for (const std::string& ending : language_->endings) {
        const std::string tail = fs::path(path).replace_filename(stem + ending).generic_string();
        const std::string above = file_above(from, tail);
        // Python's `import pyglet` does not mean some pyglet.py in another folder.
        const bool may_be_anywhere = tail.find('/') != std::string::npos || !language_->has("indented");
        add_file(above.empty() && may_be_anywhere ? tree_->nearest(tail) : above, Unit::Origin::imported);
    }
}

void Project::add_with_imports(const std::shared_ptr<const Unit>& unit) {
    std::vector<std::string> implementations;
    const fs::path from = unit == main_ ? fs::path(folder_) : fs::path(unit->name).parent_path();
    for (const std::string& module :
         folder_.empty() ? std::vector<std::string>() : modules_of(*language_, *unit)) {
        if (!language_->has("headers")) {
            add_module(from, module);
        } else if (!module.empty()) {
            std::ranges::copy(add_header(from, module), std::back_inserter(implementations));
        }
    }
    units_.push_back(unit);
    // What a header declares is defined in the source of the same name, which may need the whole of this
    // file.
    for (const std::string& path : implementations) add_file(path, Unit::Origin::neighbour);
}

void Project::add_neighbours() {
    std::vector<fs::path> files;
    std::error_code problem;
    for (const auto& entry : fs::directory_iterator(folder_, problem)) {
        if (std::ranges::count(language_->endings, entry.path().extension().string()) > 0)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    const std::size_t near_count = files.size();
    if (language_->has("sees_project")) std::ranges::copy(tree_->files(), std::back_inserter(files));
    Names declared;
    for (std::size_t i = 0, noted = 0; i < units_.size(); ++i) {
        Names mentioned;
        for (const std::string_view name : names_in(units_[i]->text)) mentioned.insert(plain_name(name));
        for (std::size_t k = 0; k < files.size(); ++k) {
            for (; noted < units_.size(); ++noted) add_declared_types(*units_[noted], declared);
            const std::string name = plain_name(files[k].stem().string());
            const bool is_meant = mentioned.contains(name) && (k < near_count || !declared.contains(name));
            if (is_meant || language_->has("folder_is_package"))
                add_file(files[k].string(), Unit::Origin::neighbour);
        }
    }
}

/// A page's scripts, and a game's Lua files, use each other's globals without importing them.
void Project::add_global_scripts() {
    for (std::size_t i = 0; i < units_.size(); ++i) {
        const std::shared_ptr<const Unit> unit = units_[i];
        Names wanted;
        for (const Declaration& one : unit->declarations) {
            visit_all(one.body, [&](const Expr& expr) {
                if (expr.kind == Expr::Kind::create) wanted.insert(expr.type);
                if (expr.kind == Expr::Kind::member && expr.parts[0].kind == Expr::Kind::name)
                    wanted.emplace(expr.parts[0].text);
            });
        }
        for (const std::string& name : wanted) {
            const auto declares_it = [&](const std::shared_ptr<const Unit>& other) {
                return std::ranges::any_of(other->declarations, [&](const Declaration& one) {
                    return one.name == name || std::ranges::count(one.other_names, name) > 0;
                });
            };
            if (!is_found("^[A-Z]\\w*$", name) || language_->finds("known", name) ||
                std::ranges::any_of(units_, declares_it))
                continue;
            add_file(tree_->nearest(name + language_->endings[0]), Unit::Origin::neighbour);
        }
    }
}

std::string Project::module_name_of(const Unit& unit) const {
    const std::string stem = unit.stem();
    const bool is_unfit = language_->finds("standard", "import " + stem) ||
                          (language_->has("indented") && !is_found(R"(^[A-Za-z_]\w*$)", stem));
    return is_unfit ? "own_" + rewritten(stem, {{R"(\W)", "_"}}) : stem;
}

const Unit* Project::unit_of(const Declaration& import) const {
    if (language_->has("modules") && language_->finds("standard", import.node->text)) return nullptr;
    const auto required = groups_of(language_->text("require"), import.node->text);
    if (import.kind != Declaration::Kind::import && required.empty()) return nullptr;
    const std::string stem = module_stem(*language_, required.empty() ? import.type : required[0]);
    const auto found = std::ranges::find_if(units_, [&](const auto& unit) {
        return unit->origin != Unit::Origin::stand_in && unit->stem() == stem;
    });
    return found == units_.end() ? nullptr : found->get();
}

void Project::add_engine(const Engine& engine, const Names& unfit) {
    engines_.push_back(&engine);
    unfit_.insert(unfit.begin(), unfit.end());
    const auto unit = stand_in_of(*language_, engine);
    if (!unit) return;
    units_.insert(units_.begin(), unit);
    index(*unit, unfit);
}

}  // namespace graze::usercode
