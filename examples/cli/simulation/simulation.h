/* Everything needed to try a method on simulated people. Not part of the library's ABI. */
#ifndef SIMULATION_SIMULATION_H
#define SIMULATION_SIMULATION_H

#include "simulation/person.h"
#include "simulation/random.h"
#include "simulation/statistics.h"
#include "simulation/tables.h"

#endif
