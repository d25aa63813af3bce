/* The reader of saved credal sessions. What it accepts must be coherent, work, and be saved again.
 */
#include "fuzz/seal.h"

#include <polyelicit/polyelicit.h>

enum { STATES = 3, SAVED_BYTES = 1 << 16 };

static const pe_credal *problem(void) {
    static pe_credal *credal;
    if (credal == NULL) {
        const double payoffs[] = {3, 0, 1, 0, 2, 2, 1, 3, 0};
        REQUIRE(pe_credal_create(payoffs, 3, STATES, NULL, &credal) == PE_OK);
        REQUIRE(pe_credal_assess(credal, (double[]){9, -1, -1}, 1, STATES) == PE_OK);
        REQUIRE(pe_credal_add_comparisons(credal, 2, 0) == PE_OK);
    }
    return credal;
}

static void check_coherence(const pe_credal_session *session) {
    pe_credal *result = NULL;
    size_t statements[STATES + 1];
    size_t count = 0;
    REQUIRE(pe_credal_session_result(session, &result) == PE_OK);
    REQUIRE(pe_credal_conflict(result, statements, STATES + 1, &count) == PE_OK && count == 0);
    pe_credal_free(result);
}

static void use(pe_credal_session *session) {
    static uint8_t bytes[SAVED_BYTES];
    size_t size = 0;
    pe_credal_session *again = NULL;
    REQUIRE(pe_credal_session_save(session, bytes, sizeof bytes, &size) == PE_OK);
    REQUIRE(pe_credal_session_load(problem(), bytes, size, &again) == PE_OK);
    size_t questions[2] = {0};
    const pe_status status = pe_credal_session_next_question(session, &questions[0]);
    REQUIRE(status == PE_OK || status == PE_ERR_NO_QUERY);
    REQUIRE(pe_credal_session_next_question(again, &questions[1]) == status);
    REQUIRE(questions[0] == questions[1]);
    pe_credal_session_free(again);
    pe_status undone = PE_OK;
    for (; undone == PE_OK; undone = pe_credal_session_undo(session)) {
        check_coherence(session);
    }
    /* An answer that an undo would bring back need not fit this problem. */
    REQUIRE(undone == PE_ERR_NO_ANSWER || undone == PE_ERR_CONTRADICTION);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pe_credal_session *session = NULL;
    uint8_t *record = sealed(data, size);
    const pe_status status = pe_credal_session_load(problem(), record, size, &session);
    free(record);
    if (status == PE_OK) {
        use(session);
    } else {
        REQUIRE(session == NULL && status != PE_ERR_SOLVER && status != PE_ERR_MEMORY);
    }
    pe_credal_session_free(session);
    return 0;
}
