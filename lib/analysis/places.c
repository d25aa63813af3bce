#include "analysis/places.h"

#include "analysis/race.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

typedef struct counter {
    const pe_i_shelf *shelf;
    pe_i_places *places;
    pe_i_field field;
    pe_i_heat *heats;
    float *room;
    uint32_t *line_of; /* per row that stands for a group, or PE_I_NONE */
    double *starts;    /* line_count by ranks: the batch's mass for whom the group starts there */
    size_t line_capacity, mass_capacity, start_capacity;
    bool has_copies; /* among the lines so far */
} counter;

static uint32_t row_of(pe_i_keyed runner) {
    return pe_i_keyed_index(runner) & ~PE_I_OUTSIDER;
}

static pe_status reserve_lines(counter *c, size_t count) {
    PE_TRY(PE_RESERVE(c->places->lines, c->line_capacity, count));
    PE_TRY(PE_RESERVE(c->places->masses, c->mass_capacity, count * c->places->ranks));
    return PE_RESERVE(c->starts, c->start_capacity, count * c->places->ranks);
}

static pe_status add_line(counter *c, uint32_t row) {
    pe_i_places *places = c->places;
    const size_t line = places->line_count;
    PE_TRY(reserve_lines(c, line + 1));
    const uint32_t group = c->shelf->groups->group_of[row];
    places->lines[line] = (pe_i_line){group, (uint32_t)pe_i_shelf_copies(c->shelf, group)};
    memset(places->masses + line * places->ranks, 0, places->ranks * sizeof *places->masses);
    memset(c->starts + line * places->ranks, 0, places->ranks * sizeof *c->starts);
    c->has_copies = c->has_copies || places->lines[line].copies > 1;
    c->line_of[row] = (uint32_t)places->line_count++;
    return PE_OK;
}

static pe_status add_new_lines(counter *c) {
    for (size_t k = 0; k < c->field.kept && c->places->line_count < c->field.tiers[0].count; k++) {
        for (size_t i = 0; i < PE_I_BLOCK; i++) {
            const uint32_t row = row_of(c->heats[k].lanes[i]);
            PE_TRY(c->line_of[row] == PE_I_NONE ? add_line(c, row) : PE_OK);
        }
    }
    return PE_OK;
}

static void count_person(const counter *c, size_t lane, double mass) {
    const size_t ranks = c->places->ranks;
    for (size_t k = 0, place = 0; place < ranks; k++) {
        const size_t line = c->line_of[row_of(c->heats[k].lanes[lane])];
        c->starts[line * ranks + place] += mass;
        place += c->has_copies ? c->places->lines[line].copies : 1;
    }
}

/* A group holds a place if it starts there, or near enough before for a copy to reach it. */
static void close_batch(const counter *c) {
    const pe_i_places *places = c->places;
    for (size_t line = 0; line < places->line_count; line++) {
        const size_t copies = places->lines[line].copies;
        double *starts = c->starts + line * places->ranks;
        double held = 0;
        for (size_t place = 0; place < places->ranks; place++) {
            held += starts[place] - (place >= copies ? starts[place - copies] : 0);
            pe_i_estimate_add(&places->masses[line * places->ranks + place], held);
        }
        memset(starts, 0, places->ranks * sizeof *starts);
    }
}

static pe_status count_batch(counter *c, const pe_i_people *batch, uint32_t *winners) {
    for (size_t first = 0; first < batch->count; first += PE_I_BLOCK) {
        PE_I_PICK(pe_i_race, c->shelf->space->isa)->run(&c->field, batch, first, c->heats, c->room);
        PE_TRY(add_new_lines(c));
        for (size_t i = 0; i < PE_I_BLOCK; i++) {
            winners[first + i] = c->shelf->groups->group_of[row_of(c->heats[0].lanes[i])];
            count_person(c, i, batch->mass[first + i]);
        }
    }
    close_batch(c);
    return PE_OK;
}

static pe_status count_all(counter *c, const pe_i_draws *draws, pe_i_progress progress) {
    const pe_i_space *space = c->shelf->space;
    const size_t size = draws->batches[0].count;
    PE_TRY(pe_i_field_build(c->shelf, c->places->ranks, &c->field));
    c->heats = PE_NEW(pe_i_heat, pe_i_race_heats(&c->field));
    c->room = PE_NEW(float, PE_I_FAN * space->feature_count);
    c->line_of = PE_NEW(uint32_t, space->table->rows);
    c->places->winners = PE_NEW(uint32_t, draws->batch_count * size);
    if (c->heats == NULL || c->room == NULL || c->line_of == NULL || c->places->winners == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    memset(c->line_of, 0xff, space->table->rows * sizeof *c->line_of);
    PE_TRY(reserve_lines(c, c->field.kept));
    for (size_t b = 0; b < draws->batch_count; b++) {
        PE_TRY(pe_i_progress_report(progress, (double)b / (double)draws->batch_count));
        PE_TRY(count_batch(c, &draws->batches[b], c->places->winners + b * size));
    }
    return PE_OK;
}

pe_status pe_i_places_count(const pe_i_shelf *shelf, const pe_i_draws *draws, size_t ranks,
                            pe_i_progress progress, pe_i_places *places) {
    places->ranks = ranks;
    counter c = {.shelf = shelf, .places = places};
    const pe_status status = count_all(&c, draws, progress);
    pe_i_field_release(&c.field);
    pe_i_free(c.heats);
    pe_i_free(c.room);
    pe_i_free(c.line_of);
    pe_i_free(c.starts);
    return status;
}

void pe_i_places_release(pe_i_places *places) {
    pe_i_free(places->lines);
    pe_i_free(places->masses);
    pe_i_free(places->winners);
}
