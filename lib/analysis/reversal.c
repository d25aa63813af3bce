/* The smallest change of weights that lets a rival catch up, by two linear programs: one finds
 * whether it can, and the other the nearest weights under which it does.
 *
 * The first columns are the levers: a flat model's feature weights, or a layered model's
 * importances. The others bound how far each weight that users see rises above its mean. */
#include "analysis/matchup.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "lp/lp.h"

#include <string.h>

/* The mean is of floats, so it may lie this far outside what the model allows. */
static const double SLACK = 1e-6;

/* Levers that cost nothing tie at every pivot, and stall a dual simplex. */
static const double NUDGE = 1e-8;

typedef struct reversal {
    pe_i_matchup matchup;
    double weights[PE_MAX_CRITERIA]; /* the mean, and in the end the result */
    double lead[PE_MAX_CRITERIA];    /* the rival's, per unit of each lever */
    double mean_lead;
    pe_i_program program;
    double *rows, *bounds;
} reversal;

/* The rival's lead per unit of a layered criterion's importance, with its curve's shape kept. */
static double slope_of(const pe_i_matchup *m, size_t criterion, const double *gaps) {
    const pe_i_space *space = m->space;
    const double *map = space->weight_map + criterion * space->feature_count;
    double lead = 0;
    double weight = 0;
    for (size_t f = 0; f < space->feature_count; f++) {
        lead += map[f] == 1 ? m->mean[f] * gaps[f] : 0;
        weight += map[f] == 1 ? m->mean[f] : 0;
    }
    return weight > 0 ? lead / weight
                      : pe_i_space_utility(space, criterion, m->rival[criterion]) -
                            pe_i_space_utility(space, criterion, m->row[criterion]);
}

static void find_lead(reversal *r) {
    const pe_i_matchup *m = &r->matchup;
    const pe_i_space *space = m->space;
    double gaps[PE_I_MAX_FEATURES];
    double own[PE_I_MAX_FEATURES];
    pe_i_space_features(space, m->rival, gaps);
    pe_i_space_features(space, m->row, own);
    pe_i_subtract(gaps, own, space->feature_count, gaps);
    r->mean_lead = pe_i_dot(m->mean, gaps, space->feature_count);
    if (pe_i_space_is_flat(space)) {
        memcpy(r->lead, gaps, space->criteria * sizeof *gaps);
        return;
    }
    for (size_t j = 0; j < space->criteria; j++) {
        r->lead[j] = slope_of(m, j, gaps);
    }
    /* Interactions add the same lead whatever the importances, which sum to 1. */
    const double fixed = r->mean_lead - pe_i_dot(r->lead, r->weights, space->criteria);
    for (size_t j = 0; j < space->criteria; j++) {
        r->lead[j] += fixed;
    }
}

/* A zeroed row that is to be at least `bound`. */
static double *add_row(reversal *r, double bound) {
    r->bounds[r->program.row_count] = bound;
    return r->rows + r->program.row_count++ * r->program.column_count;
}

/* A feature that stands for a lever alone. */
static size_t feature_of(const pe_i_space *space, size_t lever) {
    size_t f = lever;
    while (!pe_i_space_is_flat(space) && space->weight_map[lever * space->feature_count + f] != 1) {
        f++;
    }
    return f;
}

static void add_constraints(reversal *r) {
    const pe_i_space *space = r->matchup.space;
    double *total = add_row(r, 1);
    size_t features[PE_MAX_CRITERIA];
    for (size_t j = 0; j < space->criteria; j++) {
        total[j] = 1;
        features[j] = feature_of(space, j);
    }
    for (size_t i = 0; i < space->region.wall_count; i++) {
        double *row = add_row(r, 0);
        for (size_t j = 0; j < space->criteria; j++) {
            row[j] = space->region.walls[i * space->feature_count + features[j]];
        }
    }
}

/* An importance below half of its criterion's interactions would make more of it worse. */
static void add_floors(reversal *r) {
    const pe_i_space *space = r->matchup.space;
    double table[PE_I_MAX_FEATURES] = {0}; /* each pair that interacts has features of its own */
    space->model->interactions(space, r->matchup.mean, table);
    for (size_t j = 0; j < space->criteria; j++) {
        double floor = -SLACK;
        for (size_t k = 0; k < space->criteria; k++) {
            floor += fabs(table[j * space->criteria + k]) / 2;
        }
        add_row(r, floor)[j] = 1;
    }
}

static void add_rises(reversal *r) {
    const pe_i_space *space = r->matchup.space;
    for (size_t j = 0; j < space->criteria; j++) {
        double *row = add_row(r, -r->weights[j]);
        row[space->criteria + j] = 1;
        if (pe_i_space_is_flat(space)) {
            pe_i_add_scaled(row, -1, space->weight_map + j * space->criteria, space->criteria);
        } else {
            row[j] = -1;
        }
    }
}

static pe_status solve(const reversal *r, int64_t backend, const double *objective,
                       double *levers) {
    pe_i_lp *lp = NULL;
    pe_i_optimum optimum = {0};
    PE_TRY(pe_i_lp_open(&r->program, backend, &lp));
    const pe_status status = pe_i_lp_maximise(lp, objective, &optimum);
    for (size_t j = 0; j < r->matchup.space->criteria && status == PE_OK; j++) {
        levers[j] = pe_i_clamp(optimum.point[j], 0, 1);
    }
    pe_i_lp_close(lp);
    return status;
}

static pe_status catch_up(reversal *r, int64_t backend) {
    const pe_i_space *space = r->matchup.space;
    const size_t criteria = space->criteria;
    double objective[2 * PE_MAX_CRITERIA] = {0};
    double levers[PE_MAX_CRITERIA] = {0};
    add_constraints(r);
    if (space->model->interactions != NULL) {
        add_floors(r);
    }
    memcpy(objective, r->lead, criteria * sizeof *objective);
    PE_TRY(solve(r, backend, objective, levers));
    const double best_lead = pe_i_dot(r->lead, levers, criteria);
    if (best_lead < -PE_I_TIE) {
        return PE_FAIL(PE_ERR_EMPTY_REGION, "no allowed weights make the rival as good as the row");
    }
    /* Where the rival can only just draw level, a margin leaves the solver some room. */
    const double margin = PE_I_TIE * pe_i_largest_magnitude(r->lead, criteria);
    memcpy(add_row(r, fmin(0, best_lead - margin)), r->lead, criteria * sizeof(double));
    add_rises(r);
    pe_i_random random = {0};
    for (size_t j = 0; j < criteria; j++) {
        objective[j] = -NUDGE * pe_i_random_uniform(&random);
        objective[criteria + j] = -1;
    }
    PE_TRY(solve(r, backend, objective, levers));
    if (pe_i_space_is_flat(space)) {
        pe_i_space_weights(space, levers, r->weights);
    } else {
        memcpy(r->weights, levers, criteria * sizeof *levers);
    }
    return PE_OK;
}

static pe_status move_weights(reversal *r, int64_t backend) {
    const pe_i_space *space = r->matchup.space;
    const size_t most_rows = 2 + space->region.wall_count + 2 * space->criteria;
    r->rows = PE_NEW_ZEROED(double, most_rows * 2 * space->criteria);
    r->bounds = PE_NEW(double, most_rows);
    r->program = (pe_i_program){.column_count = 2 * space->criteria,
                                .equality_count = 1,
                                .rows = r->rows,
                                .bounds = r->bounds};
    const pe_status status =
        r->rows == NULL || r->bounds == NULL ? PE_OUT_OF_MEMORY() : catch_up(r, backend);
    pe_i_free(r->rows);
    pe_i_free(r->bounds);
    return status;
}

pe_status pe_session_reversal(pe_session *session, size_t row, size_t rival, double *weights,
                              size_t capacity, double *shift) {
    PE_REQUIRE(session);
    PE_REQUIRE(weights);
    PE_REQUIRE(shift);
    reversal r = {0};
    PE_TRY(pe_i_matchup_of(session, row, rival, capacity, &r.matchup));
    const pe_i_space *space = r.matchup.space;
    double mean[PE_MAX_CRITERIA];
    pe_i_space_weights(space, r.matchup.mean, mean);
    memcpy(r.weights, mean, space->criteria * sizeof *mean);
    find_lead(&r);
    const uint32_t *group_of = session->context.partition->groups.group_of;
    if (r.mean_lead < -PE_I_TIE && group_of[row] != group_of[rival]) {

        PE_TRY(move_weights(&r, session->context.options.lp_backend + PE_I_LP_DENSE_FIRST));
    }
    *shift = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        weights[j] = r.weights[j];
        *shift += fabs(r.weights[j] - mean[j]) / 2;
    }
    return PE_OK;
}
