#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "code/binding/operand.hpp"
#include "code/binding/syntax/outline.hpp"
#include "code/binding/syntax/type_text.hpp"
#include "code/binding/user_code.hpp"

namespace graze::usercode {

using Declarations = std::vector<const Declaration*>;
using Names = std::set<std::string, std::less<>>;

class SourceTree;

/// The user's file, the files of theirs that it uses, and the stand-ins of its engines. A copy shares them.
class Project {
public:
    /// Throws Failure.
    explicit Project(const UserCode& code);

    [[nodiscard]] const Language& language() const { return *language_; }
    [[nodiscard]] const Unit& main() const { return *main_; }
    /// Each after those that it imports.
    [[nodiscard]] const std::vector<std::shared_ptr<const Unit>>& units() const { return units_; }
    [[nodiscard]] const std::vector<const Engine*>& engines() const { return engines_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }
    /// Headers that are included, and were not found.
    [[nodiscard]] const Names& missing() const { return missing_; }
    /// What `add_definition` has found.
    [[nodiscard]] const Declarations& sought() const { return sought_; }
    /// Whether it has more of the user's files than the one.
    [[nodiscard]] bool has_other_files() const;
    /// Whether the code gives a name of the engine's another meaning, so that the real one would clash.
    [[nodiscard]] bool redefines(const Engine& engine) const;
    /// What a script's file is imported as once it is staged. Its own name may be a standard module's, or no
    /// identifier.
    [[nodiscard]] std::string module_name_of(const Unit& unit) const;
    /// The user's file that an import names, or null.
    [[nodiscard]] const Unit* unit_of(const Declaration& import) const;

    /// Adds the nearest file of the project that has a declaration of `name` which `suits`. False if there is
    /// none.
    bool add_definition(const std::string& name, const std::function<bool(const Declaration&)>& suits);

    /// The classes and structs that its files seem to declare, nearest first.
    [[nodiscard]] std::vector<std::string> class_names_in_files() const;
    [[nodiscard]] bool has_file(const Unit& unit) const;
    /// Moves the file that defines `name` ahead of the first that names it. The audited file stays.
    void put_before_users(const Unit& unit, std::string_view name);
    /// Lets a getter that has no body be made up from its use, like a field that nothing declares.
    void make_up(const Declaration& getter);
    [[nodiscard]] const Declarations& made_up() const { return made_up_; }
    /// The getter of `owner`, or of one of its bases, that was made up. Null if there is none.
    [[nodiscard]] const Declaration* made_up(const std::string& owner, std::string_view name) const;

    /// C#'s extension methods of that name.
    [[nodiscard]] Declarations extensions(std::string_view name) const;

    /// The shapes that the user asked for. They choose among the classes that an argument may be.
    std::optional<OperandPair> asked_pair;
    /// Only whether the function says hit is asked, so what it then does about that is not followed.
    bool asks_overlap = false;
    /// As LastResort::named_classes.
    bool names_classes = false;
    /// As in BindingRequest.
    Names missed;
    std::string made_number;

    /// Adds an engine that the code does not import, without the types that are `unfit` for it.
    void add_engine(const Engine& engine, const Names& unfit);

    /// What `name` means outside any class. The user's own declarations hide a stand-in's.
    [[nodiscard]] Declarations named(std::string_view name) const;
    /// Two files of C, Rust or Go may each have a function of one name. Null if `unit` has none.
    [[nodiscard]] const Declaration* function_in(const Unit& unit, std::string_view name) const;
    /// What a JavaScript module declares or imports under that name, or null.
    [[nodiscard]] const Declaration* meant_in(const Unit& unit, std::string_view name,
                                              std::size_t depth = 0) const;
    /// The file that `unit` imports whole under that name, or null.
    [[nodiscard]] const Unit* module_in(const Unit& unit, std::string_view name) const;
    /// A class or a struct, or null.
    [[nodiscard]] const Declaration* type_named(std::string_view name) const;
    [[nodiscard]] const EngineType* engine_type(const TypeText& type) const;
    /// Follows aliases, but not holders.
    [[nodiscard]] TypeText resolved(std::string_view written) const;
    /// Follows both.
    [[nodiscard]] TypeText held(std::string_view written) const;
    [[nodiscard]] std::optional<NumberFormat> number(std::string_view written) const;

    /// `owner` and the classes that it derives from, nearest first.
    [[nodiscard]] std::vector<std::string> lineage(const std::string& owner) const;
    /// Inherited ones too.
    [[nodiscard]] Declarations members(const std::string& owner) const;
    [[nodiscard]] Declarations members(const std::string& owner, std::string_view name) const;
    [[nodiscard]] Declarations constructors(const std::string& owner) const;
    /// Plain functions that make an `owner`, such as Go's `NewBox` and Rust's `Box::new`.
    [[nodiscard]] Declarations factories(const std::string& owner) const;
    /// The class of the toolchain's own that `owner` derives from, or null.
    [[nodiscard]] const EngineType* engine_base(const std::string& owner) const;
    /// Everything that has members.
    [[nodiscard]] std::vector<std::string> owners() const;
    /// Whether it is a class that may get members from somewhere that Graze cannot see.
    [[nodiscard]] bool is_incomplete(const std::string& owner) const;
    [[nodiscard]] bool is_known_type(std::string_view written) const;
    /// The class whose static members an import brings, and those around it, outermost first. Otherwise
    /// empty.
    [[nodiscard]] std::vector<std::string> static_scope(const Declaration& import) const;
    /// Whether it is an enumeration, or comes with the toolchain.
    [[nodiscard]] bool is_standard_type(const TypeText& type) const;
    /// Whether it is a script's name for another file, or for a table of functions.
    [[nodiscard]] bool is_module(const std::string& name) const;
    [[nodiscard]] bool is_namespace(std::string_view name) const { return namespaces_.contains(name); }
    /// Whether a function is called on an object.
    [[nodiscard]] bool is_method(const Declaration& function) const;

private:
    void add_with_imports(const std::shared_ptr<const Unit>& unit);
    std::vector<std::string> add_header(const std::filesystem::path& from, const std::string& module);
    void add_module(const std::filesystem::path& from, const std::string& module);
    void add_neighbours();
    void add_global_scripts();
    void add_file(const std::string& path, Unit::Origin origin);
    void index(const Unit& unit, const Names& unfit = {});

    const Language* language_;
    std::string folder_;
    std::shared_ptr<const Unit> main_;
    std::vector<std::shared_ptr<const Unit>> units_;
    std::vector<const Engine*> engines_;
    std::shared_ptr<SourceTree> tree_;
    /// The files that have been read.
    Names seen_;
    /// Those of them that are in another package, and were left out.
    Names out_of_sight_;
    Declarations made_up_;
    Declarations sought_;
    Names missing_;
    Names unfit_;
    Names namespaces_;
    std::map<std::string, Declarations, std::less<>> by_name_;
    std::map<std::string, Declarations, std::less<>> by_owner_;
};

/// An engine's stand-in, parsed once.
[[nodiscard]] std::shared_ptr<const Unit> stand_in_of(const Language& language, const Engine& engine);

}  // namespace graze::usercode
