#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "code/languages/patterns.hpp"

// What Graze knows of each language, as read from the JSON file in its folder. docs/adding-a-language.md
// describes each key.
namespace graze::usercode {

using Command = std::vector<std::string>;

struct Toolchain {
    /// Programs that must all be on PATH.
    std::vector<std::string> needs;
    std::string title;
    Command version;
    /// Empty for an interpreter.
    Command build;
    Command run;
    std::map<std::string, std::string> environment;
    /// Files of Graze's own to put beside the code.
    std::vector<std::string> harness;
    std::vector<Rewrite> rewrites;
    /// It is Godot 3, where a property's getter must be a function.
    bool lacks_accessors = false;
    /// Said when code does not build, if a newer toolchain knows more of the language.
    std::string lacks;
    /// Said when a rewrite changed anything.
    std::string assumes;
};

/// A type of an engine or of the standard library, which is always made by its constructor.
struct EngineType {
    std::string name;
    /// The type and the name of each.
    std::vector<std::pair<std::string, std::string>> parameters;
    /// A template, if the language's usual one does not fit.
    std::string make;
    /// Members by which an untyped value is known to have this type, each with the type of its first
    /// argument.
    std::map<std::string, std::string, std::less<>> members;
    /// Games move its origin, so its position may be its corner or its centre.
    bool has_open_anchor = false;
    /// It stands for the types of many libraries, which may not all behave like it.
    bool is_guess = false;

    [[nodiscard]] bool has_field(std::string_view field) const;
};

struct Engine {
    std::string title;
    /// Its stand-in. Empty if the engine comes with the toolchain.
    std::string file;
    /// A pattern that finds it in the code's imports.
    std::string imports;
    std::vector<EngineType> types;
    /// Succeeds if the real one is installed, which then takes `flags` to build.
    Command probe;
    Command flags;
    /// What brings in the real one.
    std::string real_prefix;
    /// Goes before code that uses it.
    std::string prefix;
    std::vector<Rewrite> rewrites;
};

/// What is put around a pasted method to make it parse.
struct Wrapper {
    std::string before;
    std::string after;
    /// "parent>child" node types that call for it. If empty, it is tried on code that has syntax errors.
    std::vector<std::string> when;
};

struct Language {
    std::string id;
    std::string title;
    /// Other names for `--language`.
    std::vector<std::string> aliases;
    /// The first is given to the files that Graze writes.
    std::vector<std::string> endings;
    /// How to get a toolchain.
    std::string install;
    std::vector<Toolchain> toolchains;
    std::vector<Engine> engines;
    std::vector<Wrapper> wrappers;
    /// Made before parsing, for what the grammar does not know.
    std::vector<Rewrite> respellings;
    std::vector<Rewrite> rewrites;
    std::set<std::string, std::less<>> traits;
    /// Templates and patterns.
    std::map<std::string, std::string, std::less<>> texts;
    /// What to put before code that mentions a name without declaring it.
    std::map<std::string, std::string, std::less<>> preludes;
    /// Functions that generated code may call, by name.
    std::map<std::string, std::string, std::less<>> helpers;

    [[nodiscard]] bool has(std::string_view trait) const { return traits.contains(trait); }
    /// Empty if the language has none by that name.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    /// Whether the pattern called `key` is found in `subject`.
    [[nodiscard]] bool finds(std::string_view key, std::string_view subject) const;
};

[[nodiscard]] std::span<const Language> languages();
/// By id, title or alias, in any letter case. Throws Failure.
[[nodiscard]] const Language& language_named(std::string_view name);

/// A harness or a stand-in.
[[nodiscard]] std::string_view language_file(std::string_view name);

}  // namespace graze::usercode
