/* Saved sessions in Redis, each with a revision that counts its writes. Any thread may call; each
 * keeps a connection of its own, and makes a new one after a failure. */
#ifndef SERVER_STORE_H
#define SERVER_STORE_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct store {
    const char *address; /* A host, or with port 0 the path of a socket. */
    int port;
    int lifetime;     /* The seconds for which a session outlasts its last write. */
    unsigned subject; /* Part of each key, so that other criteria see other sessions. */
    pthread_key_t connection;
} store;

typedef struct stored {
    void *bytes;
    size_t size;
    long long revision; /* 0 for a session that was never written. */
} stored;

typedef enum store_result { STORE_OK, STORE_MISSING, STORE_STALE, STORE_DOWN } store_result;

/* Whether Redis answers. Set the members above `connection` first. */
bool store_open(store *self);

/* On STORE_OK, free `out->bytes`. */
store_result store_read(const store *self, const char *id, stored *out);

/* Writes the next revision, or gives STORE_STALE if `record->revision` is not the current one. */
store_result store_write(const store *self, const char *id, const stored *record);

#endif
