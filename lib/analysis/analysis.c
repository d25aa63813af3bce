/* The analysis's life, and the calls that read its places. */
#include "analysis/analysis.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <string.h>

enum { USUAL_SAMPLES = 10000 };

static size_t available_rows(const pe_i_shelf *shelf) {
    size_t count = shelf->space->table->rows;
    for (size_t row = 0; shelf->available != NULL && row < shelf->space->table->rows; row++) {
        count -= shelf->available[row] == 0;
    }
    return count;
}

static pe_status check_size(const pe_i_shelf *shelf, size_t samples, size_t ranks) {
    const size_t most_samples =
        pe_i_min(PE_MAX_SAMPLES, PE_MAX_VALUES / shelf->space->feature_count);
    if (samples > most_samples) {
        return PE_FAIL(PE_ERR_LIMIT, "%zu samples were asked for; this problem's limit is %zu",
                       samples, most_samples);
    }
    const double placed = fmin((double)shelf->groups->count, (double)samples * (double)ranks);
    if (placed * (double)ranks > PE_MAX_PLACES) {
        return PE_FAIL(PE_ERR_LIMIT,
                       "%zu places of %zu distinct rows are past the limit of %d shares; keep "
                       "fewer ranks, such as the first 10",
                       ranks, shelf->groups->count, PE_MAX_PLACES);
    }
    return PE_OK;
}

static pe_status analyse(pe_session *session, size_t samples, size_t ranks, pe_i_progress whole,
                         pe_analysis *analysis) {
    const pe_i_shelf *shelf = session->context.shelf;
    analysis->partition = pe_i_partition_hold(session->context.partition);
    analysis->rows.groups = shelf->groups;
    if (shelf->available != NULL) {
        analysis->rows.available = pe_i_duplicate(shelf->available, shelf->space->table->rows, 1);
        if (analysis->rows.available == NULL) {
            return PE_OUT_OF_MEMORY();
        }
    }
    PE_TRY(pe_i_exact_find(session, pe_i_progress_part(whole, 0, 0.25), &analysis->exact));
    PE_TRY(
        pe_i_draws_take(session, samples, pe_i_progress_part(whole, 0.25, 0.5), &analysis->draws));
    if (analysis->exact.count > 0) {
        PE_TRY(pe_i_draws_calibrate(&analysis->draws, shelf, analysis->exact.chances));
    }
    PE_TRY(pe_i_places_count(shelf, &analysis->draws, ranks, pe_i_progress_part(whole, 0.5, 1),
                             &analysis->places));
    return pe_i_progress_report(whole, 1);
}

pe_status pe_analysis_create(pe_session *session, size_t samples, size_t ranks,
                             const pe_options *options, pe_analysis **out) {
    PE_REQUIRE(session);
    PE_REQUIRE(out);
    const size_t rows = available_rows(session->context.shelf);
    samples = samples == 0 ? USUAL_SAMPLES : samples;
    ranks = ranks == 0 ? rows : pe_i_min(ranks, rows);
    PE_TRY(check_size(session->context.shelf, samples, ranks));
    pe_analysis *analysis = PE_NEW_ZEROED(pe_analysis, 1);
    if (analysis == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const pe_status status = analyse(session, samples, ranks, pe_i_progress_of(options), analysis);
    if (status != PE_OK) {
        pe_analysis_free(analysis);
        return status;
    }
    *out = analysis;
    return PE_OK;
}

void pe_analysis_free(pe_analysis *analysis) {
    if (analysis != NULL) {
        pe_i_places_release(&analysis->places);
        pe_i_exact_release(&analysis->exact);
        pe_i_draws_release(&analysis->draws);
        pe_i_free(analysis->rows.available);
        pe_partition_free(analysis->partition);
        pe_i_free(analysis);
    }
}

size_t pe_analysis_ranks(const pe_analysis *analysis) {
    return analysis == NULL ? 0 : analysis->places.ranks;
}

static void share_sampled(const pe_analysis *analysis, size_t rank, double *shares,
                          double *errors) {
    const pe_i_places *places = &analysis->places;
    for (size_t line = 0; line < places->line_count; line++) {
        const uint32_t group = places->lines[line].group;
        const pe_i_estimate mass = places->masses[line * places->ranks + rank];
        const double share = pe_i_draws_share(&analysis->draws, mass);
        pe_i_shelf_share(&analysis->rows, group, share, shares);
        if (errors != NULL) {
            pe_i_shelf_share(&analysis->rows, group,
                             pe_i_draws_error(&analysis->draws, mass, share * (1 - share)), errors);
        }
    }
}

pe_status pe_analysis_acceptability(const pe_analysis *analysis, size_t rank, double *shares,
                                    double *errors, size_t capacity) {
    PE_REQUIRE(analysis);
    PE_REQUIRE(shares);
    const size_t rows = pe_partition_rows(analysis->partition);
    const pe_i_exact *exact = &analysis->exact;
    PE_TRY(pe_i_check_index("rank", rank, analysis->places.ranks));
    PE_TRY(pe_i_check_capacity(capacity, rows));
    memset(shares, 0, rows * sizeof *shares);
    if (errors != NULL) {
        memset(errors, 0, rows * sizeof *errors);
    }
    if (rank > 0 || exact->count == 0) {
        share_sampled(analysis, rank, shares, errors);
        return PE_OK;
    }
    for (size_t i = 0; i < exact->count; i++) {
        pe_i_shelf_share(&analysis->rows, exact->groups[i], exact->chances[i], shares);
    }
    return PE_OK;
}

static bool exact_centre(const pe_analysis *analysis, uint32_t group, double *out) {
    const pe_i_exact *exact = &analysis->exact;
    const size_t criteria = pe_partition_criteria(analysis->partition);
    for (size_t i = 0; i < exact->count; i++) {
        if (exact->groups[i] == group && exact->chances[i] > 0) {
            memcpy(out, exact->centres + i * criteria, criteria * sizeof *out);
            return true;
        }
    }
    return false;
}

static bool sampled_centre(const pe_analysis *analysis, uint32_t group, double *out) {
    const pe_i_space *space = &analysis->partition->space;
    const uint32_t *winner = analysis->places.winners;
    double sum[PE_I_MAX_FEATURES] = {0};
    for (size_t b = 0; b < analysis->draws.batch_count; b++) {
        const pe_i_people *batch = &analysis->draws.batches[b];
        for (size_t i = 0; i < batch->count; i++) {
            if (*winner++ == group) {
                double person[PE_I_MAX_FEATURES];
                pe_i_people_get(batch, i, person);
                pe_i_add_scaled(sum, batch->mass[i], person, space->feature_count);
            }
        }
    }
    double total = 0;
    for (size_t f = 0; f < space->feature_count; f++) {
        total += sum[f];
    }
    if (total == 0) {
        return false;
    }
    pe_i_space_weights(space, sum, out);
    for (size_t j = 0; j < space->criteria; j++) {
        out[j] /= total;
    }
    return true;
}

pe_status pe_analysis_central_weights(const pe_analysis *analysis, size_t row, double *out,
                                      size_t capacity) {
    PE_REQUIRE(analysis);
    PE_REQUIRE(out);
    PE_TRY(pe_i_check_index("row", row, pe_partition_rows(analysis->partition)));
    PE_TRY(pe_i_check_capacity(capacity, pe_partition_criteria(analysis->partition)));
    if (analysis->rows.available != NULL && analysis->rows.available[row] == 0) {
        return PE_FAIL(PE_ERR_EMPTY_REGION, "row %zu is never best: it was not available", row);
    }
    const uint32_t group = analysis->rows.groups->group_of[row];
    if (analysis->exact.centres != NULL) {
        return exact_centre(analysis, group, out)
                   ? PE_OK
                   : PE_FAIL(PE_ERR_EMPTY_REGION, "row %zu is never best", row);
    }
    return sampled_centre(analysis, group, out)
               ? PE_OK
               : PE_FAIL(PE_ERR_EMPTY_REGION, "row %zu is never best in these samples", row);
}
