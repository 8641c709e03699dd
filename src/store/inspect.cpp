#include "store/inspect.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "store/bones_file.h"
#include "store/frame.h"
#include "store/payloads.h"
#include "store/recording/recording.h"
#include "store/save_file.h"
#include "view/glyph_table.h"

namespace yendor::store {
namespace {

using Json = nlohmann::ordered_json;

// A letter for each Terrain. Unlike a terminal's symbols, they all differ.
constexpr std::string_view kTerrainLetters = " |-.#'/+=SH<>_{\\}L,~Bb:;1234^*T\"%`WMC";
static_assert(kTerrainLetters.size() == kCountOf<Terrain>);
constexpr std::string_view kRoomLetters = " 123456789abcdefghijklmnopqrstuvwxyz+";

std::string Hex(uint64_t hash) { return absl::StrCat(absl::Hex(hash, absl::kZeroPad16)); }

// Trailing spaces are left out.
template <class Drawer>
Json Rows(Drawer letter_at) {
  Json rows = Json::array();
  for (int y = 0; y < kRows; ++y) {
    std::string row;
    for (int x = 0; x < kColumns; ++x) row += letter_at(Point(x, y));
    rows.push_back(row.substr(0, row.find_last_not_of(' ') + 1));
  }
  return rows;
}

// Everything that it is given has been audited.
class Presenter {
 public:
  Presenter(const Content& content, const Texts& texts)
      : content_(content), texts_(texts), glyphs_(content) {}

  template <HasFields Type>
  Json Of(const Type& value) const {
    Json object = Json::object();
    Type::ForEachField([&](const char* name, auto member) { object[name] = Of(value.*member); });
    return object;
  }

  template <std::integral Number>
  static Json Of(Number number) {
    return number;
  }
  // Many readers of JSON keep only 53 bits of a number.
  static Json Of(uint64_t number) { return std::to_string(number); }
  static Json Of(MonsterId id) { return IndexOf(id); }
  static Json Of(ItemId id) { return IndexOf(id); }
  static Json Of(Point at) { return at == kNowhere ? Json() : Json::array({at.x, at.y}); }
  static Json Of(const std::string& text) { return text; }
  Json Of(TextId text) const { return texts_[text]; }

  template <class Key>
    requires NamedEnum<Key> || ContentKind<Key>
  Json Of(Key key) const {
    return NameOfKey(content_, key);
  }

  template <class Enum>
  static Json Of(EnumSet<Enum> set) {
    Json names = Json::array();
    for (const Enum value : MembersOf(set)) names.push_back(NameOf(value));
    return names;
  }

  template <class Enum, class Value>
  Json Of(const EnumArray<Enum, Value>& array) const {
    return Entries<Enum>(array);
  }
  template <class Kind, class Value>
  Json Of(const KindArray<Kind, Value>& array) const {
    return Entries<Kind>(array);
  }

  template <class Value>
  Json Of(const std::vector<Value>& list) const {
    return Each(list);
  }
  template <class Value>
  Json Of(const Pool<Value>& list) const {
    return Each(list);
  }
  static Json Of(const std::vector<uint8_t>& file) { return {{"bytes", file.size()}}; }

  static Json Of(const Grid<Terrain>& terrain) {
    return Rows([&](Point at) { return kTerrainLetters[IndexOf(terrain[at])]; });
  }
  static Json Of(const Grid<uint8_t>& rooms) {
    return Rows([&](Point at) {
      return kRoomLetters[std::min<size_t>(rooms[at], kRoomLetters.size() - 1)];
    });
  }
  static Json Of(const BitGrid& squares) {
    return Rows([&](Point at) { return squares.Has(at) ? '*' : ' '; });
  }
  Json Of(const Memory& memory) const {
    const auto scenery = [&](Point at) {
      const Scenery seen = memory.scenery[at];
      return seen < kFirstTrapScenery ? kTerrainLetters[seen] : '^';
    };
    const auto item = [&](Point at) {
      return memory.item_glyphs[at] == 0 ? ' ' : glyphs_[memory.item_glyphs[at]].symbol;
    };
    return {{"scenery", Rows(scenery)}, {"item_glyphs", Rows(item)}};
  }

  Json Of(const std::shared_ptr<const Archive>& archive) const {
    return archive == nullptr ? Json::array() : Each(*archive);
  }
  Json Of(const std::shared_ptr<const DepartedLevel>& departed) const {
    return Of(departed->level);
  }
  Json Of(const std::shared_ptr<const Bones>& record) const {
    return record == nullptr ? Json() : Presenter(content_, record->texts).Of(*record);
  }

 private:
  template <class List>
  Json Each(const List& list) const {
    Json entries = Json::array();
    for (const auto& entry : list) entries.push_back(Of(entry));
    return entries;
  }

  template <class Key, class Array>
  Json Entries(const Array& array) const {
    Json object = Json::object();
    ForEachEntry<Key>(content_, array, [&](std::string_view name, const auto& value) {
      object[std::string(name)] = this->Of(value);
    });
    return object;
  }

  const Content& content_;
  const Texts& texts_;
  view::GlyphTable glyphs_;
};

absl::StatusOr<Json> SaveAsJson(const std::shared_ptr<const Content>& content,
                                std::string_view bytes) {
  const absl::StatusOr<Game> game = ReadSave(content, bytes);
  if (!game.ok()) return game.status();
  return Json{{"hash", Hex(HashGame(*game))},
              {"altered_options", Presenter::Of(game->ruleset->altered_options)},
              {"content", Presenter(game->content(), game->texts).Of(game->content().user_files)},
              {"game", Presenter(game->content(), game->texts).Of(*game)}};
}

absl::StatusOr<Json> BonesAsJson(const std::shared_ptr<const Content>& at_hand,
                                 std::string_view bytes) {
  const auto own = ContentOfBones(at_hand, bytes);
  if (!own.ok()) return own.status();
  const Content& content = **own;
  absl::StatusOr<Bones> record = ReadBones(content, bytes);
  if (!record.ok()) return record.status();
  record->content = content.user_files;
  return Presenter(content, record->texts).Of(*record);
}

// The first steps. `yendor replay --json` has them all, with their events.
absl::StatusOr<Json> StepsAsJson(const std::shared_ptr<const Recording>& recording,
                                 const Presenter& presenter) {
  constexpr size_t kMostStepsListed = 50'000;
  Json steps = Json::array();
  Playback playback(recording);
  for (uint32_t step = recording->first_step();
       step < recording->last_step() && steps.size() < kMostStepsListed;) {
    if (absl::Status status = playback.Seek(++step); !status.ok()) return status;
    const Entry& entry = playback.entry();
    steps.push_back({{"step", step},
                     {"changes", presenter.Of(entry.changes)},
                     {"input", presenter.Of(entry.input)},
                     {"events", entry.scenes[view::Viewpoint::kAllSeeing].events.size()}});
  }
  return steps;
}

absl::StatusOr<Json> RecordingAsJson(const std::shared_ptr<const Content>& content,
                                     std::string_view bytes) {
  const auto opened = Recording::Open(bytes);
  if (!opened.ok()) return opened.status();
  const Recording& recording = **opened;
  const Texts texts;
  const Presenter presenter(*content, texts);
  absl::StatusOr<Json> steps = StepsAsJson(*opened, presenter);
  const absl::StatusOr<Chunk> first = ReadChunk(recording.frames().front());
  if (!steps.ok() || !first.ok()) return steps.ok() ? first.status() : steps.status();

  Json chunks = Json::array();
  for (const Recording::PlacedFrame& frame : recording.frames()) {
    chunks.push_back(
        {{"first_step", frame.first_step}, {"entries", frame.entries}, {"bytes", frame.size()}});
  }
  // The rest can still be shown when this content cannot make sense of the start.
  const absl::StatusOr<Json> start = SaveAsJson(content, AsText(first->snapshot));
  return Json{
      {"preface", presenter.Of(recording.preface())},
      {"last_step", recording.last_step()},
      {"cut_short", recording.cut_short()},
      {"chunks", std::move(chunks)},
      {"start", start.ok() ? *start : Json{{"error", std::string(start.status().message())}}},
      {"steps", *std::move(steps)}};
}

absl::StatusOr<Json> FileAsJson(const std::shared_ptr<const Content>& content,
                                std::string_view bytes) {
  const absl::StatusOr<FileKind> kind = IdentifyFile(bytes);
  if (!kind.ok()) return kind.status();
  const absl::StatusOr<Frame> frame = ReadFrame(*kind, bytes);
  if (!frame.ok()) return frame.status();
  absl::StatusOr<Json> body = *kind == FileKind::kSave    ? SaveAsJson(content, bytes)
                              : *kind == FileKind::kBones ? BonesAsJson(content, bytes)
                                                          : RecordingAsJson(content, bytes);
  if (!body.ok()) return body;
  Json whole{{"kind", NameOf(*kind)},
             {"format_version", frame->format_version},
             {"rules_revision", frame->rules_revision}};
  for (const auto& field : body->items()) whole[field.key()] = std::move(field.value());
  return whole;
}

}  // namespace
}  // namespace yendor::store

namespace yendor {

absl::StatusOr<std::string> InspectFile(const std::shared_ptr<const Content>& content,
                                        std::string_view bytes) {
  const auto json = store::FileAsJson(content, bytes);
  if (!json.ok()) return json.status();
  return json->dump();
}

}  // namespace yendor
