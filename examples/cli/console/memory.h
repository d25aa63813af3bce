/* Memory that lasts as long as the command does. Running out of it ends the command. */
#ifndef CONSOLE_MEMORY_H
#define CONSOLE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>

#define CLI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define CLI_COUNT(array) (sizeof(array) / sizeof *(array))

/* Zeroed, and never NULL. */
__attribute__((returns_nonnull)) void *cli_allocate(size_t count, size_t size);

/* As sprintf(), into new memory. */
CLI_PRINTF(1) char *cli_format(const char *format, ...);
char *cli_format_list(const char *format, va_list values);

/* `pointer`, unless it is NULL because some other allocator has failed. */
__attribute__((returns_nonnull)) void *cli_allocated(void *pointer);

/* Frees all that the calls above gave. */
void cli_release_memory(void);

#endif
