#pragma once

#include <span>
#include <vector>

#include "code/binding/binding.hpp"
#include "code/runner/reply.hpp"

namespace graze {

struct LikelyReading {
    usercode::ResponseReading reading;
    /// How far it is from the likeliest.
    int departures = 0;
    /// Names or the lack of any other output leave no doubt where the answer is.
    bool is_evident = false;
};

/// The ways in which `replies` might hold the answers to the binding's query, the likelier first.
[[nodiscard]] std::vector<LikelyReading> likely_readings(const Binding& binding,
                                                         std::span<const CallReply> replies);

}  // namespace graze
