#include "canvas/palette.hpp"

namespace graze {
namespace {

constexpr Palette dark_palette{.canvas{0x14161a},
                               .grid_minor{0x1a1d22},
                               .grid_major{0x23272e},
                               .grid_axis{0x323843},
                               .panel{0x1c1f26},
                               .bar{0x181b21},
                               .field{0x14161a},
                               .raised{0x282c35},
                               .hover{0x353b47},
                               .border{0x2e333d},
                               .text{0xe3e6ec},
                               .muted{0x939bab},
                               .shape{0x7f8aa0},
                               .a{0x58b4ee},
                               .b{0xb79cfa},
                               .overlapping{0xff6f61},
                               .touching{0xf3c44b},
                               .good{0x4fd1a0},
                               .phantom{0xf47ad8},
                               .missed{0xffa14a}};

constexpr Palette light_palette{.canvas{0xfdfdfe},
                                .grid_minor{0xf2f4f7},
                                .grid_major{0xe2e6ec},
                                .grid_axis{0xc3c9d4},
                                .panel{0xf3f4f7},
                                .bar{0xe9ebf0},
                                .field{0xffffff},
                                .raised{0xe2e5eb},
                                .hover{0xd2d7e0},
                                .border{0xd0d5de},
                                .text{0x1d222b},
                                .muted{0x596273},
                                .shape{0x6b768b},
                                .a{0x0868ad},
                                .b{0x7040cf},
                                .overlapping{0xc22f22},
                                .touching{0x916000},
                                .good{0x0b7550},
                                .phantom{0xb3248f},
                                .missed{0xb35400}};

}  // namespace

Colour Palette::of(Owner owner) const {
    if (owner == Owner::none) return text;
    return owner == Owner::a ? a : b;
}

Colour Palette::of(Verdict verdict) const {
    if (verdict == Verdict::separate) return good;
    return verdict == Verdict::touching ? touching : overlapping;
}

Colour Palette::of(Fault fault) const {
    if (fault == Fault::none) return text;
    return fault == Fault::phantom ? phantom : missed;
}

const Palette& palette_for(bool light) { return light ? light_palette : dark_palette; }

}  // namespace graze
