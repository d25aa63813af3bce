/* The reader of saved sessions. What it accepts must work, and survive being saved again. */
#include "fuzz/seal.h"
#include "support/tour.h"

enum { MODELS = PE_MODEL_CHOQUET + 1, MODEL_AT = 16 };

static const double values[] = {1,   0.1, 0.3, 0.45, 0.4, 0.5, 0,   0.7,
                                0.8, 1,   0.1, 0.3,  0.2, 0.9, 0.25};

/* On a partition of that model, which is built once. */
static tour tour_of(int32_t model) {
    static tour hosts[MODELS];
    if (hosts[model].partition == NULL) {
        hosts[model] = (tour){.values = values, .rows = 5, .criteria = 3, .model = model};
        REQUIRE(take_steps(&hosts[model], STEPS(step_problem, step_build)) == PE_OK);
    }
    tour t = hosts[model];
    t.problem = NULL;
    t.borrows_partition = true;
    return t;
}

static void use(tour *t) {
    const uint64_t saved = saved_digest(t);
    REQUIRE(take_step(t, step_reload) == PE_OK && saved_digest(t) == saved);
    REQUIRE(take_steps(t, STEPS(step_stop, step_ask, step_skip, step_undo, step_undo)) == PE_OK);
    REQUIRE(take_step(t, step_own_regret) == PE_OK && are_findings_finite(t));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tour t = tour_of(size > MODEL_AT ? data[MODEL_AT] % MODELS : 0);
    uint8_t *record = sealed(data, size);
    const pe_status status = pe_session_load(t.partition, record, size, &t.session);
    free(record);
    if (status == PE_OK) {
        use(&t);
    } else {
        REQUIRE(t.session == NULL && !is_breakdown(status) && *pe_last_error() != '\0');
    }
    end_tour(&t);
    return 0;
}
