/* The outer Chebyshev ball: the smallest that holds some points. */
#ifndef PE_GEOMETRY_BALL_H
#define PE_GEOMETRY_BALL_H

#include "geometry/probe.h"

/* The most points that a ball rests on. One that needs more comes out a little too large. */
enum { PE_I_BALL_SUPPORT = 16 };

/* Writes the centre, a mix of the `count` points, and returns a radius that holds them all. */
double pe_i_ball_around(const double *points, size_t count, size_t dimension, double *centre);

/* For a region without vertices: the ball around its bounding box, from two LPs for each weight. */
pe_status pe_i_ball_around_box(pe_i_probe *probe, double *centre, double *radius);

#endif
