#include "problem/walls.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>
#include <string.h>

/* An entry this small beside the constraint's own numbers is left over from rounding. */
static const double ROUNDING = 1e-14;

/* Writes sign * (coefficients - bound) as a wall on the weights that users see, or through `map`
 * on `dimension` feature weights. False if the whole simplex satisfies it. */
static bool write_wall(const double *coefficients, size_t criteria, double bound, double sign,
                       const double *map, size_t dimension, double *wall) {
    double size = fabs(bound);
    for (size_t j = 0; j < criteria; j++) {
        size = fmax(size, fabs(coefficients[j]));
    }
    if (isinf(bound) || size == 0) {
        return false;
    }
    memset(wall, 0, dimension * sizeof *wall);
    for (size_t j = 0; j < criteria; j++) {
        const double entry = sign * (coefficients[j] / size - bound / size);
        if (map == NULL) {
            wall[j] = entry;
        } else {
            pe_i_add_scaled(wall, entry, map + j * dimension, dimension);
        }
    }
    bool binds = false;
    for (size_t f = 0; f < dimension; f++) {
        wall[f] = fabs(wall[f]) < ROUNDING ? 0 : wall[f];
        binds = binds || wall[f] < 0;
    }
    return binds;
}

/* The region of the first `count` constraints. `walls` has room for two for each. */
static pe_i_region region_of(const pe_problem *problem, size_t count, const double *map,
                             size_t dimension, double *walls) {
    const size_t criteria = problem->table->criteria;
    pe_i_region region = {.dimension = dimension, .walls = walls};
    for (size_t i = 0; i < count; i++) {
        const double *constraint = problem->constraints + i * (criteria + 2);
        for (size_t side = 0; side < 2; side++) {
            region.wall_count +=
                write_wall(constraint, criteria, constraint[criteria + side], side == 0 ? 1 : -1,
                           map, dimension, walls + region.wall_count * dimension);
        }
    }
    return region;
}

static pe_status build_frame(const pe_i_space *space, const pe_problem *problem, size_t count,
                             pe_i_frame *frame) {
    const double *map = pe_i_space_is_flat(space) ? space->weight_map : NULL;
    double *walls = PE_NEW(double, 2 * count * space->criteria);
    if (walls == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const pe_i_region region = region_of(problem, count, map, space->criteria, walls);
    const pe_status status = pe_i_frame_build(&region, frame);
    pe_i_free(walls);
    return status;
}

static pe_status name_the_culprit(const pe_i_space *space, const pe_problem *problem) {
    size_t possible = 0;
    size_t impossible = problem->constraint_count;
    while (impossible - possible > 1) {
        const size_t middle = (possible + impossible) / 2;
        pe_i_frame frame = {0};
        const pe_status status = build_frame(space, problem, middle, &frame);
        pe_i_frame_release(&frame);
        if (status != PE_OK && status != PE_ERR_EMPTY_REGION) {
            return status;
        }
        *(status == PE_OK ? &possible : &impossible) = middle;
    }
    return PE_FAIL(PE_ERR_EMPTY_REGION,
                   "the region is empty: no weights of the %s model satisfy constraint %zu%s; "
                   "weights are not negative and sum to 1",
                   space->model->name, possible,
                   possible > 0 ? " together with those before it" : "");
}

pe_status pe_i_space_constrain(pe_i_space *space, const pe_problem *problem) {
    const size_t count = problem->constraint_count;
    double *walls = PE_NEW(double, 2 * count * space->feature_count);
    if (walls == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    space->region = region_of(problem, count, space->weight_map, space->feature_count, walls);
    if (!pe_i_space_is_constrained(space)) {
        return PE_OK;
    }
    const pe_status status = build_frame(space, problem, count, &space->frame);
    return status == PE_ERR_EMPTY_REGION ? name_the_culprit(space, problem) : status;
}
