// Between C++ values and JavaScript's. No conversion runs any of the host's code.
#pragma once

// With this Node frees a handle during collection. Without, it waits for the event loop, which a
// busy search never reaches.
#define NAPI_EXPERIMENTAL
#define NODE_API_EXPERIMENTAL_NO_WARNING
#include <node_api.h>

#include <cstring>
#include <span>
#include <variant>

#include "../../calling.h"

namespace yendor::binding {

inline void Expect(napi_status status, const char* wanted = "a value that Node can hold") {
  if (status != napi_ok) throw std::invalid_argument(std::string("expected ") + wanted);
}

struct Bytes {
  std::string data;
};

using Box = std::variant<Rules, Game, Scenario, Script, Recording, Playback>;
inline constexpr napi_type_tag kBoxTag{0x6f0c2f9be1a84d53, 0xa47d1c0e58b39f26};
// About what a game holds, so that the collector feels the weight of those that are dropped.
inline constexpr int64_t kBoxWeight = 65'536;

// An argument, which becomes whichever type its function takes.
class Argument {
 public:
  Argument(napi_env env, napi_value value) : env_(env), value_(value) {}

  // NOLINTBEGIN(*-explicit-*)
  operator bool() const {
    bool flag = false;
    Expect(napi_get_value_bool(env_, value_, &flag), "true or false");
    return flag;
  }
  operator uint32_t() const {
    double number = 0;
    Expect(napi_get_value_double(env_, value_, &number), "a number");
    const bool fits = number >= 0 && number <= INT32_MAX && number == static_cast<uint32_t>(number);
    if (!fits) throw Failure(YD_INVALID_ARGUMENT, "a number is out of range, or not whole");
    return static_cast<uint32_t>(number);
  }
  operator uint64_t() const {
    uint64_t number = 0;
    bool fits = false;
    Expect(napi_get_value_bigint_uint64(env_, value_, &number, &fits), "a bigint");
    if (!fits) throw Failure(YD_INVALID_ARGUMENT, "a seed must fit in 64 bits, with no sign");
    return number;
  }
  operator std::string() const {
    size_t length = 0;
    Expect(napi_get_value_string_utf8(env_, value_, nullptr, 0, &length), "a string");
    std::string text(length, '\0');
    Expect(napi_get_value_string_utf8(env_, value_, text.data(), length + 1, &length));
    return text;
  }
  operator Bytes() const {
    void* data = nullptr;
    size_t length = 0;
    napi_typedarray_type type{};
    const napi_status status =
        napi_get_typedarray_info(env_, value_, &type, &length, &data, nullptr, nullptr);
    Expect(type == napi_uint8_array ? status : napi_invalid_arg, "a Uint8Array");
    return {length == 0 ? "" : std::string(static_cast<const char*>(data), length)};
  }
  // From a list in which names and texts alternate.
  operator Files() const {
    uint32_t length = 0;
    Expect(napi_get_array_length(env_, value_, &length), "a list");
    const auto at = [&](uint32_t index) {
      napi_value entry = nullptr;
      Expect(napi_get_element(env_, value_, index, &entry));
      return Argument(env_, entry);
    };
    Files files;
    for (uint32_t index = 0; index < length; index += 2)
      files.emplace_back(at(index).operator std::string(), at(index + 1).operator Bytes().data);
    return files;
  }
  operator Box*() const {
    napi_valuetype type{};
    bool ours = false;
    Expect(napi_typeof(env_, value_, &type));
    if (type == napi_object) Expect(napi_check_object_type_tag(env_, value_, &kBoxTag, &ours));
    void* box = nullptr;
    Expect(ours ? napi_unwrap(env_, value_, &box) : napi_invalid_arg, "one of Yendor's objects");
    return static_cast<Box*>(box);
  }
  template <class Raw, void (*kFree)(Raw*)>
  operator const Handle<Raw, kFree>*() const {
    const auto* handle = std::get_if<Handle<Raw, kFree>>(static_cast<Box*>(*this));
    Expect(handle != nullptr ? napi_ok : napi_invalid_arg, "another kind of object");
    return handle;
  }
  // NOLINTEND(*-explicit-*)

 private:
  napi_env env_;
  napi_value value_;
};

// Makes results.
class Maker {
 public:
  using Field = std::pair<const char*, napi_value>;

  explicit Maker(napi_env env) : env_(env) {}

  napi_value Null() const { return Create(napi_get_null); }
  napi_value operator()(bool flag) const { return Create(napi_get_boolean, flag); }
  napi_value operator()(int32_t number) const { return Create(napi_create_int32, number); }
  napi_value operator()(uint32_t number) const { return Create(napi_create_uint32, number); }
  napi_value operator()(uint64_t number) const { return Create(napi_create_bigint_uint64, number); }
  napi_value operator()(const char* text) const { return (*this)(std::string(text)); }
  napi_value operator()(const std::string& text) const {
    return Create(napi_create_string_utf8, text.data(), text.size());
  }
  napi_value operator()(const Bytes& bytes) const {
    return Create(napi_create_buffer_copy, bytes.data.size(), bytes.data.data(), nullptr);
  }
  napi_value operator()(yd_point at) const {
    return at.x == 0 ? Null() : Object({{"x", (*this)(at.x)}, {"y", (*this)(at.y)}});
  }
  napi_value operator()(Box handle) const {
    napi_value object = Create(napi_create_object);
    auto box = std::make_unique<Box>(std::move(handle));
    Expect(napi_type_tag_object(env_, object, &kBoxTag));
    Expect(napi_wrap(env_, object, box.get(), kFree, nullptr, nullptr));
    box.release();  // NOLINT(bugprone-unused-return-value): the object owns it now.
    int64_t total = 0;
    napi_adjust_external_memory(env_, kBoxWeight, &total);
    return object;
  }

  napi_value Object(std::initializer_list<Field> fields) const {
    napi_value object = Create(napi_create_object);
    for (const auto& [name, value] : fields) Define(object, name, value);
    return object;
  }

  template <class List, class Convert>
  napi_value Array(const List& list, Convert convert) const {
    napi_value array = Create(napi_create_array);
    uint32_t index = 0;
    for (const auto& entry : list) Expect(napi_set_element(env_, array, index++, convert(entry)));
    return array;
  }

  template <class Numbers>
  napi_value TypedArray(napi_typedarray_type type, const Numbers& numbers) const {
    const size_t size = numbers.size() * sizeof numbers[0];
    void* memory = nullptr;
    napi_value buffer = Create(napi_create_arraybuffer, size, &memory);
    std::memcpy(memory, numbers.data(), size);
    return Create(napi_create_typedarray, type, numbers.size(), buffer, 0);
  }

  void Define(napi_value object, const char* name, napi_value value) const {
    const napi_property_descriptor property{
        .utf8name = name, .value = value, .attributes = napi_default_jsproperty};
    Expect(napi_define_properties(env_, object, 1, &property));
  }

  template <class Function, class... Arguments>
  napi_value Create(Function function, Arguments... arguments) const {
    napi_value value = nullptr;
    Expect(function(env_, arguments..., &value));
    return value;
  }

 private:
  // The type of its first parameter has had several names.
  static constexpr auto kFree = [](auto env, void* box, void* /*hint*/) {
    delete static_cast<Box*>(box);
    int64_t total = 0;
    napi_adjust_external_memory(env, -kBoxWeight, &total);
  };

  napi_env env_;
};

}  // namespace yendor::binding
