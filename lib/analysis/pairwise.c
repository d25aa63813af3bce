/* The chance that one row is valued above another. */
#include "analysis/analysis.h"
#include "analysis/race.h"
#include "base/error.h"
#include "base/memory.h"

/* The record of a row against a later one. */
typedef struct record {
    pe_i_estimate points; /* a tie counts half */
    double tied;
} record;

typedef struct league {
    size_t count;
    uint32_t *groups;
    float *features; /* count by feature_count */
    float *values;   /* count by the people of one batch */
    record *records; /* of the pairs (0, 1), (0, 2), ..., (1, 2), ... */
} league;

static void play(const pe_i_space *space, const pe_i_people *batch, const league *l) {
    double mass = 0;
    for (size_t i = 0; i < batch->count; i++) {
        mass += batch->mass[i];
    }
    pe_i_people_values(space, batch, l->features, l->count, l->values);
    record *next = l->records;
    for (size_t i = 0; i < l->count; i++) {
        for (size_t j = i + 1; j < l->count; j++, next++) {
            const pe_i_duel duel =
                PE_I_PICK(pe_i_race, space->isa)
                    ->duel(batch, l->values + i * batch->count, l->values + j * batch->count);
            pe_i_estimate_add(&next->points, mass * (duel.won + duel.tied / 2));
            next->tied += mass * duel.tied;
        }
    }
}

static void write_tables(const pe_i_draws *draws, const league *l, double *chances,
                         double *errors) {
    const record *next = l->records;
    for (size_t i = 0; i < l->count; i++) {
        chances[i * l->count + i] = 0.5;
        if (errors != NULL) {
            errors[i * l->count + i] = 0;
        }
        for (size_t j = i + 1; j < l->count; j++, next++) {
            const double chance = chances[i * l->count + j] = pe_i_draws_share(draws, next->points);
            chances[j * l->count + i] = 1 - chance;
            if (errors != NULL) {
                const double variance = chance * (1 - chance) - next->tied / draws->total_mass / 4;
                errors[i * l->count + j] = errors[j * l->count + i] =
                    pe_i_draws_error(draws, next->points, variance);
            }
        }
    }
}

static pe_status check_rows(const pe_analysis *analysis, const size_t *rows, size_t count,
                            size_t capacity) {
    if (count > PE_MAX_PAIRWISE) {
        return PE_FAIL(PE_ERR_LIMIT, "%zu rows were to be compared in pairs; the limit is %d",
                       count, PE_MAX_PAIRWISE);
    }
    for (size_t i = 0; i < count; i++) {
        PE_TRY(pe_i_check_index("row", rows[i], pe_partition_rows(analysis->partition)));
    }
    return pe_i_check_capacity(capacity, count * count);
}

pe_status pe_analysis_pairwise(const pe_analysis *analysis, const size_t *rows, size_t count,
                               double *chances, double *errors, size_t capacity) {
    PE_REQUIRE(analysis);
    PE_REQUIRE(rows);
    PE_REQUIRE(chances);
    PE_TRY(check_rows(analysis, rows, count, capacity));
    if (count == 0) {
        return PE_OK;
    }
    const pe_i_space *space = &analysis->partition->space;
    const pe_i_draws *draws = &analysis->draws;
    const league l = {.count = count,
                      .groups = PE_NEW(uint32_t, count),
                      .features = PE_NEW(float, count * space->feature_count),
                      .values = PE_NEW(float, count * draws->batches[0].count),
                      .records = PE_NEW_ZEROED(record, count * (count - 1) / 2)};
    const bool whole =
        l.groups != NULL && l.features != NULL && l.values != NULL && l.records != NULL;
    if (whole) {
        for (size_t i = 0; i < count; i++) {
            l.groups[i] = analysis->rows.groups->group_of[rows[i]];
        }
        pe_i_groups_features(analysis->rows.groups, space, l.groups, count, l.features);
        for (size_t b = 0; b < draws->batch_count; b++) {
            play(space, &draws->batches[b], &l);
        }
        write_tables(draws, &l, chances, errors);
    }
    pe_i_free(l.groups);
    pe_i_free(l.features);
    pe_i_free(l.values);
    pe_i_free(l.records);
    return whole ? PE_OK : PE_OUT_OF_MEMORY();
}
