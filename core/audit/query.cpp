#include "audit/query.hpp"

namespace graze {

const Query& query_of(QueryKind) { return overlap_query(); }

FaultWords fault_words(const Query& query, Fault fault) {
    if (fault == Fault::crash) return {"crashes", "crashes", "cases"};
    if (fault == Fault::hang) return {"never returns", "hangs", "cases"};
    if (fault == Fault::not_finite)
        return {"gives a number that is not finite", "gives NaN or infinity", "cases"};
    return query.words_for(fault);
}

}  // namespace graze
