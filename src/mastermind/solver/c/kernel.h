/* What exports.c may ask of the solver's hot loops.

   The loops are in headers because they are compiled up to three times: by portable.c with 16-byte
   vectors (SSSE3, NEON, WebAssembly), by avx2.c with 32-byte ones, and by plain.c for an x86-64
   processor that has neither. Jobs share nothing but a Table.
*/
#pragma once

#include <assert.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#undef MIN
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* The largest board has ten colours and the blank. A guess that was played may have OPEN holes. */
enum { MAX_PEGS = 10, MAX_COLORS = 11, OPEN = 255 };
enum { MAX_LENGTH = 15 }; /* Of the codes in a list, whose colours may be any bytes. */
enum { MAX_COUNTS = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2 }; /* Pairs of blacks and whites. */
static_assert(MAX_LENGTH < 16, "a pair of counts is two nibbles");
static_assert(MAX_COLORS < 32, "a set of colours is an unsigned");

/* The exact search numbers its codes in 16 bits. No sensible game on a board that it can take lasts
   MAX_DEPTH guesses, and with that cap every total fits in the 21 bits that the memo has for it. */
enum { MAX_CODES = UINT16_MAX - 1, MAX_DEPTH = 32, TOTAL_BITS = 21 };
enum { IMPOSSIBLE = (1 << TOTAL_BITS) - 1 };
static_assert(MAX_CODES * MAX_DEPTH + 1 < IMPOSSIBLE, "no real total is taken for IMPOSSIBLE");

typedef struct {
    uint8_t peg[MAX_LENGTH + 1]; /* Sixteen bytes are copied at once. */
} Code;

typedef struct {
    Code *at;
    size_t count;
} Codes;

/* In the order of WAYS in answering.py. GIVEN is any other, whose answers the caller works out. */
typedef enum { STANDARD, ONLY_BLACKS, PLACES, LOOSE, COMMON, GIVEN } Way;

/* Which of the listed guesses may be played after a row. */
typedef enum { ANY_GUESS, HARD, ONLY_FITTING } Rule;

/* Answers never leave the kernel, so they need only tell codes apart; the win is the largest.

   Counts are one byte: 16 times the blacks, plus the guessed pegs that are matched at all. Under
   PLACES each peg has a bit for being in place and one for being matched, four pegs to a byte; on a
   list it has a digit of base three. There a win has every bit set. */
typedef uint32_t Answer;
enum { MARKS_IN_A_BYTE = 5 };

typedef struct {
    int pegs, colors;
    bool repeats; /* In guesses. */
    Way way;
    bool has_separate_places; /* Whether no place has a bearing on another, in codes or answers. */
    bool is_list; /* Whether the guesses are listed. A list has no symmetry, and may have a rule. */
    Rule rule;
    int answer_bytes;
    int answer_count;            /* 0 under PLACES and on a list, where they may be too many. */
    uint8_t answers[MAX_COUNTS]; /* All that can occur, ascending. */
} Board;

typedef struct {
    Board board;
    Codes played;
    Codes fitting; /* In symbol order. */
    Codes listed;  /* On a list: the guesses that are allowed, in symbol order. All that fit are. */
    /* Under GIVEN: for each of those guesses, the answer of each code that has a row in a Table. */
    uint8_t *given;
} Position;

/* A strategy tree in preorder. A node is its depth, its depth again if its guess can win (else 0),
   and the pegs of that guess. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} Tree;

/* Shared with Python while a job runs: Python sets `stop` and reads `solved`. */
typedef struct {
    _Atomic int64_t stop, solved;
} Control;
static_assert(sizeof(Control) == 2 * sizeof(int64_t), "Python passes two plain 64-bit cells");

#ifdef __wasm__
/* No other thread could set the flag there, so the host is asked. */
__attribute__((import_module("host"), import_name("is_interrupted"))) bool is_interrupted(void);
#define MUST_STOP(control) ((void)(control), is_interrupted())
#else
#define MUST_STOP(control) ((control)->stop)
#endif

/* What a part of each size weighs; the lightest guess is best. Without weights, only the largest
   part counts. Scores within `tolerance` for each code are equal. The weights must be convex: to
   move a code from a part to a smaller one never adds weight. */
typedef struct {
    const double *weights;
    double tolerance, fit_bonus;
} Metric;

typedef struct {
    int max_guesses;
    int limit;               /* Only a total below this is of interest. */
    int width;               /* How many guesses to try in each position; 0 for all. */
    long long budget;        /* Give up after about this many pairs have been scored. */
    const double *estimates; /* The likely total for each number of codes. */
    Codes only;              /* Unless NULL, the first guess is one of these, from a listing. */
    bool is_listing;         /* In place of a tree, give the first guesses that are worth trying. */
} Goal;

/* What searches of one position share. Any number of threads may use it at once. */
typedef struct Table Table;

typedef enum { DONE, STOPPED, OUT_OF_MEMORY, TOO_MANY_ANSWERS, ILLEGAL, TOO_DEEP } Status;

typedef struct {
    /* If `tree` is NULL, one guess: the first of the best among `only`, or on the whole board if
       `only.at` is NULL. Else the tree that always plays such a guess. */
    Status (*greedy)(const Position *, Metric, Codes only, Control *, Code *guess, Tree *tree);
    /* The position must outlive the table. `memory` is the bytes for remembered results. */
    Status (*make_table)(const Position *, long long memory, Control *, Table **);
    void (*free_table)(Table *);
    Status (*exact_search)(Table *, Goal, Control *, int *total, Tree *);
} Kernel;

extern const Kernel plain_kernel, portable_kernel, avx2_kernel;
