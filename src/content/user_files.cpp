#include "content/user_files.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace yendor {
namespace {

void RequireModestSize(std::span<const ContentFile> files) {
  constexpr size_t kLongestFileName = 200;
  size_t bytes = 0;
  for (size_t index = 0; index < files.size(); ++index) {
    const ContentFile& file = files[index];
    if (file.name.empty() || file.name.size() > kLongestFileName || !IsValidUtf8(file.name)) {
      Location{"content"}.Refuse(
          absl::StrCat("a file's name is 1 to ", kLongestFileName, " bytes of UTF-8"));
    }
    if (index == kMostContentFiles || (bytes += file.text.size()) > kLargestContent) {
      Location{file.name}.Refuse(absl::StrCat("content is at most ", kMostContentFiles,
                                              " files, of ", kLargestContent >> 20, " MiB in all"));
    }
  }
}

// "Monsters.TOML" and "caves/deep.monsters.toml" both hold monsters.
std::string TableNamedBy(const std::string& file_name) {
  std::string name = absl::AsciiStrToLower(file_name);
  if (name.ends_with(".toml")) name.resize(name.size() - std::string_view(".toml").size());
  return name.substr(name.find_last_of("./\\") + 1);
}

const Node* KeyIn(const Node& document, std::string_view key) {
  const auto found = std::ranges::find(document.children, key, &Node::name);
  return found == document.children.end() ? nullptr : &*found;
}

class FileSorter {
 public:
  void Add(const ContentFile& file) {
    Node document = ParseDocument(file.text, file.name);
    const std::string table = TableNamedBy(file.name);
    if (std::vector<Node>* entries = EntriesOf(table)) {
      for (Node& entry : document.children) {
        Claim(table, entry.name, entry);
        entries->push_back(std::move(entry));
      }
      if (entries->size() > kMostKeys) {
        document.Refuse(absl::StrCat("content adds at most ", kMostKeys, " ", table));
      }
    } else if (const Node* id = KeyIn(document, "id")) {
      Claim("pieces", NormalizeName(id->Text()), *id);
      sorted_.collection.piece_documents.push_back(std::move(document));
    } else if (KeyIn(document, "keyed") != nullptr) {
      sorted_.collection.keyed_documents.push_back(std::move(document));
    } else if (KeyIn(document, "level") != nullptr) {
      Claim("levels", file.name, document);
      sorted_.collection.level_documents.push_back(std::move(document));
    } else if (!document.children.empty()) {
      document.Refuse(R"(a piece needs the key "id" and a level the key "level"; other content )"
                      "goes in monsters.toml, items.toml, roles.toml or gods.toml");
    }
  }

  UserFiles Take() && { return std::move(sorted_); }

 private:
  std::vector<Node>* EntriesOf(const std::string& table) {
    if (table == "monsters") return &sorted_.monsters;
    if (table == "items") return &sorted_.items;
    if (table == "roles") return &sorted_.roles;
    return table == "gods" ? &sorted_.collection.god_entries : nullptr;
  }

  void Claim(const std::string& table, const std::string& name, const Node& entry) {
    const auto [first, is_new] = claims_.try_emplace({table, name}, entry.where);
    if (!is_new) {
      entry.Refuse(absl::StrCat(Quoted(name), " is also given at ", first->second.file, ":",
                                first->second.line));
    }
  }

  UserFiles sorted_;
  std::map<std::pair<std::string, std::string>, Location> claims_;
};

}  // namespace

UserFiles SortUserFiles(std::span<const ContentFile> files) {
  RequireModestSize(files);
  FileSorter sorter;
  for (const ContentFile& file : files) sorter.Add(file);
  return std::move(sorter).Take();
}

}  // namespace yendor
