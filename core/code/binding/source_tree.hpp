#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "code/binding/syntax/outline.hpp"
#include "code/languages/language.hpp"

namespace graze::usercode {

/// The files of one language in the project around a folder. They are listed when first asked for.
class SourceTree {
public:
    /// `package_depth` is how many folders the code's own namespace says that it is below the project's top.
    SourceTree(const Language& language, std::filesystem::path folder, std::size_t package_depth);

    /// The nearest file whose path ends with `tail`, in any letter case. Empty if there is none.
    [[nodiscard]] std::string nearest(std::string_view tail);
    /// Nearest first.
    [[nodiscard]] const std::vector<std::filesystem::path>& files();

    /// The files that have a line which looks as if it defines `name`, parsed, nearest first.
    [[nodiscard]] const std::vector<std::shared_ptr<const Unit>>& likely_definers(const std::string& name);

    /// The names that follow `class`, `struct` or `type`, nearest first, each once.
    [[nodiscard]] std::vector<std::string> class_names();
    /// From all the files, each once.
    [[nodiscard]] std::set<std::string> lines_starting(std::string_view start);
    /// Null if the file cannot be read.
    [[nodiscard]] std::shared_ptr<const Unit> unit_at(const std::string& path, Unit::Origin origin);

private:
    [[nodiscard]] std::vector<std::filesystem::path> tops() const;
    void read_texts();

    const Language& language_;
    std::filesystem::path folder_;
    std::size_t package_depth_;
    std::optional<std::vector<std::filesystem::path>> files_;
    /// By index in `files_`, as far as they are searched.
    std::vector<std::string> texts_;
    std::map<std::string, std::vector<std::shared_ptr<const Unit>>> definers_;
    std::map<std::pair<std::string, Unit::Origin>, std::shared_ptr<const Unit>> units_;
};

}  // namespace graze::usercode
