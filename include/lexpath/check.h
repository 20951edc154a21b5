/* Finds what would collide or fail when a tree is copied to Windows or macOS. The conventions of
 * <lexpath.h> apply, and a call that fails leaves the check as it was. */
#ifndef LEXPATH_CHECK_H
#define LEXPATH_CHECK_H

#include <lexpath.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct lexpath_check lexpath_check;

/* Systems, as bits. */
enum { LEXPATH_FOR_WINDOWS = 1, LEXPATH_FOR_MACOS = 2 };

typedef enum {
    LEXPATH_COLLIDES_BY_CASE = 0,
    LEXPATH_COLLIDES_BY_NORMALIZATION = 1,
    LEXPATH_COLLIDES_BY_TRIMMING = 2,
    LEXPATH_RESERVED_NAME = 3,
    LEXPATH_FORBIDDEN_CHARACTER = 4,
    LEXPATH_TRAILING_DOT_OR_SPACE = 5,
    LEXPATH_ILL_FORMED_NAME = 6,
    LEXPATH_INVISIBLE_CHARACTER = 7,
    LEXPATH_NAME_TOO_LONG = 8 /* over 255 UTF-16 units */
} lexpath_cause;

/* Its text lives as long as the check does. */
typedef struct {
    lexpath_str path; /* as first added, up to the name at fault */
    unsigned systems; /* those with this very finding */
    lexpath_cause cause;
    lexpath_str other;    /* for a collision, the earlier path that it meets */
    bool file_and_folder; /* for a collision, only one of the two has anything below it */
    uint32_t character;   /* the one that is forbidden or invisible */
} lexpath_finding;

/* `dialect` is that of the paths to be added. NULL if memory runs out, it is unknown, or
 * `systems` is 0. */
LEXPATH_API lexpath_check *lexpath_check_new(lexpath_dialect dialect, unsigned systems);

/* NULL is allowed. */
LEXPATH_API void lexpath_check_free(lexpath_check *check);

/* Adds a path and the folders above it, copying what it needs. */
LEXPATH_API lexpath_status lexpath_check_add(lexpath_check *check, lexpath_str path);

typedef void lexpath_reporter(const lexpath_finding *finding, void *context);

/* Reports each finding once, in the order that names were added, and returns their number. Nothing
 * is reported again for what lies below a faulty folder. `report` may be NULL. */
LEXPATH_API size_t lexpath_check_report(const lexpath_check *check, lexpath_reporter *report,
                                        void *context);

#ifdef __cplusplus
}
#endif

#endif
