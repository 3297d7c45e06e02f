#include "widgets/stand_ins.hpp"

#include "base/text.hpp"
#include "widgets/soft_wrap.hpp"

namespace graze {
namespace {

constexpr char32_t first = 0xE000;
constexpr char32_t last = 0xF8FF;

}  // namespace

char32_t StandIns::hide(char32_t character) {
    const bool is_safe = character < first || (character > last && character <= 0xFFFF);
    if (is_safe && character != soft_break_mark) return character;
    const std::size_t place = std::min(hidden_.find(character), hidden_.size());
    if (first + place > last) return character;
    if (place == hidden_.size()) hidden_ += character;
    return first + static_cast<char32_t>(place);
}

std::string StandIns::hide(std::string_view text) {
    std::u32string characters = to_code_points(text);
    for (char32_t& character : characters) character = hide(character);
    return from_code_points(characters);
}

std::string StandIns::restore(std::string_view text) const {
    std::u32string characters = to_code_points(text);
    for (char32_t& character : characters) {
        if (character >= first && character - first < hidden_.size()) character = hidden_[character - first];
    }
    return from_code_points(characters);
}

}  // namespace graze
