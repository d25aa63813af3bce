#include "problem/problem.h"

#include "base/error.h"
#include "base/memory.h"
#include "problem/model.h"

#include <math.h>

pe_i_table *pe_i_table_hold(pe_i_table *table) {
    atomic_fetch_add(&table->holders, 1);
    return table;
}

void pe_i_table_drop(pe_i_table *table) {
    if (table != NULL && atomic_fetch_sub(&table->holders, 1) == 1) {
        pe_i_free(table->values);
        pe_i_free(table->least);
        pe_i_free(table->most);
        pe_i_free(table);
    }
}

static pe_i_table *copy_table(const double *values, size_t rows, size_t criteria) {
    pe_i_table *table = PE_NEW(pe_i_table, 1);
    if (table == NULL) {
        return NULL;
    }
    atomic_init(&table->holders, 1);
    table->rows = rows;
    table->criteria = criteria;
    table->values = pe_i_duplicate(values, rows * criteria, sizeof(double));
    double *least = table->least = pe_i_duplicate(values, criteria, sizeof(double));
    double *most = table->most = pe_i_duplicate(values, criteria, sizeof(double));
    if (table->values == NULL || least == NULL || most == NULL) {
        pe_i_table_drop(table);
        return NULL;
    }
    for (const double *row = values; row < values + rows * criteria; row += criteria) {
        for (size_t j = 0; j < criteria; j++) {
            least[j] = row[j] < least[j] ? row[j] : least[j];
            most[j] = row[j] > most[j] ? row[j] : most[j];
        }
    }
    return table;
}

static pe_status check_shape(size_t rows, size_t criteria, int32_t model_id, int32_t scale) {
    const pe_i_model *model = pe_i_model_find(model_id, PE_I_ISA_BASELINE);
    if (model == NULL) {
        return PE_FAIL(PE_ERR_ARGUMENT, "model %d is not one of PE_MODEL_*", (int)model_id);
    }
    if (scale != PE_SCALE_NONE && scale != PE_SCALE_RANGE) {
        return PE_FAIL(PE_ERR_ARGUMENT, "scale %d is not one of PE_SCALE_*", (int)scale);
    }
    if (rows == 0 || criteria == 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "the table has no %s", rows == 0 ? "rows" : "criteria");
    }
    if (criteria > model->max_criteria) {
        return PE_FAIL(PE_ERR_LIMIT, "the table has %zu criteria; the %s model's limit is %zu",
                       criteria, model->name, model->max_criteria);
    }
    if (rows > PE_MAX_ROWS || rows * criteria > PE_MAX_VALUES) {
        return PE_FAIL(PE_ERR_LIMIT, "the table has %zu rows; the limit is %d rows and %d values",
                       rows, PE_MAX_ROWS, PE_MAX_VALUES);
    }
    return PE_OK;
}

pe_status pe_problem_create(const double *values, size_t rows, size_t criteria, int32_t model,
                            int32_t scale, pe_problem **out) {
    PE_REQUIRE(out);
    PE_TRY(check_shape(rows, criteria, model, scale));
    PE_REQUIRE(values);
    PE_TRY(pe_i_check_finite("row", values, rows, criteria));
    pe_problem *problem = PE_NEW(pe_problem, 1);
    if (problem == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *problem = (pe_problem){.table = copy_table(values, rows, criteria),
                            .model = model,
                            .scale = scale,
                            .settings = PE_NEW(pe_i_criterion, criteria)};
    if (problem->table == NULL || problem->settings == NULL) {
        pe_problem_free(problem);
        return PE_OUT_OF_MEMORY();
    }
    for (size_t j = 0; j < criteria; j++) {
        problem->settings[j] = (pe_i_criterion){.direction = PE_MAXIMIZE, .importance = 1};
    }
    *out = problem;
    return PE_OK;
}

void pe_problem_free(pe_problem *problem) {
    if (problem != NULL) {
        pe_i_table_drop(problem->table);
        pe_i_free(problem->settings);
        pe_i_free(problem->constraints);
        pe_i_free(problem);
    }
}

pe_status pe_i_problem_check_criterion(const pe_problem *problem, size_t criterion) {
    PE_REQUIRE(problem);
    return pe_i_check_index("criterion", criterion, problem->table->criteria);
}

pe_status pe_problem_set_direction(pe_problem *problem, size_t criterion, int32_t direction) {
    PE_TRY(pe_i_problem_check_criterion(problem, criterion));
    if (direction != PE_MAXIMIZE && direction != PE_MINIMIZE) {
        return PE_FAIL(PE_ERR_ARGUMENT, "direction %d is neither PE_MAXIMIZE nor PE_MINIMIZE",
                       (int)direction);
    }
    problem->settings[criterion].direction = direction;
    return PE_OK;
}

pe_status pe_problem_set_range(pe_problem *problem, size_t criterion, double worst, double best) {
    PE_TRY(pe_i_problem_check_criterion(problem, criterion));
    if (!isfinite(worst) || !isfinite(best) || worst / 2 == best / 2) {
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "the range of criterion %zu needs two different, finite ends", criterion);
    }
    pe_i_criterion *setting = &problem->settings[criterion];
    setting->direction = best > worst ? PE_MAXIMIZE : PE_MINIMIZE;
    setting->has_range = true;
    setting->low = fmin(worst, best);
    setting->high = fmax(worst, best);
    return PE_OK;
}

pe_status pe_problem_set_importance(pe_problem *problem, size_t criterion, double importance) {
    PE_TRY(pe_i_problem_check_criterion(problem, criterion));
    if (problem->model != PE_MODEL_WOWA) {
        return PE_FAIL(PE_ERR_UNSUPPORTED, "only PE_MODEL_WOWA takes known importances; under "
                                           "other models, constrain the weights");
    }
    if (!(importance > 0) || !isfinite(importance)) {
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "the importance of criterion %zu must be finite and above 0", criterion);
    }
    problem->settings[criterion].importance = importance;
    return PE_OK;
}
