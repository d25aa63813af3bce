#include "simulation/random.h"

#include <math.h>

/* PCG's RXS-M-XS generator. The library uses another, so that equal seeds cannot hand it the
 * hidden weights. */
static uint64_t next(sim_random *random) {
    uint64_t x = random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    x = (x ^ (x >> ((x >> 59) + 5))) * 12605985483714917081U;
    return x ^ (x >> 43);
}

sim_random sim_random_stream(uint64_t seed, uint64_t stream) {
    sim_random mixer = {seed};
    mixer.state = next(&mixer) ^ stream;
    return (sim_random){next(&mixer)};
}

double sim_uniform(sim_random *random) {
    return ((double)(next(random) >> 12) + 0.5) * 0x1p-52;
}

size_t sim_below(sim_random *random, size_t bound) {
    return (size_t)(next(random) % bound);
}

double sim_normal(sim_random *random) {
    double radius = sqrt(-2 * log(sim_uniform(random)));
    return radius * cos(2 * M_PI * sim_uniform(random));
}

void sim_simplex(sim_random *random, double *out, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        out[i] = -log(sim_uniform(random));
        sum += out[i];
    }
    for (size_t i = 0; i < count; i++) {
        out[i] /= sum;
    }
}

void sim_shuffle(sim_random *random, double *values, size_t count) {
    for (; count > 1; count--) {
        size_t other = sim_below(random, count);
        double kept = values[other];
        values[other] = values[count - 1];
        values[count - 1] = kept;
    }
}
