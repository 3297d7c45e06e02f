#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

private:
    [[nodiscard]] std::vector<std::filesystem::path> tops() const;

    const Language& language_;
    std::filesystem::path folder_;
    std::size_t package_depth_;
    std::optional<std::vector<std::filesystem::path>> files_;
};

}  // namespace graze::usercode
