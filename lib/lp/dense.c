#include "lp/dense.h"

#include "base/vector.h"

#include <string.h>

#define FEASIBLE 1e-13
#define SMALLEST_PIVOT 1e-11

/* One constraint for each column is active. They make a cone whose apex is the best point within
 * them, and along each of whose edges just one is left behind. */
typedef struct cone {
    const pe_i_program *program;
    size_t size;
    double *apex;
    double *edges;  /* size by size */
    double *costs;  /* the objective lost along each edge: the duals */
    double *slopes; /* of the entering constraint along each edge */
    double *active; /* each edge's constraint: a row, or after them a column's own bound */
} cone;

/* The ratio test. The small addend makes the largest pivot win a tie at a cost of 0. */
static size_t leaving_edge(const cone *self) {
    size_t best = SIZE_MAX;
    double least = INFINITY;
    for (size_t k = 0; k < self->size; k++) {
        const bool is_equality = self->active[k] < (double)self->program->equality_count;
        if (!is_equality && self->slopes[k] > SMALLEST_PIVOT) {
            const double ratio = (self->costs[k] + FEASIBLE) / self->slopes[k];
            best = ratio < least ? k : best;
            least = ratio < least ? ratio : least;
        }
    }
    return best;
}

static double slack_of(const cone *self, size_t constraint) {
    const pe_i_program *program = self->program;
    if (constraint >= program->row_count) {
        return self->apex[constraint - program->row_count];
    }
    return pe_i_dot(program->rows + constraint * self->size, self->apex, self->size) -
           program->bounds[constraint];
}

static bool enter(cone *self, size_t constraint) {
    const size_t size = self->size, rows = self->program->row_count;
    for (size_t k = 0; k < size; k++) {
        const double *edge = self->edges + k * size;
        self->slopes[k] = constraint < rows
                              ? pe_i_dot(self->program->rows + constraint * size, edge, size)
                              : edge[constraint - rows];
    }
    const size_t leaving = leaving_edge(self);
    if (leaving == SIZE_MAX) {
        return false;
    }
    double *pivot = self->edges + leaving * size;
    const double inverse = 1 / self->slopes[leaving];
    for (size_t j = 0; j < size; j++) {
        pivot[j] *= inverse;
    }
    self->costs[leaving] *= inverse;
    self->active[leaving] = (double)constraint;
    pe_i_add_scaled(self->apex, -slack_of(self, constraint), pivot, size);
    for (size_t k = 0; k < size; k++) {
        if (k != leaving && self->slopes[k] != 0) {
            pe_i_add_scaled(self->edges + k * size, -self->slopes[k], pivot, size);
            self->costs[k] -= self->slopes[k] * self->costs[leaving];
        }
    }
    return true;
}

static size_t most_violated(const cone *self) {
    size_t worst = SIZE_MAX;
    double least = -FEASIBLE;
    for (size_t i = self->program->equality_count; i < self->program->row_count + self->size; i++) {
        const double slack = slack_of(self, i);
        worst = slack < least ? i : worst;
        least = slack < least ? slack : least;
    }
    return worst;
}

static bool pivot_to_optimum(cone *self) {
    for (size_t i = 0; i < self->program->equality_count; i++) {
        if (!enter(self, i)) {
            return false;
        }
    }
    for (size_t pivots = 0; pivots < 50 + 20 * self->size; pivots++) {
        const size_t constraint = most_violated(self);
        if (constraint == SIZE_MAX || !enter(self, constraint)) {
            return true; /* for the check to judge: a violation may be within its tolerance */
        }
    }
    return false;
}

/* Writes the duals, after one step of refinement, since small pivots leave errors in the apex and
 * the costs. */
static void finish(cone *self, const double *objective, double *duals) {
    const size_t size = self->size, rows = self->program->row_count;
    double *residual = memcpy(self->slopes, objective, size * sizeof(double));
    for (size_t k = 0; k < size; k++) {
        const size_t constraint = (size_t)self->active[k];
        pe_i_add_scaled(self->apex, -slack_of(self, constraint), self->edges + k * size, size);
        if (constraint < rows) {
            pe_i_add_scaled(residual, self->costs[k], self->program->rows + constraint * size,
                            size);
        } else {
            residual[constraint - rows] += self->costs[k];
        }
    }
    memset(duals, 0, rows * sizeof(double));
    for (size_t k = 0; k < size; k++) {
        if (self->active[k] < (double)rows) {
            duals[(size_t)self->active[k]] =
                self->costs[k] - pe_i_dot(residual, self->edges + k * size, size);
        }
    }
}

bool pe_i_dense_maximise(const pe_i_program *program, const double *objective, double *scratch,
                         double *point, double *duals) {
    const size_t size = program->column_count;
    cone self = {program,           size, point, scratch + 3 * size, scratch, scratch + size,
                 scratch + 2 * size};
    memset(self.edges, 0, size * size * sizeof(double));
    for (size_t k = 0; k < size; k++) {
        self.apex[k] = 0;
        self.edges[k * size + k] = 1;
        self.costs[k] = -objective[k];
        self.active[k] = (double)(program->row_count + k);
    }
    const bool ended = pivot_to_optimum(&self);
    finish(&self, objective, duals);
    return ended;
}
