/* The only file that calls Qhull. It adds the points one by one, so that the work can be counted
 * and cancelled. Qhull writes its messages to a stream that keeps nothing, and every call to it is
 * under a setjmp, without which it would exit on an error. */
#include "geometry/hull.h"

#include "base/error.h"
#include "base/memory.h"

#include <libqhull_r/qhull_ra.h>

/* What one vertex of the budget pays for. Qhull makes ridges only to merge the facets of a tied
 * table, and that takes a time quadratic in their number. */
enum { WORK_PER_VERTEX = 20000, DISTANCE_OVERHEAD = 30, RIDGES_PER_VERTEX = 3 };

static double vertex_cost(size_t dimension) {
    return fmax(1, pow(dimension / 7.0, 4));
}

bool pe_i_hull_may_fit(size_t wall_count, size_t dimension, pe_i_hull_budget budget) {
    const double fewest = 1 + dimension * fmax(1, budget.expected_walls / 2.0);
    return fewest * vertex_cost(dimension) <= budget.vertices &&
           wall_count * (dimension + DISTANCE_OVERHEAD) / WORK_PER_VERTEX <= budget.vertices;
}

static pe_status over_budget(void) {
    return PE_FAIL(PE_ERR_LIMIT, "the hull is larger than its budget");
}

static double distance_work(qhT *qh) {
    const double tests = (double)zzval_(Zpartitionall) + zzval_(Zpartition) +
                         zzval_(Zpartcoplanar) + zzval_(Zcentrumtests) + zzval_(Zbestdist);
    return tests * (qh->hull_dim + DISTANCE_OVERHEAD);
}

/* The share of the budget that is spent. Each wall tends to add more vertices than the one before,
 * so the average so far gives a low forecast. */
static double spent(qhT *qh, const pe_i_hull_budget *budget) {
    const double size = qh->num_facets * vertex_cost(qh->hull_dim);
    const double forecast = size * budget->expected_walls / qh->num_vertices / 1.5;
    const double work =
        fmax(distance_work(qh) / WORK_PER_VERTEX, (double)qh->ridge_id / RIDGES_PER_VERTEX);
    return fmax(fmax(size, forecast), work) / budget->vertices;
}

static pe_status add_points(qhT *qh, const pe_i_hull_budget *budget) {
    double done = 0;
    facetT *facet = NULL;
    qh->facet_next = qh->facet_list;
    for (;;) {
        done = fmax(done, spent(qh, budget));
        if (done > 1) {
            return over_budget();
        }
        PE_TRY(pe_i_progress_report(budget->progress, done));
        pointT *furthest = qh_nextfurthest(qh, &facet);
        if (furthest == NULL) {
            return PE_OK;
        }
        qh->num_outside--;
        qh_addpoint(qh, furthest, facet, False);
    }
}

static pe_status make_room(pe_i_polytope *polytope, size_t vertices, size_t incidences) {
    polytope->vertices = PE_NEW(double, vertices * polytope->dimension);
    polytope->first_tight = PE_NEW_ZEROED(size_t, vertices + 1);
    polytope->tight = PE_NEW(uint32_t, incidences);
    if (polytope->vertices == NULL || polytope->first_tight == NULL || polytope->tight == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    return PE_OK;
}

/* A facet of the hull is a vertex of the polytope, and its vertices are the walls that meet there.
 */
static pe_status read_facets(qhT *qh, pe_i_polytope *out) {
    facetT *facet = NULL;
    size_t incidences = 0;
    FORALLfacets {
        if (!(facet->offset < 0)) {
            return PE_FAIL(PE_ERR_SOLVER, "Qhull found the polytope unbounded");
        }
        incidences += qh_setsize(qh, facet->vertices);
    }
    PE_TRY(make_room(out, qh->num_facets, incidences));
    size_t next = 0;
    FORALLfacets {
        for (size_t k = 0; k < out->dimension; k++) {
            out->vertices[out->vertex_count * out->dimension + k] =
                facet->normal[k] / facet->offset;
        }
        vertexT *vertex = NULL;
        vertexT **vertexp = NULL;
        FOREACHvertex_(facet->vertices) {
            out->tight[next++] = (vertex->point - qh->first_point) / qh->hull_dim;
        }
        out->first_tight[++out->vertex_count] = next;
    }
    return PE_OK;
}

static pe_status run(qhT *qh, const double *walls, const pe_i_hull_budget *budget,
                     pe_i_polytope *out) {
    switch (setjmp(qh->errexit)) {
    case 0:
        break;
    case qh_ERRmem:
        return PE_FAIL(PE_ERR_MEMORY, "Qhull: out of memory");
    default:
        return PE_FAIL(PE_ERR_SOLVER, "Qhull failed with message QH%d", qh->last_errcode);
    }
    qh->NOerrexit = False;
    char flags[] = "qhull C-0"; /* merge as it goes, since there is no final merge */
    qh_initflags(qh, flags);
    /* With these flags Qhull only reads the points. */
    qh_init_B(qh, (coordT *)walls, (int)out->wall_count, (int)out->dimension, False);
    qh_initbuild(qh);
    PE_TRY(add_points(qh, budget));
    return read_facets(qh, out);
}

static void release(qhT *qh) {
    int pieces = 0;
    int bytes = 0;
    if (setjmp(qh->errexit) == 0) {
        qh->NOerrexit = False;
        qh_freeqhull(qh, !qh_ALL);
    }
    qh_memfreeshort(qh, &pieces, &bytes);
}

/* Qhull starts at two dimensions. Below that there is one point, or the two ends of a segment. */
static pe_status find_ends(const double *walls, pe_i_polytope *out) {
    PE_TRY(make_room(out, 2, 2));
    out->vertex_count = out->dimension + 1;
    for (size_t end = 0; end < 2 * out->dimension; end++) {
        uint32_t nearest = 0;
        for (uint32_t i = 1; i < out->wall_count; i++) {
            nearest =
                (end == 0 ? walls[i] > walls[nearest] : walls[i] < walls[nearest]) ? i : nearest;
        }
        out->vertices[end] = -1 / walls[nearest];
        out->tight[end] = nearest;
        out->first_tight[end + 1] = end + 1;
    }
    return PE_OK;
}

pe_status pe_i_hull_build(const double *walls, size_t wall_count, size_t dimension,
                          pe_i_hull_budget budget, pe_i_polytope *out) {
    out->dimension = dimension;
    out->wall_count = wall_count;
    if (!pe_i_hull_may_fit(wall_count, dimension, budget)) {
        return over_budget();
    }
    if (dimension < 2) {
        return find_ends(walls, out);
    }
    char unread[8];
    qhT *qh = PE_NEW(qhT, 1);
    FILE *silence = qh == NULL ? NULL : fmemopen(unread, sizeof unread, "w");
    if (silence == NULL) {
        pe_i_free(qh);
        return PE_OUT_OF_MEMORY();
    }
    qh_zero(qh, silence);
    qh_initqhull_start(qh, NULL, NULL, silence);
    const pe_status status = run(qh, walls, &budget, out);
    release(qh);
    (void)fclose(silence);
    pe_i_free(qh);
    return status;
}

void pe_i_polytope_release(pe_i_polytope *polytope) {
    pe_i_free(polytope->vertices);
    pe_i_free(polytope->first_tight);
    pe_i_free(polytope->tight);
    *polytope = (pe_i_polytope){0};
}
