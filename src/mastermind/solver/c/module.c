/* The kernel as Python sees it. _kernel.pyi describes each function. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "codes.h"

static const Kernel *kernel = &portable_kernel;

/* Codes cross over as bytes, one for each peg. The caller frees the result. */
static Code *read_codes(const Board *board, const char *bytes, Py_ssize_t size, size_t *count,
                        bool were_played)
{
    *count = (size_t)(size / board->pegs);
    Code *codes = calloc(*count + 1, sizeof *codes);
    if (!codes)
        return (Code *)PyErr_NoMemory();
    bool legal = size % board->pegs == 0;
    for (size_t i = 0; i < *count; i++) {
        unsigned seen = 0;
        for (int place = 0; place < board->pegs; place++) {
            uint8_t color = codes[i].peg[place] = (uint8_t)*bytes++;
            if (color == OPEN && were_played)
                continue;
            legal = legal && color < board->colors && (board->repeats || !(seen >> color & 1));
            seen |= 1u << color % 32;
        }
    }
    if (legal)
        return codes;
    free(codes);
    return (Code *)PyErr_Format(PyExc_ValueError, "not a code of this board");
}

static void free_position(Position *position)
{
    free(position->played.at);
    free(position->fitting.at);
}

/* Python calls this again with NULL if it refuses a later argument. */
static int to_position(PyObject *object, Position *position)
{
    if (!object) {
        free_position(position);
        return 0;
    }
    int pegs, colors, secrets_repeat, repeats, way;
    const char *played, *codes;
    Py_ssize_t played_size, codes_size;
    PyObject *board_object, *shape = PyObject_GetAttrString(object, "shape");
    bool is_read =
        shape && PyArg_Parse(shape, "(iippi)", &pegs, &colors, &secrets_repeat, &repeats, &way) &&
        PyArg_Parse(object, "(Oy#y#)", &board_object, &played, &played_size, &codes, &codes_size);
    Py_XDECREF(shape);
    if (!is_read)
        return 0;
    if (pegs < 2 || pegs > MAX_PEGS || colors < (repeats ? 2 : pegs) || colors > MAX_COLORS ||
        secrets_repeat > repeats || way < STANDARD || way > LOOSE)
        return PyErr_Format(PyExc_ValueError, "not a board") != NULL;
    if (codes_size == 0)
        return PyErr_Format(PyExc_ValueError, "a position needs a code") != NULL;
    Board *board = &position->board;
    board_init(board, pegs, colors, secrets_repeat, repeats, (Way)way);
    position->played.at = read_codes(board, played, played_size, &position->played.count, true);
    if (!position->played.at)
        return 0;
    position->fitting.at = read_codes(board, codes, codes_size, &position->fitting.count, false);
    return position->fitting.at ? Py_CLEANUP_SUPPORTED : to_position(NULL, position);
}

/* What every long call is given. Weights may be empty. */
typedef struct {
    Position position;
    Py_buffer weights, control;
} Call;

static bool call_is_sound(const Call *call, bool needs_weights)
{
    size_t weights = (size_t)call->weights.len / sizeof(double);
    if ((size_t)call->control.len >= sizeof(Control) &&
        (weights > call->position.fitting.count || (!weights && !needs_weights)))
        return true;
    PyErr_SetString(PyExc_ValueError, "a buffer is too short");
    return false;
}

/* Release the call, and turn a status other than DONE into None or an exception. */
static PyObject *finish(Call *call, Status status, PyObject *result)
{
    free_position(&call->position);
    PyBuffer_Release(&call->weights);
    PyBuffer_Release(&call->control);
    if (status == DONE)
        return result;
    Py_XDECREF(result);
    return status == STOPPED ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

static PyObject *take_tree(Tree *tree)
{
    PyObject *result = PyBytes_FromStringAndSize((char *)tree->bytes, (Py_ssize_t)tree->size);
    free(tree->bytes);
    return result;
}

static PyObject *py_greedy(PyObject *Py_UNUSED(module), PyObject *args)
{
    Call call;
    Metric metric;
    const char *bytes;
    Py_ssize_t size;
    int whole_tree = false;
    if (!PyArg_ParseTuple(args, "O&y*ddz#w*|p", to_position, &call.position, &call.weights,
                          &metric.tolerance, &metric.fit_bonus, &bytes, &size, &call.control,
                          &whole_tree))
        return NULL;
    const Board *board = &call.position.board;
    Codes only = {0};
    if (!call_is_sound(&call, false) ||
        (bytes && !(only.at = read_codes(board, bytes, size, &only.count, false))))
        return finish(&call, DONE, NULL);
    metric.weights = call.weights.len ? call.weights.buf : NULL;
    Code guess = {{0}};
    Tree tree = {0};
    Status status;
    Py_BEGIN_ALLOW_THREADS
    status = kernel->greedy(&call.position, metric, only, call.control.buf, &guess,
                            whole_tree ? &tree : NULL);
    Py_END_ALLOW_THREADS
    free(only.at);
    return finish(&call, status,
                  whole_tree ? take_tree(&tree)
                             : PyBytes_FromStringAndSize((char *)guess.peg, board->pegs));
}

static PyObject *py_search(PyObject *Py_UNUSED(module), PyObject *args)
{
    Call call;
    Goal goal;
    if (!PyArg_ParseTuple(args, "O&y*iiiLLw*", to_position, &call.position, &call.weights,
                          &goal.max_guesses, &goal.limit, &goal.width, &goal.budget, &goal.memory,
                          &call.control))
        return NULL;
    if (!call_is_sound(&call, true))
        return finish(&call, DONE, NULL);
    if (call.position.fitting.count > MAX_CODES)
        return finish(&call, OUT_OF_MEMORY, NULL);
    goal.estimates = call.weights.buf;
    goal.limit = MIN(goal.limit, IMPOSSIBLE);
    Tree tree = {0};
    int total = 0;
    Status status;
    Py_BEGIN_ALLOW_THREADS
    status = kernel->exact_search(&call.position, goal, call.control.buf, &total, &tree);
    Py_END_ALLOW_THREADS
    return finish(&call, status, Py_BuildValue("iN", total, take_tree(&tree)));
}

static PyObject *py_split(PyObject *Py_UNUSED(module), PyObject *args)
{
    Position position;
    const char *bytes;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "O&y#", to_position, &position, &bytes, &size))
        return NULL;
    size_t count;
    Tree parts = {0};
    Code *guess = read_codes(&position.board, bytes, size, &count, false);
    Status status = guess && count == 1 ? write_parts(&position, guess, &parts) : STOPPED;
    PyObject *result = status == DONE ? take_tree(&parts)
                       : !guess       ? NULL
                       : count != 1   ? PyErr_Format(PyExc_ValueError, "not one guess")
                                      : (free(parts.bytes), PyErr_NoMemory());
    free(guess);
    free_position(&position);
    return result;
}

static PyMethodDef functions[] = {
    {"split", py_split, METH_VARARGS, NULL},
    {"greedy", py_greedy, METH_VARARGS, NULL},
    {"search", py_search, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_kernel",
                                    .m_methods = functions};

PyMODINIT_FUNC PyInit__kernel(void)
{
#ifdef __x86_64__
    const char *choice = getenv("MASTERMIND_KERNEL");
    if (__builtin_cpu_supports("avx2") && !(choice && strcmp(choice, "portable") == 0))
        kernel = &avx2_kernel;
#endif
    return PyModule_Create(&module);
}
