#include "code/binding/definitions.hpp"

#include <algorithm>

#include "code/binding/fitting.hpp"
#include "code/binding/naming.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

/// Standard libraries have these, so a project's own is likelier to be some other thing.
constexpr std::string_view standard_functions =
    "abs fabs fabsf fmin fmax fminf fmaxf sqrtf powf sinf cosf floorf ceilf hypotf atan2f malloc free printf "
    "memset "
    "sizeof assert print range len type tostring tonumber error pcall select next int float str bool";

constexpr std::size_t max_classes_of_a_shape = 6;

class DefinitionFinder {
public:
    DefinitionFinder(Project& project, const Usage& usage)
        : project_(project), language_(project.language()), usage_(usage) {}

    bool add_bases() {
        for (const Declaration* function : usage_.reached) want_type(function->owner);
        for (const Use* parameter : usage_.parameters) want_type(parameter->type);
        if (project_.names_classes && project_.asked_pair) {
            want_classes_for(project_.asked_pair->a);
            want_classes_for(project_.asked_pair->b);
        }
        return has_added_;
    }

    bool add_the_rest() {
        for (const std::string& name : usage_.unknown_calls) want(name);
        for (const std::string& name : project_.missed) want_missed(name);
        for (const auto& [name, use] : usage_.undeclared) want(name);
        for (const auto& [name, use] : usage_.globals) {
            const bool is_module = !use->methods.empty();
            if (is_module || is_found("^[A-Z]", name)) want(name);
            want_type(use->type);
        }
        for (const Declaration* function : usage_.reached) {
            if (function->unit->origin != Unit::Origin::stand_in) read(*function);
        }
        for (const Use* parameter : usage_.parameters) read(*parameter);
        if (usage_.self) read(*usage_.self);
        for (const auto& [owner, name] : usage_.unknown_members) want_member(owner, name);
        return has_added_;
    }

private:
    void read(const Declaration& function) {
        if (!function.has_body && language_.has("headers")) want_member(function.owner, function.name);
        want_type(function.type);
        want_operators(function.type);
        for (const Parameter& parameter : function.parameters) want_type(parameter.type);
        visit_all(function.body, [&](const Expr& expr) {
            want_type(expr.type);
            const bool is_scope = expr.kind == Expr::Kind::member && expr.parts[0].kind == Expr::Kind::name;
            const std::string name(is_scope ? expr.parts[0].text : "");
            if (is_found("^[A-Z]", name) && !is_geometric_name(name) &&
                project_.members(function.owner, name).empty())
                want(name);
        });
    }

    void read(const Use& use) {
        want_type(use.type);
        want_operators(use.type);
        // In a script, only its methods tell the class of a value.
        Names methods = use.methods;
        for (const auto& [name, field] : use.fields) {
            // Graze can play `getX()` itself, but not `getFeetY()`.
            const bool is_plain =
                read_name(name, {}).stem.empty() || has_any(words_of(name), "center centre");
            if (field->is_getter && (use.in_arithmetic || (!is_plain && is_geometric_name(name))))
                methods.insert(name);
        }
        for (const std::string& method : use.type.empty() && !language_.has("typed") ? methods : Names()) {
            add(method, [](const Declaration& one) {
                return one.kind == Declaration::Kind::function && !one.owner.empty() && !one.is_static;
            });
        }
        const auto pair = use.abstract_work.empty() ? std::nullopt : project_.asked_pair;
        for (const Operand operand : pair ? std::vector{pair->a, pair->b} : std::vector<Operand>()) {
            add(use.abstract_work, [&](const Declaration& one) {
                return one.has_body && names_operand(words_of(one.owner), operand);
            });
        }
        for (const auto& [name, field] : use.fields) read(*field);
        if (use.element) read(*use.element);
    }

    void add(const std::string& name, const std::function<bool(const Declaration&)>& suits) {
        has_added_ = project_.add_definition(name, suits) || has_added_;
    }

    void want_classes_for(Operand operand) {
        std::size_t count = 0;
        for (const std::string& name : project_.class_names_in_files()) {
            if (!is_class_of(name, operand) || ++count > max_classes_of_a_shape) continue;
            if (!project_.type_named(name))
                add(name, [](const Declaration& one) { return one.kind == Declaration::Kind::type; });
            want_type(name);
        }
    }

    void want_type(const std::string& written) {
        // Two of Go's packages may each have a `Circle`.
        const auto qualified =
            language_.has("folder_is_package") ? groups_of(R"((\w+)\.(\w+)$)", written) : Words();
        if (!qualified.empty() && project_.named(qualified[1]).empty()) {
            add(qualified[1], [&](const Declaration& one) {
                return is_definition(one) && std::ranges::count(names_in(one.unit->name), qualified[0]) > 0;
            });
        }
        for (const std::string_view word : names_in(written)) {
            for (const std::string& name : project_.lineage(project_.held(word).name)) want(name);
        }
    }

    /// The toolchain has said that it is needed, so no sign of an import is asked for.
    void want_missed(const std::string& name) {
        const Declarations declared = project_.named(name);
        const auto known =
            std::ranges::find_if(declared, [](const Declaration* one) { return is_definition(*one); });
        if (known != declared.end()) return project_.put_before_users(*(*known)->unit, name);
        if (project_.is_known_type(name)) return;
        const std::vector<std::string> owners = project_.lineage(usage_.reached.at(0)->owner);
        add(name, [&](const Declaration& one) {
            return is_definition(one) || one.is_extension() || is_imported_statically(one) ||
                   (!one.owner.empty() && std::ranges::count(owners, one.owner) > 0);
        });
    }

    [[nodiscard]] bool is_imported_statically(const Declaration& member) const {
        const auto brings_it = [&](const Declaration& one) {
            const std::vector<std::string_view> words = one.kind == Declaration::Kind::import
                                                            ? names_in(one.node->text)
                                                            : std::vector<std::string_view>();
            return std::ranges::count(words, "static") > 0 && std::ranges::count(words, member.owner) > 0;
        };
        return member.is_static && std::ranges::any_of(project_.units(), [&](const auto& unit) {
                   return std::ranges::any_of(unit->declarations, brings_it);
               });
    }

    /// C++ calls them without naming them.
    void want_operators(const std::string& written) {
        for (const Declaration* promise :
             language_.has("headers") ? project_.members(project_.held(written).name) : Declarations()) {
            const auto defines_it = [&](const Declaration* one) { return one->has_body; };
            if (promise->is_operator &&
                std::ranges::none_of(project_.members(promise->owner, promise->name), defines_it) &&
                std::ranges::none_of(project_.named(promise->name), defines_it))
                add(promise->name, [&](const Declaration& one) {
                    return one.has_body && one.node->text.find(promise->owner) != std::string_view::npos;
                });
        }
    }

    void want_member(const std::string& owner, const std::string& name) {
        const bool is_defined = std::ranges::any_of(
            owner.empty() ? project_.named(name) : project_.members(owner, name), &Declaration::has_body);
        if (is_defined || (owner.empty() && !language_.has("headers"))) return;
        add(name, [&](const Declaration& one) {
            return one.has_body && (one.owner == owner || one.is_extension());
        });
    }

    /// Whether some import may have brought `definition`, in a language where nothing else could have.
    [[nodiscard]] bool may_be_imported(const Declaration& definition) const {
        const std::vector<std::string_view> path = names_in(definition.unit->name);
        const auto brings_it = [&](const Declaration& one) {
            if (one.kind != Declaration::Kind::import) return false;
            const std::vector<std::string_view> module = names_in(one.type);
            return (module.empty() || std::ranges::count(path, module.back()) > 0) &&
                   (one.other_names.empty() || std::ranges::count(one.other_names, definition.name) > 0);
        };
        return std::ranges::any_of(project_.units(), [&](const auto& unit) {
            return std::ranges::any_of(unit->declarations, brings_it);
        });
    }

    static bool is_definition(const Declaration& one) {
        if (one.node->text.starts_with("local ") ||
            (!one.owner.empty() && one.kind != Declaration::Kind::type &&
             !(one.is_constructor && !one.qualifier.empty())))
            return false;
        // `struct Box;` only promises one.
        if (one.kind == Declaration::Kind::alias) return one.type != one.node->text;
        return one.kind == Declaration::Kind::type || one.has_body;
    }

    void want(const std::string& name) {
        if (name.empty() || !asked_.insert(name).second) return;
        if (const Declaration* type = project_.type_named(name); type && type->is_partial()) {
            add(name,
                [&](const Declaration& one) { return one.is_partial() && !project_.has_file(*one.unit); });
        }
        if ((is_among(name, standard_functions) && !language_.has("maths_by_methods")) ||
            language_.finds("known", name) || project_.number(name) || project_.is_known_type(name))
            return;
        const Declarations declared = project_.named(name);
        const auto is_promise = [](const Declaration* one) {
            return one->kind == Declaration::Kind::alias && one->type == one->node->text;
        };
        if (!std::ranges::all_of(declared, is_promise)) return;

        if (language_.has("headers") && language_.preludes.contains(name)) return;
        add(name, [&](const Declaration& one) {
            if (language_.has("keeps_imports") && !language_.has("shares_globals") && !may_be_imported(one))
                return false;
            return language_.has("file_is_class") ? one.node->is("class_name_statement") : is_definition(one);
        });
    }

    Project& project_;
    const Language& language_;
    const Usage& usage_;
    Names asked_;
    bool has_added_ = false;
};

}  // namespace

bool add_missing_definitions(Project& project, const Usage& usage) {
    if (project.folder().empty()) return false;
    // A name that looks unknown may be a member of a base class.
    DefinitionFinder finder(project, usage);
    return finder.add_bases() || finder.add_the_rest();
}

}  // namespace graze::usercode
