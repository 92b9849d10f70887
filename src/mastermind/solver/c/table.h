/* Every fitting code's answer to every guess, and the scans that bound all guesses at once. */
#pragma once

#include "symmetry.h"

/* Up to this many codes, the number of parts bounds a guess nearly as well as their sizes do. On
   4x8, 24 takes about 1.6 times as long, and 120 gains nothing. */
enum { FEW_CODES = 56 };

/* A rank is a byte, and the flag after the last rank is taken too. */
enum { MAX_ANSWERS = 255 };

typedef uint16_t Secret; /* An index into the position's codes. */

typedef struct {
    const Board *board;
    Guesses guesses;
    size_t blocks;
    int answer_count, planes;
    uint32_t *guess_of; /* Each secret's index among the guesses. */
    int *least;         /* The least total that any n codes can have. */
    Lanes *ranks;       /* [secret][block]: the answers, numbered so that the last one wins. */
    Lanes *flags;       /* [secret][block][plane]: the answers as one bit each; a win has two. */
    Lanes *rows;        /* Room for one block's answers. */
} Table;

typedef struct {
    uint32_t guess;
    int bound;
    float estimate;
} Candidate;

INLINE const uint8_t *ranks_of(const Table *table, Secret secret)
{
    return (const uint8_t *)&table->ranks[secret * table->blocks];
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

/* With as many blacks, ranks run in step with answers: `distances` has each run's. */
INLINE void rank_counts(const Board *board, const uint8_t *distances, const Lanes *answers,
                        Lanes *ranks)
{
    EACH_VECTOR {
        Vector answer = answers->vector[v], rank = answer;
        for (int blacks = 0; blacks <= board->pegs; blacks++)
            rank += equals(answer >> 4, blacks) & distances[blacks];
        ranks->vector[v] = rank;
    }
}

/* Under PLACES a guess gets only a few of all the answers, so each numbers its own as they come,
   with MAX_ANSWERS for the win. `numbers` is by answer, from 1, and is left as zeros. */
static void rank_places(Table *table, size_t block, size_t count, uint8_t *numbers)
{
    Answer win = winning_answer(table->board), given[MAX_ANSWERS];
    EACH_LANE {
        uint8_t parts = 0;
        for (size_t secret = 0; secret < count; secret++) {
            Answer answer = answer_in(table->board, table->rows, count, secret, (size_t)lane);
            if (answer != win && !numbers[answer]) {
                assert(parts + 1 < MAX_ANSWERS);
                given[parts] = answer;
                numbers[answer] = ++parts;
            }
            table->ranks[secret * table->blocks + block].lane[lane] = (uint8_t)(numbers[answer] - 1);
        }
        table->answer_count = MAX(table->answer_count, parts + 1);
        while (parts)
            numbers[given[--parts]] = 0;
    }
}

INLINE void set_flags(Table *table, size_t cell)
{
    int win = table->answer_count - 1;
    EACH_VECTOR {
        Vector rank = table->ranks[cell].vector[v];
        table->ranks[cell].vector[v] = rank ^= equals(rank, MAX_ANSWERS) & (uint8_t)~win;
        Vector bit = (rank & 1) + 1;
        bit ^= (bit ^ bit << 2) & equals(rank & 2, 2);
        bit ^= (bit ^ bit << 4) & equals(rank & 4, 4);
        Lanes *flags = &table->flags[cell * (size_t)table->planes];
        for (int plane = 0; plane < table->planes; plane++)
            flags[plane].vector[v] = bit & equals(rank >> 3, plane);
        flags[(win + 1) / 8].vector[v] |= equals(rank, win) & (uint8_t)(1 << (win + 1) % 8);
    }
}

static Status fill_ranks(Table *table, Arena *arena, Secrets secrets, const Control *control)
{
    const Board *board = table->board;
    uint8_t distances[MAX_PEGS + 1] = {0};
    for (int rank = 0; rank < board->answer_count; rank++)
        distances[board->answers[rank] >> 4] = (uint8_t)(rank - board->answers[rank]);
    uint8_t *numbers = allocate(arena, winning_answer(board) + 1, 1);
    if (arena->failed)
        return OUT_OF_MEMORY;
    for (size_t block = 0; block < table->blocks; block++) {
        if (MUST_STOP(control))
            return STOPPED;
        score_block(board, &table->guesses, block * LANES, secrets, table->rows);
        if (board->way == PLACES)
            rank_places(table, block, secrets.count, numbers);
        else
            for (size_t secret = 0; secret < secrets.count; secret++)
                rank_counts(board, distances, &table->rows[secret],
                            &table->ranks[secret * table->blocks + block]);
    }
    return DONE;
}

static Status table_init(Table *table, Arena *arena, const Position *position,
                         const Control *control)
{
    const Board *board = &position->board;
    size_t count = position->fitting.count;
    *table = (Table){.board = board, .answer_count = MAX(board->answer_count, 2)};
    Secrets secrets = {allocate(arena, count, sizeof(Features)), count,
                       live_colors(board, position->fitting)};
    Guesses *guesses = &table->guesses;
    *guesses = guesses_with_room(arena, board, board_size(board));
    if (arena->failed)
        return OUT_OF_MEMORY;
    list_useful_guesses(guesses, board, secrets.live);
    for (Code last = guess_at(guesses, board, guesses->count - 1); guesses->count % LANES;)
        guesses_add(guesses, board, &last);
    assert(guesses->count <= UINT32_MAX);
    table->blocks = guesses->count / LANES;

    table->guess_of = allocate(arena, count, sizeof *table->guess_of);
    table->least = allocate(arena, count + 1, sizeof *table->least);
    table->ranks = allocate(arena, count * table->blocks, LANES);
    table->rows = allocate(arena, count * (size_t)board->answer_bytes, LANES);
    list_features(board, position->fitting, secrets.features);
    Status status = fill_ranks(table, arena, secrets, control);
    if (status != DONE)
        return status;
    table->planes = table->answer_count / 8 + 1;
    table->flags = allocate(arena, count * table->blocks * (size_t)table->planes, LANES);
    if (arena->failed)
        return OUT_OF_MEMORY;
    fill_least(table->least, count, table->answer_count - 1);
    for (size_t secret = 0; secret < count; secret++) {
        if (MUST_STOP(control))
            return STOPPED;
        for (size_t block = 0; block < table->blocks; block++)
            set_flags(table, secret * table->blocks + block);
        const uint8_t *ranks = ranks_of(table, (Secret)secret);
        const uint8_t *win = memchr(ranks, table->answer_count - 1, guesses->count);
        table->guess_of[secret] = (uint32_t)(win - ranks);
    }
    return DONE;
}

/* A guess's gain is its number of parts, plus one if it can win. At best each part is finished in
   two more guesses, so the total is at least 3 * count - gain. Returns the largest gain. */
static int scan_gains(const Table *table, const Secret *secrets, int count, Lanes *gains)
{
    assert(count <= FEW_CODES);
    size_t planes = (size_t)table->planes;
    const Lanes *flags[FEW_CODES];
    for (int i = 0; i < count; i++)
        flags[i] = &table->flags[secrets[i] * table->blocks * planes];
    Vector best = {0};
    for (size_t block = 0, first = 0; block < table->blocks; block++, first += planes) {
        Lanes gain, seen;
        EACH_VECTOR gain.vector[v] = (Vector){0};
        for (size_t plane = first; plane < first + planes; plane++) {
            EACH_VECTOR seen.vector[v] = (Vector){0};
#pragma GCC unroll 2 /* As in count_in_bytes; less, as many sets have only a few codes. */
            for (int i = 0; i < count; i++)
                EACH_VECTOR seen.vector[v] |= flags[i][plane].vector[v];
            EACH_VECTOR gain.vector[v] += count_bits(seen.vector[v]);
        }
        EACH_VECTOR {
            gains[block].vector[v] = gain.vector[v];
            best = larger(best, gain.vector[v]);
        }
    }
    uint8_t most = 0;
    for (int lane = 0; lane < VECTOR_BYTES; lane++)
        most = MAX(most, best[lane]);
    return most;
}

/* A tighter bound for many codes, from the sizes of the parts. Lists the guesses whose bound is
   below `limit`, and returns the least bound of all. */
static int scan_sizes(const Table *table, const Secret *secrets, int count, int limit,
                      const double *estimates, Candidate *candidates, size_t *found)
{
    int win = table->answer_count - 1, least = IMPOSSIBLE;
    int32_t in_two = 1 + win, in_three = 1 + win + win * win;
    *found = 0;
    for (size_t block = 0; block < table->blocks; block++) {
        for (int i = 0; i < count; i++)
            EACH_VECTOR table->rows[i].vector[v] =
                table->ranks[secrets[i] * table->blocks + block].vector[v];
        uint32_t sizes[MAX_ANSWERS][LANES];
        int32_t bounds[LANES];
        EACH_LANE bounds[lane] = count;
        for (int rank = 0; rank < win; rank++) {
            count_in_words(table->rows, (size_t)count, rank, sizes[rank]);
            EACH_LANE {
                int32_t size = (int32_t)sizes[rank][lane];
                bounds[lane] +=
                    size + MAX(size - 1, 0) + MAX(size - in_two, 0) + MAX(size - in_three, 0);
            }
        }
        EACH_LANE least = MIN(least, bounds[lane]);
        for (uint32_t lane = 0; least < limit && lane < LANES; lane++) {
            if (bounds[lane] >= limit)
                continue;
            double estimate = 0;
            for (int rank = 0; rank < win; rank++)
                estimate += estimates[sizes[rank][lane]];
            candidates[(*found)++] =
                (Candidate){(uint32_t)block * LANES + lane, bounds[lane], (float)estimate};
        }
    }
    return least;
}
