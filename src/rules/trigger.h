/* A *trigger* is literal text that the loose form of a path must have for a pattern to match it:
 * `.pem` at the end of a name for `*.pem`, or `node_modules` as a whole name. */
#ifndef LXP_TRIGGER_H
#define LXP_TRIGGER_H

#include "glob/pattern.h"

typedef enum { LXP_AT_START, LXP_AT_END, LXP_INSIDE, LXP_TRIGGER_KINDS } lxp_trigger_kind;

enum { LXP_MAX_TRIGGER_SIZE = 8, LXP_MAX_TRIGGER_LETTERS = 4 };

typedef struct {
    lxp_trigger_kind kind;
    size_t size;    /* up to eight bytes, where the separator after a whole name is one */
    uint64_t bytes; /* the first is lowest, but for LXP_AT_END they run back from the last */
    bool is_in_root;
    /* The first letters of all the text that it was cut from, then zeros. They are for short names.
     */
    lxp_char letters[LXP_MAX_TRIGGER_LETTERS];
} lxp_trigger;

typedef void lxp_trigger_visitor(const lxp_trigger *trigger, void *context);

/* Visits each that the pattern has. `*` and `?` have none. */
void lxp_visit_triggers(const lxp_pattern *pattern, lxp_trigger_visitor *visit, void *context);

#endif
