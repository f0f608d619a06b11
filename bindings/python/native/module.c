/* Makes the module, with a function for each export. */
#include "native.h"

#include <stdlib.h>

PyTypeObject *handle_type;
PyObject *handle_classes, *make_error;

static PyObject *register_classes(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *classes, *errors;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyTuple_Type, &classes, &errors)) return NULL;
    for (size_t index = 0; index < CLASS_COUNT; index++) {
        PyObject *class = PyTuple_GetItem(classes, (Py_ssize_t)index);
        if (!class) return NULL;
        if (!PyType_Check(class) || !PyType_IsSubtype((PyTypeObject *)class, handle_type)) {
            return PyErr_Format(PyExc_TypeError, "%s must be a subclass of Handle", CLASSES[index].name);
        }
    }
    /* Any earlier ones are kept alive, since a call on another thread may be using them. */
    handle_classes = Py_NewRef(classes);
    make_error = Py_NewRef(errors);
    Py_RETURN_NONE;
}

static int add_export(PyObject *module, PyMethodDef *definition, size_t index) {
    *definition = (PyMethodDef){EXPORTS[index].name, (PyCFunction)(void (*)(void))call_export, METH_FASTCALL, NULL};
    PyObject *self = PyLong_FromSize_t(index);
    PyObject *function = self ? PyCFunction_New(definition, self) : NULL;
    int result = PyModule_AddObjectRef(module, definition->ml_name, function);
    Py_XDECREF(function);
    Py_XDECREF(self);
    return result;
}

static PyMethodDef FUNCTIONS[] = {{"register", register_classes, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "libchess._native", .m_size = -1, .m_methods = FUNCTIONS};

PyMODINIT_FUNC PyInit__native(void) {
    /* The functions point to these for as long as the process lives. */
    static PyMethodDef *definitions;
    if (!definitions) definitions = calloc(EXPORT_COUNT, sizeof *definitions);
    if (!definitions) return PyErr_NoMemory();

    PyObject *module = PyModule_Create(&MODULE);
    if (!module) return NULL;
    handle_type = (PyTypeObject *)PyType_FromSpec(&HANDLE_SPEC);
    int result = PyModule_AddObjectRef(module, "Handle", (PyObject *)handle_type);
    for (size_t index = 0; index < EXPORT_COUNT && result == 0; index++) {
        result = add_export(module, &definitions[index], index);
    }
    if (result != 0) Py_CLEAR(module);
    return module;
}
