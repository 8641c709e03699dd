#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "native.h"
#include "numpy/arrayobject.h"

namespace yendor::binding {
namespace {

struct Layout {
  const char* key;
  size_t offset;
  const char* type;
  Py_ssize_t length;
};

#define YD_LAYOUT(key, type, length) \
  Layout { #key, offsetof(yd_arrays, key), type, length }
constexpr std::array kLayouts{YD_LAYOUT(glyphs, "int16", YD_ARRAY_MAP),
                              YD_LAYOUT(chars, "uint8", YD_ARRAY_MAP),
                              YD_LAYOUT(colors, "uint8", YD_ARRAY_MAP),
                              YD_LAYOUT(blstats, "int64", YD_ARRAY_BLSTATS),
                              YD_LAYOUT(message, "uint8", YD_ARRAY_MESSAGE),
                              YD_LAYOUT(inv_glyphs, "int16", YD_ARRAY_INVENTORY),
                              YD_LAYOUT(inv_letters, "uint8", YD_ARRAY_INVENTORY),
                              YD_LAYOUT(inv_oclasses, "uint8", YD_ARRAY_INVENTORY),
                              YD_LAYOUT(action_mask, "int8", YD_BUTTONS),
                              YD_LAYOUT(held, "uint8", YD_ARRAY_HELD)};
#undef YD_LAYOUT

}  // namespace

Blank::Blank(std::vector<Py_ssize_t> shape, const char* type)
    : shape_(std::move(shape)),
      type_(nb::cast<int>(nb::module_::import_("numpy").attr("dtype")(type).attr("num"))) {
  if (PyArray_ImportNumPyAPI() != 0) throw nb::python_error();
}

// NumPy's own API is several times quicker at this than nanobind's arrays or numpy.empty.
std::pair<nb::object, void*> Blank::Make() const {
  PyObject* array = PyArray_SimpleNew(static_cast<int>(shape_.size()), shape_.data(), type_);
  if (array == nullptr) throw nb::python_error();
  return {nb::steal(array), PyArray_DATA(reinterpret_cast<PyArrayObject*>(array))};
}

ArrayMaker::ArrayMaker(const std::vector<std::string>& keys, std::optional<size_t> rows)
    : rows_(rows.value_or(1)) {
  for (const std::string& key : keys) {
    const auto* layout = std::ranges::find(kLayouts, key, &Layout::key);
    if (layout == kLayouts.end()) throw nb::value_error("unknown observation key");
    std::vector<Py_ssize_t> shape{layout->length};
    if (layout->length == YD_ARRAY_MAP) shape = {YD_ROWS, YD_ARRAY_COLUMNS};
    if (rows) shape.insert(shape.begin(), static_cast<Py_ssize_t>(*rows));
    parts_.push_back({nb::str(layout->key), Blank(shape, layout->type), layout->offset});
  }
}

std::pair<nb::dict, yd_arrays> ArrayMaker::Make() const {
  nb::dict made;
  yd_arrays arrays{.size = sizeof arrays};
  for (const Part& part : parts_) {
    const auto [array, memory] = part.blank.Make();
    std::memcpy(reinterpret_cast<char*>(&arrays) + part.offset, &memory, sizeof memory);
    made[part.key] = array;
  }
  return {std::move(made), arrays};
}

int64_t ButtonOf(nb::handle number) {
  const Py_ssize_t button = PyNumber_AsSsize_t(number.ptr(), nullptr);
  if (button == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return button;
}

}  // namespace yendor::binding
