// The structs that start with `size`. A caller built against an earlier header has a shorter one,
// and a caller built against a later header a longer one; each side uses the part that both know.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>

#include "capi/boundary.h"

namespace yendor::capi {

// Where each struct ended in its first release. These lines never change.
template <class Struct>
inline constexpr size_t kLeastSize = 0;

#define YD_FIRST_ENDED_WITH(Struct, member)    \
  template <>                                  \
  inline constexpr size_t kLeastSize<Struct> = \
      offsetof(Struct, member) + sizeof(decltype(Struct::member));
// NOLINTBEGIN(bugprone-sizeof-expression): the size of a pointer is what is meant.
YD_FIRST_ENDED_WITH(yd_arrays, held)
YD_FIRST_ENDED_WITH(yd_batch_config, hero)
YD_FIRST_ENDED_WITH(yd_cue, text)
YD_FIRST_ENDED_WITH(yd_entry, detail)
YD_FIRST_ENDED_WITH(yd_event, item)
YD_FIRST_ENDED_WITH(yd_game_config, assisted)
YD_FIRST_ENDED_WITH(yd_input, text)
YD_FIRST_ENDED_WITH(yd_item_facts, species)
YD_FIRST_ENDED_WITH(yd_observation, in_sight)
YD_FIRST_ENDED_WITH(yd_prompt, question)
YD_FIRST_ENDED_WITH(yd_recording_facts, cause_of_death)
YD_FIRST_ENDED_WITH(yd_rules_config, content_count)
YD_FIRST_ENDED_WITH(yd_scenario_config, seed)
YD_FIRST_ENDED_WITH(yd_script_config, file_name)
YD_FIRST_ENDED_WITH(yd_summary, assisted)
YD_FIRST_ENDED_WITH(yd_verification, is)
YD_FIRST_ENDED_WITH(yd_verify_config, bones_count)
// NOLINTEND(bugprone-sizeof-expression)
#undef YD_FIRST_ENDED_WITH

// How many bytes of the struct both sides know.
template <class Struct>
size_t NeedSize(const Struct* sized, const char* name) {
  static_assert(kLeastSize<Struct> > 0, "list the struct above");
  if (Need(sized, name).size < kLeastSize<Struct>) [[unlikely]] {
    Refuse(YD_INVALID_ARGUMENT, std::string("set ") + name + "->size to the size of the struct");
  }
  return std::min<size_t>(sized->size, sizeof(Struct));
}

// The usual size is a constant, for which the copy is a few instructions.
template <class Struct>
void CopyKnown(Struct& to, const Struct& from, size_t bytes) {
  if (bytes == sizeof(Struct)) [[likely]] {
    to = from;
  } else {
    std::memcpy(&to, &from, bytes);
  }
}

// The caller's struct, with the fields that it lacks at their defaults.
template <class Struct>
Struct NeedSized(const Struct* sized, const char* name) {
  const size_t bytes = NeedSize(sized, name);
  Struct whole{};
  CopyKnown(whole, *sized, bytes);
  return whole;
}

// NULL is all defaults.
template <class Struct>
Struct ConfigOrDefault(const Struct* config) {
  return config == nullptr ? Struct{} : NeedSized(config, "config");
}

template <class Struct>
yd_status Fill(Struct* sized, const char* name, Struct value) {
  const size_t bytes = NeedSize(sized, name);
  value.size = sized->size;
  CopyKnown(*sized, value, bytes);
  return YD_OK;
}

// For a struct that goes both in and out. It works in place unless the caller's is too short.
template <class Struct, class Change>
yd_status Amend(Struct* sized, const char* name, Change change) {
  if (NeedSize(sized, name) == sizeof(Struct)) [[likely]] {
    change(*sized);
    return YD_OK;
  }
  Struct whole = NeedSized(sized, name);
  change(whole);
  return Fill(sized, name, whole);
}

}  // namespace yendor::capi
