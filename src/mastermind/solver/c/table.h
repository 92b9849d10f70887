/* Every fitting code's answer to every guess, and what is known so far of sets of those codes. */
#pragma once

#include "dominated.h"
#include "mixes.h"

/* A rank is a byte, and so is a gain, which is at most one more than the number of answers. */
enum { MAX_ANSWERS = 254 };

typedef uint16_t Secret; /* The number of a row. */

/* Only the memo changes once it is made. */
struct Table {
    const Position *position;
    const Board *board;
    Arena arena;
    Guesses guesses;           /* Mix by mix, if there are mixes. */
    uint32_t *order, *ordered; /* Each guess's place in symbol order, and the reverse. */
    Codes rows; /* The codes that fit; under ONLY_FITTING all guesses, to tell which of them fit. */
    size_t guess_count; /* Without the copies of the last that fill its block. */
    size_t blocks;
    size_t stride; /* Odd, so that the rows do not all compete for one set of the cache. */
    int answer_count;
    Lanes *ranks;       /* [secret][block]: the answers, numbered so that the last one wins. */
    uint8_t *widths;    /* For each block, a number above its ranks but for the win's; or NULL. */
    uint32_t *guess_of; /* Each secret's index among the guesses. */
    unsigned *colors;   /* The colours of each secret, unless they are listed. */
    Key *keys;          /* Each secret's hash key. A set's key is their sum. */
    int *least;         /* The least total that any n codes can have. */
    Memo memo;
    /* The rest is only in a table that has mixes. */
    Mixes mixes;
    size_t mix_blocks;
    Lanes *matches;                     /* [secret][block of mixes] */
    uint8_t answers_with[MAX_PEGS + 2]; /* How many answers have each number of matches. */
};

/* Whether the guesses are grouped into mixes, within which each code has the same matches. That
   is no help where all guesses are of one mix, and too little help under LOOSE. */
INLINE bool has_mixes(const Table *table)
{
    const Board *board = table->board;
    return !board->is_list && board->way == STANDARD &&
           (board->repeats || board->colors > board->pegs);
}

INLINE Lanes *row_of(const Table *table, size_t secret)
{
    return &table->ranks[secret * table->stride];
}

INLINE uint8_t *ranks_of(const Table *table, size_t secret)
{
    return (uint8_t *)row_of(table, secret);
}

INLINE Lanes *matches_of(const Table *table, size_t secret)
{
    return &table->matches[secret * table->mix_blocks];
}

static uint32_t index_of(const Table *table, const Code *guess)
{
    size_t low = 0, high = table->guesses.count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        Code code = guess_at(&table->guesses, table->board, table->ordered[middle]);
        if (memcmp(&code, guess, sizeof code) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Code found = guess_at(&table->guesses, table->board, table->ordered[low]);
    assert(!memcmp(&found, guess, sizeof found));
    return table->ordered[low];
}

/* One code can be guessed at once, one more for each wrong answer at the second guess, and so on.
 */
static void fill_least(int *least, size_t count, int branches)
{
    size_t room = 1, level = 1;
    for (size_t n = 1, depth = 1; n <= count; n++) {
        if (n > room) {
            level *= (size_t)branches;
            room += level;
            depth++;
        }
        least[n] = least[n - 1] + (int)depth;
    }
}

/* Turn answers into ranks. Among the answers with the same number of blacks, the two differ by a
   constant, which `distances` holds for each number of blacks. */
INLINE void rank_counts(Entries distances, const Lanes *answers, Lanes *ranks)
{
    EACH_VECTOR ranks->vector[v] = answers->vector[v] + look_up(distances, answers->vector[v] >> 4);
}

/* Replace the answers, of one byte each, by their ranks among the answers of the same guess, with
   MAX_ANSWERS for the win. Returns the most that a guess gets beside that. */
static int number_short_answers(Answer win, Lanes *restrict answers, size_t count)
{
    Lanes numbers[UINT8_MAX + 1] = {0}, parts = {0};
    for (size_t secret = 0; secret < count; secret++)
        UNROLLED EACH_LANE numbers[answers[secret].lane[lane]].lane[lane] = 1;
    for (Answer answer = 0; answer < win; answer++)
        EACH_VECTOR {
            Vector occurs = numbers[answer].vector[v];
            numbers[answer].vector[v] = parts.vector[v];
            parts.vector[v] += occurs;
        }
    memset(&numbers[win], MAX_ANSWERS, LANES);
    for (size_t secret = 0; secret < count; secret++)
        UNROLLED EACH_LANE answers[secret].lane[lane] =
            numbers[answers[secret].lane[lane]].lane[lane];
    int most = 0;
    EACH_LANE most = MAX(most, parts.lane[lane]);
    return most;
}

/* The same for longer answers, one guess at a time; it leaves off if they are too many. `numbers`
   is by answer, from 1, and is left as it was. */
static int number_long_answers(const Board *board, Lanes *answers, size_t count, uint8_t *numbers)
{
    int most = 0;
    numbers[winning_answer(board)] = MAX_ANSWERS + 1;
    EACH_LANE {
        Answer given[MAX_ANSWERS];
        int parts = 0;
        for (size_t secret = 0; secret < count && parts < MAX_ANSWERS; secret++) {
            Answer answer = answer_in(board, answers, count, secret, (size_t)lane);
            if (!numbers[answer]) {
                given[parts] = answer;
                numbers[answer] = (uint8_t)++parts;
            }
            answers[secret].lane[lane] = (uint8_t)(numbers[answer] - 1);
        }
        most = MAX(most, parts);
        while (parts)
            numbers[given[--parts]] = 0;
    }
    return most;
}

/* Where the answers are many, a guess gets only a few of them, so each guess numbers its own. */
static Status rank_each_guess(Table *table, size_t block, Lanes *answers, uint8_t *numbers)
{
    const Board *board = table->board;
    size_t count = table->rows.count;
    int most = board->answer_bytes == 1
                   ? number_short_answers(winning_answer(board), answers, count)
                   : number_long_answers(board, answers, count, numbers);
    for (size_t secret = 0; secret < count; secret++)
        row_of(table, secret)[block] = answers[secret];
    table->widths[block] = (uint8_t)most;
    table->answer_count = MAX(table->answer_count, most + 1);
    return most < MAX_ANSWERS ? DONE : TOO_MANY_ANSWERS;
}

static void copy_given(const Table *table, size_t block, Lanes *answers)
{
    EACH_LANE {
        size_t guess = MIN(block * LANES + (size_t)lane, table->guess_count - 1);
        for (size_t secret = 0; secret < table->rows.count; secret++)
            answers[secret].lane[lane] = table->position->given[guess * table->rows.count + secret];
    }
}

static Status fill_ranks(Table *table, const Control *control)
{
    const Board *board = table->board;
    Codes codes = table->rows;
    Entries distances = {0};
    for (int rank = 0; rank < board->answer_count; rank++)
        distances[board->answers[rank] >> 4] = (uint8_t)(rank - board->answers[rank]);
    Arena arena = {0};
    Features *features = allocate(&arena, codes.count, sizeof *features);
    Lanes *answers = allocate(&arena, codes.count * (size_t)board->answer_bytes, LANES);
    uint8_t *numbers = allocate(&arena, winning_answer(board) + 1, 1);
    Status status = arena.failed ? OUT_OF_MEMORY : DONE;
    Secrets secrets = status == DONE ? secrets_of(board, codes, features) : (Secrets){0};
    for (size_t block = 0; block < table->blocks && status == DONE; block++) {
        if (board->way == GIVEN)
            copy_given(table, block, answers);
        else
            score_block(board, &table->guesses, block * LANES, secrets, answers);
        if (table->widths)
            status = rank_each_guess(table, block, answers, numbers);
        else
            for (size_t secret = 0; secret < codes.count; secret++)
                rank_counts(distances, &answers[secret], &row_of(table, secret)[block]);
        status = MUST_STOP(control) ? STOPPED : status;
    }
    for (size_t block = 0; block < table->mix_blocks && status == DONE; block++) {
        score_block(board, &table->mixes.sorted, block * LANES, secrets, answers);
        for (size_t secret = 0; secret < codes.count; secret++)
            EACH_VECTOR matches_of(table, secret)[block].vector[v] = answers[secret].vector[v] & 15;
    }
    release(&arena);
    return status;
}

/* How many guesses that are made of `colors` come before this one in symbol order. */
static uint32_t place_in_order(const Board *board, unsigned colors, const Code *guess)
{
    uint32_t before = 0;
    for (int place = 0; place < board->pegs; place++) {
        unsigned color = 1u << guess->peg[place];
        before = before * (uint32_t)__builtin_popcount(colors) +
                 (uint32_t)__builtin_popcount(colors & (color - 1));
        colors &= board->repeats ? colors : ~color;
    }
    return before;
}

static void list_by_mix(Table *table, unsigned live)
{
    const Board *board = table->board;
    Mixes *mixes = &table->mixes;
    add_mixes(mixes, board, useful_colors(board, live), (Code){{0}}, 0);
    table->guesses = mixes->guesses;
    table->mix_blocks = (mixes->sorted.count + LANES - 1) / LANES;
    for (int rank = 0; rank < board->answer_count; rank++)
        table->answers_with[board->answers[rank] & 15]++;
}

/* List the guesses that may tell something, in whole blocks. Returns false if memory runs out. */
static bool list_guesses(Table *table)
{
    const Board *board = table->board;
    Arena *arena = &table->arena;
    Guesses *guesses = &table->guesses;
    size_t room = guess_count(table->position);
    if (has_mixes(table))
        table->mixes = mixes_with_room(arena, board);
    else
        *guesses = guesses_with_room(arena, board, room);
    table->order = allocate(arena, room + LANES, sizeof *table->order);
    table->ordered = allocate(arena, room + LANES, sizeof *table->ordered);
    if (arena->failed)
        return false;
    unsigned live = board->is_list ? 0 : live_colors(board, table->rows);
    if (board->is_list)
        list_undominated(guesses, table->position);
    else if (has_mixes(table))
        list_by_mix(table, live);
    else
        list_useful_guesses(guesses, board, live);
    table->guess_count = guesses->count;
    for (Code last = guess_at(guesses, board, guesses->count - 1); guesses->count % LANES;)
        guesses_add(guesses, board, &last);
    assert(guesses->count <= UINT32_MAX);
    for (uint32_t guess = 0; guess < guesses->count; guess++) {
        table->order[guess] = guess;
        if (has_mixes(table) && guess < table->guess_count) {
            Code code = guess_at(guesses, board, guess);
            table->order[guess] = place_in_order(board, useful_colors(board, live), &code);
        }
        table->ordered[table->order[guess]] = guess;
    }
    return true;
}

static Status fill_table(Table *table, long long memory, const Control *control)
{
    const Board *board = table->board;
    Codes codes = table->rows;
    Arena *arena = &table->arena;
    const Guesses *guesses = &table->guesses;
    if (!list_guesses(table))
        return OUT_OF_MEMORY;
    table->blocks = guesses->count / LANES;
    table->stride = table->blocks | 1;

    size_t buckets = 1;
    while ((long long)(2 * buckets * sizeof *table->memo.buckets) <= memory)
        buckets *= 2;
    table->memo = (Memo){allocate(arena, buckets, sizeof *table->memo.buckets), buckets - 1};
    table->ranks = allocate(arena, codes.count * table->stride, LANES);
    table->widths = board->answer_count ? NULL : allocate(arena, table->blocks, 1);
    table->matches = allocate(arena, codes.count * table->mix_blocks, LANES);
    table->guess_of = allocate(arena, codes.count, sizeof *table->guess_of);
    table->colors = allocate(arena, codes.count, sizeof *table->colors);
    table->keys = allocate(arena, codes.count, sizeof *table->keys);
    table->least = allocate(arena, codes.count + 1, sizeof *table->least);
    Status status = arena->failed ? OUT_OF_MEMORY : fill_ranks(table, control);
    if (status != DONE)
        return status;
    int win = table->answer_count - 1;
    fill_least(table->least, codes.count, win);
    for (size_t secret = 0; secret < codes.count; secret++) {
        uint32_t own = table->guess_of[secret] = index_of(table, &codes.at[secret]);
        table->keys[secret] = key_of(secret);
        table->colors[secret] = board->is_list ? 0 : colors_in(board, &codes.at[secret]);
        /* Where each guess numbers its answers, the win's rank is known only now. Padding may
           repeat the guess. */
        uint8_t *ranks = ranks_of(table, secret);
        for (; own < guesses->count && ranks[own] == MAX_ANSWERS; own++)
            ranks[own] = (uint8_t)win;
    }
    return DONE;
}

static void free_table(Table *table)
{
    if (table)
        release(&table->arena);
    free(table);
}

/* Score every fitting code against every guess. The caller frees the table, even on failure. */
static Status make_table(const Position *position, long long memory, Control *control,
                         Table **result)
{
    Codes rows = position->board.rule == ONLY_FITTING ? position->listed : position->fitting;
    Table *table = *result = rows.count <= MAX_CODES ? malloc(sizeof *table) : NULL;
    if (!table)
        return OUT_OF_MEMORY;
    *table = (Table){.position = position,
                     .board = &position->board,
                     .rows = rows,
                     .answer_count = MAX(position->board.answer_count, 2)};
    return fill_table(table, memory, control);
}
