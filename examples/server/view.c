#include "view.h"

#include <stdlib.h>

enum { LEADERS = 5 };

/* Takes over both values, and gives NULL if either is. */
static json_t *append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

static json_t *view_criteria(const table *from) {
    json_t *criteria = json_array();
    for (size_t i = 0; i < from->criteria; i++) {
        criteria = append(criteria, json_pack("{ss sb}", "name", from->criterion[i].name,
                                              "minimize", from->criterion[i].minimize));
    }
    return criteria;
}

static json_t *view_row(const table *from, size_t row) {
    json_t *cells = json_array();
    for (size_t i = 0; i < from->criteria; i++) {
        cells = append(cells, json_pack("{ss sf}", "text", table_cell(from, row, i), "value",
                                        from->values[row * from->criteria + i]));
    }
    char *name = table_name(from, row);
    json_t *view = json_pack("{sI ss so}", "row", (json_int_t)row, "name", name, "cells", cells);
    free(name);
    return view;
}

static json_t *view_leaders(const table *from, const size_t *rows, const double *chances,
                            size_t count) {
    json_t *leaders = json_array();
    for (size_t i = 0; i < count; i++) {
        leaders = append(
            leaders, json_pack("{so sf}", "item", view_row(from, rows[i]), "chance", chances[i]));
    }
    return leaders;
}

pe_status view_session(const catalogue *from, pe_session *session, const char *id,
                       long long revision, json_t **out) {
    size_t first = 0, second = 0, best = 0, leaders[LEADERS], count = 0;
    double chances[LEADERS];
    const pe_status asked = pe_session_next_query(session, &first, &second);
    pe_status status = asked == PE_ERR_NO_QUERY ? PE_OK : asked;
    if (status != PE_OK || (status = pe_session_recommend(session, &best)) != PE_OK ||
        (status = pe_session_leaders(session, leaders, chances, LEADERS, &count)) != PE_OK) {
        return status;
    }
    const table *rows = from->table;
    // clang-format off
    *out = json_pack("{ss sI sI sI sb so so so so}",
        "id", id,
        "revision", (json_int_t)revision,
        "edition", (json_int_t)from->edition,
        "answers", (json_int_t)pe_session_answer_count(session),
        "done", pe_session_stop_reason(session) != PE_STOP_NONE,
        "criteria", view_criteria(rows),
        "question", asked == PE_OK ? json_pack("[oo]", view_row(rows, first), view_row(rows, second))
                                   : json_null(),
        "recommendation", view_row(rows, best),
        "leaders", view_leaders(rows, leaders, chances, count));
    // clang-format on
    return PE_OK;
}
