/* Vector kernels speed through runs of bytes that need no decision, and stop at the first that
 * might: a byte below 3, a Windows colon, a separator after a dot or separator, and, where case is
 * folded, anything but well-formed UTF-8 of up to three bytes. What such bytes mean is not known
 * here. */
#ifndef LXP_KERNEL_H
#define LXP_KERNEL_H

#include "text/text.h"

#include <stdatomic.h>

/* A simple case folding of the BMP. */
enum { LXP_PAGE_SIZE = 64, LXP_MAX_CASE_PAGES = 64 };
typedef struct {
    uint8_t page_of[0x10000 / LXP_PAGE_SIZE]; /* page 0 changes nothing */
    uint16_t delta[LXP_MAX_CASE_PAGES][LXP_PAGE_SIZE];
    /* The same for two-byte characters, from bytes to bytes, by lxp_pair_index. It is zero where
     * the pair is no character or folds to another length. */
    uint16_t pairs[64 * 64];
} lxp_case_table;

LXP_HOT lxp_char lxp_fold_by_table(const lxp_case_table *table, lxp_char c)
{
    return (uint16_t)(c + table->delta[table->page_of[c / LXP_PAGE_SIZE]][c % LXP_PAGE_SIZE]);
}

/* For a byte from 0xC0 up, and a continuation byte. */
LXP_HOT size_t lxp_pair_index(const char *pair)
{
    return (size_t)(uint8_t)pair[0] * 64 + (uint8_t)pair[1] - (0xC0 * 64 + 0x80);
}

typedef struct {
    char other_separator; /* the one beside '/', or '/' again */
    char stream_mark;     /* the colon of Windows, or a NUL */
    char written_separator;
    bool folds; /* ASCII always, and other characters if there is a table */
    _Atomic(const lxp_case_table *) table;
} lxp_scan_config;

typedef struct {
    size_t size;      /* the bytes before the stop: all of them if nothing needs a decision */
    size_t last_name; /* the offset after the last separator among them, or 0 */
} lxp_run;

typedef struct {
    size_t units, bytes;
} lxp_narrowed;

/* A kernel may write this many bytes past the size that it is given. No kernel reads past it. */
enum { LXP_WRITE_SLACK = 64 };

typedef struct {
    const char *name;
    bool (*is_supported)(void);
    /* Finds the run. Case plays no part. */
    lxp_run (*scan)(const char *text, size_t size, const lxp_scan_config *config);
    /* Copies the run to `out`, folded, with its separators replaced. */
    lxp_run (*write)(const char *text, size_t size, const lxp_scan_config *config, char *out);
    /* Finds the run that both texts have, whatever its case and separators. */
    lxp_run (*match)(const char *a, const char *b, size_t size, const lxp_scan_config *config);
    /* Converts the start of some UTF-16 to UTF-8: at least its ASCII, and no surrogate. */
    lxp_narrowed (*narrow)(const uint16_t *units, size_t size, char *out);
    /* A bit for each such byte among 64. */
    uint64_t (*find)(const char *bytes, char byte);
    /* Writes the offset after each such byte, and up to eight more that mean nothing. Returns how
     * many there are. It reads up to a multiple of 64 bytes. */
    size_t (*list)(const char *bytes, size_t size, char byte, uint16_t *offsets);
    /* Is it all well-formed, with no character of four bytes? */
    bool (*is_utf8)(const char *text, size_t size);
} lxp_kernel;

/* GCC on Windows does not align the stack for 32-byte vectors (GCC bug 54412). */
#if defined(__x86_64__) && (!defined(_WIN32) || defined(__clang__))
#define LXP_HAS_AVX 1
#endif
#if defined(__aarch64__) && !defined(__AARCH64EB__)
#define LXP_HAS_NEON 1
#endif

extern const lxp_kernel lxp_portable_kernel, lxp_sse2_kernel, lxp_avx2_kernel, lxp_avx512_kernel,
    lxp_neon_kernel;

/* Those built for this architecture, slowest first, then NULL. */
extern const lxp_kernel *const lxp_kernels[];

/* The fastest that this processor runs. Only tests and the benchmark change it. */
extern const lxp_kernel *lxp_cpu;

#endif
