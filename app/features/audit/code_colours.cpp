#include "features/audit/code_colours.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace graze {
namespace {

bool is_code_keyword(std::string_view word) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"False",    "None",    "True",   "and",       "as",      "auto", "bool",      "boolean",  "break",
         "case",     "class",   "const",  "continue",  "def",     "do",   "double",    "elif",     "else",
         "elseif",   "end",     "export", "extends",   "f32",     "f64",  "false",     "final",    "float",
         "float32",  "float64", "fn",     "for",       "foreach", "from", "func",      "function", "i32",
         "if",       "impl",    "import", "in",        "inline",  "int",  "interface", "let",      "local",
         "long",     "match",   "mut",    "namespace", "new",     "nil",  "not",       "null",     "nullptr",
         "number",   "or",      "out",    "package",   "private", "pub",  "public",    "ref",      "return",
         "self",     "static",  "struct", "switch",    "then",    "this", "true",      "type",     "typedef",
         "unsigned", "use",     "using",  "var",       "void",    "while"});
    return std::ranges::binary_search(words, word);
}

bool is_in_code_word(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

std::size_t end_of_hard_line(std::string_view code, std::size_t from) {
    std::size_t end = code.find('\n', from);
    while (end != std::string_view::npos && code.substr(end + 1).starts_with("↪"))
        end = code.find('\n', end + 1);
    return std::min(end, code.size());
}

std::size_t just_past(std::string_view code, std::string_view closer, std::size_t from) {
    const std::size_t found = code.find(closer, from);
    return found == std::string_view::npos ? code.size() : found + closer.size();
}

/// `at` if no comment starts there.
std::size_t end_of_comment(std::string_view code, std::size_t at, std::string_view language) {
    const std::string_view rest = code.substr(at);
    if (language == "lua") {
        if (rest.starts_with("--[[")) return just_past(code, "]]", at);
        return rest.starts_with("--") ? end_of_hard_line(code, at) : at;
    }
    if (language == "python" || language == "gdscript") {
        if (rest.starts_with(R"(""")")) return just_past(code, R"(""")", at + 3);
        return rest.starts_with('#') ? end_of_hard_line(code, at) : at;
    }
    if (rest.starts_with("/*")) return just_past(code, "*/", at + 2);
    return rest.starts_with("//") || (language.empty() && rest.starts_with("# ")) ? end_of_hard_line(code, at)
                                                                                  : at;
}

/// `at` if the quote there is not closed on its line, like a lifetime in Rust.
std::size_t end_of_quoted(std::string_view code, std::size_t at) {
    constexpr std::size_t longest = 400;
    const std::size_t limit = std::min(code.size(), at + longest);
    for (std::size_t end = at + 1; end < limit; end += code[end] == '\\' ? 2 : 1) {
        if (code[end] == code[at]) return end + 1;
        if (code[end] == '\n' && !code.substr(end + 1).starts_with("↪")) break;
    }
    return at;
}

}  // namespace

std::vector<CodeSpan> colour_spans(std::string_view code, std::string_view language) {
    std::vector<CodeSpan> spans;
    for (std::size_t at = 0; at < code.size();) {
        std::size_t end = end_of_comment(code, at, language);
        if (end > at) {
            spans.push_back({at, end, CodeSpan::Kind::comment});
        } else if (code[at] == '"' || (code[at] == '\'' && language != "rust")) {
            end = end_of_quoted(code, at);
            if (end > at) spans.push_back({at, end, CodeSpan::Kind::text});
        } else if (code.substr(at).starts_with("↪")) {
            end = at + std::string_view("↪").size();
            spans.push_back({at, end, CodeSpan::Kind::comment});
        } else {
            const bool is_number = is_digit(code[at]);
            while (end < code.size() && (is_in_code_word(code[end]) || (is_number && code[end] == '.')))
                ++end;
            if (is_number || is_code_keyword(code.substr(at, end - at)))
                spans.push_back({at, end, is_number ? CodeSpan::Kind::number : CodeSpan::Kind::keyword});
        }
        at = std::max(end, at + 1);
    }
    return spans;
}

}  // namespace graze
