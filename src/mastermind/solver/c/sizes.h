/* Tighter bounds than the gains give, from the sizes of the parts that each guess leaves. */
#pragma once

#include "gains.h"

typedef struct {
    uint32_t guess, order;
    int bound;
    float estimate;
} Candidate;

/* A part's total is at least as if one code were found at once, `two` within two guesses, `three`
   within three, and all the others with the fourth. */
typedef struct {
    int two, three;
} Reach;

/* Let N(k) be the codes of a part that are found within k guesses, and let no guess gain over g.
   Then N(1) + N(2) <= g. If the first guess has w wins and p parts, N(1) + N(2) + N(3) is at most
   3w + p * g <= g * g, and also at most what a guess with every answer at every turn finds. */
INLINE Reach reach_for(const Table *table, int most_gain)
{
    int branches = table->answer_count - 1, gain = MIN(most_gain, branches + 2);
    int with_every_answer = 1 + (1 + branches) + (1 + branches + branches * branches);
    return (Reach){gain - 1, MIN(gain * gain, with_every_answer) - gain};
}

INLINE int least_within(Reach reach, int count)
{
    return 2 * count - 1 + MAX(count - reach.two, 0) + MAX(count - reach.three, 0);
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

/* For the guess in each lane: the codes that it wins, and the most codes of its parts that are
   found within one, two and three more guesses. */
typedef struct {
    uint16_t wins[LANES], one[LANES], two[LANES], three[LANES];
} Found;

/* Add codes that are spread over so many `parts`, as evenly as can be. */
INLINE void add_found(Found *found, const uint16_t *restrict sizes, int parts, Reach reach)
{
    uint16_t one = (uint16_t)parts, two = (uint16_t)MIN(parts * reach.two, UINT16_MAX),
             three = (uint16_t)MIN(parts * reach.three, UINT16_MAX);
    EACH_LANE {
        found->one[lane] += MIN(sizes[lane], one);
        found->two[lane] += MIN(sizes[lane], two);
        found->three[lane] += MIN(sizes[lane], three);
    }
}

/* Write each lane's bound, and return the least. A code takes five guesses or more, unless it is
   found sooner: a win saves four, and each reach that a code is within saves one. */
INLINE int write_bounds(const Found *found, int count, int32_t *restrict bounds)
{
    int least = IMPOSSIBLE;
    EACH_LANE {
        bounds[lane] = 5 * count - 4 * found->wins[lane] - found->one[lane] - found->two[lane] -
                       found->three[lane];
        least = MIN(least, bounds[lane]);
    }
    return least;
}

/* What a scan of sizes is asked for, and what it has found so far. */
typedef struct {
    Reach reach;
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
    Found found = {0};
    EACH_LANE found.wins[lane] = sizes[win][lane];
    for (int rank = 0; rank < win; rank++)
        add_found(&found, sizes[rank], 1, scan->reach);
    for (int lane = 0; scanner->allowed && lane < LANES; lane++)
        if (!scanner->allowed[block].lane[lane])
            found.wins[lane] = found.one[lane] = found.two[lane] = found.three[lane] = 0;
    int32_t bounds[LANES], least = write_bounds(&found, count, bounds), most_gain = scan->most_gain;
    EACH_LANE most_gain = MAX(most_gain, found.one[lane] + 2 * found.wins[lane]);
    scan->most_gain = most_gain;
    scan->least = MIN(scan->least, least);
    if (!scan->candidates || least >= scan->limit)
        return;
    for (uint32_t lane = 0, guess = (uint32_t)block * LANES; lane < LANES; lane++, guess++) {
        int gain = found.one[lane] + 2 * found.wins[lane];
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
static void bound_mixes_by_sizes(Scanner *scanner, Reach reach)
{
    const Table *table = scanner->table;
    int win = table->board->pegs;
    for (size_t block = 0; block < table->mix_blocks; block++) {
        uint16_t sizes[MAX_PEGS + AT_ONCE][LANES];
        for (int first = 0; first <= win; first += AT_ONCE)
            count_sizes(scanner->matches, scanner->count, block, first, sizes + first);
        Found found = {0};
        EACH_LANE sizes[win][lane] -= found.wins[lane] = MIN(sizes[win][lane], 1);
        for (int matches = 0; matches <= win; matches++) {
            int parts = table->answers_with[matches] - (matches == win);
            add_found(&found, sizes[matches], parts, reach);
        }
        write_bounds(&found, scanner->count, scanner->mix_bounds + block * LANES);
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
    bound_mixes_by_sizes(scanner, scan->reach);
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
