/* One self-contained HTML page, with no scripts. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "console/console.h"

typedef struct page {
    cli_view view; /* First, so that its functions can find the page. */
    FILE *out;     /* Takes markup. Users' text goes through page_text(). */
    char *bytes;
    size_t size;
} page;

page *page_start(const char *title, const char *subtitle);

void page_finish(page *self, const char *path);

/* The text with nothing left in it that HTML or SVG would act on. */
const char *page_text(const char *text);

#endif
