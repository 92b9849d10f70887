/* Boards, and codes scored one pair at a time. */
#pragma once

#include "kernel.h"

static inline void board_init(Board *board, int pegs, int colors, int repeats)
{
    *board = (Board){.pegs = pegs, .colors = colors, .repeats = repeats};
    for (int blacks = 0; blacks <= pegs; blacks++)
        for (int matches = blacks; matches <= pegs; matches++) {
            bool lone_white = blacks == pegs - 1 && matches == pegs;
            if (lone_white || (!repeats && matches < 2 * pegs - colors))
                continue;
            assert(board->answer_count < MAX_ANSWERS);
            board->rank[16 * blacks + matches] = (uint8_t)board->answer_count;
            board->answers[board->answer_count++] = (uint8_t)(16 * blacks + matches);
        }
}

static inline size_t board_size(const Board *board)
{
    size_t size = 1;
    for (int place = 0; place < board->pegs; place++)
        size *= (size_t)(board->repeats ? board->colors : board->colors - place);
    return size;
}

static inline uint8_t answer_to(const Board *board, const Code *secret, const Code *guess)
{
    int8_t unmatched[MAX_COLORS] = {0};
    int answer = 0;
    for (int place = 0; place < board->pegs; place++)
        unmatched[secret->peg[place]]++;
    for (int place = 0; place < board->pegs; place++)
        answer +=
            16 * (secret->peg[place] == guess->peg[place]) + (unmatched[guess->peg[place]]-- > 0);
    return (uint8_t)answer;
}

static inline unsigned colors_in(const Board *board, const Code *code)
{
    unsigned colors = 0;
    for (int place = 0; place < board->pegs; place++)
        colors |= 1u << code->peg[place];
    return colors;
}

/* Copy `codes` into `parts`, grouped by their answer to `guess` and otherwise in order. */
static inline void split(const Board *board, const Code *codes, size_t count, const Code *guess,
                         Code *parts, size_t sizes[MAX_ANSWERS])
{
    size_t next[MAX_ANSWERS] = {0};
    memset(sizes, 0, MAX_ANSWERS * sizeof *sizes);
    for (size_t i = 0; i < count; i++)
        sizes[board->rank[answer_to(board, &codes[i], guess)]]++;
    for (int rank = 1; rank < board->answer_count; rank++)
        next[rank] = next[rank - 1] + sizes[rank - 1];
    for (size_t i = 0; i < count; i++)
        parts[next[board->rank[answer_to(board, &codes[i], guess)]]++] = codes[i];
}

static inline bool tree_add(Tree *tree, const Board *board, int depth, uint8_t answer, bool wins,
                            const Code *guess)
{
    assert(depth <= UINT8_MAX);
    size_t size = 3 + (size_t)board->pegs;
    if (tree->size + size > tree->capacity) {
        size_t capacity = 2 * (tree->size + size); /* Doubling keeps the copying linear. */
        uint8_t *bytes = realloc(tree->bytes, capacity);
        if (!bytes)
            return false;
        *tree = (Tree){bytes, tree->size, capacity};
    }
    uint8_t *node = tree->bytes + tree->size;
    node[0] = (uint8_t)depth;
    node[1] = answer;
    node[2] = wins ? (uint8_t)depth : 0;
    memcpy(node + 3, guess->peg, (size_t)board->pegs);
    tree->size += size;
    return true;
}
