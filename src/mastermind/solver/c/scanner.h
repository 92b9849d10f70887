/* A set of codes as the scans see it, and the room that they work in. */
#pragma once

#include "table.h"

typedef struct {
    const Table *table;
    const Secret *secrets;
    int count;
    const Lanes *allowed;          /* The guesses that may be played, or NULL for all. */
    const Lanes **rows, **matches; /* Each code's row of ranks, and of matches. */
    unsigned dead, unplayed;       /* The colours in no code, and in no guess so far. */
    Lanes *gains;                  /* For each guess, or each mix. */
    int32_t *mix_bounds;
    bool *is_scanned; /* For each block, as mixes share blocks. */
} Scanner;

static Scanner scanner_with_room(Arena *arena, const Table *table, size_t codes)
{
    return (Scanner){table,
                     .rows = allocate(arena, codes, sizeof(Lanes *)),
                     .matches = allocate(arena, codes, sizeof(Lanes *)),
                     .gains = allocate(arena, table->blocks, LANES),
                     .mix_bounds = allocate(arena, table->mix_blocks * LANES, sizeof(int32_t)),
                     .is_scanned = allocate(arena, table->blocks, sizeof(bool))};
}

/* Turn the scanner to a set, after guesses with the `played` colours. */
INLINE void aim(Scanner *scanner, const Secret *secrets, int count, const Lanes *allowed,
                unsigned played)
{
    scanner->secrets = secrets;
    scanner->count = count;
    scanner->allowed = allowed;
    for (int i = 0; i < count; i++)
        scanner->rows[i] = row_of(scanner->table, secrets[i]);
    if (!has_mixes(scanner->table))
        return;
    unsigned live = 0;
    for (int i = 0; i < count; i++) {
        scanner->matches[i] = matches_of(scanner->table, secrets[i]);
        live |= scanner->table->colors[secrets[i]];
    }
    scanner->dead = ~live;
    scanner->unplayed = live & ~played;
}

/* Whether the `used` colours are the lowest of those that are `alike`. */
INLINE bool are_lowest(unsigned used, unsigned alike)
{
    unsigned unused = alike & ~used;
    return (used & alike) <= (unused & -unused) - 1;
}

/* Whether no exchange among the dead or among the unplayed colours gives an earlier mix. */
INLINE bool is_first_mix_of_its_kind(const Scanner *scanner, const struct Mix *mix)
{
    unsigned dead = mix->colors & scanner->dead;
    return are_lowest(dead, scanner->dead) && are_lowest(mix->colors, scanner->unplayed) &&
           !(scanner->table->board->repeats && (dead & (dead - 1)));
}

/* Whether this is the scan's first visit to the block. */
INLINE bool visit(Scanner *scanner, size_t block)
{
    bool is_new = !scanner->is_scanned[block];
    scanner->is_scanned[block] = true;
    return is_new;
}

#define EACH_NEW_BLOCK(scanner, mix)                                                               \
    for (size_t block = mix->start / LANES; block * LANES < mix->start + mix->count; block++)      \
        if (visit(scanner, block))
