/* The least total number of guesses for a set of codes, by branch and bound.

   total(set) = |set| + the least, over all guesses, of the sum of total(part).

   Every function that takes a limit returns the exact total if that is below the limit, and
   otherwise a lower bound that is not below it. */
#pragma once

#include "allowed.h"
#include "scans.h"

typedef struct {
    Secret *secrets;
    int count;
    Key key;
    Bound bound;
} Set;

/* Sets up to this size are settled by their own codes about as fast as they are looked up. */
enum { NOT_WORTH_RECALLING = 3 };

/* The budget counts scored pairs, so other work is charged as the pairs that take about as long: a
   scan's overhead as so many more codes, a scan of sizes as so many scans of gains, and trying a
   guess as so many pairs for each code and each of three passes over the answers. A scan by mixes
   is so many times cheaper. These decide where a hint gives up its proof, never what a proof finds.
 */
enum { SCAN_OVERHEAD = 8, SIZE_SCAN_COST = 4, TRY_COST = 100, MIX_SAVING = 4 };

/* A usual rise is a running mean over about RISE_MEMORY scans, in units of which RISE_UNIT make one
   guess. It starts high, so that each size is tried. These decide only the order of the work. */
enum { RISE_UNIT = 256, RISE_MEMORY = 8, FIRST_RISE = 4 * RISE_UNIT };

/* The working space of one level of the search. */
typedef struct {
    Symmetry symmetry;
    Candidate *candidates;
    Secret *secrets;
    int most_gain;   /* The largest gain of any guess on the set that is being solved. */
    uint32_t guess;  /* The guess that is being tried. */
    unsigned played; /* The colours of that guess, and of all before it. */
    Lanes *allowed;  /* Under a rule: the guesses that may be tried, and a key for them. */
    Key allowed_key;
} Level;

typedef struct {
    const Position *position;
    const Board *board;
    Goal goal;
    Control *control;
    Status status;
    Arena arena;
    Table *table;
    Scanner scanner;
    uint8_t *ranks; /* Room for the answers to one guess. */
    int *rises;     /* How much a scan has lately raised the bound, by the set's size. */
    Level levels[MAX_DEPTH + 2];
    int capacity[MAX_DEPTH + 2]; /* The most codes that can be finished from each depth. */
} Search;

static int solve(Search *search, Set *set, int depth, int limit, uint32_t *best_guess);

/* Whether the search may go on after a scan of `count` codes. 16 answers cost about one scoring. */
static bool charge_scan(Search *search, int count)
{
    const Table *table = search->table;
    size_t guesses = table->guesses.count / (has_mixes(table) ? MIX_SAVING : 1);
    search->goal.budget -=
        (int64_t)((count + SCAN_OVERHEAD) * (table->answer_count / 8 + 1) / 2) * (int64_t)guesses;
    if (search->status == DONE && (search->goal.budget < 0 || MUST_STOP(search->control)))
        search->status = STOPPED;
    return search->status == DONE;
}

static Bound bound_by_count(const Search *search, int count, int depth)
{
    if (count > search->capacity[depth])
        return (Bound){IMPOSSIBLE, EXACT};
    return (Bound){search->table->least[count], count <= 2 ? EXACT : COUNTED};
}

/* Work out the guesses that are allowed for `set`, which the guess one level up has left. */
static const Lanes *allowed_for(Search *search, const Set *set, int depth)
{
    Level *level = &search->levels[depth], *above = level - 1;
    if (level->allowed && depth > 1) {
        const Table *table = search->table;
        allow(table, above->allowed, above->guess, set->secrets[0], level->allowed);
        level->allowed_key = key_of_allowed(table, above->allowed_key, above->guess, *set->secrets);
    }
    return level->allowed;
}

/* Group the codes by their answer to `guess`, with room for the whole set in each group. Adds to
   the groups' `sizes` and `keys`. */
INLINE void group(Search *search, const Set *set, uint32_t guess, Secret *groups, int *sizes,
                  Key *keys)
{
    const Secret *secrets = set->secrets;
    size_t count = (size_t)set->count;
    uint8_t *restrict ranks = search->ranks;
    /* In a loop of their own, these reads wait for the memory together. */
    for (size_t i = 0; i < count; i++)
        ranks[i] = ranks_of(search->table, secrets[i])[guess];
    for (size_t i = 0; i < count; i++) {
        Secret secret = secrets[i];
        uint8_t rank = ranks[i];
        groups[rank * count + (size_t)sizes[rank]++] = secret;
        keys[rank] = key_sum(keys[rank], search->table->keys[secret]);
    }
}

/* A search with no cap ends as TOO_DEEP where MAX_DEPTH would act as one. */
INLINE bool has_cap(const Search *search)
{
    return search->goal.max_guesses < MAX_DEPTH;
}

/* The parts that `guess` leaves, largest first, without the win. Returns how many there are. */
static int partition(Search *search, const Set *set, uint32_t guess, int depth, Set *parts)
{
    const Table *table = search->table;
    int win = table->answer_count - 1, count = 0;
    Level *level = &search->levels[depth];
    level->guess = guess;
    if (!search->board->is_list) {
        Code code = guess_at(&table->guesses, search->board, guess);
        level->played = level->symmetry.played | colors_in(search->board, &code);
    }
    /* Under a cap, the same codes are another problem with another number of guesses left. */
    int left = has_cap(search) ? search->goal.max_guesses - depth : MAX_DEPTH;
    Key salt = key_of((uint64_t)(UINT16_MAX + 1 + left)), keys[MAX_ANSWERS];
    int sizes[MAX_ANSWERS], size_and_rank[MAX_ANSWERS];
    for (int rank = 0; rank <= win; rank++) {
        sizes[rank] = 0;
        keys[rank] = salt;
    }
    group(search, set, guess, level->secrets, sizes, keys);
    for (int rank = 0; rank < win; rank++) {
        size_and_rank[count] = sizes[rank] << 8 | (UINT8_MAX - rank);
        count += sizes[rank] > 0;
    }
    for (int i = 0; i < count; i++) {
        int rank = UINT8_MAX - (size_and_rank[i] & UINT8_MAX), place = 0;
        for (int j = 0; j < count; j++) /* Unlike a sort, counting takes no branch to mispredict. */
            place += size_and_rank[j] > size_and_rank[i];
        Set *part = &parts[place];
        *part = (Set){level->secrets + rank * set->count, sizes[rank], keys[rank],
                      bound_by_count(search, sizes[rank], depth + 1)};
        if (level->allowed && part->count > 2)
            part->key = key_sum(part->key,
                                key_of_allowed(table, level->allowed_key, guess, *part->secrets));
        if (part->count > NOT_WORTH_RECALLING)
            __builtin_prefetch(bucket_of(&table->memo, part->key));
    }
    return count;
}

/* The most parts that a guess from the set itself leaves, the win among them; or a lower number, if
   that is below one less than the codes. */
static int most_parts_by_fitting_guess(const Search *search, const Set *set, uint32_t *best_guess)
{
    int most = 0;
    for (int i = 0; i < set->count && most < set->count; i++) {
        uint32_t guess = search->table->guess_of[set->secrets[i]];
        bool seen[MAX_ANSWERS + 1];
        memset(seen, 0, 64);
        if (search->table->answer_count > 64) /* Clearing it all would show in the standard game. */
            memset(seen, 0, sizeof seen);
        int parts = 0;
        for (int j = 0; j < set->count && j - parts < 2; j++) {
            uint8_t rank = ranks_of(search->table, set->secrets[j])[guess];
            parts += !seen[rank];
            seen[rank] = true;
        }
        if (parts > most) {
            most = parts;
            *best_guess = guess;
        }
    }
    return most;
}

/* Solve a small set by one of its own codes, if that leaves nothing worse than one pair. With more
   codes than about half the answers that seldom happens. */
static bool solve_by_own_code(const Search *search, Set *set, int depth, uint32_t *best_guess)
{
    if (set->count > search->table->answer_count / 2 + 2)
        return false;
    int pairs = set->count - most_parts_by_fitting_guess(search, set, best_guess);
    if (pairs > (depth + 2 <= search->goal.max_guesses))
        return false;
    set->bound = (Bound){2 * set->count - 1 + pairs, EXACT};
    return true;
}

/* Raise the set's bound to the least of any guess. The scan may leave off at `enough`. */
static void bound_one_guess_ahead(Search *search, Set *set, int depth, int enough)
{
    const Level *above = &search->levels[depth - 1];
    uint32_t guess;
    int count = set->count;
    if (solve_by_own_code(search, set, depth, &guess) ||
        !charge_scan(search, are_few(search->table, count) ? count : SIZE_SCAN_COST * count))
        return;
    aim(&search->scanner, set->secrets, count, allowed_for(search, set, depth), above->played);
    Bound bound = least_bound(&search->scanner, above->most_gain, enough);
    /* A bound this low means parts of one or two codes, so the guess achieves it. */
    bool is_reached = bound.total <= 2 * count && depth + 2 <= search->goal.max_guesses;
    if (bound.quality == SCANNED && is_reached)
        bound.quality = EXACT;
    set->bound = (Bound){MAX(bound.total, set->bound.total), bound.quality};
    remember(&search->table->memo, set->key, set->bound);
}

/* The part whose scan is likely to close the most of `gap` for its cost, or NULL if all are done.
   That is seldom the largest: many codes get nearly every answer, as their count already assumes.
 */
static Set *next_to_scan(const Search *search, Set *parts, int count, int gap)
{
    Set *best = NULL;
    int most = -1;
    for (Set *part = parts; part < parts + count; part++) {
        if (part->bound.quality != COUNTED)
            continue;
        int rise = MIN(search->rises[part->count], gap * RISE_UNIT);
        int worth = rise / (part->count + SCAN_OVERHEAD / 2);
        if (worth > most) {
            most = worth;
            best = part;
        }
    }
    return best;
}

/* In proportion to how far a part's total is likely to lie above its scan's bound. On 4x9 and 5x6
   that grows from two codes for each answer up to half the square of the answers, and then slowly.
 */
static double likely_rise(const Search *search, const Set *part)
{
    int branches = search->table->answer_count - 1;
    int steep = MIN(part->count - 2 * branches, branches * branches / 2);
    return part->bound.quality == EXACT ? 0 : 5 * MAX(steep, 0) + part->count;
}

/* The phases of try_guess follow, from the cheapest to the costliest. Each raises the bounds of the
   `count` parts that the guess leaves, and returns the new `total`: the set's size plus the sum of
   those bounds. The last three stop once the total reaches `limit`, which refutes the guess. */

/* No guess gains more on a part than the best guess gained on the whole set. */
INLINE int bound_by_parent_gain(Set *parts, int count, int total, Reach reach)
{
    for (int i = 0; i < count; i++) {
        Bound *bound = &parts[i].bound;
        bound->total = MAX(bound->total, least_within(reach, parts[i].count));
        total += bound->total;
    }
    return total;
}

/* Take what earlier searches found out about the same parts. */
INLINE int bound_by_memo(Search *search, Set *parts, int count, int total, int limit)
{
    for (int i = 0; i < count && total < limit && parts[i].count > NOT_WORTH_RECALLING; i++) {
        total -= parts[i].bound.total;
        recall(&search->table->memo, parts[i].key, &parts[i].bound);
        total += parts[i].bound.total;
    }
    return total;
}

/* Scan all guesses for each part, and note how much a scan raises the bound at that size. */
INLINE int bound_by_scans(Search *search, Set *parts, int count, int total, int limit, int depth)
{
    while (total < limit && search->status == DONE) {
        Set *part = next_to_scan(search, parts, count, limit - total);
        if (!part)
            break;
        int before = part->bound.total, *usual = &search->rises[part->count];
        bound_one_guess_ahead(search, part, depth, before + limit - total);
        int rise = part->bound.total - before;
        *usual += (rise * RISE_UNIT - *usual) / RISE_MEMORY;
        total += rise;
    }
    return total;
}

/* Search the parts, smallest first. Most guesses only need refuting, and a small rise in every part
   is far cheaper to prove than a large rise in one. So in the first round each part must close only
   its share of the gap to the limit, and in the second round all of it. */
INLINE int bound_by_search(Search *search, Set *parts, int count, int total, int limit, int depth)
{
    for (int round = 0; round < 2; round++) {
        double unshared = 0;
        for (int i = 0; i < count; i++)
            unshared += likely_rise(search, &parts[i]);
        for (int i = count - 1; i >= 0 && total < limit && search->status == DONE; i--) {
            Set *part = &parts[i];
            if (part->bound.quality == EXACT)
                continue;
            double own = likely_rise(search, part), gap = limit - total;
            int rise = (int)(round ? gap : MIN(gap, 1 + gap * own / unshared));
            unshared -= own;
            total -= part->bound.total;
            total += solve(search, part, depth, MIN(part->bound.total + rise, IMPOSSIBLE), NULL);
        }
    }
    return total;
}

/* The least total of `set` among the trees that start with `guess`. */
static int try_guess(Search *search, const Set *set, uint32_t guess, int depth, int limit)
{
    Set parts[MAX_ANSWERS];
    int count = partition(search, set, guess, depth, parts);
    if (count == 1 && parts[0].count == set->count)
        return IMPOSSIBLE; /* The guess tells nothing. */
    Reach reach = reach_for(search->table, search->levels[depth].most_gain);
    int total = bound_by_parent_gain(parts, count, set->count, reach);
    total = bound_by_memo(search, parts, count, total, limit);
    total = bound_by_scans(search, parts, count, total, limit, depth + 1);
    if (total >= limit)
        return total;

    Code code = guess_at(&search->table->guesses, search->board, guess);
    symmetry_after(&search->levels[depth + 1].symmetry, &search->levels[depth].symmetry,
                   search->board, &code);
    return bound_by_search(search, parts, count, total, limit, depth + 1);
}

/* List the guesses that may beat `limit`, and bound the set. The most promising is first; if they
   must be `ranked`, the others follow in order. */
static size_t list_candidates(Search *search, Set *set, int depth, int limit, bool ranked)
{
    const Table *table = search->table;
    Level *level = &search->levels[depth];
    /* A narrow search tries only the first candidates, and the gains rank them too coarsely. */
    bool needs_estimates =
        !are_few(table, set->count) || (search->goal.width && set->count > 2 * table->answer_count);
    if (needs_estimates)
        charge_scan(search, SIZE_SCAN_COST * set->count);
    Scan scan = {.limit = limit,
                 .candidates = level->candidates,
                 .estimates = needs_estimates ? search->goal.estimates : NULL};
    aim(&search->scanner, set->secrets, set->count, level->allowed, level->symmetry.played);
    list_guesses_below_limit(&search->scanner, &scan, ranked);
    set->bound.total = MAX(set->bound.total, scan.least);
    level->most_gain = scan.most_gain;
    return scan.found;
}

/* The colours that matter to a set: in all, and in each place. */
typedef struct {
    unsigned live, at[MAX_PEGS];
} Colors;

static Colors colors_of(const Search *search, const Set *set, int depth)
{
    Colors colors = {0};
    if (search->board->is_list)
        return colors;
    const Code *codes = search->position->fitting.at;
    for (int i = 0; i < set->count; i++)
        add_colors_by_place(colors.at, search->board, &codes[set->secrets[i]]);
    for (int place = 0; place < search->board->pegs; place++)
        colors.live |= colors.at[place];
    if (search->board->has_separate_places)
        keep_distinct_colors(&search->levels[depth].symmetry, search->board, colors.at);
    return colors;
}

INLINE bool is_distinct(const Search *search, const Colors *colors, int depth, const Code *guess)
{
    const Board *board = search->board;
    return (!board->has_separate_places || is_made_of(colors->at, board, guess)) &&
           is_first_of_its_kind(&search->levels[depth].symmetry, board, colors->live, guess);
}

static bool prepare_level(Search *search, int depth)
{
    assert(depth <= MAX_DEPTH);
    Level *level = &search->levels[depth];
    if (!level->candidates) {
        level->candidates =
            allocate(&search->arena, search->table->guesses.count, sizeof(Candidate));
        level->secrets = allocate(
            &search->arena, (size_t)search->table->answer_count * search->position->fitting.count,
            sizeof(Secret));
    }
    if (search->arena.failed)
        search->status = OUT_OF_MEMORY;
    else if (!has_cap(search) && depth + 2 > MAX_DEPTH)
        search->status = TOO_DEEP;
    return search->status == DONE;
}

/* The least total of `set`. With `best_guess`, which receives the first guess of the best tree, the
   set is searched even if its total is known. */
static int solve(Search *search, Set *set, int depth, int limit, uint32_t *best_guess)
{
    if (!best_guess && (set->bound.quality == EXACT || set->bound.total >= limit))
        return set->bound.total;
    if (!prepare_level(search, depth) || !charge_scan(search, set->count))
        return set->bound.total;
    allowed_for(search, set, depth);
    if (best_guess && solve_by_own_code(search, set, depth, best_guess))
        return set->bound.total;
    const Level *level = &search->levels[depth];
    Colors colors = colors_of(search, set, depth);

    /* At worst each code takes every guess that is left. A total above that means no tree. */
    int ceiling = set->count * (search->goal.max_guesses - depth + 1) + 1,
        best = MIN(limit, ceiling);
    size_t count = list_candidates(search, set, depth, best, best_guess || search->goal.width);
    int tries = search->goal.width ? search->goal.width : INT32_MAX;
    for (size_t i = 0; i < count && best > set->bound.total && tries && search->status == DONE;
         i++) {
        Candidate candidate = level->candidates[i];
        if (candidate.bound >= best)
            continue;
        Code code = guess_at(&search->table->guesses, search->board, candidate.guess);
        if (!is_distinct(search, &colors, depth, &code))
            continue;
        tries--;
        search->goal.budget -= TRY_COST * (set->count + 3 * search->table->answer_count);
        int total = try_guess(search, set, candidate.guess, depth, best);
        if (total < best) {
            best = total;
            if (best_guess)
                *best_guess = candidate.guess;
        }
    }
    best = MAX(best, set->bound.total);
    if (search->status == DONE && best >= ceiling && !has_cap(search))
        search->status = TOO_DEEP;
    if (search->status != DONE)
        return set->bound.total; /* `best` is no bound, and other searches may share the memo. */
    set->bound = best >= ceiling ? (Bound){IMPOSSIBLE, EXACT}
                                 : (Bound){best, best < limit ? EXACT : SCANNED};
    remember(&search->table->memo, set->key, set->bound);
    return set->bound.total;
}

/* Write the subtree below `guess`. Each part is solved again for its guess, mostly from memory. */
static void write_tree(Search *search, const Set *set, uint32_t guess, int depth, Tree *tree)
{
    Set parts[MAX_ANSWERS];
    int count = partition(search, set, guess, depth, parts), left = 0;
    for (int i = 0; i < count; i++)
        left += parts[i].count;
    Code code = guess_at(&search->table->guesses, search->board, guess);
    if (!tree_add(tree, search->board, depth, left < set->count, &code))
        search->status = OUT_OF_MEMORY;
    symmetry_after(&search->levels[depth + 1].symmetry, &search->levels[depth].symmetry,
                   search->board, &code);
    for (Set *part = parts; part < parts + count && search->status == DONE; part++) {
        recall(&search->table->memo, part->key, &part->bound);
        int limit = part->bound.quality == EXACT ? part->bound.total + 1 : IMPOSSIBLE;
        if (solve(search, part, depth + 1, limit, &guess) >= limit) {
            /* Only a narrow search can fail to find again what it found before. */
            part->bound = bound_by_count(search, part->count, depth + 1);
            solve(search, part, depth + 1, IMPOSSIBLE, &guess);
        }
        if (search->status == DONE)
            write_tree(search, part, guess, depth + 1, tree);
    }
}
