/* Bounds from how many parts each guess leaves.

   A guess's gain is its number of parts, plus two if it can win. At best each part is finished in
   two more guesses, so the total is at least 3 * count - gain. No guess gains more on a subset. */
#pragma once

#include "scanner.h"

/* Up to here it may pay to compare the codes' ranks pair by pair. */
enum { MOST_BY_PAIRS = 40 };

/* Add how many of the `span` ranks from `first` on occur in each lane of a block: 8 or 16.
   The rank `twice` counts as two. */
INLINE void count_ranks(const Lanes **rows, int count, size_t block, int first, int span, int twice,
                        Lanes *sum)
{
    Entries low_bits = {1, 2, 4, 8, 16, 32, 64, 128};
    Entries high_bits = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    Lanes low = {0}, high = {0};
#pragma GCC unroll 2 /* As in count_in_bytes; less, as many sets have only a few codes. */
    for (int i = 0; i < count; i++) {
        if (first == 0)
            __builtin_prefetch(rows[i] + block + 1);
        EACH_VECTOR {
            Vector rank = rows[i][block].vector[v] - (uint8_t)first;
            low.vector[v] |= look_up(low_bits, rank);
            if (span > 8)
                high.vector[v] |= look_up(high_bits, rank);
        }
    }
    EACH_VECTOR sum->vector[v] += count_bits(low.vector[v]) + count_bits(high.vector[v]);
    if (twice >= first && twice < first + span)
        EACH_VECTOR {
            Vector bits = twice - first < 8 ? low.vector[v] : high.vector[v];
            sum->vector[v] += bits >> (twice - first) % 8 & 1;
        }
}

/* Add how many of the ranks below `width` occur in each lane of a block, and perhaps of higher. */
INLINE void count_ranks_below(const Lanes **rows, int count, size_t block, int width, int twice,
                              Lanes *sum)
{
    count_ranks(rows, count, block, 0, 16, twice, sum);
    for (int first = 16; first < width; first += 16)
        if (first + 8 < width)
            count_ranks(rows, count, block, first, 16, twice, sum);
        else
            count_ranks(rows, count, block, first, 8, twice, sum);
}

/* Add how many different ranks each lane of a block has, by comparing each with those before it;
   or nothing, once it is plain that no lane has more than `floor`. */
INLINE void count_by_pairs(const Lanes **rows, int count, size_t block, int floor, Lanes *sum)
{
    Lanes repeats = {0};
    for (int i = 1; i < count; i++) {
        Lanes is_old = {0}, has_hope;
        for (int j = 0; j < i; j++)
            EACH_VECTOR is_old.vector[v] |=
                (Vector)(rows[i][block].vector[v] == rows[j][block].vector[v]);
        EACH_VECTOR {
            repeats.vector[v] -= is_old.vector[v];
            has_hope.vector[v] = (Vector)((SignedVector)repeats.vector[v] < (int8_t)(count - floor));
        }
        if (!any_lane(&has_hope))
            return;
    }
    EACH_VECTOR sum->vector[v] += (uint8_t)count - repeats.vector[v];
}

INLINE uint8_t largest_lane(const Lanes *row)
{
    uint8_t most = 0;
    EACH_LANE most = MAX(most, row->lane[lane]);
    return most;
}

/* The gain of one of the set's own codes. */
static int own_gain(const Lanes **rows, int count, uint32_t guess)
{
    bool seen[UINT8_MAX + 1] = {0};
    int gain = 1;
    for (int i = 0; i < count; i++) {
        uint8_t rank = ((const uint8_t *)rows[i])[guess];
        gain += !seen[rank];
        seen[rank] = true;
    }
    return gain;
}

/* As scan_all_gains, where each guess numbers its own answers. */
static int scan_own_ranks(Scanner *scanner, int floor)
{
    const Table *table = scanner->table;
    const Secret *secrets = scanner->secrets;
    const Lanes **rows = scanner->rows, *allowed = scanner->allowed;
    Lanes *gains = scanner->gains;
    int count = scanner->count;
    bool wants_largest = floor < 0, is_small = count <= MOST_BY_PAIRS;
    int most = MAX(floor, 0);
    for (int i = 0; i < count && is_small; i++)
        most = MAX(most, own_gain(rows, count, table->guess_of[secrets[i]]));
    for (size_t block = 0; block < table->blocks; block++) {
        if (wants_largest && is_small && most >= count)
            return most; /* Only a guess that can win could gain more. */
        int width = table->widths[block], needed = wants_largest ? most : floor;
        Lanes sum = {0}, is_more;
        if (!allowed || any_lane(&allowed[block])) {
            /* For each code, a comparison takes two steps and a pass over eight ranks three. */
            if (is_small && 8 * count < 3 * width)
                count_by_pairs(rows, count, block, needed, &sum);
            else
                count_ranks_below(rows, count, block, width, -1, &sum);
        }
        EACH_VECTOR {
            if (allowed)
                sum.vector[v] &= allowed[block].vector[v];
            gains[block].vector[v] = sum.vector[v];
            is_more.vector[v] = (Vector)(sum.vector[v] > (uint8_t)most);
        }
        if (any_lane(&is_more))
            most = largest_lane(&sum);
    }
    /* A win gains two more, and its rank may not have been counted. */
    for (int i = 0; i < count && !(wants_largest && is_small); i++) {
        uint32_t guess = table->guess_of[secrets[i]];
        uint8_t *gain = (uint8_t *)gains + guess;
        if (is_small || *gain + 2 > (wants_largest ? most : floor))
            *gain = (uint8_t)own_gain(rows, count, guess);
        most = MAX(most, *gain);
    }
    return most;
}

/* The gains of a block of guesses that all number their answers alike. */
INLINE Lanes gains_of_block(const Scanner *scanner, size_t block)
{
    int answers = scanner->table->answer_count;
    Lanes sum = {0};
    count_ranks_below(scanner->rows, scanner->count, block, answers, answers - 1, &sum);
    return sum;
}

/* Write the gain of every guess, and return the largest. Gains up to `floor` may be written too
   low, and returned as the floor. With a floor of -1, only the returned gain is wanted. */
static int scan_all_gains(Scanner *scanner, int floor)
{
    if (scanner->table->widths)
        return scan_own_ranks(scanner, floor);
    Lanes most = {0};
    for (size_t block = 0; block < scanner->table->blocks; block++) {
        Lanes gains = gains_of_block(scanner, block);
        EACH_VECTOR {
            scanner->gains[block].vector[v] = gains.vector[v];
            most.vector[v] = larger(most.vector[v], gains.vector[v]);
        }
    }
    return largest_lane(&most);
}

/* Add the most that each mix of a block gains from the codes with `first` to `first` + 5 matches.
   Codes with the same matches make no more parts than there are answers with so many. */
INLINE void add_mix_gains(const Scanner *scanner, size_t block, int first, Lanes *sum)
{
    const Table *table = scanner->table;
    enum { ROWS = UINT8_MAX - MAX_PEGS - 1 }; /* So many more fit in a byte, beside the parts. */
    Lanes parts[6] = {0};
    for (int row = 0; row < scanner->count; row += ROWS) {
        int count = MIN(ROWS, scanner->count - row);
        count_values(scanner->matches + row, count, block, first, 3, parts);
        UNROLLED for (int k = 0; k < 6; k++)
            EACH_VECTOR parts[k].vector[v] =
                smaller(parts[k].vector[v], (Vector){0} + table->answers_with[first + k]);
    }
    UNROLLED for (int k = 0; k < 6; k++)
        EACH_VECTOR {
            sum->vector[v] += parts[k].vector[v];
            if (first + k == table->board->pegs)
                sum->vector[v] -= (Vector)(parts[k].vector[v] != 0);
        }
}

/* The largest gain of any guess in a table with mixes, but no less than `floor`. It is known not to
   be above `ceiling`. Only the few mixes that may gain more than the best so far are scanned. */
static int scan_gains_by_mix(Scanner *scanner, int floor, int ceiling)
{
    const Table *table = scanner->table;
    Lanes most_of_mixes = {0};
    for (size_t block = 0; block < table->mix_blocks; block++) {
        Lanes sum = {0};
        add_mix_gains(scanner, block, 0, &sum);
        if (table->board->pegs >= 6)
            add_mix_gains(scanner, block, 6, &sum);
        EACH_VECTOR {
            scanner->gains[block].vector[v] = sum.vector[v];
            most_of_mixes.vector[v] = larger(most_of_mixes.vector[v], sum.vector[v]);
        }
    }
    memset(scanner->is_scanned, 0, table->blocks);
    const uint8_t *gains = (const uint8_t *)scanner->gains;
    const uint8_t *end = gains + table->mixes.sorted.count;
    int most = floor;
    for (int gain = largest_lane(&most_of_mixes); gain > most; gain--)
        for (const uint8_t *at = gains; (at = memchr(at, gain, (size_t)(end - at))); at++) {
            const struct Mix *mix = &table->mixes.at[at - gains];
            if (!is_first_mix_of_its_kind(scanner, mix))
                continue;
            EACH_NEW_BLOCK(scanner, mix) {
                Lanes sum = gains_of_block(scanner, block);
                most = MAX(most, largest_lane(&sum));
                if (most >= MIN(gain, ceiling))
                    return most;
            }
        }
    return most;
}
