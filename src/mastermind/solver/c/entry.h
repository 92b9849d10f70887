/* The three things that a caller may ask of the exact search about a whole position. */
#pragma once

#include "exact.h"

/* Write one guess of each kind that may beat the limit, best first. Returns a bound. */
static int write_candidates(Search *search, Set *root, Tree *result)
{
    Colors colors = colors_of(search, root, 1);
    size_t count = list_candidates(search, root, 1, search->goal.limit, true);
    for (size_t i = 0; i < count; i++) {
        uint32_t guess = search->levels[1].candidates[i].guess;
        Code code = guess_at(&search->table->guesses, search->board, guess);
        if (guess < search->table->guess_count && is_distinct(search, &colors, 1, &code) &&
            !append(result, &code, (size_t)search->board->pegs))
            search->status = OUT_OF_MEMORY;
    }
    return root->bound.total;
}

/* As `solve`, for the trees that start with one of the goal's guesses. */
static int try_guesses(Search *search, const Set *root, uint32_t *best_guess)
{
    Codes only = search->goal.only;
    int best = IMPOSSIBLE;
    search->levels[1].most_gain = root->count + 1; /* The root was not scanned: allow any gain. */
    for (size_t i = 0; i < only.count && charge_scan(search, 0); i++) {
        uint32_t guess = index_of(search->table, &only.at[i]);
        int total = try_guess(search, root, guess, 1, MIN(best, search->goal.limit));
        if (total < best) {
            best = total;
            *best_guess = guess;
        }
    }
    return best;
}

static int search_root(Search *search, Secret *secrets, Tree *result)
{
    Goal goal = search->goal;
    int count = (int)search->position->fitting.count, branches = search->table->answer_count - 1;
    for (int depth = goal.max_guesses; depth >= 1; depth--)
        search->capacity[depth] = MIN(1 + branches * search->capacity[depth + 1], UINT16_MAX);
    for (int i = 0; i < count; i++) {
        const Code *code = &search->position->fitting.at[i];
        bool is_among_guesses = search->board->rule == ONLY_FITTING;
        secrets[i] = (Secret)(is_among_guesses ? index_of(search->table, code) : (uint32_t)i);
        search->rises[i] = FIRST_RISE;
    }
    symmetry_init(&search->levels[1].symmetry, search->position);
    Set root = {secrets, count, {0, 0}, bound_by_count(search, count, 1)};
    if (root.bound.total == IMPOSSIBLE) {
        search->status = has_cap(search) ? DONE : TOO_DEEP;
        return IMPOSSIBLE;
    }
    if (goal.is_listing)
        return write_candidates(search, &root, result);
    uint32_t guess = 0;
    int total = goal.only.at ? try_guesses(search, &root, &guess)
                             : solve(search, &root, 1, goal.limit, &guess);
    if (total < goal.limit && search->status == DONE)
        write_tree(search, &root, guess, 1, result);
    return total;
}

static Status exact_search(Table *table, Goal goal, Control *control, int *total, Tree *result)
{
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return OUT_OF_MEMORY;
    search->table = table;
    search->position = table->position;
    search->board = table->board;
    search->goal = goal;
    search->goal.max_guesses = MIN(goal.max_guesses, MAX_DEPTH);
    search->goal.limit = MIN(goal.limit, IMPOSSIBLE);
    search->control = control;
    Arena *arena = &search->arena;
    size_t count = table->position->fitting.count;
    search->scanner = scanner_with_room(arena, table, count);
    search->ranks = allocate(arena, count, 1);
    search->rises = allocate(arena, count, sizeof *search->rises);
    Secret *secrets = allocate(arena, count, sizeof *secrets);
    if (table->board->rule != ANY_GUESS) {
        Lanes *allowed = allocate(arena, (MAX_DEPTH + 2) * table->blocks, LANES);
        for (size_t depth = 0; depth < MAX_DEPTH + 2 && !arena->failed; depth++)
            search->levels[depth].allowed = allowed + depth * table->blocks;
        if (!arena->failed)
            memset(search->levels[1].allowed, 255, table->blocks * LANES);
    }
    if (prepare_level(search, 1))
        *total = search_root(search, secrets, result);
    Status status = search->status;
    release(arena);
    free(search);
    return status;
}
