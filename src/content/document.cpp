#include "content/document.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace yendor {

bool Node::Flag() const {
  const bool is_bit = Is(Type::kInteger) && (number == 0 || number == 1);
  if (!Is(Type::kFlag) && !is_bit) Refuse(Quoted(key) + " must be true or false");
  return number != 0;
}

int Node::Integer(int least, int most) const {
  if (!Is(Type::kInteger) || number < least || number > most) {
    Refuse(absl::StrCat(Quoted(key), " must be a whole number from ", least, " to ", most));
  }
  return static_cast<int>(number);
}

const std::string& Node::Text() const {
  if (!Is(Type::kText)) Refuse(Quoted(key) + " must be text in quotes");
  return text;
}

const std::string& Node::Label() const {
  constexpr size_t kLongestLabel = 256;
  if (NormalizeName(Text()).empty()) Refuse(Quoted(key) + " must not be blank");
  if (text.size() > kLongestLabel) {
    Refuse(absl::StrCat(Quoted(key), " is longer than ", kLongestLabel, " bytes"));
  }
  if (Printable(text) != text) Refuse(Quoted(key) + " must not hold control characters");
  return text;
}

char Node::Character() const {
  if (Text().size() != 1 || !absl::ascii_isgraph(static_cast<unsigned char>(text[0]))) {
    Refuse(Quoted(key) + " must be one visible ASCII character");
  }
  return text[0];
}

std::span<const Node> Node::Entries() const {
  if (!Is(Type::kTable)) Refuse(Quoted(key) + " needs a table, such as { key = value }");
  return children;
}

std::span<const Node> Node::List() const {
  return Is(Type::kList) ? std::span<const Node>(children) : std::span<const Node>(this, 1);
}

std::vector<Located<std::string>> Node::Lines() const {
  // Counted back from the end, because a newline just after the opening quotes is dropped.
  const auto breaks = static_cast<int>(std::ranges::count(Text(), '\n'));
  int line = std::max(where.line, last_line - breaks);
  std::vector<Located<std::string>> lines;
  for (const absl::string_view piece : absl::StrSplit(text, '\n')) {
    lines.push_back({std::string(piece), {where.file, std::min(line++, last_line)}});
  }
  return lines;
}

size_t Node::Choose(const char* what, std::string_view typed,
                    const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, NormalizeName(typed));
  if (found == names.end()) RefuseUnknown(what, typed, names);
  return static_cast<size_t>(found - names.begin());
}

void Node::RefuseUnknown(const char* what, std::string_view typed,
                         const std::vector<std::string>& names) const {
  constexpr size_t kLongestMenu = 8;
  std::string hint = SuggestionFor(typed, names);
  if (hint.empty() && names.size() <= kLongestMenu) hint = "; choose " + absl::StrJoin(names, ", ");
  Refuse(absl::StrCat("unknown ", what, " ", Quoted(typed), hint));
}

const Node* TableReader::Find(std::string_view key) {
  wanted_.emplace_back(key);
  const auto found = std::ranges::find(entries_, key, &Node::name);
  return found == entries_.end() ? nullptr : &*found;
}

const Node& TableReader::Require(std::string_view key) {
  if (const Node* node = Find(key)) return *node;
  const std::vector<std::string> missing{std::string(key)};
  for (const Node& entry : entries_) {
    const bool is_misspelt =
        std::ranges::count(wanted_, entry.name) == 0 && !SuggestionFor(entry.key, missing).empty();
    if (is_misspelt) entry.RefuseUnknown("key", entry.key, missing);
  }
  table_.Refuse(Quoted(table_.key) + " lacks the key " + Quoted(key));
}

std::span<const Node> TableReader::List(std::string_view key) {
  const Node* node = Find(key);
  return node == nullptr ? std::span<const Node>() : node->List();
}

void TableReader::Finish() const {
  for (const Node& entry : entries_) {
    if (std::ranges::count(wanted_, entry.name) == 0) {
      entry.RefuseUnknown("key", entry.key, wanted_);
    }
  }
}

}  // namespace yendor
