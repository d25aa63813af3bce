/* The OWA instances of Bourdache, Perny and Spanjaard (2019), section 4. Use sim_table(). */
#ifndef SIMULATION_LORENZ_H
#define SIMULATION_LORENZ_H

#include "simulation/random.h"

void sim_fill_lorenz(sim_random *random, double *values, size_t rows, size_t criteria);

#endif
