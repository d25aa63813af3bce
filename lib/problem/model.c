#include "problem/model.h"

#include "problem/space.h"

#define MODELS(X)                                                                                  \
    X(PE_MODEL_WEIGHTED_SUM, pe_i_weighted_sum)                                                    \
    X(PE_MODEL_OWA, pe_i_owa)                                                                      \
    X(PE_MODEL_ADDITIVE, pe_i_additive)                                                            \
    X(PE_MODEL_FREE_OWA, pe_i_free_owa)                                                            \
    X(PE_MODEL_WOWA, pe_i_wowa)                                                                    \
    X(PE_MODEL_CHOQUET, pe_i_choquet)

#define DECLARE(id, name) PE_I_DECLARE_VARIANTS(pe_i_model, name);
#define PICK(id, name)                                                                             \
    case id:                                                                                       \
        return PE_I_PICK(name, isa);

MODELS(DECLARE)

const pe_i_model *pe_i_model_find(int32_t id, pe_i_isa isa) {
    switch (id) {
        MODELS(PICK)
    default:
        return NULL;
    }
}

void pe_i_concave_weight_map(const pe_i_space *space, double *map) {
    for (size_t rank = 0; rank < space->criteria; rank++) {
        for (size_t k = rank; k < space->criteria; k++) {
            map[rank * space->criteria + k] = 1 / (double)(k + 1);
        }
    }
}
