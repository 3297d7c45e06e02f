#include "code/binding/syntax/type_text.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

using Form = TypeText::Form;

/// Real types are far shorter, and each level of a type reads it again.
constexpr std::size_t max_type_bytes = 1000;

std::vector<std::string> outer_parts(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts(1);
    int depth = 0;
    for (const char c : text) {
        if (std::string_view("([{<").find(c) != std::string_view::npos) ++depth;
        if (std::string_view(")]}>").find(c) != std::string_view::npos) --depth;
        if (depth == 0 && separators.find(c) != std::string_view::npos) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    for (std::string& part : parts) part = std::string(trimmed(part));
    std::erase(parts, "");
    return parts;
}

std::string without_qualifiers(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '\n', ' ');
    std::erase(spaced, '"');
    if (spaced.starts_with(':')) spaced.erase(0, spaced.starts_with("::") ? 2 : 1);
    if (spaced.size() > 2 && spaced.front() == '\'' && spaced.back() == '\'') std::erase(spaced, '\'');
    std::string kept;
    for (const std::string& word : outer_parts(spaced, " \t")) {
        if (is_among(word, "const volatile final readonly static constexpr register restrict typename dyn"))
            continue;
        if (word.starts_with("&'")) {
            kept += '&';
        } else {
            kept += (kept.empty() || kept == "&" ? "" : " ") + word;
        }
    }
    return kept;
}

TypeText spelled_in_place(TypeText type, std::string_view inside, Form form) {
    type.form = form;
    for (const std::string& part : outer_parts(inside, ",;")) {
        const std::vector<std::string> halves = outer_parts(part, ":");
        const bool labelled = halves.size() == 2 && part.find("::") == std::string::npos;
        const std::vector<std::string_view> label = names_in(labelled ? halves[0] : std::string_view());
        type.labels.emplace_back(label.empty() ? "" : label.back());
        type.parts.push_back(labelled ? halves[1] : part);
    }
    return type;
}

TypeText around(TypeText type, Form form, std::string name, std::string_view inner,
                std::string_view length = {}) {
    type.form = form;
    type.name = std::move(name);
    type.parts = {std::string(trimmed(inner))};
    type.length = trimmed(length);
    return type;
}

/// Go's `struct{ X, Y float64 }`.
TypeText with_go_fields(TypeText type, std::string_view inside) {
    type.form = Form::record;
    bool is_type = false;
    for (const std::string& word : outer_parts(inside, " \t;")) {
        if (is_type) type.parts.resize(type.labels.size(), word);
        if (!is_type) type.labels.push_back(word.substr(0, word.find(',')));
        is_type = !is_type && !word.ends_with(',');
    }
    type.labels.resize(type.parts.size());
    return type;
}

TypeText named_type(TypeText type) {
    const std::string text = type.spelled;
    const std::size_t open = std::min(text.find_first_of("<["), text.size());
    const std::vector<std::string_view> words = names_in(std::string_view(text).substr(0, open));
    if (words.empty()) return type;
    type.name = words.back();
    if (open < text.size()) type.parts = outer_parts(text.substr(open + 1, text.size() - open - 2), ",");
    const bool is_list =
        is_among(type.name,
                 "vector array span deque list List ArrayList LinkedList IList IReadOnlyList "
                 "IEnumerable ICollection Collection Iterable Array ReadonlyArray Span "
                 "ReadOnlySpan Sequence Vec Vector");
    const bool is_tuple = is_among(type.name, "tuple Tuple pair");
    if (is_among(type.name, "auto var any Any unknown object Variant")) return type;
    type.form = Form::named;
    if (is_among(type.name, "PoolVector2Array PackedVector2Array")) {
        return around(type, Form::list, type.name, "Vector2");
    }
    if (is_among(type.name, "OptionalDouble OptionalInt"))
        return around(type, Form::holder, "Optional", type.name.ends_with("Int") ? "int" : "double");
    if (type.parts.empty()) {
        if (is_among(type.name, "list List Array Sequence tuple Tuple dict Dictionary"))
            type.form = Form::unknown;
    } else if (is_list || (is_tuple && type.parts.back() == "...")) {
        type.form = Form::list;
        if (type.name == "array" && type.parts.size() == 2) {
            type.length = type.parts[1];
            type.name = "fixed";
        }
    } else if (is_tuple) {
        type.form = Form::tuple;
        type.labels.resize(type.parts.size());
    } else if (is_among(type.name,
                        "Optional Option optional Result Box Rc shared_ptr unique_ptr Readonly Union")) {
        type.form = Form::holder;
    }
    return type;
}

TypeText taken_apart(std::string_view written) {
    if (written.size() > max_type_bytes) return {};
    const TypeText type{.spelled = without_qualifiers(written)};
    const std::string_view text = type.spelled;
    if (text.size() < 2) return named_type(type);
    const std::string_view inside = text.substr(1, text.size() - 2);
    const std::string_view all_but_last = text.substr(0, text.size() - 1);
    if (const auto options = outer_parts(text, "|"); options.size() > 1) {
        const auto real = std::ranges::find_if(
            options, [](const std::string& one) { return !is_among(one, "null undefined None false"); });
        return around(type, Form::holder, "nullable", real == options.end() ? "" : *real);
    }
    // TypeScript works these out from other types, so their use has to show what they hold.
    if ((text.find(" & ") != std::string_view::npos && outer_parts(text, "&").size() > 1) ||
        (text.front() == '{' && trimmed(inside).starts_with('[')))
        return {.spelled = type.spelled};
    if (text.starts_with("&mut ")) return around(type, Form::holder, "mutable", text.substr(5));
    if (text.front() == '&') return around(type, Form::holder, "pointer", text.substr(1));
    if (text.front() == '*') return around(type, Form::holder, "pointer", text.substr(1));
    if (text.back() == '*') return around(type, Form::holder, "pointer", all_but_last);
    if (text.back() == '&') return around(type, Form::holder, "reference", all_but_last);
    if (text.back() == '?') return around(type, Form::holder, "nullable", all_but_last);
    if (text.starts_with("...")) return around(type, Form::list, "spread", text.substr(3));
    if (text.ends_with("...")) return around(type, Form::list, "array", text.substr(0, text.size() - 3));
    if (text.ends_with("[]") && !text.ends_with("@[]"))
        return around(type, Form::list, "array", text.substr(0, text.size() - 2));
    if (text.front() == '(' && text.back() == ')') return spelled_in_place(type, inside, Form::tuple);
    if ((text.starts_with("struct{") || text.starts_with("struct {")) && text.back() == '}')
        return with_go_fields(type, all_but_last.substr(text.find('{') + 1));
    if (text.front() == '{') return spelled_in_place(type, inside, Form::record);
    if (const std::size_t close = text.find(']'); text.front() == '[' && close != std::string_view::npos) {
        const std::string_view length = text.substr(1, close - 1);
        if (close + 1 < text.size() && length.find_first_of(",;") == std::string_view::npos) {
            return around(type, Form::list, length.empty() ? "array" : "fixed", text.substr(close + 1),
                          length);
        }
        if (const auto halves = outer_parts(inside, ";"); halves.size() == 2) {
            return around(type, Form::list, "fixed", halves[0], halves[1]);
        }
        if (outer_parts(inside, ",").size() == 1) return around(type, Form::list, "array", inside);
        return spelled_in_place(type, inside, Form::tuple);
    }
    // The outline writes a C array as "float @[4]", since "list[int]" is a type of Python's.
    if (const std::size_t mark = text.rfind("@["); mark != std::string_view::npos && text.back() == ']') {
        return around(type, Form::list, "array", text.substr(0, mark), all_but_last.substr(mark + 2));
    }
    return named_type(type);
}

}  // namespace

TypeText read_type(std::string_view written) {
    // Following a function through a project asks about the same few types millions of times.
    constexpr std::size_t most_remembered = 4096;
    thread_local std::map<std::string, TypeText, std::less<>> known;
    if (const auto found = known.find(written); found != known.end()) return found->second;
    if (known.size() >= most_remembered) known.clear();
    TypeText type = taken_apart(written);
    if (written.size() <= max_type_bytes) known.emplace(written, type);
    return type;
}

TypeText held_type(std::string_view text) {
    TypeText type = read_type(text);
    while (type.form == Form::holder) type = read_type(type.parts[0]);
    return type;
}

std::optional<NumberFormat> number_format(std::string_view type, bool wide) {
    using Kind = NumberFormat::Kind;
    const std::vector<std::string_view> words = names_in(type);
    if (words.empty() || type.find_first_of("<[*&(") != std::string_view::npos) return std::nullopt;
    const std::string_view last = words.back();
    if (is_among(last,
                 "bool boolean Boolean _Bool Bool BOOL SDL_bool GLboolean gboolean sfBool bool_t bool32 b32 "
                 "cpBool"))
        return NumberFormat{Kind::flag, 1};
    if (last == "float") return NumberFormat{Kind::real, wide ? 64 : 32};
    if (is_among(last, "f32 float32 Float Single GLfloat")) return NumberFormat{Kind::real, 32};
    if (is_among(last, "double Double f64 float64 number Number decimal"))
        return NumberFormat{Kind::real, 64};
    if (last == "byte") return NumberFormat{Kind::whole, 7, false};
    if (is_among(last, "size_t usize uint ulong")) return NumberFormat{Kind::whole, 32, false};
    if (is_among(last, "int long short char signed unsigned Integer isize")) {
        const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
        const int bits = has("char") ? 8 : has("short") ? 16 : has("long") || has("isize") || wide ? 64 : 32;
        return NumberFormat{Kind::whole, bits, !has("unsigned")};
    }
    if (last == "UBYTE") return NumberFormat{Kind::whole, 8, false};
    if (is_among(last, "UINT DWORD")) return NumberFormat{Kind::whole, 32, false};
    if (is_among(last, "ushort UWORD")) return NumberFormat{Kind::whole, 16, false};
    const auto width = groups_of("^(?:([uU])|[sS]?)(?:[iI]|[iI]nt)?(8|16|32|64)(?:_t)?$", last);
    if (width.empty() || is_digit(last.front())) return std::nullopt;
    return NumberFormat{Kind::whole, std::stoi(width[1]), width[0].empty()};
}

}  // namespace graze::usercode
