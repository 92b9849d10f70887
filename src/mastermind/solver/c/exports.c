/* The kernel as a library, for kernels/c_loops.py. It needs nothing of Python's, so one build serves
   every Python of a system, and the page has the same functions in WebAssembly.

   An argument is a Number, a double, or the address and size of some bytes. A job returns the
   address of a Heading with bytes after it, for the caller to `release`; or NULL without memory. */
#include "codes.h"
#include "processor.h"

#ifdef _WIN32
#define EXPORT __attribute__((dllexport))
#else
#define EXPORT __attribute__((visibility("default")))
#endif
#define BYTES(name) const uint8_t *name, size_t name##_size

typedef intptr_t Number;

typedef struct {
    int32_t status, total;
    uint64_t size;
} Heading;

/* A position, and the table that its searches share. */
typedef struct {
    const Kernel *kernel;
    Position position;
    Table *table;
} Handle;

EXPORT void *reserve(size_t size)
{
    return malloc(size + 1);
}

EXPORT void release(void *memory)
{
    free(memory);
}

EXPORT Number best_build(void)
{
    return best_build_for_processor();
}

/* Codes cross over as bytes, one for each peg. Without memory for them, `at` is NULL. */
static Codes read_codes(const Board *board, BYTES(bytes))
{
    size_t pegs = (size_t)board->pegs, count = bytes_size / pegs;
    Code *codes = calloc(count + 1, sizeof *codes);
    for (size_t i = 0; codes && i < count; i++)
        for (size_t place = 0; place < pegs; place++) {
            uint8_t color = codes[i].peg[place] = *bytes++;
            assert(board->is_list || color < board->colors || color == OPEN);
        }
    return (Codes){codes, count};
}

/* The guesses to choose from; if there are none, any guess may be chosen. */
static bool read_choice(const Handle *handle, BYTES(only), Codes *codes)
{
    *codes = only_size ? read_codes(&handle->position.board, only, only_size) : (Codes){0};
    return codes->at || !only_size;
}

static bool start_result(Tree *result)
{
    *result = (Tree){0};
    return append(result, &(Heading){0}, sizeof(Heading));
}

static uint8_t *finish(Tree result, Status status, int total)
{
    if (result.bytes)
        *(Heading *)result.bytes = (Heading){(int32_t)status, total, result.size - sizeof(Heading)};
    return result.bytes;
}

EXPORT void close_position(Handle *handle)
{
    handle->kernel->free_table(handle->table);
    free(handle->position.played.at);
    free(handle->position.fitting.at);
    free(handle->position.listed.at);
    free(handle->position.given);
    free(handle);
}

EXPORT Handle *open_position(Number build, Number pegs, Number colors, Number secrets_repeat,
                             Number repeats, Number way, BYTES(played), BYTES(codes), Number rule,
                             BYTES(listed), BYTES(given))
{
    assert(pegs >= 2 && pegs <= (colors ? MAX_PEGS : MAX_LENGTH) && colors <= MAX_COLORS);
    assert(way <= (colors ? LOOSE : GIVEN) && codes_size > 0);
    Handle *handle = calloc(1, sizeof *handle);
    if (!handle)
        return NULL;
    handle->kernel = kernel_of((Build)build);
    Position *position = &handle->position;
    Board *board = &position->board;
    board_init(board, (int)pegs, (int)colors, secrets_repeat, repeats, (Way)way);
    board->rule = (Rule)rule;
    position->played = read_codes(board, played, played_size);
    position->fitting = read_codes(board, codes, codes_size);
    position->listed = read_codes(board, listed, listed_size);
    size_t rows = rule == ONLY_FITTING ? position->listed.count : position->fitting.count;
    assert(way != GIVEN || given_size == rows * position->listed.count);
    position->given = malloc(given_size + 1);
    if (position->played.at && position->fitting.at && position->listed.at && position->given) {
        memcpy(position->given, given, given_size);
        return handle;
    }
    close_position(handle);
    return NULL;
}

EXPORT uint8_t *split_position(Handle *handle, BYTES(pegs))
{
    Tree result;
    Codes guess = read_codes(&handle->position.board, pegs, pegs_size);
    assert(guess.count == 1);
    Status status = start_result(&result) && guess.at
                        ? write_parts(&handle->position, guess.at, &result)
                        : OUT_OF_MEMORY;
    free(guess.at);
    return finish(result, status, 0);
}

EXPORT uint8_t *play_greedily(Handle *handle, BYTES(weights), double tolerance, double fit_bonus,
                              BYTES(only), Number whole_tree, Control *control)
{
    const Position *position = &handle->position;
    assert(!weights_size || weights_size / sizeof(double) > position->fitting.count);
    Metric metric = {weights_size ? (const double *)weights : NULL, tolerance, fit_bonus};
    Tree result;
    Codes choice = {0};
    Code guess = {{0}};
    Status status = OUT_OF_MEMORY;
    if (start_result(&result) && read_choice(handle, only, only_size, &choice))
        status = handle->kernel->greedy(position, metric, choice, control ? control : &(Control){0},
                                        &guess, whole_tree ? &result : NULL);
    if (!whole_tree && status == DONE && !append(&result, &guess, (size_t)position->board.pegs))
        status = OUT_OF_MEMORY;
    free(choice.at);
    return finish(result, status, 0);
}

/* JavaScript's numbers are doubles, so the 64-bit limits here and below come as such. */
EXPORT uint8_t *add_table(Handle *handle, double memory, Control *control)
{
    Tree result;
    assert(!handle->table);
    if (!start_result(&result))
        return NULL;
    Status status =
        handle->kernel->make_table(&handle->position, (long long)memory, control, &handle->table);
    return finish(result, status, 0);
}

EXPORT uint8_t *search_table(Handle *handle, BYTES(estimates), Number max_guesses, Number limit,
                             Number width, double budget, BYTES(only), Number is_listing,
                             Control *control)
{
    assert(estimates_size / sizeof(double) > handle->position.fitting.count);
    Goal goal = {(int)max_guesses,          (int)limit, (int)width, (long long)budget,
                 (const double *)estimates, {0},        is_listing};
    Tree result;
    int total = 0;
    Status status = OUT_OF_MEMORY;
    if (start_result(&result) && read_choice(handle, only, only_size, &goal.only))
        status = handle->kernel->exact_search(handle->table, goal, control, &total, &result);
    free(goal.only.at);
    return finish(result, status, total);
}
