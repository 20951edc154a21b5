#include "module.h"

bool append_new(PyObject *list, PyObject *item)
{
    bool is_added = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return is_added;
}

static void note_index(Py_ssize_t index)
{
    PyObject *type;
    PyObject *value;
    PyObject *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    Py_XDECREF(PyObject_CallMethod(value, "add_note", "N",
                                   PyUnicode_FromFormat("at index %zd of the paths", index)));
    PyErr_Restore(type, value, traceback);
}

PyObject *iterate_paths(PyObject *paths)
{
    if (PyUnicode_Check(paths) || PyBytes_Check(paths))
        return PyErr_Format(PyExc_TypeError,
                            "expected an iterable of paths, not the one path %.300R", paths);
    if (!PyList_CheckExact(paths) && PyObject_HasAttrString(paths, "columns"))
        return PyErr_Format(PyExc_TypeError,
                            "expected an iterable of paths, not a table: give one of its columns "
                            "or, to pair(), its rows");
    return PyObject_GetIter(paths);
}

bool for_each_path(PyObject *paths, dialect_choice dialect, item_visitor *visit, void *context)
{
    enum { ITEMS_BETWEEN_SIGNALS = 4096 };
    PyObject *iterator = iterate_paths(paths);
    bool goes_on = iterator;
    PyObject *item;
    for (Py_ssize_t index = 0; goes_on && (item = PyIter_Next(iterator)); index++) {
        goes_on = visit(item, dialect, context);
        Py_DECREF(item);
        if (!goes_on)
            note_index(index);
        else if (index % ITEMS_BETWEEN_SIGNALS == 0)
            goes_on = PyErr_CheckSignals() == 0;
    }
    Py_XDECREF(iterator);
    return !PyErr_Occurred();
}

PyTypeObject *add_type(PyObject *module, PyType_Spec *spec)
{
    PyObject *type = PyType_FromSpec(spec);
    bool is_added = type && PyModule_AddType(module, (PyTypeObject *)type) == 0;
    Py_XDECREF(type);
    return is_added ? (PyTypeObject *)type : NULL;
}

void free_instance(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    freefunc free_memory = __extension__(freefunc) PyType_GetSlot(type, Py_tp_free);
    free_memory(self);
    Py_DECREF(type);
}

PyMODINIT_FUNC PyInit__lexpath(void);

PyMODINIT_FUNC PyInit__lexpath(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "lexpath._lexpath",
                                     .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && start_text(module) && start_functions(module) && start_map(module) &&
        start_policy(module) && start_listings(module))
        return module;
    Py_XDECREF(module);
    return NULL;
}
