#include "capi/arrays.h"

#include <array>

#include "base/text.h"
#include "capi/reports.h"
#include "turn/prompts.h"
#include "view/stats.h"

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

// The hero's view as yd_observation gives it, before it is rearranged.
// NOLINTNEXTLINE(*-member-init): only what has been observed is read.
struct Sighting {
  std::array<Glyph, kSquares> glyphs;
  std::array<int32_t, kCountOf<Stat>> stats;
  std::array<yd_item, kPackLetters> inventory;
};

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

yd_observation RequestFor(const yd_arrays& out, Sighting& seen) {
  const bool wants_map = out.glyphs != nullptr || out.chars != nullptr || out.colors != nullptr;
  const bool wants_pack =
      out.inv_glyphs != nullptr || out.inv_letters != nullptr || out.inv_oclasses != nullptr;
  if (out.message != nullptr) std::fill_n(out.message, YD_ARRAY_MESSAGE, 0);
  return {.size = sizeof(yd_observation),
          .glyphs = wants_map ? seen.glyphs.data() : nullptr,
          .stats = out.blstats != nullptr ? seen.stats.data() : nullptr,
          .message = reinterpret_cast<char*>(out.message),
          .inventory = wants_pack ? seen.inventory.data() : nullptr,
          .stats_capacity = kCountOf<Stat>,
          .message_capacity = YD_ARRAY_MESSAGE,
          .inventory_capacity = kPackLetters};
}

// Most of a map is blank, so this passes over four blank squares at a time.
template <class Look>
void DrawMap(const Sighting& seen, uint8_t* out, Look look) {
  constexpr int kRun = 4;
  constexpr Glyph kBlank = GlyphOfScenery(SceneryOf(Terrain::kRock));
  constexpr std::array<Glyph, kRun> kBlankRun{kBlank, kBlank, kBlank, kBlank};
  if (out == nullptr) return;
  std::fill_n(out, YD_ARRAY_MAP, look(kBlank));
  for (int first = 0; first < kSquares; first += kRun) {
    if (std::memcmp(&seen.glyphs[first], kBlankRun.data(), sizeof kBlankRun) == 0) continue;
    const int dropped = first / kColumns + 1;  // Column 0 of this row and those above.
    for (int index = first + (first % kColumns == 0 ? 1 : 0); index < first + kRun; ++index) {
      out[index - dropped] = look(seen.glyphs[index]);
    }
  }
}

void CopyGlyphs(const Sighting& seen, int16_t* out) {
  for (ptrdiff_t y = 0; y < kRows; ++y) {
    std::memcpy(out + y * YD_ARRAY_COLUMNS, &seen.glyphs[y * kColumns + 1],
                YD_ARRAY_COLUMNS * sizeof(Glyph));
  }
}

void FillBottomLine(const Sighting& seen, int64_t* out) {
  const auto of = [&](Stat stat) { return seen.stats[IndexOf(stat)]; };
  // clang-format off
  const std::array<int64_t, YD_ARRAY_BLSTATS> line{
      of(Stat::kX) - int64_t{1}, of(Stat::kY), of(Stat::kStrength), of(Stat::kStrength),
      of(Stat::kDexterity), of(Stat::kConstitution), of(Stat::kIntelligence), of(Stat::kWisdom),
      of(Stat::kCharisma), of(Stat::kScore), of(Stat::kHp), of(Stat::kMaxHp), of(Stat::kDepth),
      of(Stat::kGold), /*energy*/ 0, /*most energy*/ 0, of(Stat::kArmorClass), /*hit dice*/ 0,
      of(Stat::kLevel), of(Stat::kExperience), of(Stat::kTurn), of(Stat::kHunger),
      of(Stat::kBurden), Translated(kDungeonNumbers, of(Stat::kBranch)), of(Stat::kLevelNumber),
      ConditionBits(of(Stat::kConditions)), Translated(kAlignmentNumbers, of(Stat::kAlignment))};
  // clang-format on
  std::ranges::copy(line, out);
}

template <class Number, class Read>
void FillPack(std::span<const yd_item> pack, Number* out, Number padding, Read read) {
  if (out == nullptr) return;
  std::fill_n(out, YD_ARRAY_INVENTORY, padding);
  for (const yd_item& item : pack) *out++ = static_cast<Number>(read(item));
}

template <class Symbol, class Color>
void Rearrange(const Sighting& seen, const yd_observation& observed, const yd_arrays& out,
               Symbol symbol, Color color) {
  if (out.glyphs != nullptr) CopyGlyphs(seen, out.glyphs);
  DrawMap(seen, out.chars, symbol);
  DrawMap(seen, out.colors, color);
  if (out.blstats != nullptr) FillBottomLine(seen, out.blstats);
  const std::span pack(seen.inventory.data(),
                       std::min(observed.inventory_count, observed.inventory_capacity));
  FillPack(pack, out.inv_glyphs, kNoGlyph, [](const yd_item& item) { return item.glyph; });
  FillPack(pack, out.inv_letters, uint8_t{0}, [](const yd_item& item) { return item.object; });
  FillPack(pack, out.inv_oclasses, kNoClass,
           [](const yd_item& item) { return Translated(kClassNumbers, item.item_class); });
}

// What the buttons have to say, since an agent has nowhere else to read it.
void RewordForButtons(const yd_game& game, const yd_observation& observed) {
  const bool asked = game.state.schedule.question.open();
  if (game.held.length == 0 && game.rejection == nullptr && !asked) return;
  std::string text = game.rejection != nullptr ? game.rejection : observed.message;
  if (game.held.length > 0) text = WordingOf(game.held);
  std::string menu;
  int number = 0;
  for (const std::string& suggestion : SuggestedAnswers(game.state)) {
    menu += " [" + std::to_string(++number) + ": " + Printable(suggestion) + "]";
  }
  std::fill_n(observed.message, YD_ARRAY_MESSAGE, 0);
  FillCut(text + menu, {observed.message, YD_ARRAY_MESSAGE});
}

}  // namespace

void FillArrays(yd_game& game, const yd_arrays& arrays, size_t row) {
  const yd_arrays out = RowOf(arrays, row);
  Sighting seen;
  yd_observation observed = RequestFor(out, seen);
  Observe(game, observed);
  const view::GlyphTable& looks = *game.glyphs;
  Rearrange(
      seen, observed, out, [&](Glyph glyph) { return static_cast<uint8_t>(looks[glyph].symbol); },
      [&](Glyph glyph) { return static_cast<uint8_t>(looks[glyph].color); });
  if (out.message != nullptr) RewordForButtons(game, observed);
  if (out.held != nullptr) std::copy_n(game.held.buttons.begin(), YD_ARRAY_HELD, out.held);
  if (out.action_mask != nullptr) {
    MaskButtons(game.state, game.held, game.actions,
                std::span<int8_t, kButtons>(out.action_mask, kButtons));
  }
}

extern "C" {

yd_status yd_game_arrays(yd_game* game, const yd_arrays* arrays, yd_error* error) {
  return Guard(error, [&] {
    FillArrays(NeedSound(game), NeedSized(arrays, "arrays"), 0);
    return YD_OK;
  });
}

yd_status yd_playback_arrays(const yd_playback* playback, const yd_arrays* arrays,
                             yd_error* error) {
  return Guard(error, [&] {
    const store::Recording& recording = Need(playback, "playback").playback.recording();
    const yd_arrays& out = NeedSized(arrays, "arrays");
    if (out.action_mask != nullptr) {
      Refuse(YD_REJECTED, "a recording has no mask; yd_recording_game gives a game that has");
    }
    Sighting seen;
    yd_observation observed = RequestFor(out, seen);
    Observe(*playback, observed);
    Rearrange(
        seen, observed, out,
        [&](Glyph glyph) { return static_cast<uint8_t>(recording.LookOf(glyph).symbol[0]); },
        [&](Glyph glyph) { return static_cast<uint8_t>(recording.LookOf(glyph).color); });
    if (out.held != nullptr) std::fill_n(out.held, YD_ARRAY_HELD, 0);
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
