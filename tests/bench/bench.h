/* The benchmark's C side. Each operation makes one pass and returns an answer to be checked. */
#ifndef BENCH_H
#define BENCH_H

#include <lexpath.h>

/* A column of the input. Its texts lie one after another, and each ends in a NUL. */
typedef struct {
    lexpath_str *utf8;
    lexpath_str16 *utf16;
    size_t count;
} column;

extern column paths, respelled, folders, roots;
extern lexpath_dialect dialect;

typedef struct {
    const char *peer, *name;
    size_t (*pass)(void);
    void (*prepare)(void); /* before each pass, and not timed; may be NULL */
} operation;

/* Each list ends with a NULL peer. */
extern const operation lexpath_operations[], peer_operations[];

/* Defines a pass that adds up an expression of `i` over all paths. */
#define PASS(name, expression)                                                                     \
    static size_t name(void)                                                                       \
    {                                                                                              \
        size_t sum = 0;                                                                            \
        for (size_t i = 0; i < paths.count; i++)                                                   \
            sum += (size_t)(expression);                                                           \
        return sum;                                                                                \
    }

#define PATH paths.utf8[i]
#define OTHER respelled.utf8[i]
#define FOLDER folders.utf8[i]

#endif
