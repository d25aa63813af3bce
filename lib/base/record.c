#include "base/record.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

enum { KIND_SIZE = 4, HEAD_SIZE = 12, CHECKSUM_SIZE = 4, LONGEST_WORD = 255 };

/* The CRC-32 of zlib and PNG. */
static uint32_t checksum(const uint8_t *bytes, size_t size) {
    uint32_t nibbles[16];
    for (uint32_t i = 0; i < 16; i++) {
        nibbles[i] = i;
        for (int bit = 0; bit < 4; bit++) {
            nibbles[i] = nibbles[i] >> 1 ^ (nibbles[i] & 1) * 0xedb88320U;
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = crc >> 4 ^ nibbles[crc % 16];
        crc = crc >> 4 ^ nibbles[crc % 16];
    }
    return ~crc;
}

static void write_number(pe_i_writer *writer, uint64_t value, size_t width) {
    for (size_t i = 0; i < width && writer->bytes != NULL; i++) {
        writer->bytes[writer->size + i] = (uint8_t)(value >> 8 * i);
    }
    writer->size += width;
}

static void write_letters(pe_i_writer *writer, const char *letters) {
    for (; *letters != '\0'; letters++) {
        write_number(writer, (uint8_t)*letters, 1);
    }
}

static void write_word(pe_i_writer *writer, const char *word) {
    write_number(writer, strlen(word), 1);
    write_letters(writer, word);
}

void pe_i_write_u32(pe_i_writer *writer, uint32_t value) {
    write_number(writer, value, sizeof value);
}

void pe_i_write_doubles(pe_i_writer *writer, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        write_number(writer, bits, sizeof bits);
    }
}

void pe_i_write_options(pe_i_writer *writer, const pe_options *options) {
    for (const pe_i_option *option = pe_i_option_table; option->name != NULL; option++) {
        uint64_t bits = 0;
        memcpy(&bits, (const char *)options + option->offset, sizeof bits);
        write_word(writer, option->name);
        write_number(writer, option->type, 1);
        if (option->type == PE_I_STRING) {
            write_word(writer, option->choices[bits]);
        } else {
            write_number(writer, bits, sizeof bits);
        }
    }
    write_word(writer, "");
}

pe_status pe_i_record_save(const char *kind, uint32_t version, pe_i_body_writer write_body,
                           const void *subject, void *buffer, size_t capacity, size_t *size) {
    PE_REQUIRE(size);
    pe_i_writer writer = {0};
    write_body(&writer, subject);
    *size = HEAD_SIZE + writer.size + CHECKSUM_SIZE;
    if (buffer == NULL) {
        return PE_OK;
    }
    PE_TRY(pe_i_check_capacity(capacity, *size));
    writer = (pe_i_writer){.bytes = buffer};
    write_letters(&writer, kind);
    pe_i_write_u32(&writer, version);
    pe_i_write_u32(&writer, (uint32_t)*size);
    write_body(&writer, subject);
    pe_i_write_u32(&writer, checksum(writer.bytes, writer.size));
    return PE_OK;
}

static uint64_t read_number(pe_i_reader *reader, size_t width) {
    if (reader->left < width) {
        reader->left = 0;
        reader->broken = true;
        return 0;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++) {
        value |= (uint64_t)*reader->bytes++ << 8 * i;
    }
    reader->left -= width;
    return value;
}

/* False for the empty word. Words may reach messages, so only printable ASCII is kept. */
static bool read_word(pe_i_reader *reader, char *word) {
    const size_t length = (size_t)read_number(reader, 1);
    for (size_t i = 0; i < length; i++) {
        const uint64_t letter = read_number(reader, 1);
        word[i] = (char)(letter >= ' ' && letter <= '~' ? letter : '?');
    }
    word[length] = '\0';
    return length > 0;
}

uint32_t pe_i_read_u32(pe_i_reader *reader) {
    return (uint32_t)read_number(reader, sizeof(uint32_t));
}

void pe_i_read_doubles(pe_i_reader *reader, double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint64_t bits = read_number(reader, sizeof bits);
        memcpy(&values[i], &bits, sizeof bits);
        if (!isfinite(values[i])) {
            values[i] = 0;
            reader->broken = true;
        }
    }
}

static pe_status read_option(pe_i_reader *reader, const char *name, pe_options *options) {
    char choice[LONGEST_WORD + 1];
    double real = 0;
    switch (read_number(reader, 1)) {
    case PE_I_INT:
        return pe_options_set_int(options, name, (int64_t)read_number(reader, sizeof(int64_t)));
    case PE_I_DOUBLE:
        pe_i_read_doubles(reader, &real, 1);
        return pe_options_set_double(options, name, real);
    case PE_I_STRING:
        read_word(reader, choice);
        return pe_options_set_string(options, name, choice);
    default:
        return PE_ERR_FORMAT;
    }
}

pe_status pe_i_read_options(pe_i_reader *reader, pe_options *options) {
    *options = pe_i_options_copy(NULL);
    char name[LONGEST_WORD + 1];
    while (read_word(reader, name)) {
        if (read_option(reader, name, options) != PE_OK) {
            return PE_FAIL(PE_ERR_FORMAT,
                           "this build cannot take the saved session's option '%.60s'; load it "
                           "with the build that saved it, or a later one",
                           name);
        }
    }
    return PE_OK;
}

pe_status pe_i_record_open(const char *kind, uint32_t newest_version, const void *buffer,
                           size_t size, pe_i_reader *reader) {
    PE_REQUIRE(buffer);
    if (size > PE_MAX_SAVED_BYTES) {
        return PE_FAIL(PE_ERR_LIMIT, "a saved session's limit is %d bytes", PE_MAX_SAVED_BYTES);
    }
    if (size < HEAD_SIZE + CHECKSUM_SIZE) {
        return PE_FAIL(PE_ERR_FORMAT, "the saved session is cut short: it has %zu bytes", size);
    }
    const uint8_t *bytes = buffer;
    if (memcmp(bytes, kind, KIND_SIZE) != 0) {
        return PE_FAIL(PE_ERR_FORMAT, "this is not a saved session of the kind '%s'", kind);
    }
    *reader = (pe_i_reader){.bytes = bytes + KIND_SIZE, .left = size - KIND_SIZE - CHECKSUM_SIZE};
    reader->version = pe_i_read_u32(reader);
    const size_t stated = pe_i_read_u32(reader);
    pe_i_reader tail = {.bytes = bytes + size - CHECKSUM_SIZE, .left = CHECKSUM_SIZE};
    if (reader->version > newest_version) {
        return PE_FAIL(PE_ERR_FORMAT,
                       "the saved session has format %u, which is newer than %u; "
                       "upgrade the library",
                       (unsigned)reader->version, (unsigned)newest_version);
    }
    if (stated != size) {
        return PE_FAIL(PE_ERR_FORMAT, "the saved session is %s: it has %zu bytes, not %zu",
                       size < stated ? "cut short" : "damaged", size, stated);
    }
    if (reader->version == 0 || pe_i_read_u32(&tail) != checksum(bytes, size - CHECKSUM_SIZE)) {
        return PE_FAIL(PE_ERR_FORMAT, "the saved session is damaged: it fails its checksum");
    }
    return PE_OK;
}

pe_status pe_i_record_malformed(void) {
    return PE_FAIL(PE_ERR_FORMAT, "the saved session is damaged: its contents make no sense");
}

pe_status pe_i_record_close(const pe_i_reader *reader) {
    return reader->broken || reader->left != 0 ? pe_i_record_malformed() : PE_OK;
}
