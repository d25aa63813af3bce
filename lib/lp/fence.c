#include "lp/fence.h"

#include <lpsolve/lp_lib.h>
#include <pthread.h>

#ifdef PE_I_LP_SOLVE_STATIC

#include "base/random.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

/* The head of each of lp_solve's allocations. `link` is the pointer that points to it. */
typedef struct pe_i_fence_block {
    _Alignas(max_align_t) struct pe_i_fence_block *next;
    struct pe_i_fence_block **link;
} block;

typedef struct visit {
    pe_i_fence *fence;
    pe_i_random random;
    jmp_buf way_out;
} visit;

static _Thread_local visit *current;

/* What Link.cmake has lp_solve call. */
void *pe_i_fenced_malloc(size_t size);
void *pe_i_fenced_calloc(size_t count, size_t size);
void *pe_i_fenced_realloc(void *memory, size_t size);
char *pe_i_fenced_strdup(const char *text);
void pe_i_fenced_free(void *memory);
int pe_i_fenced_rand(void);
void pe_i_fenced_srand(unsigned seed);
MYBOOL pe_i_fenced_load_blas(char *name) __asm__("__wrap_load_BLAS");
void init_BLAS(void);

/* lp_solve seldom checks for NULL, so it is never given one. */
static void *attach(block *fresh, block **link, block *next) {
    if (fresh == NULL) {
        longjmp(current->way_out, 1);
    }
    *fresh = (block){next, link};
    *link = fresh;
    if (next != NULL) {
        next->link = &fresh->next;
    }
    return fresh + 1;
}

/* Its sizes are ints multiplied by a few bytes; only a negative one can come near SIZE_MAX. */
static size_t with_head(size_t size) {
    if (size > SIZE_MAX / 2) {
        longjmp(current->way_out, 1);
    }
    return sizeof(block) + size;
}

void *pe_i_fenced_malloc(size_t size) {
    block **first = &current->fence->blocks;
    return attach(malloc(with_head(size)), first, *first);
}

void *pe_i_fenced_calloc(size_t count, size_t size) {
    return memset(pe_i_fenced_malloc(count * size), 0, count * size);
}

void *pe_i_fenced_realloc(void *memory, size_t size) {
    if (memory == NULL) {
        return pe_i_fenced_malloc(size);
    }
    block *head = (block *)memory - 1;
    const block old = *head;
    return attach(realloc(head, with_head(size)), old.link, old.next);
}

char *pe_i_fenced_strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(pe_i_fenced_malloc(size), text, size);
}

void pe_i_fenced_free(void *memory) {
    if (memory != NULL) {
        block *head = (block *)memory - 1;
        *head->link = head->next;
        if (head->next != NULL) {
            head->next->link = head->link;
        }
        free(head);
    }
}

/* It breaks stalls with rand(), seeded by the clock. It gets a fixed stream of its own. */
int pe_i_fenced_rand(void) {
    return (int)pe_i_random_below(&current->random, RAND_MAX);
}

void pe_i_fenced_srand(__attribute__((unused)) unsigned seed) {}

/* Each new model would look for a BLAS with dlopen(), and write the outcome to a global. */
MYBOOL pe_i_fenced_load_blas(__attribute__((unused)) char *name) {
    return FALSE;
}

pe_status pe_i_fence_run(pe_i_fence *fence, pe_status (*work)(void *), void *argument) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, init_BLAS);
    visit here;
    here.fence = fence;
    here.random = (pe_i_random){0};
    current = &here;
    if (setjmp(here.way_out) != 0) {
        current = NULL;
        return PE_ERR_MEMORY;
    }
    const pe_status status = work(argument);
    current = NULL;
    return status;
}

/* A model holds nothing but memory, so this is all that delete_lp() would do. */
void pe_i_fence_clear(pe_i_fence *fence, __attribute__((unused)) void *model) {
    while (fence->blocks != NULL) {
        block *head = fence->blocks;
        fence->blocks = head->next;
        free(head);
    }
}

#else

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

pe_status pe_i_fence_run(__attribute__((unused)) pe_i_fence *fence, pe_status (*work)(void *),
                         void *argument) {
    pthread_mutex_lock(&lock);
    const pe_status status = work(argument);
    pthread_mutex_unlock(&lock);
    return status;
}

static pe_status delete_model(void *model) {
    delete_lp(model);
    return PE_OK;
}

void pe_i_fence_clear(pe_i_fence *fence, void *model) {
    if (model != NULL) {
        pe_i_fence_run(fence, delete_model, model);
    }
}

#endif
