/* Exact volumes and centroids of a polytope's facets, as seen along its last axis. */
#ifndef PE_GEOMETRY_VOLUME_H
#define PE_GEOMETRY_VOLUME_H

#include "geometry/hull.h"

/* The facet on one wall. A wall that only touches the polytope has a volume of 0. */
typedef struct pe_i_facet {
    uint32_t wall;
    size_t vertex_count;
    const uint32_t *vertices;
    double volume;
    const double *centroid; /* without the last coordinate */
} pe_i_facet;

/* Takes one facet, whose arrays last for the call. */
typedef pe_status (*pe_i_facet_visitor)(void *user, const pe_i_facet *facet);

/* Visits the facets on the first `wall_count` walls, in no set order. `budget` is in
 * vertices, as for the hull; PE_ERR_LIMIT if the faces are more work than so many should be. */
pe_status pe_i_measure_facets(const pe_i_polytope *polytope, size_t wall_count, size_t budget,
                              pe_i_progress progress, pe_i_facet_visitor visit, void *user);

#endif
