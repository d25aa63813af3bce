#include "catalogue.h"

#include <string.h>

static const uint32_t EMPTY_HASH = 2166136261U;

/* FNV-1a. */
static uint32_t hash_on(uint32_t hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * 16777619U;
    }
    return hash;
}

static uint32_t hash_criteria(const table *from) {
    uint32_t hash = EMPTY_HASH;
    for (const table_criterion *each = from->criterion; each < from->criterion + from->criteria;
         each++) {
        hash = hash_on(hash, each->name, strlen(each->name) + 1);
        for (size_t i = 0; i < each->grades.count; i++) {
            hash = hash_on(hash, each->grades.items[i], strlen(each->grades.items[i]) + 1);
        }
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
    const table *from = self->table;
    self->edition = hash_on(EMPTY_HASH, from->values, from->rows * from->criteria * sizeof(double));
    self->subject = hash_criteria(from);
    return build(from, &self->partition) == PE_OK || INPUT_FAIL(fault, "%s", pe_last_error());
}

void catalogue_close(catalogue *self) {
    pe_partition_free(self->partition);
    table_free(self->table);
}
