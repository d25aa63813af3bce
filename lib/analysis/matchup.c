#include "analysis/matchup.h"

#include "base/error.h"

pe_status pe_i_matchup_of(pe_session *session, size_t row, size_t rival, size_t capacity,
                          pe_i_matchup *out) {
    out->space = pe_i_session_space(session);
    PE_TRY(pe_i_check_index("row", row, out->space->table->rows));
    PE_TRY(pe_i_check_index("row", rival, out->space->table->rows));
    PE_TRY(pe_i_check_capacity(capacity, out->space->criteria));
    out->row = pe_i_space_row(out->space, row);
    out->rival = pe_i_space_row(out->space, rival);
    return pe_i_session_mean(session, out->mean);
}
