#include "store.h"

#include <hiredis/hiredis.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Redis runs a script as one step, so no other write falls between the test and this one. */
static const char compare_and_set[] =
    "if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then return 0 end "
    "redis.call('HSET', KEYS[1], 'revision', ARGV[1] + 1, 'record', ARGV[2]) "
    "return redis.call('EXPIRE', KEYS[1], ARGV[3])";

static void disconnect(void *redis) {
    redisFree(redis);
}

static redisContext *connection(const store *self) {
    redisContext *redis = pthread_getspecific(self->connection);
    if (redis == NULL || redis->err != 0) {
        const struct timeval patience = {.tv_sec = 2};
        redisFree(redis);
        redis = self->port == 0 ? redisConnectUnixWithTimeout(self->address, patience)
                                : redisConnectWithTimeout(self->address, self->port, patience);
        if (redis != NULL && redis->err == 0) {
            redisSetTimeout(redis, patience);
        }
        pthread_setspecific(self->connection, redis);
    }
    return redis;
}

/* A reply of the given type, or NULL once the failure is logged. */
static redisReply *command(const store *self, int type, const char *format, ...) {
    redisContext *redis = connection(self);
    redisReply *reply = NULL;
    if (redis != NULL && redis->err == 0) {
        va_list arguments;
        va_start(arguments, format);
        reply = redisvCommand(redis, format, arguments);
        va_end(arguments);
    }
    if (reply != NULL && reply->type == type) {
        return reply;
    }
    fprintf(stderr, "Redis at %s: %s\n", self->address,
            reply != NULL && reply->type == REDIS_REPLY_ERROR ? reply->str
            : redis != NULL                                   ? redis->errstr
                                                              : "out of memory");
    freeReplyObject(reply);
    return NULL;
}

bool store_open(store *self) {
    if (pthread_key_create(&self->connection, disconnect) != 0) {
        return false;
    }
    redisReply *reply = command(self, REDIS_REPLY_STATUS, "PING");
    const bool answered = reply != NULL;
    freeReplyObject(reply);
    return answered;
}

store_result store_read(const store *self, const char *id, stored *out) {
    redisReply *reply = command(self, REDIS_REPLY_ARRAY, "HMGET polyelicit:%x:%s revision record",
                                self->subject, id);
    if (reply == NULL) {
        return STORE_DOWN;
    }
    const redisReply *revision = reply->element[0], *record = reply->element[1];
    store_result result = STORE_MISSING;
    if (revision->type == REDIS_REPLY_STRING && record->type == REDIS_REPLY_STRING) {
        *out = (stored){malloc(record->len), record->len, strtoll(revision->str, NULL, 10)};
        result = out->bytes == NULL ? STORE_DOWN : STORE_OK;
        if (result == STORE_OK) {
            memcpy(out->bytes, record->str, record->len);
        }
    }
    freeReplyObject(reply);
    return result;
}

store_result store_write(const store *self, const char *id, const stored *record) {
    redisReply *reply =
        command(self, REDIS_REPLY_INTEGER, "EVAL %s 1 polyelicit:%x:%s %lld %b %d", compare_and_set,
                self->subject, id, record->revision, record->bytes, record->size, self->lifetime);
    const store_result result = reply == NULL         ? STORE_DOWN
                                : reply->integer == 1 ? STORE_OK
                                                      : STORE_STALE;
    freeReplyObject(reply);
    return result;
}
