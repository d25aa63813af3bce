/* The envelope of every saved session; docs/embedding.md gives the format.
 *
 * Numbers are little-endian whatever the machine. A record is a four-letter kind, a version, its
 * whole length, a body, and a CRC-32 of all that comes before. */
#ifndef PE_BASE_RECORD_H
#define PE_BASE_RECORD_H

#include "base/options.h"

#include <stdbool.h>

typedef struct pe_i_writer {
    uint8_t *bytes; /* NULL while only measuring */
    size_t size;
} pe_i_writer;

void pe_i_write_u32(pe_i_writer *writer, uint32_t value);
void pe_i_write_doubles(pe_i_writer *writer, const double *values, size_t count);

/* By name, so that a record outlives changes to the option table. */
void pe_i_write_options(pe_i_writer *writer, const pe_options *options);

typedef void (*pe_i_body_writer)(pe_i_writer *writer, const void *subject);

/* Behaves as pe_session_save() says. */
pe_status pe_i_record_save(const char *kind, uint32_t version, pe_i_body_writer write_body,
                           const void *subject, void *buffer, size_t capacity, size_t *size);

/* Reading past the end gives zeros and sets `broken`, so a reader need only check at the close. */
typedef struct pe_i_reader {
    const uint8_t *bytes;
    size_t left;
    uint32_t version;
    bool broken;
} pe_i_reader;

/* Checks the envelope, and points the reader at the body. */
pe_status pe_i_record_open(const char *kind, uint32_t newest_version, const void *buffer,
                           size_t size, pe_i_reader *reader);

uint32_t pe_i_read_u32(pe_i_reader *reader);

/* A value that is not finite reads as 0 and sets `broken`. */
void pe_i_read_doubles(pe_i_reader *reader, double *values, size_t count);

/* Options that the record lacks keep their defaults. */
pe_status pe_i_read_options(pe_i_reader *reader, pe_options *options);

/* PE_ERR_FORMAT unless the body has been read exactly to its end. */
pe_status pe_i_record_close(const pe_i_reader *reader);

/* PE_ERR_FORMAT, for a body that passed its checksum but makes no sense. */
pe_status pe_i_record_malformed(void);

#endif
