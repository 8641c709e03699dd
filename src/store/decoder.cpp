#include "store/decoder.h"

#include "base/text.h"

namespace yendor::store {

Texts Decoder::TakeTexts() {
  std::vector<std::string> texts(text_ids_.size());
  for (const auto& [text, id] : std::exchange(text_ids_, {})) texts[IndexOf(id) - 1] = text;
  return Texts(std::move(texts));
}

void Decoder::Get(Field field, std::string& text) {
  const auto& stored = field.To<String>();
  if (!Spend(stored.size())) return;
  text = stored.str();
  if (!IsValidUtf8(text)) Fail("text that is not UTF-8");
}

void Decoder::Get(Field field, TextId& text) {
  std::string letters;
  Get(field, letters);
  if (letters.empty()) return;
  const auto next = static_cast<TextId>(text_ids_.size() + 1);
  text = text_ids_.try_emplace(std::move(letters), next).first->second;
  if (text_ids_.size() > kMostTexts) Fail("too many names", absl::StatusCode::kResourceExhausted);
}

void Decoder::Get(Field field, Grid<Terrain>& terrain) {
  const auto& table = field.To<Table>();
  std::vector<Terrain> legend;
  if (table.CheckField(kFirstField)) {
    ForEach<String>({table, kFirstField}, sizeof(Terrain),
                    [&](const String& name) { legend.push_back(Named<Terrain>(name)); });
  }
  Grid<uint8_t> indices;
  GetIfPresent(table, kSecondField, indices);
  for (size_t square = 0; square < kSquares && !failed(); ++square) {
    if (indices.cells[square] < legend.size()) {
      terrain.cells[square] = legend[indices.cells[square]];
    } else {
      Fail("a square that its legend lacks");
    }
  }
}

void Decoder::Get(Field field, std::shared_ptr<const Archive>& archive) {
  Archive levels;
  ForEach<Table>(field, sizeof(DepartedLevel), [&](const Table& entry) {
    auto departed = std::make_shared<DepartedLevel>();
    Get(entry, departed->level);
    levels.push_back(std::move(departed));
  });
  archive = std::make_shared<const Archive>(std::move(levels));
}

void Decoder::Get(Field field, std::shared_ptr<const Bones>& record) {
  auto outer_ids = std::exchange(text_ids_, {});
  auto bones = std::make_shared<Bones>();
  Get(field, *bones);
  bones->texts = TakeTexts();
  text_ids_ = std::move(outer_ids);
  record = std::move(bones);
}

void Decoder::GetExactly(Field field, size_t count, void* destination, size_t bytes) {
  const auto& list = field.To<flatbuffers::Vector<uint8_t>>();
  if (list.size() == count) {
    std::memcpy(destination, list.Data(), bytes);
  } else {
    Fail("a grid of the wrong size");
  }
}

bool Decoder::Spend(size_t bytes) {
  if (bytes > budget_) {
    Fail("too large a list to unpack", absl::StatusCode::kResourceExhausted);
    return false;
  }
  budget_ -= bytes;
  return true;
}

void Decoder::Fail(std::string fault, absl::StatusCode code) {
  if (failed()) return;
  code_ = code;
  fault_ = std::move(fault);
}

void Decoder::FailUnknown(std::string_view name) {
  const bool showable = name.size() <= kLongestText && IsValidUtf8(name);
  Fail(showable ? "the unknown name \"" + Printable(name) + "\"" : "an unknown name",
       absl::StatusCode::kNotFound);
}

absl::Status Decoder::Outcome() const {
  if (!failed()) return absl::OkStatus();
  return Refusal(code_, kind_, "has " + fault_ + (path_.empty() ? "" : " in " + path_.substr(1)));
}

}  // namespace yendor::store
