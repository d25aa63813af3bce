/* Any bytes as a CSV file. The first byte picks the request. */
#include "fuzz/fuzz.h"
#include "input/table.h"

#include <locale.h>
#include <math.h>
#include <string.h>

static const table_request REQUESTS[] = {
    {.maximize = "a", .minimize = "b"},
    {.maximize = "a", .decimal = ','},
    {.maximize = "a,c=low<high", .name = "b,name"},
    {.minimize = "b", .where = "a<=1000,name!=x", .missing = "none"},
};

static void hear(const char *message) {
    REQUIRE(strlen(message) > 0);
}

static void check_row(const table *read, size_t row) {
    char *name = table_name(read, row);
    REQUIRE(name && *name);
    free(name);
    REQUIRE(table_line(read, row) > (row > 0 ? table_line(read, row - 1) : 1));
    for (size_t j = 0; j < read->criteria; j++) {
        REQUIRE(isfinite(read->values[row * read->criteria + j]));
        REQUIRE(*table_cell(read, row, j));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    table_request request = REQUESTS[data[0] % (sizeof REQUESTS / sizeof *REQUESTS)];
    request.remark = hear;
    input_fault fault = {""};
    table *read = table_read(fuzz_file(data + 1, size - 1), &request, &fault);
    REQUIRE(read ? read->rows > 0 : *fault.message != '\0');
    for (size_t row = 0; read && row < read->rows; row++) {
        check_row(read, row);
    }
    table_free(read);
    return 0;
}
