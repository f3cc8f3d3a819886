// The Python face of the kernel. Literals cross it in signed form.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

namespace pencil {

namespace nb = nanobind;

void bind_model(nb::module_& module);
void bind_searches(nb::module_& module);

}  // namespace pencil
