#include "report/page.h"

#include <stdlib.h>
#include <string.h>

static const char STYLE[] =
    "body{margin:0;background:#f3f5f8;color:#1c2633;font:16px/1.5 system-ui,sans-serif}\n"
    "header,main,footer{max-width:840px;margin:auto;padding:0 20px}\n"
    "h1{margin:40px 0 4px;font-size:30px;overflow-wrap:anywhere}\n"
    "h2{margin:0 0 6px;font-size:20px}\n"
    "p{margin:6px 0;color:#526070}\n"
    "section{margin:18px 0;padding:22px 26px;border:1px solid #dfe4eb;border-radius:12px;"
    "background:#fff;overflow-x:auto;break-inside:avoid}\n"
    "section:empty{display:none}\n"
    "table{width:100%;margin:12px 0;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:6px 10px;border-bottom:1px solid #e9edf2;text-align:left}\n"
    "th{color:#526070;font-size:14px;font-weight:600}\n"
    ".right{text-align:right}td.right{white-space:nowrap}\n"
    ".good{color:#0b6e4f;font-weight:600}.faint,footer{color:#66727f}.bold{font-weight:600}\n"
    "footer{padding-bottom:40px;font-size:13px}\n"
    "svg{max-width:100%;height:auto;margin-top:10px;font-size:13px;fill:#1c2633}\n"
    "svg .faint{fill:#66727f;font-size:12px}svg .light{fill:#fff}\n";

const char *page_text(const char *text) {
    text = cli_safe(text);
    char *escaped = cli_allocate(strlen(text) + 1, sizeof "&#00;");
    for (char *end = escaped; *text; text++) {
        end += sprintf(end, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text);
    }
    return escaped;
}

static FILE *stream_of(const cli_view *view) {
    return ((const page *)view)->out;
}

static void write_heading(const cli_view *view, const char *text) {
    fprintf(stream_of(view), "</section>\n<section><h2>%s</h2>\n", page_text(text));
}

static void write_paragraph(const cli_view *view, const char *text) {
    fprintf(stream_of(view), "<p>%s</p>\n", page_text(text));
}

static void write_grid(const cli_view *view, const cli_grid *grid) {
    static const char *const classes[] = {
        [CLI_PLAIN] = "plain", [CLI_BOLD] = "bold", [CLI_FAINT] = "faint", [CLI_GOOD] = "good"};
    FILE *out = stream_of(view);
    fputs("<table>", out);
    for (size_t i = 0; i < grid->count; i++) {
        size_t column = i % grid->columns;
        const char *tag = i < grid->columns ? "th" : "td";
        fprintf(out, "%s<%s class=\"%s%s\">%s</%s>%s", column == 0 ? "<tr>" : "", tag,
                classes[grid->cells[i].style], cli_grid_aligns_right(grid, column) ? " right" : "",
                page_text(grid->cells[i].text), tag, column + 1 == grid->columns ? "</tr>\n" : "");
    }
    fputs("</table>\n", out);
}

page *page_start(const char *title, const char *subtitle) {
    page *self = cli_allocate(1, sizeof *self);
    self->view = (cli_view){write_heading, write_paragraph, write_grid};
    self->out = cli_allocated(open_memstream(&self->bytes, &self->size));
    fprintf(self->out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
            "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
            "<header><h1>%s</h1><p>%s</p></header>\n<main><section>",
            page_text(title), STYLE, page_text(title), page_text(subtitle));
    return self;
}

void page_finish(page *self, const char *path) {
    fprintf(self->out,
            "</section></main>\n<footer>Made by polyelicit %s.</footer>\n</body>\n</html>\n",
            pe_version());
    bool failed = ferror(self->out);
    if (fclose(self->out) != 0 || failed) {
        cli_out_of_memory();
    }
    cli_replace_file(path, self->bytes, self->size);
    free(self->bytes);
}
