/* A face is the union of pyramids from its first vertex over those of its facets that miss it.
 * Which faces there are follows from the walls that each vertex lies on, with no tolerance, so a
 * flat face comes out as exactly 0. Neighbours share their faces, and each is measured once. */
#include "geometry/volume.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/vector.h"
#include "geometry/volume_memo.h"

#include <math.h>
#include <string.h>

enum { VISITS_PER_VERTEX = 2500 };

/* The vertices of a face that lie on one wall. */
typedef struct face {
    uint32_t wall, count;
    uint32_t *vertices; /* rising */
    uint64_t key;       /* the sum of its vertices' keys */
} face;

/* Scratch for the one face of each dimension that is being measured. */
typedef struct level {
    face *parts;
    uint32_t *members;
    size_t part_count, member_capacity;
    bool simple;     /* no vertex lies on more walls than it must */
    double *measure; /* volume, centroid, then an orthonormal basis */
    double *rise;
} level;

typedef struct survey {
    const pe_i_polytope *polytope;
    size_t dimension; /* of the facets */
    level *levels;
    uint32_t *part_of; /* per wall: 1 + its place among the parts, during a split; otherwise 0 */
    uint64_t *keys;    /* per vertex: random */
    pe_i_faces memo;
    double visits_left;
} survey;

static const double *position(const survey *s, uint32_t vertex) {
    return s->polytope->vertices + vertex * s->polytope->dimension;
}

static size_t measure_size(const survey *s, size_t dimension) {
    return 1 + (dimension + 1) * s->dimension;
}

/* Counts the vertices on each wall that touches the face, and returns the total. */
static size_t count_parts(survey *s, const face *whole, level *into) {
    const size_t *first = s->polytope->first_tight;
    size_t total = 0;
    size_t parts = 0;
    for (size_t i = 0; i < whole->count; i++) {
        const uint32_t vertex = whole->vertices[i];
        for (size_t t = first[vertex]; t < first[vertex + 1]; t++, total++) {
            const uint32_t wall = s->polytope->tight[t];
            if (s->part_of[wall] == 0) {
                into->parts[parts] = (face){.wall = wall};
                s->part_of[wall] = ++parts;
            }
            into->parts[s->part_of[wall] - 1].count++;
        }
    }
    into->part_count = parts;
    return total;
}

/* Sorts a face's vertices by the walls that they lie on. */
static pe_status split(survey *s, const face *whole, level *into) {
    const size_t *first = s->polytope->first_tight;
    const size_t total = count_parts(s, whole, into);
    if (total > into->member_capacity) {
        PE_TRY(PE_RESERVE(into->members, into->member_capacity, total));
    }
    into->simple = total == whole->count * s->polytope->dimension;
    s->visits_left -= total;
    uint32_t *next = into->members;
    for (face *part = into->parts; part < into->parts + into->part_count; part++) {
        part->vertices = next;
        next += part->count;
        part->count = 0;
    }
    for (size_t i = 0; i < whole->count; i++) {
        const uint32_t vertex = whole->vertices[i];
        for (size_t t = first[vertex]; t < first[vertex + 1]; t++) {
            face *part = &into->parts[s->part_of[s->polytope->tight[t]] - 1];
            part->vertices[part->count++] = vertex;
            part->key += s->keys[vertex];
        }
    }
    for (size_t i = 0; i < into->part_count; i++) {
        s->part_of[into->parts[i].wall] = 0;
    }
    return s->visits_left < 0 ? PE_FAIL(PE_ERR_LIMIT, "the polytope has too many faces") : PE_OK;
}

static bool contains(const face *outer, const face *inner) {
    size_t found = 0;
    for (size_t i = 0; i < outer->count && outer->vertices[i] <= inner->vertices[found]; i++) {
        found += outer->vertices[i] == inner->vertices[found];
        if (found == inner->count) {
            return true;
        }
    }
    return false;
}

/* A facet is a part that lies in no larger one. Of equal parts, the first counts. */
static bool is_facet(survey *s, const level *at, const face *part, const face *whole) {
    if (at->simple) {
        return true;
    }
    s->visits_left -= at->part_count;
    for (const face *other = at->parts; other < at->parts + at->part_count; other++) {
        const bool ahead = other->count == part->count ? other < part : other->count > part->count;
        if (ahead && other->count < whole->count && contains(other, part)) {
            return false;
        }
    }
    return true;
}

static const double *measure_edge(const survey *s, const face *edge) {
    const size_t n = s->dimension;
    double *out = s->levels[1].measure;
    const double *from = position(s, edge->vertices[0]);
    const double *to = position(s, edge->vertices[edge->count - 1]);
    double *along = out + 1 + n;
    pe_i_subtract(to, from, n, along);
    out[0] = sqrt(pe_i_dot(along, along, n));
    const double scale = out[0] > 0 ? 1 / out[0] : 0;
    for (size_t j = 0; j < n; j++) {
        out[1 + j] = (from[j] + to[j]) / 2;
        along[j] *= scale;
    }
    return out;
}

/* Adds a pyramid's volume, and its base's centroid at that weight. The largest pyramid gives the
 * face its basis, as the one that rounding errors turn least. */
static void add_pyramid(const survey *s, size_t dimension, const double *apex, const double *base,
                        double *largest) {
    const size_t n = s->dimension;
    double *sum = s->levels[dimension].measure;
    double *rise = s->levels[dimension].rise;
    const double *basis = base + 1 + n;
    pe_i_subtract(apex, base + 1, n, rise);
    for (size_t k = 0; k + 1 < dimension; k++) {
        pe_i_add_scaled(rise, -pe_i_dot(rise, basis + k * n, n), basis + k * n, n);
    }
    const double height = sqrt(pe_i_dot(rise, rise, n));
    const double volume = height * base[0] / dimension;
    sum[0] += volume;
    pe_i_add_scaled(sum + 1, volume, base + 1, n);
    if (volume > *largest) {
        *largest = volume;
        memcpy(sum + 1 + n, basis, (dimension - 1) * n * sizeof *sum);
        for (size_t j = 0; j < n; j++) {
            sum[1 + dimension * n + j] = rise[j] / height;
        }
    }
}

/* `*out` is valid until the next call. */
static pe_status measure(survey *s, const face *whole, size_t dimension, const double **out) {
    *out = dimension == 1
               ? measure_edge(s, whole)
               : pe_i_faces_find(&s->memo, whole->key + dimension, measure_size(s, dimension));
    if (*out != NULL) {
        return PE_OK;
    }
    level *at = &s->levels[dimension];
    PE_TRY(split(s, whole, at));
    const double *apex = position(s, whole->vertices[0]);
    double *sum = at->measure;
    double largest = 0;
    memset(sum, 0, measure_size(s, dimension) * sizeof *sum);
    for (const face *part = at->parts; part < at->parts + at->part_count; part++) {
        if (part->count >= dimension && part->vertices[0] != whole->vertices[0] &&
            is_facet(s, at, part, whole)) {
            const double *base = NULL;
            PE_TRY(measure(s, part, dimension - 1, &base));
            add_pyramid(s, dimension, apex, base, &largest);
        }
    }
    const double scale = sum[0] > 0 ? dimension / sum[0] : 0;
    for (size_t j = 0; j < s->dimension; j++) {
        sum[1 + j] = (apex[j] + scale * sum[1 + j]) / (dimension + 1);
    }
    *out = sum;
    return pe_i_faces_keep(&s->memo, whole->key + dimension, sum, measure_size(s, dimension));
}

static pe_status start_survey(survey *s) {
    const pe_i_polytope *polytope = s->polytope;
    s->levels = PE_NEW_ZEROED(level, polytope->dimension + 1);
    s->part_of = PE_NEW_ZEROED(uint32_t, polytope->wall_count);
    s->keys = PE_NEW(uint64_t, polytope->vertex_count);
    if (s->levels == NULL || s->part_of == NULL || s->keys == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const size_t touching =
        pe_i_min(polytope->wall_count, polytope->first_tight[polytope->vertex_count]);
    for (size_t k = 1; k <= polytope->dimension; k++) {
        level *at = &s->levels[k];
        at->parts = PE_NEW(face, touching);
        at->measure = PE_NEW(double, measure_size(s, k + 1));
        if (at->parts == NULL || at->measure == NULL) {
            return PE_OUT_OF_MEMORY();
        }
        at->rise = at->measure + measure_size(s, k);
    }
    pe_i_random random = {0};
    for (size_t v = 0; v < polytope->vertex_count; v++) {
        s->keys[v] = pe_i_random_next(&random);
    }
    return PE_OK;
}

static void end_survey(survey *s) {
    for (size_t k = 0; s->levels != NULL && k <= s->polytope->dimension; k++) {
        pe_i_free(s->levels[k].parts);
        pe_i_free(s->levels[k].members);
        pe_i_free(s->levels[k].measure);
    }
    pe_i_free(s->levels);
    pe_i_free(s->part_of);
    pe_i_free(s->keys);
    pe_i_faces_release(&s->memo);
}

static pe_status split_polytope(survey *s) {
    const face all = {.count = s->polytope->vertex_count,
                      .vertices = PE_NEW(uint32_t, s->polytope->vertex_count)};
    if (all.vertices == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (uint32_t v = 0; v < all.count; v++) {
        all.vertices[v] = v;
    }
    const pe_status status = split(s, &all, &s->levels[s->polytope->dimension]);
    pe_i_free(all.vertices);
    return status;
}

static pe_status visit_facets(survey *s, size_t wall_count, pe_i_progress progress,
                              pe_i_facet_visitor visit, void *user) {
    PE_TRY(start_survey(s));
    PE_TRY(split_polytope(s));
    const level *top = &s->levels[s->polytope->dimension];
    for (size_t i = 0; i < top->part_count; i++) {
        const face *part = &top->parts[i];
        if (part->wall < wall_count && part->count > s->dimension) {
            const double *measured = NULL;
            PE_TRY(pe_i_progress_report(progress, (double)i / top->part_count));
            PE_TRY(measure(s, part, s->dimension, &measured));
            PE_TRY(visit(user, &(pe_i_facet){part->wall, part->count, part->vertices, measured[0],
                                             measured + 1}));
        }
    }
    return PE_OK;
}

pe_status pe_i_measure_facets(const pe_i_polytope *polytope, size_t wall_count, size_t budget,
                              pe_i_progress progress, pe_i_facet_visitor visit, void *user) {
    survey s = {.polytope = polytope,
                .dimension = polytope->dimension - 1,
                .visits_left = (double)budget * VISITS_PER_VERTEX};
    const pe_status status = visit_facets(&s, wall_count, progress, visit, user);
    end_survey(&s);
    return status;
}
