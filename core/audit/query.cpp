#include "audit/query.hpp"

namespace graze {

std::span<const Query* const> all_queries() {
    static const std::array queries{&overlap_query()};
    return queries;
}

FaultWords fault_words(const Query& query, Fault fault) {
    if (fault == Fault::crash) return {"crashes", "crashes", "cases"};
    if (fault == Fault::hang) return {"never returns", "hangs", "cases"};
    if (fault == Fault::not_finite)
        return {"gives a number that is not finite", "gives NaN or infinity", "cases"};
    return query.words_for(fault);
}

}  // namespace graze
