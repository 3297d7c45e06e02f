#include "explain/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace graze {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr std::array<Replacement, 22> latex_prose{{{"×", "$\\times$"},
                                                   {"·", "$\\cdot$"},
                                                   {"≈", "$\\approx$"},
                                                   {"\\", "\\textbackslash{}"},
                                                   {"{", "\\{"},
                                                   {"}", "\\}"},
                                                   {"$", "\\$"},
                                                   {"&", "\\&"},
                                                   {"#", "\\#"},
                                                   {"%", "\\%"},
                                                   {"_", "\\_"},
                                                   {"^", "\\textasciicircum{}"},
                                                   {"~", "\\textasciitilde{}"},
                                                   {"<", "\\textless{}"},
                                                   {">", "\\textgreater{}"},
                                                   {"|", "\\textbar{}"},
                                                   {"--", "-{}-{}"},
                                                   {"`", "\\textasciigrave{}"},
                                                   {"[", "{[}"},
                                                   {"²", "\\textsuperscript{2}"},
                                                   {"…", "\\ldots{}"},
                                                   {"\n", "\n\\par "}}};
constexpr std::array<Replacement, 4> latex_signs{
    {{"²", "^2"}, {"×", "\\times"}, {"≈", "\\approx"}, {"·", "\\cdot"}}};

/// Moves the front of `text` to `out`, replaced if it is in `table`.
void take_replaced(std::string_view& text, std::span<const Replacement> table, std::string& out) {
    const auto found =
        std::ranges::find_if(table, [&](const Replacement& each) { return text.starts_with(each.first); });
    out += found == table.end() ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == table.end() ? 1 : found->first.size());
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_figure(char c) { return c >= '0' && c <= '9'; }

std::string take_number(std::string_view& text) {
    std::string number(text.substr(0, text.find_first_not_of("0123456789.")));
    text.remove_prefix(number.size());
    if (!text.starts_with('e')) return number;
    const std::string_view exponent = text.substr(1, text.find_first_not_of("+-0123456789", 1) - 1);
    text.remove_prefix(exponent.size() + 1);
    return fmt::format("({} \\cdot 10^{{{}}})", number, exponent);
}

/// What is between the bracket that `text` opens with and its partner.
std::string_view take_bracketed(std::string_view& text) {
    std::size_t end = 0;
    for (int depth = 1; depth > 0 && end + 1 < text.size();) {
        ++end;
        depth += int{text[end] == '('} - int{text[end] == ')'};
    }
    const std::string_view inside = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return inside;
}

}  // namespace

std::string as_prose(std::string_view text, Markup markup) {
    std::string out;
    while (markup == Markup::latex && !text.empty()) take_replaced(text, latex_prose, out);
    for (const char c : text) {
        if (markup == Markup::markdown &&
            std::string_view("\\`*_[]<>&#|~$!").find(c) != std::string_view::npos)
            out += '\\';
        out += markup == Markup::markdown && c == '\n' ? "\n\n" : std::string_view(&c, 1);
    }
    return out;
}

std::string latex_math(std::string_view text) {
    constexpr std::string_view root = "√";
    std::string out;
    while (!text.empty()) {
        if (is_letter(text[0])) {
            const auto* const end =
                std::ranges::find_if(text, [](char c) { return !is_letter(c) && !is_figure(c) && c != '.'; });
            const bool is_spaced = out.ends_with(' ') && out.size() > 1 &&
                                   (out[out.size() - 2] == '}' || is_figure(out[out.size() - 2]));
            out +=
                fmt::format("{}\\mathrm{{{}}}{}", is_spaced ? "\\," : "", std::string_view(text.begin(), end),
                            end + 1 < text.end() && *end == ' ' && is_figure(end[1]) ? "\\," : "");
            text = {end, text.end()};
        } else if (is_figure(text[0])) {
            out += take_number(text);
        } else if (text.starts_with(root)) {
            text.remove_prefix(root.size());
            if (text.starts_with('(')) {
                out += fmt::format("\\sqrt{{{}}}", latex_math(take_bracketed(text)));
                continue;
            }
            const std::string inside = is_figure(text[0]) ? take_number(text) : latex_math(text.substr(0, 1));
            if (inside.starts_with('\\')) text.remove_prefix(1);
            out += fmt::format("\\sqrt{{{}}}", inside);
        } else {
            take_replaced(text, latex_signs, out);
        }
    }
    return out;
}

}  // namespace graze
