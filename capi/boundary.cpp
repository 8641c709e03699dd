#include "capi/boundary.h"

#include "absl/strings/str_cat.h"

namespace yendor::capi {

void Refuse(yd_status status, std::string_view message) {
  throw Misuse(status, std::string(message));
}

std::string_view CutToFit(std::string_view text, size_t bytes) {
  if (text.size() <= bytes) return text;
  const auto continues_character = [](char byte) { return (byte & 0xc0) == 0x80; };
  while (bytes > 0 && continues_character(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

yd_status Report(yd_error* error, yd_status status, std::string_view message) noexcept {
  if (error == nullptr) return status;
  error->status = status;
  *std::ranges::copy(CutToFit(message, sizeof error->message - 1), error->message).out = '\0';
  return status;
}

void NeedIndex(size_t index, size_t count) {
  if (index >= count) {
    Refuse(YD_INVALID_ARGUMENT,
           absl::StrCat("index ", index, " is past the end: there are ", count));
  }
}

view::Viewpoint NeedView(yd_view view) {
  if (view != YD_VIEW_HERO && view != YD_VIEW_ALL_SEEING)
    Refuse(YD_INVALID_ARGUMENT, "unknown view");
  return static_cast<view::Viewpoint>(view);
}

std::string_view NeedText(yd_text text, const char* name) {
  if (text.length == 0) return {};
  return {&Need(text.data, name), text.length};
}

yd_status Fill(yd_buffer* buffer, std::string_view bytes) {
  Need(buffer, "the buffer").length = bytes.size();
  if (bytes.size() > buffer->capacity) {
    Refuse(YD_SHORT_BUFFER,
           absl::StrCat("the buffer holds ", buffer->capacity, " bytes, and needs ", bytes.size()));
  }
  if (!bytes.empty()) std::ranges::copy(bytes, &Need(buffer->data, "the buffer's data"));
  return YD_OK;
}

}  // namespace yendor::capi
