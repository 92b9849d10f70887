/* Lower bounds on the total of a set of codes, for all guesses at once: which scan serves when. */
#pragma once

#include "sizes.h"

/* Up to this many codes for each answer, or for each unit of the largest gain where that is found
   first, the gain bounds a guess nearly as well as the sizes of its parts do, and costs less.
   Timings on 4x10 and 5x7 are flat from 4 to 6. */
enum { FEW_FOR_EACH_ANSWER = 5 };

INLINE bool are_few(const Table *table, int count)
{
    return count <= FEW_FOR_EACH_ANSWER * table->answer_count;
}

INLINE int least_by_sizes(Scanner *scanner, int most_gain, int enough)
{
    Scan scan = {.reach = reach_for(scanner->table, most_gain), .limit = enough};
    scan_sizes(scanner, &scan);
    return scan.least;
}

/* The least bound of any guess, none of which gains more than `most_gain`. A scan by mixes leaves
   off at `enough`, and then its bound is only COUNTED. */
static Bound least_bound(Scanner *scanner, int most_gain, int enough)
{
    int count = scanner->count;
    if (!has_mixes(scanner->table))
        return (Bound){are_few(scanner->table, count) ? 3 * count - scan_all_gains(scanner, -1)
                                                      : least_by_sizes(scanner, count + 1, enough),
                       SCANNED};
    int gain = scan_gains_by_mix(scanner, MAX(3 * count - enough, 0), most_gain);
    int least = 3 * count - gain;
    if (least < enough && count > FEW_FOR_EACH_ANSWER * gain)
        least = least_by_sizes(scanner, gain, enough);
    return (Bound){least, least < enough ? SCANNED : COUNTED};
}

static int by_promise(const void *a, const void *b)
{
    const Candidate *x = a, *y = b;
    return x->estimate != y->estimate ? (x->estimate < y->estimate ? -1 : 1)
           : x->order < y->order      ? -1
                                      : 1;
}

/* To refute a set, all its candidates are tried, and that is quickest in the order of the table. */
static void move_best_to_front(Candidate *candidates, size_t count)
{
    Candidate *best = candidates;
    for (size_t i = 1; i < count; i++)
        if (by_promise(&candidates[i], best) < 0)
            best = &candidates[i];
    Candidate first = candidates[0];
    candidates[0] = *best;
    *best = first;
}

/* List the candidates by their gains alone, the largest first. */
static void list_by_gain(Scanner *scanner, Scan *scan)
{
    int count = scanner->count;
    int floor = MIN(MAX(3 * count - scan->limit, 0), MIN(count + 1, UINT8_MAX));
    scan->most_gain = scan_all_gains(scanner, floor);
    scan->least = 3 * count - scan->most_gain;
    const uint8_t *gains = (const uint8_t *)scanner->gains;
    const uint8_t *end = gains + scanner->table->guesses.count;
    for (int gain = scan->most_gain; gain > MAX(floor, 1); gain--)
        for (const uint8_t *at = gains; (at = memchr(at, gain, (size_t)(end - at))); at++)
            scan->candidates[scan->found++] =
                (Candidate){.guess = (uint32_t)(at - gains), .bound = 3 * count - gain};
}

/* The most promising is first; if they must be `ranked`, the others follow in order. */
static void list_guesses_below_limit(Scanner *scanner, Scan *scan, bool ranked)
{
    const Table *table = scanner->table;
    int gain = scanner->count + 1;
    if (has_mixes(table)) {
        gain = scan->most_gain = scan_gains_by_mix(scanner, 0, gain);
    } else if (!scan->estimates) {
        list_by_gain(scanner, scan);
        return;
    }
    scan->reach = reach_for(table, gain);
    scan_sizes(scanner, scan);
    if (ranked || !has_mixes(table))
        qsort(scan->candidates, scan->found, sizeof(Candidate), by_promise);
    else
        move_best_to_front(scan->candidates, scan->found);
}
