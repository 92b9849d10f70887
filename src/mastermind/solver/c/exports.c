/* The kernel as a library, for kernels/c_loops.py. It needs nothing of Python's, so one build
   serves every Python of a system, and the page has the same functions in WebAssembly.

   An argument is a Number, a double, or the address and size of some bytes. A job returns the
   address of a Header with bytes after it, for the caller to `release`; or NULL without memory.
   In the tests of a Status here, any but DONE is true. */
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
} Header;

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

/* Codes cross over as bytes, one for each peg. The caller frees them, even on failure. */
static Status read_codes(const Board *board, BYTES(bytes), bool were_played, Codes *codes)
{
    size_t pegs = (size_t)board->pegs, count = bytes_size / pegs;
    *codes = (Codes){calloc(count + 1, sizeof(Code)), count};
    if (!codes->at)
        return OUT_OF_MEMORY;
    bool is_legal = bytes_size % pegs == 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(codes->at[i].peg, bytes + i * pegs, pegs);
        for (size_t place = 0, seen = 0; !board->is_list && place < pegs; place++) {
            uint8_t color = codes->at[i].peg[place];
            if (color == OPEN && were_played)
                continue;
            is_legal &= color < board->colors && (board->repeats || !(seen >> color & 1));
            seen |= 1u << color % 32;
        }
    }
    return is_legal ? DONE : ILLEGAL;
}

/* The guesses to choose from; if there are none, any guess may be chosen. */
static Status read_choice(const Handle *handle, BYTES(only), Codes *codes)
{
    return only_size ? read_codes(&handle->position.board, only, only_size, false, codes) : DONE;
}

static Status start_result(Tree *result)
{
    *result = (Tree){0};
    return append(result, &(Header){0}, sizeof(Header)) ? DONE : OUT_OF_MEMORY;
}

static uint8_t *finish(Tree result, Status status, int total)
{
    if (result.bytes)
        *(Header *)result.bytes = (Header){(int32_t)status, total, result.size - sizeof(Header)};
    return result.bytes;
}

/* An empty position, for `read_position` to fill; or NULL. */
EXPORT Handle *open_position(Number build)
{
    Handle *handle = calloc(1, sizeof *handle);
    if (handle)
        handle->kernel = kernel_of((Build)build);
    return handle;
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

static bool is_board(Number pegs, Number colors, bool secrets_repeat, bool repeats, Number way)
{
    bool is_list = !colors && pegs <= MAX_LENGTH && way <= GIVEN;
    bool is_product = pegs <= MAX_PEGS && colors >= (repeats ? 2 : pegs) && colors <= MAX_COLORS &&
                      secrets_repeat <= repeats && way <= LOOSE;
    return pegs >= 2 && (is_list || is_product);
}

EXPORT uint8_t *read_position(Handle *handle, Number pegs, Number colors, Number secrets_repeat,
                              Number repeats, Number way, BYTES(played), BYTES(codes), Number rule,
                              BYTES(listed), BYTES(given))
{
    Tree result;
    Status status = start_result(&result);
    if (status || !codes_size || !is_board(pegs, colors, secrets_repeat, repeats, way))
        return finish(result, ILLEGAL, 0);
    Position *position = &handle->position;
    Board *board = &position->board;
    board_init(board, (int)pegs, (int)colors, secrets_repeat, repeats, (Way)way);
    board->rule = (Rule)rule;
    if ((status = read_codes(board, played, played_size, true, &position->played)) ||
        (status = read_codes(board, codes, codes_size, false, &position->fitting)) ||
        (status = read_codes(board, listed, listed_size, false, &position->listed)))
        return finish(result, status, 0);
    size_t rows = rule == ONLY_FITTING ? position->listed.count : position->fitting.count;
    assert(way != GIVEN || given_size == rows * position->listed.count);
    if (!(position->given = malloc(given_size + 1)))
        return finish(result, OUT_OF_MEMORY, 0);
    memcpy(position->given, given, given_size);
    return finish(result, DONE, 0);
}

EXPORT uint8_t *split_position(Handle *handle, BYTES(pegs))
{
    Tree result;
    Codes guess = {0};
    Status status;
    if (!(status = start_result(&result)) &&
        !(status = read_choice(handle, pegs, pegs_size, &guess)))
        status = guess.count == 1 ? write_parts(&handle->position, guess.at, &result) : ILLEGAL;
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
    Status status;
    if (!(status = start_result(&result)) &&
        !(status = read_choice(handle, only, only_size, &choice)))
        status = handle->kernel->greedy(position, metric, choice, control ? control : &(Control){0},
                                        &guess, whole_tree ? &result : NULL);
    if (!whole_tree && !status && !append(&result, &guess, (size_t)position->board.pegs))
        status = OUT_OF_MEMORY;
    free(choice.at);
    return finish(result, status, 0);
}

/* JavaScript's numbers are doubles, so the 64-bit limits here and below come as such. */
EXPORT uint8_t *add_table(Handle *handle, double memory, Control *control)
{
    assert(!handle->table);
    Tree result;
    Status status = start_result(&result);
    if (!status)
        status = handle->kernel->make_table(&handle->position, (long long)memory, control,
                                            &handle->table);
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
    Status status;
    if (!(status = start_result(&result)) &&
        !(status = read_choice(handle, only, only_size, &goal.only)))
        status = handle->kernel->exact_search(handle->table, goal, control, &total, &result);
    free(goal.only.at);
    return finish(result, status, total);
}
