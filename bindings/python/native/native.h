/* The extension module libchess._native, on Python's stable ABI. */
#ifndef CHESS_NATIVE_H
#define CHESS_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "bridge.h"

/* The base of Position, Game and the rest. Only a thread that holds the GIL touches these fields. */
typedef struct Handle {
    PyObject_HEAD
    const Class *class;
    void *pointer;
    /* How many calls are using the pointer. Searches and callbacks let other Python code run meanwhile. */
    int users;
    bool is_changing;
    /* The pointer is freed once there is no user left. */
    bool is_closed;
} Handle;

extern PyType_Spec HANDLE_SPEC;
extern PyTypeObject *handle_type;
/* What `register` was given: a type for each of CLASSES, and the maker of errors. */
extern PyObject *handle_classes, *make_error;

/* Marks the handle as in use, or fails the call. */
bool borrow_handle(Call *call, const char *name, Handle *handle, bool is_changed);
void return_handle(Handle *handle);

/* Runs the export whose index is `self`. */
PyObject *call_export(PyObject *self, PyObject *const *arguments, Py_ssize_t count);

#endif
