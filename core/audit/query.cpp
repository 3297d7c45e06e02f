#include "audit/query.hpp"

namespace graze {

const Query& query_of(QueryKind kind) {
    static const std::array queries{&overlap_query(), &push_query(), &sweep_query(), &ray_query(),
                                    &move_query()};
    return *queries.at(static_cast<std::size_t>(kind));
}

FaultWords fault_words(const Query& query, Fault fault) {
    if (fault == Fault::crash) return {"crashes", "crashes", "cases"};
    if (fault == Fault::hang) return {"never returns", "hangs", "cases"};
    if (fault == Fault::not_finite)
        return {"gives a number that is not finite", "gives NaN or infinity", "cases"};
    return query.words_for(fault);
}

}  // namespace graze
