/* Tighter bounds than the gains give, from the sizes of the parts that each guess leaves. */
#pragma once

#include "gains.h"

typedef struct {
    uint32_t guess, order;
    int bound;
    float estimate;
} Candidate;

/* A part costs a guess for each code, and one more for each code beyond 1, `two` and `three`. */
typedef struct {
    int two, three;
} Capacity;

/* If no guess gains more than g, the codes that are found within one guess and those within two
   are at most g together. With those within three they are at most g * g. */
INLINE Capacity capacity_for(const Table *table, int most_gain)
{
    int branches = table->answer_count - 1, gain = MIN(most_gain, branches + 2);
    return (Capacity){gain - 1, MIN(gain * gain, 3 + branches * (2 + branches)) - gain};
}

INLINE int least_within(Capacity capacity, int count)
{
    return 2 * count - 1 + MAX(count - capacity.two, 0) + MAX(count - capacity.three, 0);
}

enum { AT_ONCE = 8 };

/* Write how often each lane of a block holds `first`, and each of the next values. */
static void count_sizes(const Lanes **rows, int count, size_t block, int first,
                        uint16_t sizes[restrict AT_ONCE][LANES])
{
    for (int row = 0; row < count; row += UINT8_MAX) {
        Lanes some[AT_ONCE] = {0};
        count_values(rows + row, MIN(UINT8_MAX, count - row), block, first, AT_ONCE / 2, some);
        for (int k = 0; k < AT_ONCE; k++)
            if (row)
                EACH_LANE sizes[k][lane] += some[k].lane[lane];
            else
                EACH_LANE sizes[k][lane] = some[k].lane[lane];
    }
}

/* For each lane, the codes that win, and those that its parts hold within each capacity. */
typedef struct {
    uint16_t wins[LANES], one[LANES], two[LANES], three[LANES];
} Held;

/* Add codes that are spread over so many `parts`, as evenly as can be. */
INLINE void hold(Held *held, const uint16_t *restrict sizes, int parts, Capacity capacity)
{
    uint16_t one = (uint16_t)parts, two = (uint16_t)MIN(parts * capacity.two, UINT16_MAX),
             three = (uint16_t)MIN(parts * capacity.three, UINT16_MAX);
    EACH_LANE {
        held->one[lane] += MIN(sizes[lane], one);
        held->two[lane] += MIN(sizes[lane], two);
        held->three[lane] += MIN(sizes[lane], three);
    }
}

/* Write each lane's bound, and return the least. A code is charged five guesses, and one less for
   each capacity that holds it. */
INLINE int write_bounds(const Held *held, int count, int32_t *restrict bounds)
{
    int least = IMPOSSIBLE;
    EACH_LANE {
        bounds[lane] = 5 * count - 4 * held->wins[lane] - held->one[lane] - held->two[lane] -
                       held->three[lane];
        least = MIN(least, bounds[lane]);
    }
    return least;
}

/* What a scan of sizes is asked for, and what it has found so far. */
typedef struct {
    Capacity capacity;
    int limit;
    Candidate *candidates;   /* For the guesses whose bound is below the limit, or NULL. */
    const double *estimates; /* To rank those by, or NULL to rank them by their gains. */
    size_t found;
    int least, most_gain;
} Scan;

static void scan_block_sizes(Scanner *scanner, size_t block, Scan *scan)
{
    const Table *table = scanner->table;
    int count = scanner->count, win = table->answer_count - 1;
    uint16_t sizes[MAX_ANSWERS + AT_ONCE][LANES];
    for (int first = 0; first <= win; first += AT_ONCE)
        count_sizes(scanner->rows, count, block, first, sizes + first);
    Held held = {0};
    EACH_LANE held.wins[lane] = sizes[win][lane];
    for (int rank = 0; rank < win; rank++)
        hold(&held, sizes[rank], 1, scan->capacity);
    for (int lane = 0; scanner->allowed && lane < LANES; lane++)
        if (!scanner->allowed[block].lane[lane])
            held.wins[lane] = held.one[lane] = held.two[lane] = held.three[lane] = 0;
    int32_t bounds[LANES], least = write_bounds(&held, count, bounds), most_gain = scan->most_gain;
    EACH_LANE most_gain = MAX(most_gain, held.one[lane] + 2 * held.wins[lane]);
    scan->most_gain = most_gain;
    scan->least = MIN(scan->least, least);
    if (!scan->candidates || least >= scan->limit)
        return;
    for (uint32_t lane = 0, guess = (uint32_t)block * LANES; lane < LANES; lane++, guess++) {
        int gain = held.one[lane] + 2 * held.wins[lane];
        if (bounds[lane] >= scan->limit || gain < 2 || guess >= table->guess_count)
            continue;
        double estimate = scan->estimates ? 0 : -gain;
        for (int rank = 0; scan->estimates && rank < win; rank++)
            estimate += scan->estimates[sizes[rank][lane]];
        scan->candidates[scan->found++] =
            (Candidate){guess, table->order[guess], bounds[lane], (float)estimate};
    }
}

/* Write a bound that holds for all guesses of each mix. */
static void bound_mixes_by_sizes(Scanner *scanner, Capacity capacity)
{
    const Table *table = scanner->table;
    int win = table->board->pegs;
    for (size_t block = 0; block < table->mix_blocks; block++) {
        uint16_t sizes[MAX_PEGS + AT_ONCE][LANES];
        for (int first = 0; first <= win; first += AT_ONCE)
            count_sizes(scanner->matches, scanner->count, block, first, sizes + first);
        Held held = {0};
        EACH_LANE sizes[win][lane] -= held.wins[lane] = MIN(sizes[win][lane], 1);
        for (int matches = 0; matches <= win; matches++)
            hold(&held, sizes[matches], table->answers_with[matches] - (matches == win), capacity);
        write_bounds(&held, scanner->count, scanner->mix_bounds + block * LANES);
    }
}

static void scan_mix_sizes(Scanner *scanner, size_t index, Scan *scan)
{
    const struct Mix *mix = &scanner->table->mixes.at[index];
    if (is_first_mix_of_its_kind(scanner, mix))
        EACH_NEW_BLOCK(scanner, mix) scan_block_sizes(scanner, block, scan);
}

/* Find the least bound of any guess, or a bound that is not below the limit. */
static void scan_sizes(Scanner *scanner, Scan *scan)
{
    const Table *table = scanner->table;
    scan->least = IMPOSSIBLE;
    if (!has_mixes(table)) {
        for (size_t block = 0; block < table->blocks; block++)
            scan_block_sizes(scanner, block, scan);
        return;
    }
    bound_mixes_by_sizes(scanner, scan->capacity);
    memset(scanner->is_scanned, 0, table->blocks);
    const int32_t *bounds = scanner->mix_bounds;
    size_t count = table->mixes.sorted.count, best = 0;
    int32_t least = IMPOSSIBLE;
    for (size_t mix = 0; mix < count; mix++)
        least = MIN(least, bounds[mix]);
    while (bounds[best] != least)
        best++;
    scan->least = MAX(least, scan->limit);
    if (least >= scan->limit)
        return;
    scan_mix_sizes(scanner, best, scan); /* Its guesses are likely to rule out most other mixes. */
    for (size_t mix = 0; mix < count; mix++)
        if (bounds[mix] < (scan->candidates ? scan->limit : scan->least))
            scan_mix_sizes(scanner, mix, scan);
}
