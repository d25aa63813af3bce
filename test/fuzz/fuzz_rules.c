/* Any text as weight rules, as a filter, and as a list of criteria. */
#include "fuzz/fuzz.h"
#include "input/table.h"
#include "input/weights.h"

#include <locale.h>
#include <math.h>
#include <string.h>

static const char TABLE[] = "name;price;size;cut;größe<5\nA;1.200,5 €;1 kg;Fair;yes\n"
                            "B;900 €;2 kg;Good;no\nC;NA;3 kg;Good;\n";
static const char *const NAMES[] = {"price", "size", "price/kg", "80% größe"};
enum { WEIGHTS = sizeof NAMES / sizeof *NAMES };

static void check_rule(void *user, const weight_rule *rule) {
    ++*(size_t *)user;
    REQUIRE(rule->lower <= rule->upper && (isfinite(rule->lower) || isfinite(rule->upper)));
    for (size_t j = 0; j < WEIGHTS; j++) {
        REQUIRE(isfinite(rule->coefficients[j]));
    }
}

static void check_request(table_request request) {
    static const char *path;
    path = path ? path : fuzz_file(TABLE, strlen(TABLE));
    input_fault fault = {""};
    table *read = table_read(path, &request, &fault);
    REQUIRE(read ? read->rows >= 1 && read->rows <= 3 : *fault.message != '\0');
    table_free(read);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    setlocale(LC_CTYPE, "C.UTF-8");
    char *text = strndup((const char *)data, size);
    size_t rules = 0;
    input_fault fault = {""};
    bool parsed = weights_parse(text, NAMES, WEIGHTS, check_rule, &rules, &fault);
    REQUIRE(parsed ? rules > 0 : *fault.message != '\0');
    check_request((table_request){.maximize = "cut=Fair<Good", .where = text});
    check_request((table_request){.minimize = text, .name = text, .missing = "x"});
    free(text);
    return 0;
}
