/* Every fitting code's answer to every guess, and what is known so far of sets of those codes. */
#pragma once

#include "memo.h"
#include "symmetry.h"

/* A rank is a byte. */
enum { MAX_ANSWERS = 255 };

typedef uint16_t Secret; /* An index into the position's codes. */

/* Only the memo changes once it is made. */
struct Table {
    const Position *position;
    const Board *board;
    Arena arena;
    Guesses guesses;
    size_t blocks;
    size_t stride; /* Odd, so that the rows do not all compete for one set of the cache. */
    int answer_count;
    Lanes *ranks;       /* [secret][block]: the answers, numbered so that the last one wins. */
    uint32_t *guess_of; /* Each secret's index among the guesses. */
    Key *keys;          /* Each secret's hash key. A set's key is their sum. */
    int *least;         /* The least total that any n codes can have. */
    Memo memo;
};

INLINE Lanes *row_of(const Table *table, size_t secret)
{
    return &table->ranks[secret * table->stride];
}

INLINE uint8_t *ranks_of(const Table *table, size_t secret)
{
    return (uint8_t *)row_of(table, secret);
}

static uint32_t index_of(const Table *table, const Code *guess)
{
    size_t low = 0, high = table->guesses.count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        Code code = guess_at(&table->guesses, table->board, middle);
        if (memcmp(&code, guess, sizeof code) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Code found = guess_at(&table->guesses, table->board, low);
    assert(!memcmp(&found, guess, sizeof found));
    return (uint32_t)low;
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

/* Under PLACES a guess gets only a few of all the answers, so each numbers its own as they come,
   with MAX_ANSWERS for the win. `numbers` is by answer, from 1, and is left as zeros. */
static void rank_places(Table *table, size_t block, const Lanes *rows, uint8_t *numbers)
{
    Answer win = winning_answer(table->board), given[MAX_ANSWERS];
    size_t count = table->position->fitting.count;
    EACH_LANE {
        uint8_t parts = 0;
        for (size_t secret = 0; secret < count; secret++) {
            Answer answer = answer_in(table->board, rows, count, secret, (size_t)lane);
            if (answer != win && !numbers[answer]) {
                assert(parts + 1 < MAX_ANSWERS);
                given[parts] = answer;
                numbers[answer] = ++parts;
            }
            row_of(table, secret)[block].lane[lane] = (uint8_t)(numbers[answer] - 1);
        }
        table->answer_count = MAX(table->answer_count, parts + 1);
        while (parts)
            numbers[given[--parts]] = 0;
    }
}

static Status fill_ranks(Table *table, const Control *control)
{
    const Board *board = table->board;
    Codes codes = table->position->fitting;
    Entries distances = {0};
    for (int rank = 0; rank < board->answer_count; rank++)
        distances[board->answers[rank] >> 4] = (uint8_t)(rank - board->answers[rank]);
    Arena arena = {0};
    Secrets secrets = {allocate(&arena, codes.count, sizeof(Features)), codes.count,
                       live_colors(board, codes)};
    Lanes *rows = allocate(&arena, codes.count * (size_t)board->answer_bytes, LANES);
    uint8_t *numbers = allocate(&arena, winning_answer(board) + 1, 1);
    Status status = arena.failed ? OUT_OF_MEMORY : DONE;
    if (status == DONE)
        list_features(board, codes, secrets.features);
    for (size_t block = 0; block < table->blocks && status == DONE; block++) {
        score_block(board, &table->guesses, block * LANES, secrets, rows);
        if (board->way == PLACES)
            rank_places(table, block, rows, numbers);
        else
            for (size_t secret = 0; secret < codes.count; secret++)
                rank_counts(distances, &rows[secret], &row_of(table, secret)[block]);
        status = MUST_STOP(control) ? STOPPED : DONE;
    }
    release(&arena);
    return status;
}

static Status fill_table(Table *table, long long memory, const Control *control)
{
    const Board *board = table->board;
    Codes codes = table->position->fitting;
    Arena *arena = &table->arena;
    Guesses *guesses = &table->guesses;
    *guesses = guesses_with_room(arena, board, board_size(board));
    if (arena->failed)
        return OUT_OF_MEMORY;
    list_useful_guesses(guesses, board, live_colors(board, codes));
    for (Code last = guess_at(guesses, board, guesses->count - 1); guesses->count % LANES;)
        guesses_add(guesses, board, &last);
    assert(guesses->count <= UINT32_MAX);
    table->blocks = guesses->count / LANES;
    table->stride = table->blocks | 1;

    size_t buckets = 1;
    while ((long long)(2 * buckets * sizeof *table->memo.buckets) <= memory)
        buckets *= 2;
    table->memo = (Memo){allocate(arena, buckets, sizeof *table->memo.buckets), buckets - 1};
    table->ranks = allocate(arena, codes.count * table->stride, LANES);
    table->guess_of = allocate(arena, codes.count, sizeof *table->guess_of);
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
        /* Under PLACES the win's rank is known only now. Padding may repeat the guess. */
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
    Table *table = *result = position->fitting.count <= MAX_CODES ? malloc(sizeof *table) : NULL;
    if (!table)
        return OUT_OF_MEMORY;
    *table = (Table){.position = position,
                     .board = &position->board,
                     .answer_count = MAX(position->board.answer_count, 2)};
    return fill_table(table, memory, control);
}
