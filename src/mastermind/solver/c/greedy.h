/* Strategies that look one guess ahead: weigh the parts that each guess leaves, take the lightest.
 */
#pragma once

#include <math.h>

#include "symmetry.h"

typedef struct {
    const Board *board;
    Answer win;
    Metric metric;
    Control *control;
    Arena arena;
    Codes only;
    Guesses guesses;
    Secrets secrets;
    Lanes *answers;            /* The secrets' answers to one block of guesses. */
    uint8_t order[MAX_COUNTS]; /* The answers, with those that lately had large parts first. */
    uint32_t *sizes;           /* Under PLACES: by answer, and 0 between two guesses. */
    Answer *given;             /* Under PLACES: room for the answers that one guess gets. */
} Greedy;

typedef struct {
    double score;
    Code guess;
} Choice;

/* Whether some guess of the block has no part of `size` or more. Most blocks fail on the first few
   answers that are counted. */
static bool has_smaller_parts(Greedy *greedy, uint32_t size)
{
    size_t count = greedy->secrets.count;
    Lanes hopeful;
    EACH_VECTOR hopeful.vector[v] = ~(Vector){0};
    for (int i = 0; i < greedy->board->answer_count; i++) {
        uint8_t answer = greedy->order[i];
        if (count <= 255) {
            Lanes sizes = count_in_bytes(greedy->answers, count, answer);
            EACH_VECTOR hopeful.vector[v] &= (Vector)(sizes.vector[v] < (uint8_t)size);
        } else {
            uint32_t sizes[LANES];
            Lanes small;
            count_in_words(greedy->answers, count, answer, sizes);
            EACH_LANE small.lane[lane] = sizes[lane] < size;
            EACH_VECTOR hopeful.vector[v] &= small.vector[v];
        }
        Vector some = {0};
        EACH_VECTOR some |= hopeful.vector[v];
        if (!any(some)) {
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

/* Under PLACES the answers are too many to count each in turn, so the guesses are taken singly. One
   that has a part of `too_large` need not be weighed to the end. */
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

/* Improve `choice` with each listed guess that is strictly better, until one scores `ideal`. */
static void weigh(Greedy *greedy, double ideal, Choice *choice)
{
    const Guesses *guesses = &greedy->guesses;
    double tolerance = greedy->metric.tolerance * (double)greedy->secrets.count, scores[LANES];
    for (size_t first = 0; first < guesses->count; first += LANES) {
        if (choice->score <= ideal + tolerance || MUST_STOP(greedy->control))
            return;
        score_block(greedy->board, guesses, first, greedy->secrets, greedy->answers);
        bool can_skip = !greedy->metric.weights && choice->score < INFINITY;
        uint32_t too_large = can_skip ? (uint32_t)choice->score : UINT32_MAX;
        size_t lanes = MIN(LANES, guesses->count - first);
        if (greedy->board->way == PLACES)
            for (size_t lane = 0; lane < lanes; lane++)
                scores[lane] = weigh_lane(greedy, lane, too_large);
        else if (can_skip && !has_smaller_parts(greedy, too_large))
            continue;
        else
            weigh_block(greedy, scores);
        for (size_t lane = 0; lane < lanes; lane++)
            if (scores[lane] < choice->score - tolerance)
                *choice = (Choice){scores[lane], guess_at(guesses, greedy->board, first + lane)};
    }
}

static Code choose(Greedy *greedy, const Symmetry *symmetry, Codes codes)
{
    if (codes.count <= 2)
        return codes.at[0];
    const Board *board = greedy->board;
    Guesses *guesses = &greedy->guesses;
    unsigned live = greedy->secrets.live = live_colors(board, codes);
    greedy->secrets.count = codes.count;
    list_features(board, codes, greedy->secrets.features);

    /* The codes that fit go first, and so win ties. None beats a guess that separates them all. */
    Codes first = greedy->only.at ? greedy->only : codes;
    bool sift = !greedy->only.at && codes.count >= WORTH_SIFTING;
    guesses->count = 0;
    for (size_t i = 0; i < first.count; i++)
        if (!sift || is_first_of_its_kind(symmetry, board, live, &first.at[i]))
            guesses_add(guesses, board, &first.at[i]);
    double ideal = greedy->metric.weights ? (double)codes.count * greedy->metric.weights[1] : 1;
    Choice choice = {INFINITY, codes.at[0]};
    weigh(greedy, ideal - greedy->metric.fit_bonus, &choice);
    if (choice.score > ideal && !greedy->only.at) {
        list_distinct_guesses(guesses, board, symmetry, live, codes);
        weigh(greedy, ideal, &choice);
    }
    return choice.guess;
}

static Status grow(Greedy *greedy, const Symmetry *symmetry, Codes codes, int depth, Tree *tree)
{
    const Board *board = greedy->board;
    if (codes.count == 1) {
        greedy->control->solved++;
        return tree_add(tree, board, depth, true, codes.at) ? DONE : OUT_OF_MEMORY;
    }
    Code guess = choose(greedy, symmetry, codes);
    if (MUST_STOP(greedy->control))
        return STOPPED;
    uint32_t *sizes = split(board, codes, &guess), *size = sizes;
    if (!sizes)
        return OUT_OF_MEMORY;
    Symmetry after;
    symmetry_after(&after, symmetry, board, &guess);

    bool wins = !memcmp(&codes.at[codes.count - 1], &guess, (size_t)board->pegs);
    greedy->control->solved += wins;
    Status status = tree_add(tree, board, depth, wins, &guess) ? DONE : OUT_OF_MEMORY;
    for (size_t first = 0; first < codes.count - wins && status == DONE; first += *size++)
        status = grow(greedy, &after, (Codes){codes.at + first, *size}, depth + 1, tree);
    free(sizes);
    return status;
}

static Status run_greedy(const Position *position, Metric metric, Codes only, Control *control,
                         Code *guess, Tree *tree)
{
    const Board *board = &position->board;
    size_t count = position->fitting.count;
    Greedy greedy = {board, winning_answer(board), metric, control, .only = only};
    memcpy(greedy.order, board->answers, sizeof greedy.order);
    greedy.secrets.features = allocate(&greedy.arena, count, sizeof(Features));
    greedy.answers = allocate(&greedy.arena, count * (size_t)board->answer_bytes, sizeof(Lanes));
    if (board->way == PLACES) {
        greedy.sizes = allocate(&greedy.arena, greedy.win + 1, sizeof *greedy.sizes);
        greedy.given = allocate(&greedy.arena, count, sizeof *greedy.given);
    }
    greedy.guesses = guesses_with_room(&greedy.arena, board,
                                       only.at ? only.count : MAX(count, board_size(board)));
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
