/* Guesses grouped by their mix of colours. A secret matches as many pegs of each guess of a mix, so
   one scoring bounds them all. */
#pragma once

#include "symmetry.h"

typedef struct {
    Guesses sorted;  /* Each mix's first guess, in symbol order. */
    Guesses guesses; /* All guesses, those of one mix next to each other. */
    struct Mix {
        size_t start, count; /* The range of this mix in `guesses`. */
        unsigned colors;
    } *at;
} Mixes;

/* Whether an answer's count of matches depends on the guess's mix alone. */
INLINE bool counts_by_mix(const Board *board)
{
    return board->way == STANDARD || board->way == LOOSE;
}

/* Rearrange the pegs into the next code in symbol order, if there is one. */
static bool next_order(uint8_t *peg, int pegs)
{
    int place = pegs - 2, other = pegs - 1;
    while (place >= 0 && peg[place] >= peg[place + 1])
        place--;
    if (place < 0)
        return false;
    while (peg[other] <= peg[place])
        other--;
    for (int last = pegs; place < other; place++, other = --last) {
        uint8_t color = peg[place];
        peg[place] = peg[other];
        peg[other] = color;
    }
    return true;
}

static void add_mixes(Mixes *mixes, const Board *board, unsigned colors, Code code, int place)
{
    if (place == board->pegs) {
        struct Mix *mix = &mixes->at[mixes->sorted.count];
        *mix = (struct Mix){mixes->guesses.count, 0, colors_in(board, &code)};
        guesses_add(&mixes->sorted, board, &code);
        do
            guesses_add(&mixes->guesses, board, &code);
        while (next_order(code.peg, board->pegs));
        mix->count = mixes->guesses.count - mix->start;
        return;
    }
    for (; colors; colors &= colors - 1) {
        code.peg[place] = lowest(colors);
        add_mixes(mixes, board, board->repeats ? colors : colors & (colors - 1), code, place + 1);
    }
}

static Mixes mixes_with_room(Arena *arena, const Board *board)
{
    size_t count = 1;
    for (int peg = 1; peg <= board->pegs; peg++)
        count = count * (size_t)(board->colors - 1 + peg) / (size_t)peg;
    return (Mixes){guesses_with_room(arena, board, count),
                   guesses_with_room(arena, board, board_size(board)),
                   allocate(arena, count, sizeof(struct Mix))};
}

/* What each mix of a block weighs at the least. The codes with m matches get one of m + 1 answers,
   and no split is lighter than an even one. Spoils `answers`. */
static void bound_mixes(const Board *board, const double *weights, Lanes *answers, size_t count,
                        double *restrict bounds)
{
    for (size_t i = 0; i < count; i++)
        EACH_VECTOR answers[i].vector[v] &= 15;
    EACH_LANE bounds[lane] = 0;
    for (int parts = 1; parts <= board->pegs + 1; parts++) {
        uint32_t sizes[LANES] = {0};
        count_in_words(answers, count, parts - 1, sizes);
        int32_t larger[LANES];
        EACH_LANE larger[lane] = (int32_t)(((int32_t)sizes[lane] + parts - 0.5) * (1.0 / parts));
        if (!weights)
            EACH_LANE bounds[lane] = MAX(bounds[lane], larger[lane]);
        else
            EACH_LANE {
                int size = larger[lane], smaller = size * parts - (int32_t)sizes[lane];
                bounds[lane] +=
                    (parts - smaller) * weights[size] + smaller * weights[MAX(size - 1, 0)];
            }
    }
}
