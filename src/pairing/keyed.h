/* Lines that the quick join leaves open are paired by a key. */
#ifndef LXP_KEYED_H
#define LXP_KEYED_H

#include "pairing/listing.h"

typedef struct lxp_keyed_line {
    lxp_item item;
    lexpath_side side;
    lexpath_str key;
    lxp_line *line, *partner;
    struct lxp_keyed_line *next; /* with its key */
    struct lxp_keyed_line *last; /* of those, if it is the first; otherwise NULL */
} lxp_keyed_line;

/* Starts as {0}. Before they are linked, they have to be A's in listing order, and then B's. */
typedef struct {
    lxp_keyed_line *at;
    size_t count, capacity;
    lxp_arena keys;
} lxp_keyed_lines;

bool lxp_push_keyed(lxp_keyed_lines *lines, lexpath_side side, lxp_line *line);
void lxp_free_keyed(lxp_keyed_lines *lines);
void lxp_sort_by_listing(lxp_keyed_lines *lines);

/* Copies it. A line whose key is empty goes with no other. */
bool lxp_set_key(lxp_keyed_lines *lines, lxp_keyed_line *line, lexpath_str key);

/* Sets `next` and `last`, and forgets the keys. */
bool lxp_link_by_key(lxp_keyed_lines *lines);

/* Then, among those with one key, pairs the first of A with the first of B, and so on. */
bool lxp_pair_by_key(lxp_keyed_lines *lines);

#endif
