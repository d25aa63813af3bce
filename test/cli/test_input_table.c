#include "input/table.h"
#include "support/check.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char heard[4096]; /* The remarks and the fault of the last reading. */

static void hear(const char *message) {
    size_t used = strlen(heard);
    snprintf(heard + used, sizeof heard - used, "%s\n", message);
}

/* The file is `text`, and then NULs up to `size` bytes if that is more. */
static table *read_file(const char *text, off_t size, table_request request) {
    char path[] = "/tmp/polyelicit-test-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    fputs(text, file);
    fflush(file);
    assert_true(size == 0 || ftruncate(fileno(file), size) == 0);
    fclose(file);
    input_fault fault;
    heard[0] = '\0';
    request.remark = hear;
    table *read = table_read(path, &request, &fault);
    unlink(path);
    if (!read) {
        hear(fault.message);
    }
    return read;
}

static void assert_heard(const char *words) {
    if (!strstr(heard, words)) {
        fail_msg("\"%s\" is not in: %s", words, heard);
    }
}

/* `expected` lists each row as "name=value,value;". */
static void assert_reads(const char *text, table_request request, const char *expected) {
    table *read = read_file(text, 0, request);
    char found[1024] = "";
    FILE *listing = fmemopen(found, sizeof found, "w");
    for (size_t row = 0; read && row < read->rows; row++) {
        char *name = table_name(read, row);
        fprintf(listing, "%s=", name);
        free(name);
        for (size_t k = 0; k < read->criteria; k++) {
            fprintf(listing, "%.15g%c", read->values[row * read->criteria + k],
                    k + 1 < read->criteria ? ',' : ';');
        }
    }
    fclose(listing);
    table_free(read);
    if (strcmp(found, expected) != 0) {
        fail_msg("%s\nread as %s, not %s: %s", text, found, expected, heard);
    }
}

static void assert_refused(const char *text, table_request request, const char *words) {
    assert_null(read_file(text, 0, request));
    assert_heard(words);
}

static const table_request PLAIN = {.maximize = "size", .minimize = "price"};

TEST(every_way_of_saving_gives_the_same_table) {
    static const char *const forms[] = {
        "name,size,price\nA,1.5,1200\nB,2,950\n",
        "name;size;price\r\nA;1,5;1200\r\nB;2;950",
        "name\tsize\tprice\rA\t1.5\t1,200\rB\t2\t950\r",
        "name\tsize\tprice\nA\t1.5 kg\t1,200\nB\t2 kg\t950\n",
        "name|size|price\nA|1.5|1200\nB|2|950\n",
        "sep=:\nname:size:price\nA:1.5:1200\nB:2:950\n",
        "\uFEFF\"name\",\"size\",\"price\"\n\"A\",\"1.5\",\"$1,200\"\n\"B\",\"2\",\"$950\"\n",
        "name;size;price\nA;1,5 %;1.200 €\nB;2 %;950 €\n",
        "name;size;price\nA;1,5;1\u00A0200,00\nB;2;950,00\n",
        " Name , SIZE ,\" Price\u00A0\"\n A , 1.5 , 1200 \n\u00A0B\t,\" 2 \",950\n",
        "Offers, by size, for May\nSaved:,today\n\nname,size,price\nA,1.5,1200\nB,2,950\n",
        "name,size,price,\n\nA,1.5,1200,\n,,,\n  \nB,2,950,,\n,,,\n\n",
        "price,note,size,name\n1.2e3,27\" wide,1.5,A\n950,\"two\nlines\",2,B\n",
    };
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_reads(forms[i], PLAIN, "A=1.5,1200;B=2,950;");
        assert_string_equal(heard, "");
    }
}

TEST(cells_keep_their_text_and_rows_their_line) {
    table *read = read_file("Title\r\n\r\nname,Größe,price\r\n\"A\r\na\",1,$5.00\r\nB,2,$7.50\r\n",
                            0, (table_request){.maximize = "GRÖßE", .minimize = "price"});
    assert_true(read->criterion[1].minimize);
    assert_string_equal(table_cell(read, 1, 1), "$7.50");
    assert_int_equal(table_line(read, 0), 4);
    assert_int_equal(table_line(read, 1), 6);
    table_free(read);
}

TEST(an_open_decimal_mark_is_never_guessed_silently) {
    const char *open = "name;size;price\nA;1;1.200\nB;2;950\n";
    assert_refused(open, PLAIN, "line 2, column \"price\": \"1.200\" may be 1.2 or 1200");
    assert_heard("--decimal");
    table_request request = PLAIN;
    request.decimal = ',';
    assert_reads(open, request, "A=1,1200;B=2,950;");
    assert_refused("size;price\n1.5;2\n", request, "\"1.5\" does not fit --decimal ','");
    request.decimal = '.';
    assert_reads(open, request, "A=1,1.2;B=2,950;");
    assert_reads("name;size;price\nA;1;1.200\nB;2;2.500\n", PLAIN, "A=1,1200;B=2,2500;");
    assert_heard("read \"1.200\" in column \"price\" as 1200");
    assert_reads("name;size;price\nA;1;$1,200\nB;2;$950\n", PLAIN, "A=1,1200;B=2,950;");
    assert_heard("read \"$1,200\" in column \"price\" as 1200");
    assert_refused("name;size;price\n1.2 TSI;1;1.200\nB;2;950\n", PLAIN, "may be 1.2 or 1200");
    assert_reads("name,size,price\nA,1,1.200\nB,2,950\n", PLAIN, "A=1,1.2;B=2,950;");
}

TEST(rows_with_a_gap_are_left_out_by_name) {
    table_request request = PLAIN;
    request.missing = "ask, -1";
    assert_reads(
        "name,size,price\nA,NA,1\nB,2,\nC,3,4\nD,#DIV/0!,1\nE,1,Ask\nF,-1,1\nG,1\nTotal,9,9\n",
        request, "C=3,4;");
    assert_heard("left out A (line 2), which has no size\nleft out B (line 3), which has no price");
    assert_heard("left out F (line 7)");
    assert_heard("line 8 has only 2 of 3 cells");
    assert_heard("left out Total (line 9), which looks like a summary");
}

TEST(a_row_of_units_is_passed_over) {
    assert_reads("name,size,price\n,kg,($)\nA,1,2\n", PLAIN, "A=1,2;");
    assert_heard("line 2, which looks like a row of units");
    assert_refused("name,size,price\nZ,big,dear\nA,1,2\n", PLAIN, "\"big\" is not a number");
}

TEST(grades_and_yes_or_no_become_numbers) {
    assert_reads("name,cut,boxed\nA,very good,Yes\nB,Fair,FALSE\nC,-,no\nD,,no\n",
                 (table_request){.maximize = "cut = - < Fair < Very Good,boxed"},
                 "A=2,1;B=1,0;C=0,0;");
    assert_refused("cut\nGood\n", (table_request){.maximize = "cut=Fair<Ideal"},
                   "\"Good\" is not among the grades, which are Fair, Ideal");
    assert_refused("cut\nA\n", (table_request){.maximize = "cut=A<B<A"}, "the grade \"A\" twice");
}

TEST(a_bad_table_is_refused_with_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"name,size,price\n", "no rows below the header"},
        {"Offers\nname;size;prize\nA;1;2\n",
         "no column \"price\"; the columns are name, size, prize"},
        {"size,price,price\n1,2,3\n", "several columns are called \"price\""},
        {"size,price\n1,cheap\n", "line 2, column \"price\": \"cheap\" is not a number"},
        {"size,price\n1,inf\n", "\"inf\" is not a number"},
        {"size,price\n1 TB,1\n512 GB,2\n",
         "\"512 GB\" and \"1 TB\" on line 2 differ in their units"},
        {"size,price\n1,1.2k\n2,900\n", "\"1.2k\" and \"900\" on line 3 differ in their units"},
        {"size,price\n5%,1\n0.07,2\n", "differ in their units"},
        {"size,price\n1,$1\n2,€2\n", "differ in their units"},
        {"size;price\n1.5;1\n2,5;2\n", "differ in their decimal marks"},
        {"size,price\n1,2\n1,1,200\n", "line 3 has 3 cells, but the header has 2"},
        {"name,size,price\n\"A,1,2\n\"B\",3,4\n", "line 2, column 1: a quote is not closed"},
        {"size,price\n1,\"2\n", "line 2, column 2: a quote is not closed"},
        {"name,size,price\rCaf\xE9,1,2\r", "line 2 is not UTF-8 text (byte 0xE9)"},
        {"\xFF\xFEs", "line 1 is not UTF-8"},
        {"size,price\n1,NA\n", "no row has a value for every criterion"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_refused(cases[i][0], PLAIN, cases[i][1]);
    }
    assert_refused("a,b\n1,2\n", (table_request){0}, "--max and --min; the columns are a, b");
    assert_refused("a\n1\n", (table_request){.maximize = "a", .minimize = "A"}, "named twice");
}

TEST(a_file_past_the_limit_or_with_a_nul_is_refused) {
    assert_null(read_file("size,price\n1,2\n", TABLE_MAX_BYTES + 1, PLAIN));
    assert_heard("larger than the limit of 2000 MiB");
    assert_null(read_file("size,price\n1,2\n", TABLE_MAX_BYTES, PLAIN));
    assert_heard("line 3 is not UTF-8 text (byte 0x00)");
}

TEST(rows_get_the_most_telling_name) {
    table_request request = {.maximize = "x"};
    assert_reads("code,shopname,x\nA1,Corner,1\n", request, "Corner=1;");
    assert_reads("rownames,model,mfr,x\n1,GT,Acme,1\n2,911,Bolt,2\n", request,
                 "Acme GT=1;Bolt 911=2;");
    assert_reads("id,city,x\n7,York,1\n9,York,2\n4,Hull,3\n", request,
                 "York #7=1;York #9=2;Hull #4=3;");
    assert_reads("kind,label,x\nvans,A,1\nvans,B,2\n", request, "A=1;B=2;");
    assert_reads("color,x\nE,1\nE,2\n", request, "row 1=1;row 2=2;");
    assert_reads("x,y\n5,0\nNA,0\n6,0\n", request, "row 1=5;row 3=6;");
    assert_reads("name,x\n,1\n", request, "row 1=1;");
    request.name = "y,x";
    assert_reads("name,x,y\nA,1,b\n", request, "b 1=1;");
}

TEST(filters_compare_numbers_grades_and_text) {
    static const char *const text = "name,cut,price,city,age<5\nA,Fair,\"$1,200\",York,yes\n"
                                    "B,Good,$900,\"Hull, UK\",no\nC,Ideal,NA,Leeds,no\n";
    static const char *const cases[][2] = {
        {"price<=900", "B=1;"},
        {"Price > $900", "A=0;"},
        {"cut>=good", "B=1;C=2;"},
        {"cut=Fair|Ideal", "A=0;C=2;"},
        {"city!=york, cut<Ideal", "B=1;"},
        {"\"city==Hull, UK|Leeds\"", "B=1;C=2;"},
        {"age<5=yes", "A=0;"},
    };
    static const char *const faults[][2] = {
        {"price", "write a column, a comparison and a value"},
        {"prize<=5", "there is no column \"prize\""},
        {"price<=", "compare with one value"},
        {"price<=5k", "\"5k\" is not a number in the column's unit"},
        {"cut>Poor", "the grades are Fair, Good, Ideal"},
        {"city<York", "\"York\" is not a number"},
        {"price<5", "meets --where"},
    };
    table_request request = {.maximize = "cut=Fair<Good<Ideal"};
    for (size_t i = 0; i < COUNT(cases); i++) {
        request.where = cases[i][0];
        assert_reads(text, request, cases[i][1]);
    }
    for (size_t i = 0; i < COUNT(faults); i++) {
        request.where = faults[i][0];
        assert_refused(text, request, faults[i][1]);
    }
    assert_heard("left out C (line 4), which has no price");
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_table),
        cmocka_unit_test(cells_keep_their_text_and_rows_their_line),
        cmocka_unit_test(an_open_decimal_mark_is_never_guessed_silently),
        cmocka_unit_test(rows_with_a_gap_are_left_out_by_name),
        cmocka_unit_test(a_row_of_units_is_passed_over),
        cmocka_unit_test(grades_and_yes_or_no_become_numbers),
        cmocka_unit_test(a_bad_table_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_file_past_the_limit_or_with_a_nul_is_refused),
        cmocka_unit_test(rows_get_the_most_telling_name),
        cmocka_unit_test(filters_compare_numbers_grades_and_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
