/* Owns a handle of the library, and sees that no call finds it freed or being changed. */
#include "native.h"

static void free_if_due(Handle *handle) {
    if (!handle->is_closed || handle->users > 0 || !handle->pointer) return;
    handle->class->free(handle->pointer);
    handle->pointer = NULL;
}

bool borrow_handle(Call *call, const char *name, Handle *handle, bool is_changed) {
    if (handle->is_closed) {
        refuse(call, CHESS_ERR_INVALID_ARGUMENT, name, "is closed");
        return false;
    }
    is_changed = is_changed && !handle->class->guards_itself;
    if (is_changed ? handle->users > 0 : handle->is_changing) {
        refuse(call, CHESS_ERR_BUSY, name, "is in use by a call that has not returned");
        return false;
    }
    handle->users++;
    handle->is_changing = is_changed;
    return true;
}

void return_handle(Handle *handle) {
    handle->users--;
    handle->is_changing = false;
    free_if_due(handle);
}

static PyObject *close_handle(PyObject *self, PyObject *Py_UNUSED(nothing)) {
    ((Handle *)self)->is_closed = true;
    free_if_due((Handle *)self);
    Py_RETURN_NONE;
}

/* Lets `__init__` take over a handle that an export has made. */
static PyObject *adopt(PyObject *self, PyObject *other) {
    Handle *to = (Handle *)self, *from = (Handle *)other;
    if (to->class || !PyObject_TypeCheck(other, handle_type) || from->users > 0 || !from->pointer) {
        PyErr_SetString(PyExc_TypeError, "an object can be initialised only once, and only from a new one");
        return NULL;
    }
    to->class = from->class;
    to->pointer = from->pointer;
    to->is_closed = false;
    from->pointer = NULL;
    from->is_closed = true;
    Py_RETURN_NONE;
}

static void deallocate(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((Handle *)self)->is_closed = true;
    free_if_due((Handle *)self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static PyMethodDef METHODS[] = {
    {"close", close_handle, METH_NOARGS, "Frees the memory now, or once the calls that are using it have returned."},
    {"_adopt", adopt, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot SLOTS[] = {{Py_tp_dealloc, deallocate}, {Py_tp_methods, METHODS}, {0, NULL}};

PyType_Spec HANDLE_SPEC = {"libchess._native.Handle", sizeof(Handle), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, SLOTS};
