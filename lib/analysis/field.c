#include "analysis/field.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "partition/contenders.h"

#include <string.h>

/* With fewer runners than this for each place, most boxes would be opened anyway. */
enum { BOXES_PAY_FROM = 64 };

static size_t list_groups(const pe_i_shelf *shelf, uint32_t *groups) {
    size_t count = 0;
    for (uint32_t group = 0; group < shelf->groups->count; group++) {
        groups[count] = group;
        count += pe_i_shelf_row(shelf, group) != PE_I_NONE;
    }
    return count;
}

static pe_status line_up(const pe_i_shelf *shelf, const uint32_t *groups, pe_i_field *field) {
    const size_t width = shelf->space->criteria;
    pe_i_tier *runners = &field->tiers[0];
    runners->points = PE_NEW(float, (runners->count * width));
    field->bibs = PE_NEW(uint32_t, runners->count);
    bool *contends = PE_NEW_ZEROED(bool, shelf->groups->count);
    const bool whole = runners->points != NULL && field->bibs != NULL && contends != NULL;
    for (size_t i = 0; i < shelf->contender_count && whole; i++) {
        contends[shelf->contenders[i]] = true;
    }
    for (size_t i = 0; i < runners->count && whole; i++) {
        field->bibs[i] =
            pe_i_shelf_row(shelf, groups[i]) + (contends[groups[i]] ? 0 : PE_I_OUTSIDER);
        memcpy(runners->points + i * width, shelf->groups->coordinates + groups[i] * width,
               width * sizeof(float));
    }
    pe_i_free(contends);
    return whole ? PE_OK : PE_OUT_OF_MEMORY();
}

/* Runners that tie over the whole of a flat region get one point, so that their bibs decide between
 * them and rounding does not. */
static pe_status level_ties(const pe_i_shelf *shelf, const uint32_t *groups,
                            const pe_i_tier *runners) {
    const size_t width = shelf->space->criteria;
    pe_i_groups ties = {0};
    const pe_status status = pe_i_ties_find(shelf, groups, runners->count, &ties);
    for (size_t i = 0; i < runners->count && status == PE_OK; i++) {
        memmove(runners->points + i * width,
                runners->points + ties.first_row[ties.group_of[i]] * width, width * sizeof(float));
    }
    pe_i_groups_release(&ties);
    return status;
}

static pe_status stack_tier(pe_i_field *field) {
    const size_t width = field->space->criteria;
    const pe_i_tier *below = &field->tiers[field->top];
    pe_i_tier *boxes = &field->tiers[++field->top];
    boxes->count = (below->count + PE_I_FAN - 1) / PE_I_FAN;
    boxes->points = PE_NEW(float, (boxes->count * width));
    if (boxes->points == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < below->count; i++) {
        const float *point = below->points + i * width;
        float *box = boxes->points + i / PE_I_FAN * width;
        for (size_t j = 0; j < width; j++) {
            box[j] = i % PE_I_FAN == 0 || point[j] > box[j] ? point[j] : box[j];
        }
    }
    return PE_OK;
}

static pe_status arrange(const pe_i_shelf *shelf, size_t ranks, uint32_t *groups,
                         pe_i_field *field) {
    const pe_i_space *space = field->space = shelf->space;
    const size_t count = field->tiers[0].count = list_groups(shelf, groups);
    field->kept = pe_i_min(ranks, count);
    const bool boxed = count >= BOXES_PAY_FROM * field->kept;
    if (boxed) {
        PE_TRY(pe_i_tree_order(space, shelf->groups, groups, count));
    }
    PE_TRY(line_up(shelf, groups, field));
    if (pe_i_space_is_constrained(space) && space->frame.dimension + 1 < space->criteria) {
        PE_TRY(level_ties(shelf, groups, &field->tiers[0]));
    }
    while (boxed && field->tiers[field->top].count > PE_I_FAN) {
        PE_TRY(stack_tier(field));
    }
    return PE_OK;
}

pe_status pe_i_field_build(const pe_i_shelf *shelf, size_t ranks, pe_i_field *field) {
    uint32_t *groups = PE_NEW(uint32_t, shelf->groups->count);
    const pe_status status =
        groups == NULL ? PE_OUT_OF_MEMORY() : arrange(shelf, ranks, groups, field);
    pe_i_free(groups);
    return status;
}

void pe_i_field_release(pe_i_field *field) {
    pe_i_free(field->bibs);
    for (size_t tier = 0; tier <= field->top; tier++) {
        pe_i_free(field->tiers[tier].points);
    }
}
