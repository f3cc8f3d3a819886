// The Python face of the kernel. Literals cross it in signed form.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "engine.hpp"

namespace pencil {

namespace nb = nanobind;

// Searches run without the GIL. Every few milliseconds they take it back to look for Ctrl-C and
// to call `check`, which stops them by raising.
Poll poll_with(nb::callable check);

void bind_model(nb::module_& module);
void bind_searches(nb::module_& module);
void bind_shortcuts(nb::module_& module);

}  // namespace pencil
