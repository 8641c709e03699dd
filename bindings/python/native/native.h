// The private half of the package: the C API, call for call, in tuples. yendor/_native.pyi lists
// it.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "../../calling.h"

namespace yendor::binding {

namespace nb = nanobind;

inline yd_text TextOf(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
inline nb::bytes BytesOf(const std::string& bytes) { return nb::bytes(bytes.data(), bytes.size()); }

// Any whole number. One that is too large for the library is out of its range too.
int64_t ButtonOf(nb::handle number);

// Makes new NumPy arrays of one shape and type, with nothing in them yet.
class Blank {
 public:
  Blank(std::vector<Py_ssize_t> shape, const char* type);

  // The memory lasts as long as the array.
  std::pair<nb::object, void*> Make() const;

 private:
  std::vector<Py_ssize_t> shape_;
  int type_;
};

// Makes new NumPy arrays for each observation, so that no later step overwrites them.
class ArrayMaker {
 public:
  // With no `rows`, the arrays are those of one game.
  ArrayMaker(const std::vector<std::string>& keys, std::optional<size_t> rows);

  size_t rows() const { return rows_; }
  // The pointers are good while the dictionary holds the arrays.
  std::pair<nb::dict, yd_arrays> Make() const;

 private:
  struct Part {
    nb::str key;
    Blank blank;
    size_t offset;  // In yd_arrays.
  };

  std::vector<Part> parts_;
  size_t rows_;
};

void BindGames(nb::module_& module);
void BindRecordings(nb::module_& module);
void BindBatches(nb::module_& module);

template <class Value>
nb::bytearray ByteArrayOf(const Value& values) {
  return nb::bytearray(values.data(), values.size() * sizeof values[0]);
}

inline nb::object SquareOf(yd_point at) {
  return at.x == 0 ? nb::none() : nb::object(nb::make_tuple(at.x, at.y));
}

inline nb::tuple TupleOf(const yd_action& action) {
  return nb::make_tuple(action.verb, action.object, action.target, action.count);
}

inline nb::tuple TupleOf(const yd_item& item, const std::string& text) {
  return nb::make_tuple(item.object, text, item.count, item.glyph, item.item_class, item.flags);
}

inline nb::tuple TupleOf(const Event& event) {
  const yd_event& facts = event.facts;
  nb::list path;
  for (const yd_point at : event.path) path.append(SquareOf(at));
  return nb::make_tuple(facts.kind, facts.alignment, facts.item_letter, event.rule, event.message,
                        event.key, facts.step, facts.turn, facts.perceived != 0, event.actor,
                        facts.actor_id, event.target, facts.target_id, event.item, facts.item_id,
                        facts.item_count, SquareOf(facts.from), SquareOf(facts.to), nb::tuple(path),
                        facts.amount, event.word);
}

// What a game and a playback have in common.
template <class Source, class Function>
void BindReading(nb::class_<Source>& source, Function fill_arrays) {
  source.def("close", &Source::Close);
  source.def("events", [](const Source& self, yd_view view) {
    nb::list events;
    for (const Event& event : EventsOf(self, view)) events.append(TupleOf(event));
    return events;
  });
  source.def("observe", [](const Source& self, yd_view view) {
    const Observation seen = ObservationOf(self, view);
    nb::list pack;
    for (const auto& [item, text] : seen.inventory) pack.append(TupleOf(item, text));
    return nb::make_tuple(ByteArrayOf(seen.glyphs), ByteArrayOf(seen.symbols),
                          ByteArrayOf(seen.colors), seen.stats, seen.message, pack);
  });
  source.def("arrays", [fill_arrays](const Source& self, const ArrayMaker& maker) {
    if (maker.rows() != 1) throw nb::value_error("one game fills one row");
    auto [made, arrays] = maker.Make();
    Call(fill_arrays, self.get(), &arrays);
    return made;
  });
}

}  // namespace yendor::binding
