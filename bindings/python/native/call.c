/* Python's side of bridge.h. The arguments come in a row, and the result is one value or a flat list. */
#include "native.h"

#ifndef _WIN32
#include <pthread.h>
#include <unistd.h>
#endif

typedef struct PythonCall {
    Call call;
    const Export *export;
    PyObject *const *next, *const *last;
    Handle *borrowed[MAX_HANDLES_PER_CALL];
    int borrowed_count;
    PyObject *should_stop, *on_progress;
    /* Set while the GIL is released. */
    PyThreadState *thread;
    PyObject *result;
    bool is_result_list;
} PythonCall;

/* Arguments */

static PyObject *take(Call *call, const char *name) {
    PythonCall *python = (PythonCall *)call;
    if (python->next == python->last) refuse(call, CHESS_ERR_NULL_ARGUMENT, name, "is missing");
    return call->has_failed ? NULL : *python->next++;
}

static void refuse_type(Call *call, const char *name, const char *expected, PyObject *argument) {
    call->has_failed = true;
    PyObject *found = PyType_GetName(Py_TYPE(argument));
    if (found) PyErr_Format(PyExc_TypeError, "%s must be %s, not %U", name, expected, found);
    Py_XDECREF(found);
}

/* NumPy's integers, for one, are no `int`. */
static PyObject *take_index(Call *call, const char *name) {
    PyObject *argument = take(call, name);
    if (argument && !PyIndex_Check(argument)) refuse_type(call, name, "int", argument);
    PyObject *index = call->has_failed ? NULL : PyNumber_Index(argument);
    call->has_failed = !index;
    return index;
}

int64_t take_integer(Call *call, const char *name) {
    PyObject *index = take_index(call, name);
    if (!index) return 0;
    int overflow;
    long long number = PyLong_AsLongLongAndOverflow(index, &overflow);
    Py_DECREF(index);
    if (overflow) refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "is out of range");
    return overflow ? 0 : number;
}

uint64_t take_bits(Call *call, const char *name) {
    PyObject *index = take_index(call, name);
    if (!index) return 0;
    uint64_t bits = PyLong_AsUnsignedLongLong(index);
    Py_DECREF(index);
    if (bits != UINT64_MAX || !PyErr_Occurred()) return bits;
    PyErr_Clear();
    refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "must be from 0 to 2**64 - 1");
    return 0;
}

/* Only what cannot change is taken, since other threads may run during the call. */
const char *take_bytes(Call *call, const char *name, size_t *length) {
    PyObject *argument = take(call, name);
    char *bytes = NULL;
    Py_ssize_t size = 0;
    if (argument && PyUnicode_Check(argument)) {
        bytes = (char *)PyUnicode_AsUTF8AndSize(argument, &size);
        call->has_failed = !bytes;
    } else if (argument && PyBytes_Check(argument)) {
        PyBytes_AsStringAndSize(argument, &bytes, &size);
    } else if (argument) {
        refuse_type(call, name, "str", argument);
    }
    *length = bytes ? (size_t)size : 0;
    return bytes;
}

void *take_handle(Call *call, const char *name, const Class *class, bool is_changed) {
    PythonCall *python = (PythonCall *)call;
    PyObject *argument = take(call, name);
    if (!argument) return NULL;
    Handle *handle = (Handle *)argument;
    if (!PyObject_TypeCheck(argument, handle_type) || (handle->class && handle->class != class)) {
        refuse_type(call, name, class->name, argument);
        return NULL;
    }
    if (!handle->class) {
        refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "was never initialised");
        return NULL;
    }
    /* A record may be merged with itself. */
    for (int index = 0; index < python->borrowed_count; index++) {
        if (python->borrowed[index] == handle && !is_changed) return handle->pointer;
    }
    if (!borrow_handle(call, name, handle, is_changed)) return NULL;
    python->borrowed[python->borrowed_count++] = handle;
    return handle->pointer;
}

static PyObject *take_callback(Call *call, const char *name) {
    PyObject *callback = take(call, name);
    if (!callback || callback == Py_None) return NULL;
    if (!PyCallable_Check(callback)) refuse_type(call, name, "callable", callback);
    return callback;
}

void take_should_stop(Call *call) { ((PythonCall *)call)->should_stop = take_callback(call, "should_stop"); }

bool take_on_progress(Call *call) {
    PythonCall *python = (PythonCall *)call;
    python->on_progress = take_callback(call, "on_progress");
    return python->on_progress != NULL;
}

/* The GIL */

static void return_handles(PythonCall *python) {
    while (python->borrowed_count > 0) return_handle(python->borrowed[--python->borrowed_count]);
}

void enter_library(Call *call) {
    PythonCall *python = (PythonCall *)call;
    if (python->export->is_slow) python->thread = PyEval_SaveThread();
}

void leave_library(Call *call) {
    PythonCall *python = (PythonCall *)call;
    if (python->thread) PyEval_RestoreThread(python->thread);
    python->thread = NULL;
    /* Making the result may start a collection, and with it another thread's turn. */
    return_handles(python);
}

#ifndef _WIN32
static void sleep_for_ever(void *Py_UNUSED(nothing)) {
    for (;;) pause();
}
#endif

/* Runs `task` with the GIL. Before 3.14, a Python that is exiting ends a daemon thread that asks for it by unwinding
 * its stack, which would abort in the library's frames. So the thread sleeps here instead, as it does from 3.14 on. */
static void with_gil(PythonCall *python, void (*task)(PythonCall *, void *), void *data) {
#ifndef _WIN32
    pthread_cleanup_push(sleep_for_ever, NULL);
#endif
    if (python->thread) PyEval_RestoreThread(python->thread);
    task(python, data);
    if (python->thread) PyEval_SaveThread();
#ifndef _WIN32
    pthread_cleanup_pop(0);
#endif
}

static void ask(PythonCall *python, void *wants_stop) {
    PyObject *answer = PyErr_CheckSignals() == 0 ? PyObject_CallNoArgs(python->should_stop) : NULL;
    int truth = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    python->call.has_failed = truth < 0;
    *(bool *)wants_stop = truth != 0;
}

bool host_wants_stop(Call *call) {
    bool wants_stop = false;
    if (((PythonCall *)call)->should_stop) with_gil((PythonCall *)call, ask, &wants_stop);
    return wants_stop;
}

static void tell(PythonCall *python, void *line) {
    python->is_result_list = true;
    give_line(&python->call, line);
    python->is_result_list = python->export->gives_many;
    PyObject *fields = python->result;
    python->result = NULL;
    PyObject *answer = python->call.has_failed ? NULL : PyObject_CallFunctionObjArgs(python->on_progress, fields, NULL);
    python->call.has_failed = !answer;
    Py_XDECREF(answer);
    Py_XDECREF(fields);
}

void host_report(Call *call, const ChessChoice *line) { with_gil((PythonCall *)call, tell, (void *)line); }

/* Results */

/* Takes over `value`, which is NULL if it could not be made. */
static void give(Call *call, PyObject *value) {
    PythonCall *python = (PythonCall *)call;
    if (value && !python->is_result_list) {
        python->result = value;
        return;
    }
    if (value && !python->result) python->result = PyList_New(0);
    call->has_failed = !value || !python->result || PyList_Append(python->result, value) != 0;
    Py_XDECREF(value);
}

void give_nothing(Call *call) {
    if (!call->has_failed) give(call, Py_NewRef(Py_None));
}

void give_bool(Call *call, bool value) {
    if (!call->has_failed) give(call, PyBool_FromLong(value));
}

void give_integer(Call *call, int64_t value) {
    if (!call->has_failed) give(call, PyLong_FromLongLong(value));
}

void give_bits(Call *call, uint64_t value) {
    if (!call->has_failed) give(call, PyLong_FromUnsignedLongLong(value));
}

void give_bytes(Call *call, const void *bytes, size_t length) {
    if (!call->has_failed) give(call, PyBytes_FromStringAndSize(bytes, (Py_ssize_t)length));
}

void give_text(Call *call, const char *text, size_t length) {
    if (!call->has_failed) give(call, PyUnicode_DecodeUTF8(text, (Py_ssize_t)length, NULL));
}

void give_handle(Call *call, const Class *class, void *pointer) {
    if (!pointer) {
        give_nothing(call);
        return;
    }
    if (!handle_classes) refuse(call, CHESS_ERR_INTERNAL, class->name, "is not registered");
    PyObject *type = call->has_failed ? NULL : PyTuple_GetItem(handle_classes, class - CLASSES);
    Handle *handle = type ? (Handle *)PyType_GenericAlloc((PyTypeObject *)type, 0) : NULL;
    if (!handle) {
        call->has_failed = true;
        class->free(pointer);
        return;
    }
    handle->class = class;
    handle->pointer = pointer;
    give(call, (PyObject *)handle);
}

/* The call */

static PyObject *raise_error(const ChessError *error) {
    if (!make_error) return PyErr_Format(PyExc_ImportError, "libchess is not wholly imported");
    PyObject *exception = PyObject_CallFunction(make_error, "isK", (int)error->status, error->message,
                                                (unsigned long long)error->offset);
    if (exception) PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    return NULL;
}

PyObject *call_export(PyObject *self, PyObject *const *arguments, Py_ssize_t count) {
    /* The buffer in it is too large to be cleared for every call. */
    PythonCall python;
    python.export = &EXPORTS[PyLong_AsSize_t(self)];
    python.next = arguments;
    python.last = count > 0 ? arguments + count : arguments;
    python.borrowed_count = 0;
    python.should_stop = python.on_progress = python.result = NULL;
    python.thread = NULL;
    python.is_result_list = python.export->gives_many;

    run_export(&python.call, python.export);
    return_handles(&python);
    if (!python.call.has_failed) return python.result ? python.result : Py_NewRef(Py_None);
    Py_XDECREF(python.result);
    if (PyErr_Occurred()) return NULL;
    if (python.export->may_find_nothing && python.call.error.status == CHESS_ERR_NOT_FOUND) Py_RETURN_NONE;
    return raise_error(&python.call.error);
}
