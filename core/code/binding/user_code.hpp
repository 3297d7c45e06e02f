#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Nothing here runs any code.
namespace graze {

inline constexpr std::size_t max_code_bytes = std::size_t{2} << 20;

/// A source file or a pasted snippet.
struct UserCode {
    /// What messages call it: the path of a file, or "pasted code".
    std::string name;
    /// UTF-8, with "\n" line ends.
    std::string text;
    /// A Language::id.
    std::string language;
    /// Where its imports are looked for. Empty for a snippet.
    std::string folder;
};

/// As UTF-8. A file that is not Unicode is read as Latin-1. Throws Failure.
[[nodiscard]] std::string source_text_of(const std::string& path);

/// With no `language`, the file's ending decides, or else its content. Throws Failure.
[[nodiscard]] UserCode load_code(const std::string& path, std::string_view language = {});
/// With no `language`, the grammar that fits best decides. Throws Failure.
[[nodiscard]] UserCode pasted_code(std::string text, std::string_view language = {});

/// Whether the ending of `path` is that of a language that Graze runs.
[[nodiscard]] bool is_source_file(std::string_view path);

struct LanguageName {
    std::string id;     ///< "cpp"
    std::string title;  ///< "C++"
};
[[nodiscard]] std::vector<LanguageName> language_names();

}  // namespace graze
