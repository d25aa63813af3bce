/* Running a check under each instruction set that this processor has. */
#ifndef TEST_SUPPORT_INSTRUCTION_SETS_H
#define TEST_SUPPORT_INSTRUCTION_SETS_H

#include "base/isa.h"
#include "support/check.h"

/* `check` is given a value for the option `instruction_set`. */
static inline void under_each_instruction_set(void (*check)(const char *name)) {
    static const char *const names[] = {"baseline", "avx2", "avx512"};
    pe_i_isa isa = 0;
    for (size_t i = 0; i < COUNT(names); i++) {
        if (pe_i_isa_choose(PE_I_ISA_BASELINE + (int64_t)i, &isa) == PE_OK) {
            check(names[i]);
        }
    }
}

#endif
