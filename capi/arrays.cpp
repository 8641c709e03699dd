#include "capi/arrays.h"

#include <array>

#include "base/text.h"
#include "capi/reports.h"
#include "turn/prompts.h"
#include "view/map.h"
#include "view/stats.h"
#include "view/wording.h"
#include "world/item_lookup.h"

namespace yendor::capi {
namespace {

using view::Stat;

// These three give NLE's number for each of ours.
constexpr std::array<uint8_t, kCountOf<ItemClass>> kClassNumbers{1, 2, 3,  4,  5,  6,  7,
                                                                 8, 9, 10, 11, 12, 13, 14};
constexpr std::array<uint8_t, kCountOf<Branch>> kDungeonNumbers{0, 2, 3, 1, 6, 5, 7, 8};
constexpr std::array<int8_t, kCountOf<Alignment>> kAlignmentNumbers{0, 1, 0, -1, 0};
constexpr uint8_t kNoClass = 18;

// A recording may come from a later version, which has more of anything.
template <class Numbers>
int64_t Translated(const Numbers& numbers, int32_t ours) {
  return static_cast<size_t>(ours) < numbers.size() ? numbers[ours] : 0;
}

int64_t ConditionBits(int32_t ours) {
  const auto bit = [&](Status status, int64_t theirs) {
    return (ours >> IndexOf(status) & 1) * theirs;
  };
  return bit(Status::kStoning, 0x1) | bit(Status::kStrangled, 0x4) | bit(Status::kSick, 0x10) |
         bit(Status::kBlind, 0x20) | bit(Status::kStunned, 0x80) | bit(Status::kConfused, 0x100) |
         bit(Status::kLevitating, 0x400);
}

yd_arrays RowOf(yd_arrays arrays, size_t row) {
  const auto advance = [row](auto*& array, size_t width) {
    if (array != nullptr) array += row * width;
  };
  advance(arrays.glyphs, YD_ARRAY_MAP);
  advance(arrays.chars, YD_ARRAY_MAP);
  advance(arrays.colors, YD_ARRAY_MAP);
  advance(arrays.blstats, YD_ARRAY_BLSTATS);
  advance(arrays.message, YD_ARRAY_MESSAGE);
  advance(arrays.inv_glyphs, YD_ARRAY_INVENTORY);
  advance(arrays.inv_letters, YD_ARRAY_INVENTORY);
  advance(arrays.inv_oclasses, YD_ARRAY_INVENTORY);
  advance(arrays.action_mask, YD_BUTTONS);
  advance(arrays.held, YD_ARRAY_HELD);
  return arrays;
}

// Most of a map is blank, so this passes over four blank squares at a time.
template <class Look>
void DrawMap(view::CroppedMap glyphs, uint8_t* out, Look look) {
  constexpr size_t kRun = 4;
  constexpr Glyph kBlank = GlyphOfScenery(SceneryOf(Terrain::kRock));
  constexpr std::array<Glyph, kRun> kBlankRun{kBlank, kBlank, kBlank, kBlank};
  if (out == nullptr) return;
  std::fill_n(out, glyphs.size(), look(kBlank));
  for (size_t start = 0; start < glyphs.size(); start += kRun) {
    const size_t first = std::min(start, glyphs.size() - kRun);
    if (std::memcmp(&glyphs[first], kBlankRun.data(), sizeof kBlankRun) == 0) continue;
    for (size_t index = first; index < first + kRun; ++index) out[index] = look(glyphs[index]);
  }
}

// `observe` fills a CroppedMap, and the other two give a glyph's looks.
template <class Observer, class Symbol, class Color>
void FillMaps(const yd_arrays& out, Observer observe, Symbol symbol, Color color) {
  if (out.glyphs == nullptr && out.chars == nullptr && out.colors == nullptr) return;
  std::array<Glyph, YD_ARRAY_MAP> own_glyphs;
  const view::CroppedMap glyphs(out.glyphs != nullptr ? out.glyphs : own_glyphs.data(),
                                YD_ARRAY_MAP);
  observe(glyphs);
  DrawMap(glyphs, out.chars, symbol);
  DrawMap(glyphs, out.colors, color);
}

void FillBottomLine(const view::Stats& stats, int64_t* out) {
  const auto put = [&](auto... numbers) {
    static_assert(sizeof...(numbers) == YD_ARRAY_BLSTATS);
    ((*out++ = numbers), ...);
  };
  const auto of = [&](Stat stat) { return stats[stat]; };
  // clang-format off
  put(of(Stat::kX) - int64_t{1}, of(Stat::kY), of(Stat::kStrength), of(Stat::kStrength),
      of(Stat::kDexterity), of(Stat::kConstitution), of(Stat::kIntelligence), of(Stat::kWisdom),
      of(Stat::kCharisma), of(Stat::kScore), of(Stat::kHp), of(Stat::kMaxHp), of(Stat::kDepth),
      of(Stat::kGold), /*energy*/ 0, /*most energy*/ 0, of(Stat::kArmorClass), /*hit dice*/ 0,
      of(Stat::kLevel), of(Stat::kExperience), of(Stat::kTurn), of(Stat::kHunger),
      of(Stat::kBurden), Translated(kDungeonNumbers, of(Stat::kBranch)), of(Stat::kLevelNumber),
      ConditionBits(of(Stat::kConditions)), Translated(kAlignmentNumbers, of(Stat::kAlignment)));
  // clang-format on
}

// The three arrays of the pack, padded, to be filled an item at a time.
class PackArrays {
 public:
  explicit PackArrays(const yd_arrays& out)
      : glyphs_(out.inv_glyphs), letters_(out.inv_letters), classes_(out.inv_oclasses) {
    Pad<kNoGlyph>(glyphs_);
    Pad<uint8_t{0}>(letters_);
    Pad<kNoClass>(classes_);
  }

  bool wanted() const { return glyphs_ != nullptr || letters_ != nullptr || classes_ != nullptr; }

  void Add(uint32_t letter, Glyph glyph, int32_t item_class) {
    if (glyphs_ != nullptr) *glyphs_++ = glyph;
    if (letters_ != nullptr) *letters_++ = static_cast<uint8_t>(letter);
    if (classes_ != nullptr)
      *classes_++ = static_cast<uint8_t>(Translated(kClassNumbers, item_class));
  }

 private:
  // A copy takes a few vector instructions, where gcc would fill one entry at a time.
  template <auto kPadding>
  static void Pad(decltype(kPadding)* out) {
    static constexpr auto kBlank = [] {
      std::array<decltype(kPadding), YD_ARRAY_INVENTORY> blank{};
      blank.fill(kPadding);
      return blank;
    }();
    if (out != nullptr) std::memcpy(out, kBlank.data(), sizeof kBlank);
  }

  int16_t* glyphs_;
  uint8_t* letters_;
  uint8_t* classes_;
};

// With what the buttons have to say, since an agent has nowhere else to read it.
void WriteAgentsMessage(yd_game& game) {
  if (game.held.length > 0) {
    game.text = WordingOf(game.held);
  } else if (game.rejection != nullptr) {
    game.text = game.rejection;
  } else {
    view::WriteMessage(game.text, game.state, game.log, view::Viewpoint::kHero);
  }
  if (!game.state.schedule.question.open()) return;
  game.text.resize(CutToFit(game.text, YD_ARRAY_MESSAGE - 1).size());
  int number = 0;
  for (const std::string& suggestion : SuggestedAnswers(game.state)) {
    game.text += " [" + std::to_string(++number) + ": " + Printable(suggestion) + "]";
  }
}

void FillPadded(std::string_view message, uint8_t* out) {
  std::memset(out, 0, YD_ARRAY_MESSAGE);
  if (!message.empty()) FillCut(message, {reinterpret_cast<char*>(out), YD_ARRAY_MESSAGE});
}

void FillFromPlayback(const yd_playback& playback, const yd_arrays& out) {
  std::array<Glyph, kSquares> glyphs{};
  view::Stats stats;
  std::array<yd_item, kPackLetters> items{};
  if (out.message != nullptr) FillPadded("", out.message);
  yd_observation seen{.size = sizeof seen,
                      .glyphs = glyphs.data(),
                      .stats = &stats[Stat::kX],
                      .message = reinterpret_cast<char*>(out.message),
                      .inventory = items.data(),
                      .stats_capacity = kCountOf<Stat>,
                      .message_capacity = YD_ARRAY_MESSAGE,
                      .inventory_capacity = kPackLetters};
  Observe(playback, seen);

  const store::Recording& recording = playback.playback.recording();
  FillMaps(
      out, [&](view::CroppedMap map) { Crop<Glyph>(glyphs, map); },
      [&](Glyph glyph) { return static_cast<uint8_t>(recording.LookOf(glyph).symbol[0]); },
      [&](Glyph glyph) { return static_cast<uint8_t>(recording.LookOf(glyph).color); });
  if (out.blstats != nullptr) FillBottomLine(stats, out.blstats);
  PackArrays pack(out);
  for (const yd_item& item :
       std::span(items).first(std::min(seen.inventory_count, seen.inventory_capacity))) {
    pack.Add(item.object, item.glyph, item.item_class);
  }
  if (out.held != nullptr) std::fill_n(out.held, YD_ARRAY_HELD, 0);
}

void FillFromGame(yd_game& game, const yd_arrays& out) {
  const Game& state = game.state;
  FillMaps(
      out, [&](view::CroppedMap map) { view::ObserveCroppedGlyphs(state, map); },
      [&](Glyph glyph) { return static_cast<uint8_t>((*game.glyphs)[glyph].symbol); },
      [&](Glyph glyph) { return static_cast<uint8_t>((*game.glyphs)[glyph].color); });
  if (out.blstats != nullptr) {
    FillBottomLine(view::ObserveStats(state, view::Viewpoint::kHero), out.blstats);
  }
  if (PackArrays pack(out); pack.wanted()) {
    view::ForEachByLetter(state, [&](const Item& item) {
      // Not view::ObserveInventory, which also works out the flags that these arrays lack.
      const ItemType& look = state.content()[LookOf(state, item)];
      pack.Add(item.letter, static_cast<Glyph>(look.glyph), static_cast<int32_t>(look.item_class));
    });
  }
  if (out.message != nullptr) {
    WriteAgentsMessage(game);
    FillPadded(game.text, out.message);
  }
  if (out.held != nullptr) std::copy_n(game.held.buttons.begin(), YD_ARRAY_HELD, out.held);
  if (out.action_mask != nullptr) {
    MaskButtons(state, game.held, game.actions,
                std::span<int8_t, kButtons>(out.action_mask, kButtons));
  }
}

}  // namespace

void FillArrays(yd_game& game, const yd_arrays& arrays, size_t row) {
  FillFromGame(game, RowOf(arrays, row));
}

extern "C" {

yd_status yd_game_arrays(yd_game* game, const yd_arrays* arrays, yd_error* error) {
  return Guard(error, [&] {
    FillFromGame(NeedSound(game), NeedSized(arrays, "arrays"));
    return YD_OK;
  });
}

yd_status yd_playback_arrays(const yd_playback* playback, const yd_arrays* arrays,
                             yd_error* error) {
  return Guard(error, [&] {
    Need(playback, "playback");
    const yd_arrays out = NeedSized(arrays, "arrays");
    if (out.action_mask != nullptr) {
      Refuse(YD_REJECTED, "a recording has no mask; yd_recording_game gives a game that has");
    }
    FillFromPlayback(*playback, out);
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
