/* Strategies that look one guess ahead: weigh the parts that each guess leaves, take the lightest.
 */
#pragma once

#include <math.h>

#include "mixes.h"

typedef struct {
    const Board *board;
    Answer win;
    Metric metric;
    Control *control;
    Arena arena;
    Codes only, listed;
    Guesses guesses;
    Mixes mixes; /* Listed when they are first needed. */
    Secrets secrets;
    Lanes *answers;            /* The secrets' answers to one block of guesses. */
    uint8_t order[MAX_COUNTS]; /* The answers, with those that lately had large parts first. */
    uint32_t *sizes;           /* For weigh_lane: by answer, and 0 between two guesses. */
    Answer *given;             /* For weigh_lane: room for the answers that one guess gets. */
} Greedy;

typedef struct {
    double score;
    Code guess;
    bool yields; /* Whether it loses a tie to a guess that comes before it in symbol order. */
} Choice;

/* 1 for each guess of a block that would win a tie with `choice`. */
INLINE Lanes tie_winners(const Board *board, const Guesses *guesses, size_t first,
                         const Choice *choice)
{
    Lanes earlier = {0};
    for (int place = board->pegs - 1; place >= 0 && choice->yields; place--)
        EACH_VECTOR {
            Vector pegs = ((const Vector *)(guesses->column[place] + first))[v];
            uint8_t own = choice->guess.peg[place];
            Vector is_less = (Vector)(pegs < own) & 1;
            earlier.vector[v] = (earlier.vector[v] & equals(pegs, own)) | is_less;
        }
    return earlier;
}

INLINE bool beats(double score, bool wins_ties, double tolerance, const Choice *choice)
{
    return wins_ties ? score <= choice->score + tolerance : score < choice->score - tolerance;
}

/* Whether some guess of the block has no part of `size` or more; if it wins ties, no larger one.
   Most blocks fail on the first few answers that are counted. */
static bool has_smaller_parts(Greedy *greedy, uint32_t size, const Lanes *wins_ties)
{
    size_t count = greedy->secrets.count;
    Lanes hopeful;
    EACH_VECTOR hopeful.vector[v] = ~(Vector){0};
    for (int i = 0; i < greedy->board->answer_count; i++) {
        uint8_t answer = greedy->order[i];
        if (count < 255) {
            Lanes sizes = count_in_bytes(greedy->answers, count, answer);
            EACH_VECTOR hopeful.vector[v] &=
                (Vector)(sizes.vector[v] < (uint8_t)size + wins_ties->vector[v]);
        } else {
            uint32_t sizes[LANES];
            Lanes small;
            count_in_words(greedy->answers, count, answer, sizes);
            EACH_LANE small.lane[lane] = sizes[lane] < size + wins_ties->lane[lane];
            EACH_VECTOR hopeful.vector[v] &= small.vector[v];
        }
        if (!any_lane(&hopeful)) {
            for (; i > 0; i--)
                greedy->order[i] = greedy->order[i - 1];
            greedy->order[0] = answer;
            return false;
        }
    }
    return true;
}

static void weigh_block(const Greedy *greedy, double *restrict scores)
{
    const double *weights = greedy->metric.weights;
    uint32_t sizes[LANES] = {0}, largest[LANES] = {0};
    EACH_LANE scores[lane] = 0;
    for (int rank = 0; rank < greedy->board->answer_count; rank++) {
        count_in_words(greedy->answers, greedy->secrets.count, greedy->board->answers[rank], sizes);
        if (weights)
            EACH_LANE scores[lane] += weights[sizes[lane]];
        else
            EACH_LANE largest[lane] = MAX(largest[lane], sizes[lane]);
    }
    /* The answer that was counted last is the win. */
    EACH_LANE scores[lane] += largest[lane] - (sizes[lane] ? greedy->metric.fit_bonus : 0);
}

/* Where the answers are too many to count each in turn, the guesses are taken singly. One that
   has a part of `too_large` need not be weighed to the end. */
static double weigh_lane(const Greedy *greedy, size_t lane, uint32_t too_large)
{
    const Board board = *greedy->board;
    const double *weights = greedy->metric.weights;
    uint32_t *restrict sizes = greedy->sizes, largest = 0;
    size_t count = greedy->secrets.count, parts = 0;
    for (size_t i = 0; i < count && largest < too_large; i++) {
        Answer answer = greedy->given[parts] = answer_in(&board, greedy->answers, count, i, lane);
        parts += !sizes[answer]++;
        largest = MAX(largest, sizes[answer]);
    }
    double score = weights ? 0 : largest;
    score -= sizes[greedy->win] ? greedy->metric.fit_bonus : 0;
    for (size_t part = 0; part < parts; part++) {
        score += weights ? weights[sizes[greedy->given[part]]] : 0;
        sizes[greedy->given[part]] = 0;
    }
    return score;
}

/* Improve `choice` with each listed guess that beats it. None scores below `ideal`. Unless they
   are listed `in_order` of preference, ties among them go to the first in symbol order. */
static void weigh(Greedy *greedy, double ideal, bool in_order, Choice *choice)
{
    const Guesses *guesses = &greedy->guesses;
    double tolerance = greedy->metric.tolerance * (double)greedy->secrets.count, scores[LANES];
    for (size_t first = 0; first < guesses->count; first += LANES) {
        bool is_ideal = choice->score <= ideal + tolerance;
        if ((is_ideal && in_order) || MUST_STOP(greedy->control))
            return;
        Lanes wins_ties = tie_winners(greedy->board, guesses, first, choice);
        if (is_ideal && !any_lane(&wins_ties))
            continue;
        score_block(greedy->board, guesses, first, greedy->secrets, greedy->answers);
        bool can_skip = !greedy->metric.weights && choice->score < INFINITY;
        uint32_t too_large = can_skip ? (uint32_t)choice->score : UINT32_MAX;
        size_t lanes = MIN(LANES, guesses->count - first);
        if (!greedy->board->answer_count)
            for (size_t lane = 0; lane < lanes; lane++)
                scores[lane] = weigh_lane(greedy, lane, too_large);
        else if (can_skip && !has_smaller_parts(greedy, too_large, &wins_ties))
            continue;
        else
            weigh_block(greedy, scores);
        for (size_t lane = 0; lane < lanes; lane++)
            if (beats(scores[lane], wins_ties.lane[lane], tolerance, choice)) {
                *choice = (Choice){scores[lane], guess_at(guesses, greedy->board, first + lane),
                                   !in_order};
                wins_ties = tie_winners(greedy->board, guesses, first, choice);
            }
    }
}

/* Weigh only the guesses whose mix can beat `choice`: on 5x8, about one in five. */
static void weigh_by_mixes(Greedy *greedy, const Symmetry *symmetry, double ideal, Choice *choice)
{
    const Board *board = greedy->board;
    Mixes *mixes = &greedy->mixes;
    Guesses *guesses = &greedy->guesses;
    Secrets secrets = greedy->secrets;
    if (!mixes->sorted.count)
        add_mixes(mixes, board, (1u << board->colors) - 1, (Code){{0}}, 0);
    double tolerance = greedy->metric.tolerance * (double)secrets.count;
    unsigned useless = ~useful_colors(board, secrets.live);
    for (size_t first = 0; first < mixes->sorted.count && !MUST_STOP(greedy->control);
         first += LANES) {
        double bounds[LANES];
        score_block(board, &mixes->sorted, first, secrets, greedy->answers);
        bound_mixes(board, greedy->metric.weights, greedy->answers, secrets.count, bounds);
        Lanes wins_ties = tie_winners(board, &mixes->sorted, first, choice);
        guesses->count = 0;
        for (size_t mix = first; mix < MIN(first + LANES, mixes->sorted.count); mix++)
            if (beats(bounds[mix - first], wins_ties.lane[mix - first], tolerance, choice) &&
                !(mixes->at[mix].colors & useless))
                guesses_copy(guesses, board, &mixes->guesses, mixes->at[mix].start,
                             mixes->at[mix].count);
        if (is_worth_sifting(symmetry, secrets.live, secrets.count))
            sift(guesses, board, symmetry, secrets.live);
        weigh(greedy, ideal, false, choice);
    }
}

static Code choose(Greedy *greedy, const Symmetry *symmetry, Codes codes)
{
    if (codes.count <= 2)
        return codes.at[0];
    const Board *board = greedy->board;
    Guesses *guesses = &greedy->guesses;
    greedy->secrets = secrets_of(board, codes, greedy->secrets.features);
    unsigned live = greedy->secrets.live;

    /* The codes that fit go first, and so win ties. None beats a guess that separates them all. */
    guesses_set(guesses, board, greedy->only.at ? greedy->only : codes);
    if (!greedy->only.at && codes.count >= WORTH_SIFTING)
        sift(guesses, board, symmetry, live);
    double ideal = greedy->metric.weights ? (double)codes.count * greedy->metric.weights[1] : 1;
    Choice choice = {INFINITY, codes.at[0], false};
    weigh(greedy, ideal - greedy->metric.fit_bonus, true, &choice);
    if (choice.score <= ideal || greedy->only.at)
        return choice.guess;
    if (board->is_list) {
        guesses_set(guesses, board, greedy->listed);
        weigh(greedy, ideal, true, &choice);
    } else if (counts_by_mix(board)) {
        weigh_by_mixes(greedy, symmetry, ideal, &choice);
    } else {
        list_distinct_guesses(guesses, board, symmetry, live, codes);
        weigh(greedy, ideal, true, &choice);
    }
    return choice.guess;
}

static Status grow(Greedy *greedy, const Symmetry *symmetry, Codes codes, int depth, Tree *tree)
{
    const Board *board = greedy->board;
    if (depth > UINT8_MAX)
        return TOO_DEEP;
    if (codes.count == 1) {
        greedy->control->solved++;
        return tree_add(tree, board, depth, true, codes.at) ? DONE : OUT_OF_MEMORY;
    }
    Code guess = choose(greedy, symmetry, codes);
    if (MUST_STOP(greedy->control))
        return STOPPED;
    uint32_t *sizes = split(board, codes, &guess), *size = sizes;
    Symmetry *after = malloc(sizeof *after); /* One for each level would overflow a small stack. */
    bool wins = !memcmp(&codes.at[codes.count - 1], &guess, (size_t)board->pegs);
    greedy->control->solved += wins;
    Status status =
        sizes && after && tree_add(tree, board, depth, wins, &guess) ? DONE : OUT_OF_MEMORY;
    if (status == DONE)
        symmetry_after(after, symmetry, board, &guess);
    for (size_t first = 0; first < codes.count - wins && status == DONE; first += *size++)
        status = grow(greedy, after, (Codes){codes.at + first, *size}, depth + 1, tree);
    free(after);
    free(sizes);
    return status;
}

static Status run_greedy(const Position *position, Metric metric, Codes only, Control *control,
                         Code *guess, Tree *tree)
{
    const Board *board = &position->board;
    size_t count = position->fitting.count;
    Greedy greedy = {board, winning_answer(board), metric, control, .only = only,
                     .listed = position->listed};
    memcpy(greedy.order, board->answers, sizeof greedy.order);
    greedy.secrets.features = allocate(&greedy.arena, count, sizeof(Features));
    greedy.answers = allocate(&greedy.arena, count * (size_t)board->answer_bytes, sizeof(Lanes));
    if (!board->answer_count) {
        greedy.sizes = allocate(&greedy.arena, greedy.win + 1, sizeof *greedy.sizes);
        greedy.given = allocate(&greedy.arena, count, sizeof *greedy.given);
    }
    greedy.guesses = guesses_with_room(&greedy.arena, board,
                                       only.at ? only.count : MAX(count, guess_count(position)));
    if (!only.at && !board->is_list && counts_by_mix(board))
        greedy.mixes = mixes_with_room(&greedy.arena, board);
    Symmetry symmetry;
    symmetry_init(&symmetry, position);
    Status status = OUT_OF_MEMORY;
    if (!greedy.arena.failed && tree) {
        status = grow(&greedy, &symmetry, position->fitting, 1, tree);
    } else if (!greedy.arena.failed) {
        *guess = choose(&greedy, &symmetry, position->fitting);
        status = MUST_STOP(control) ? STOPPED : DONE;
    }
    release(&greedy.arena);
    return status;
}
