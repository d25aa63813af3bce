#include "analyse/exports.h"

static json_t *numbers_or_null(const double *values, size_t count) {
    return values ? cli_json_numbers(values, count) : json_null();
}

static json_t *criteria_json(const table *data) {
    json_t *list = json_array();
    for (size_t j = 0; j < data->criteria; j++) {
        json_array_append_new(list,
                              json_pack("{ss ss}", "name", cli_safe(data->criterion[j].name),
                                        "direction", data->criterion[j].minimize ? "min" : "max"));
    }
    return list;
}

static json_t *weights_json(const findings *found) {
    json_t *list = json_array();
    for (size_t j = 0; j < found->decision->table->criteria; j++) {
        json_array_append_new(
            list, json_pack("{ss sf sf sf}", "name", cli_safe(found->decision->weight_names[j]),
                            "mean", found->mean[j], "low", found->low[j], "high", found->high[j]));
    }
    return list;
}

static json_t *contender_json(const findings *found, size_t position) {
    size_t row = found->rows[position];
    return json_pack("{sI ss sf}", "row", (json_int_t)row, "name",
                     decision_row_name(found->decision, row), "chance", found->chances[position]);
}

static json_t *explanation_json(const findings *found) {
    size_t criteria = found->decision->table->criteria;
    if (!found->contributions) {
        return json_null();
    }
    return json_pack("{so so so so}", "rival", contender_json(found, 1), "contributions",
                     cli_json_numbers(found->contributions, criteria), "reversing_weights",
                     numbers_or_null(found->reversal, criteria), "shift",
                     found->reversal ? json_real(found->shift) : json_null());
}

static json_t *pairwise_json(const acceptability *places) {
    size_t count = places->listed_count;
    json_t *rows = json_array();
    json_t *chances = json_array();
    json_t *errors = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(rows, json_integer((json_int_t)places->listed[i]));
        json_array_append_new(chances, cli_json_numbers(places->wins + i * count, count));
        json_array_append_new(errors, cli_json_numbers(places->win_errors + i * count, count));
    }
    return json_pack("{so so so}", "rows", rows, "chances", chances, "errors", errors);
}

static json_t *row_json(const acceptability *places, size_t row) {
    json_t *shares = json_array();
    json_t *errors = json_array();
    for (size_t place = 0; place < places->places; place++) {
        json_array_append_new(shares, json_real(places->shares[place][row]));
        json_array_append_new(errors, json_real(places->errors[place][row]));
    }
    double weights[PE_MAX_CRITERIA];
    bool wins = acceptability_central_weights(places, row, weights);
    return json_pack("{ss sf so so so}", "name", decision_row_name(places->decision, row),
                     "first_rank", places->shares[0][row], "ranks", shares, "rank_errors", errors,
                     "central_weights",
                     numbers_or_null(wins ? weights : NULL, places->decision->table->criteria));
}

static void print_member(const char *key, json_t *value) {
    printf("  \"%s\": ", key);
    cli_json_print_inline(value);
    puts(",");
}

/* Written a row at a time, since a million rows as one value would take gigabytes. */
void export_json(const findings *found, const acceptability *places) {
    const decision *from = found->decision;
    puts("{");
    print_member("model", json_string(model_names[from->model]));
    print_member("method", json_string(method_names[from->method]));
    print_member("answers", json_integer((json_int_t)found->answers));
    print_member("criteria", criteria_json(from->table));
    print_member("weights", weights_json(found));
    print_member("recommendation", contender_json(found, 0));
    print_member("explanation", explanation_json(found));
    print_member("pairwise", pairwise_json(places));
    fputs("  \"rows\": [", stdout);
    for (size_t row = 0; row < from->table->rows; row++) {
        fputs(row > 0 ? ",\n    " : "\n    ", stdout);
        cli_json_print_inline(row_json(places, row));
    }
    puts("\n  ]\n}");
}
