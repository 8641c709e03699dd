// The field list: one line in each state struct that drives its hash, save, JSON, diff and names
// in scripts. A member left off the list is a cache, and must be rebuilt after loading.
#pragma once

// Calls `visit("name", &Type::name)` for each member named, up to 64.
#define YD_FIELDS(Type, ...)                          \
  static constexpr const char* kTypeName = #Type;     \
  template <class Visitor>                            \
  static constexpr void ForEachField(Visitor visit) { \
    YD_RESCAN(YD_VISIT_FIELDS(Type, __VA_ARGS__))     \
  }

#define YD_VISIT_FIELDS(Type, first, ...) \
  visit(#first, &Type::first);            \
  __VA_OPT__(YD_VISIT_MORE YD_PARENTHESES(Type, __VA_ARGS__))
#define YD_VISIT_MORE() YD_VISIT_FIELDS
#define YD_PARENTHESES ()
#define YD_RESCAN(...) YD_RESCAN_16(YD_RESCAN_16(YD_RESCAN_16(__VA_ARGS__)))
#define YD_RESCAN_16(...) YD_RESCAN_4(YD_RESCAN_4(YD_RESCAN_4(YD_RESCAN_4(__VA_ARGS__))))
#define YD_RESCAN_4(...) YD_RESCAN_1(YD_RESCAN_1(YD_RESCAN_1(YD_RESCAN_1(__VA_ARGS__))))
#define YD_RESCAN_1(...) __VA_ARGS__

namespace yendor {

template <class Type>
concept HasFields = requires { Type::kTypeName; };

}  // namespace yendor
