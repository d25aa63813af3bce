#include "catalogue.h"

/* FNV-1a. */
static uint32_t fingerprint(const table *from) {
    const unsigned char *bytes = (const unsigned char *)from->values;
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < from->rows * from->criteria * sizeof *from->values; i++) {
        hash = (hash ^ bytes[i]) * 16777619U;
    }
    return hash;
}

static pe_status build(const table *from, pe_partition **out) {
    pe_problem *problem = NULL;
    pe_status status = pe_problem_create(from->values, from->rows, from->criteria,
                                         PE_MODEL_ADDITIVE, PE_SCALE_RANGE, &problem);
    for (size_t i = 0; status == PE_OK && i < from->criteria; i++) {
        status = pe_problem_set_direction(problem, i,
                                          from->criterion[i].minimize ? PE_MINIMIZE : PE_MAXIMIZE);
    }
    if (status == PE_OK) {
        status = pe_partition_build(problem, NULL, out);
    }
    pe_problem_free(problem);
    return status;
}

bool catalogue_open(catalogue *self, const char *path, const table_request *request,
                    input_fault *fault) {
    *self = (catalogue){.table = table_read(path, request, fault)};
    if (self->table == NULL) {
        return false;
    }
    self->edition = fingerprint(self->table);
    return build(self->table, &self->partition) == PE_OK ||
           INPUT_FAIL(fault, "%s", pe_last_error());
}

void catalogue_close(catalogue *self) {
    pe_partition_free(self->partition);
    table_free(self->table);
}
