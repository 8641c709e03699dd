// The module, its tables, and its exceptions.
#include "native.h"

namespace yendor::binding {
namespace {

void RaiseInPython(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Failure& failure) {
    const nb::object error = nb::module_::import_("yendor._errors")
                                 .attr("error_for")(failure.status(), nb::bytes(failure.what()));
    PyErr_SetObject(error.type().ptr(), error.ptr());
  }
}

nb::list TableOf(yd_table table) {
  nb::list entries;
  for (size_t index = 0; index < yd_table_size(nullptr, table); ++index) {
    const auto entry = Get<yd_entry>(yd_table_entry, nullptr, table, index);
    entries.append(nb::make_tuple(entry.name, entry.number, entry.parent, entry.text, entry.detail,
                                  entry.value));
  }
  return entries;
}

}  // namespace
}  // namespace yendor::binding

NB_MODULE(_native, module) {
  using namespace yendor::binding;
  // Games that are still alive as Python exits are no fault.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(RaiseInPython);
  module.def("version", yd_version);
  module.def("rules_revision", yd_rules_revision);
  module.def("table", TableOf);
  BindGames(module);
  BindRecordings(module);
  BindBatches(module);
}
