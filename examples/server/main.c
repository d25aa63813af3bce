/* One worker of a web service that keeps its sessions in Redis. See docs/server.md. */
#include "routes.h"
#include "sessions.h"

#include <arpa/inet.h>
#include <getopt.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

static const char usage[] =
    "usage: polyelicit_server TABLE.csv --max a,b --min c --redis HOST:PORT|SOCKET\n"
    "           [--name COLUMNS] [--where CONDITIONS] [--missing WORDS] [--decimal .|,]\n"
    "           [--bind 127.0.0.1] [--port 8080] [--threads N] [--expire SECONDS]\n";

typedef struct settings {
    table_request request;
    const char *path, *bind;
    char *redis;
    int port, threads, expire;
} settings;

static int whole(const char *option, const char *text, int least, int most) {
    long long value = 0;
    if (!read_whole(text, most, &value) || value < least) {
        fprintf(stderr, "%s must be a whole number from %d to %d\n", option, least, most);
        exit(2);
    }
    return (int)value;
}

static void take_list(const char *option, const char **list) {
    if (*list != NULL) {
        fprintf(stderr, "give %s once, with commas between its items\n", option);
        exit(2);
    }
    *list = optarg;
}

static char decimal_mark(const char *text) {
    if (strcmp(text, ".") != 0 && strcmp(text, ",") != 0) {
        fputs("--decimal must be . or ,\n", stderr);
        exit(2);
    }
    return *text;
}

/* Messages quote the table, whose control characters must not reach the terminal. */
static void remark(const char *message) {
    while (*message != '\0') {
        wchar_t character = 0;
        const int bytes = mbtowc(&character, message, strnlen(message, MB_CUR_MAX));
        fprintf(stderr, "%lc", bytes > 0 && iswprint((wint_t)character) ? (wint_t)character : L'?');
        message += bytes > 0 ? bytes : 1;
    }
    fputc('\n', stderr);
}

static settings read_arguments(int count, char **words) {
    static const struct option options[] = {{"max", 1, 0, 'M'},
                                            {"min", 1, 0, 'm'},
                                            {"name", 1, 0, 'n'},
                                            {"where", 1, 0, 'w'},
                                            {"missing", 1, 0, 'g'},
                                            {"redis", 1, 0, 'r'},
                                            {"bind", 1, 0, 'b'},
                                            {"port", 1, 0, 'p'},
                                            {"threads", 1, 0, 't'},
                                            {"expire", 1, 0, 'e'},
                                            {"decimal", 1, 0, 'd'},
                                            {"help", 0, 0, 'h'},
                                            {0}};
    settings chosen = {.request.remark = remark,
                       .bind = "127.0.0.1",
                       .port = 8080,
                       .threads = (int)sysconf(_SC_NPROCESSORS_ONLN),
                       .expire = 24 * 60 * 60};
    for (int key = 0; (key = getopt_long(count, words, "", options, NULL)) != -1;) {
        // clang-format off
        switch (key) {
        case 'M': take_list("--max", &chosen.request.maximize); break;
        case 'm': take_list("--min", &chosen.request.minimize); break;
        case 'n': take_list("--name", &chosen.request.name); break;
        case 'w': take_list("--where", &chosen.request.where); break;
        case 'g': take_list("--missing", &chosen.request.missing); break;
        case 'd': chosen.request.decimal = decimal_mark(optarg); break;
        case 'r': chosen.redis = optarg; break;
        case 'b': chosen.bind = optarg; break;
        case 'p': chosen.port = whole("--port", optarg, 0, UINT16_MAX); break;
        case 't': chosen.threads = whole("--threads", optarg, 1, 1024); break;
        case 'e': chosen.expire = whole("--expire", optarg, 1, INT_MAX); break;
        case 'h': fputs(usage, stdout); exit(0);
        default: fputs(usage, stderr); exit(2);
        }
        // clang-format on
    }
    if (optind != count - 1 || chosen.redis == NULL) {
        fputs(usage, stderr);
        exit(2);
    }
    chosen.path = words[optind];
    return chosen;
}

static store locate_store(const settings *chosen) {
    store where = {.address = chosen->redis, .lifetime = chosen->expire};
    char *colon = strrchr(chosen->redis, ':');
    if (colon != NULL && strchr(chosen->redis, '/') == NULL) {
        *colon = '\0';
        where.port = whole("the port of --redis", colon + 1, 1, UINT16_MAX);
    }
    return where;
}

/* Serves until SIGINT or SIGTERM, and gives the exit status. */
static int serve(service *self, const settings *chosen) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(chosen->port)};
    if (inet_pton(AF_INET, chosen->bind, &address.sin_addr) != 1) {
        fputs("--bind must be an IPv4 address\n", stderr);
        return 2;
    }
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ERROR_LOG, chosen->port, NULL, NULL, route, self,
        MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_THREAD_POOL_SIZE, (unsigned)chosen->threads,
        MHD_OPTION_CONNECTION_TIMEOUT, 30U, MHD_OPTION_END);
    if (daemon == NULL) {
        return 1;
    }
    printf("http://%s:%u/\n", chosen->bind,
           MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    int ending = 0;
    sigwait(&endings, &ending);
    MHD_stop_daemon(daemon);
    return 0;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "C.UTF-8");
    signal(SIGPIPE, SIG_IGN);
    const settings chosen = read_arguments(argc, argv);
    service self = {.store = locate_store(&chosen)};
    input_fault fault;
    int status = 2;
    if (catalogue_open(&self.catalogue, chosen.path, &chosen.request, &fault)) {
        self.store.subject = self.catalogue.subject;
        status = store_open(&self.store) ? serve(&self, &chosen) : 1;
    } else {
        fprintf(stderr, "%s: ", chosen.path);
        remark(fault.message);
    }
    catalogue_close(&self.catalogue);
    return status;
}
