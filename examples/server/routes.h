/* HTTP: which request means what. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include <microhttpd.h>
#include <stdbool.h>

/* libmicrohttpd's request handler; `user` is the service. */
enum MHD_Result route(void *user, struct MHD_Connection *connection, const char *path,
                      const char *method, const char *version, const char *upload,
                      size_t *upload_size, void **request);

/* False unless the text, which may be NULL, is a whole number from 0 to `most`. */
bool read_whole(const char *text, long long most, long long *out);

#endif
