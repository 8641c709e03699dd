// Lays a tree out as a person would. toml++'s own formatter would sort the keys.
#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "content/document.h"

namespace yendor {
namespace {

constexpr size_t kWidestLine = 100;

std::string KeyText(const std::string& key) {
  const bool is_bare = !key.empty() && std::ranges::all_of(key, [](unsigned char letter) {
    return absl::ascii_isalnum(letter) || letter == '_' || letter == '-';
  });
  return is_bare ? key : TomlString(key);
}

std::string OnOneLine(const Node& node) {
  std::vector<std::string> parts;
  parts.reserve(node.children.size());
  for (const Node& child : node.children) {
    const std::string key = node.Is(Node::Type::kTable) ? KeyText(child.key) + " = " : "";
    parts.push_back(key + OnOneLine(child));
  }
  switch (node.type) {
    case Node::Type::kTable:
      return parts.empty() ? "{}" : "{ " + absl::StrJoin(parts, ", ") + " }";
    case Node::Type::kList:
      return "[" + absl::StrJoin(parts, ", ") + "]";
    case Node::Type::kText:
      return TomlString(node.text);
    case Node::Type::kInteger:
      return std::to_string(node.number);
    case Node::Type::kFlag:
      return node.number != 0 ? "true" : "false";
    case Node::Type::kOther:
      break;
  }
  node.Refuse(Quoted(node.key) + " may not be a fraction or a date");
}

bool SuitsLiteralBlock(const std::string& text) {
  const auto needs_escape = [](unsigned char letter) {
    return absl::ascii_iscntrl(letter) && letter != '\n' && letter != '\t';
  };
  return text.find('\n') != std::string::npos && text.find("'''") == std::string::npos &&
         !text.ends_with('\'') && std::ranges::none_of(text, needs_escape);
}

// A table takes a line for each entry; other entries fill their lines.
std::string OnManyLines(const Node& list) {
  std::string text = "[";
  size_t column = kWidestLine;
  for (const Node& entry : list.children) {
    const std::string part = " " + OnOneLine(entry) + ",";
    if (entry.Is(Node::Type::kTable) || column + part.size() > kWidestLine) {
      text += "\n ";
      column = 1;
    }
    text += part;
    column += part.size();
  }
  return text + "\n]";
}

void WriteEntry(const std::string& path, const Node& node, std::string& out) {
  std::string value = OnOneLine(node);
  const bool fits = path.size() + value.size() + std::string_view(" = ").size() <= kWidestLine;
  if (node.Is(Node::Type::kTable) && !fits && !node.children.empty()) {
    for (const Node& child : node.children) WriteEntry(path + "." + KeyText(child.key), child, out);
    return;
  }
  if (node.Is(Node::Type::kList) && !fits) value = OnManyLines(node);
  if (SuitsLiteralBlock(node.text)) value = "'''\n" + node.text + "'''";
  absl::StrAppend(&out, path, " = ", value, "\n");
}

}  // namespace

std::string WriteDocument(const Node& table) {
  std::string out;
  for (const Node& entry : table.Entries()) WriteEntry(KeyText(entry.key), entry, out);
  return out;
}

}  // namespace yendor
