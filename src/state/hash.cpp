#include "state/hash.h"

#include <bit>
#include <concepts>
#include <string_view>

#include "base/checksums.h"

namespace yendor {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are hashed as their bytes.");

uint64_t HashText(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }
uint64_t HashKeyed(uint64_t key, uint64_t value) {
  return XXH3_64bits_withSeed(&value, sizeof value, key);
}

// The names of fields and enumerators become keys at compile time, where xxHash cannot run.
constexpr uint64_t KeyOfName(std::string_view name) {
  constexpr uint64_t kFnvBasis = 0xcbf29ce484222325;
  constexpr uint64_t kFnvPrime = 0x100000001b3;
  uint64_t key = kFnvBasis;
  for (const char letter : name) key = (key ^ static_cast<uint8_t>(letter)) * kFnvPrime;
  return key;
}

constexpr size_t kMostFields = 64;

template <HasFields Type>
constexpr auto kFieldKeys = [] {
  std::array<uint64_t, kMostFields> keys{};
  size_t index = 0;
  Type::ForEachField([&](const char* name, auto /*member*/) { keys[index++] = KeyOfName(name); });
  return keys;
}();

template <NamedEnum Enum>
constexpr auto kEnumeratorKeys = [] {
  EnumArray<Enum, uint64_t> keys;
  for (const Enum value : AllOf<Enum>()) keys[value] = KeyOfName(NameOf(value));
  return keys;
}();

template <class Member, class Other>
constexpr bool IsSameMember(Member member, Other other) {
  if constexpr (std::same_as<Member, Other>) {
    return member == other;
  } else {
    return false;
  }
}

// Whatever is keyed by name is summed, so that its order means nothing; lists are chained.
class Hasher {
 public:
  Hasher(const Content& content, const Texts& texts, HashMemos* memos = nullptr)
      : content_(content), texts_(texts), memos_(memos) {}

  template <class Part, class Compute>
  uint64_t Recall(HashMemo<Part> HashMemos::* which, const Part& part, Compute compute) const {
    if (memos_ == nullptr) return compute();
    HashMemo<Part>& memo = memos_->*which;
    if (memo.part != part) {
      memo.part = part;
      memo.hash = compute();
    }
    return memo.hash;
  }

  uint64_t Of(const Layout& layout) const {
    return Recall(&HashMemos::layout, layout, [&] { return Except(layout); });
  }
  uint64_t Of(const KindArray<Species, SpeciesLore>& lore) const {
    return Recall(&HashMemos::species_lore, lore, [&] { return ByKind(lore); });
  }
  uint64_t Of(const KindArray<ItemKind, ItemLore>& lore) const {
    return Recall(&HashMemos::item_lore, lore, [&] { return ByKind(lore); });
  }
  uint64_t Of(const Pool<Item>& items, HashMemo<Pool<Item>> HashMemos::* which) const {
    return Recall(which, items, [&] { return InOrder(items); });
  }

  template <HasFields Type, class... Members>
  uint64_t Except(const Type& value, Members... left_out) const {
    [[maybe_unused]] static const Type kDefault{};  // gcc overlooks its use in the lambda.
    uint64_t sum = 0;
    size_t index = 0;
    Type::ForEachField([&](const char* /*name*/, auto member) {
      const uint64_t key = kFieldKeys<Type>[index++];
      if ((IsSameMember(member, left_out) || ...) || value.*member == kDefault.*member) return;
      sum += HashKeyed(key, Of(value.*member));
    });
    return sum;
  }

  template <HasFields Type>
  uint64_t Of(const Type& value) const {
    return Except(value);
  }

  template <std::integral Number>
  static uint64_t Of(Number number) {
    return static_cast<uint64_t>(static_cast<int64_t>(number));
  }
  static uint64_t Of(MonsterId id) { return IndexOf(id); }
  static uint64_t Of(ItemId id) { return IndexOf(id); }
  static uint64_t Of(Point at) { return HashKeyed(Of(at.x), Of(at.y)); }
  static uint64_t Of(const std::string& text) { return HashText(text); }
  uint64_t Of(TextId text) const { return HashText(texts_[text]); }
  uint64_t Of(Species species) const { return HashText(content_[species].name); }
  uint64_t Of(ItemKind kind) const { return HashText(content_[kind].name); }
  uint64_t Of(Role role) const { return HashText(content_[role].name); }

  template <NamedEnum Enum>
  static uint64_t Of(Enum value) {
    return kEnumeratorKeys<Enum>[value];
  }

  template <class Enum>
  static uint64_t Of(EnumSet<Enum> set) {
    uint64_t sum = 0;
    for (size_t index = 0; index < kCountOf<Enum>; ++index) {
      const auto value = static_cast<Enum>(index);
      if (set.Has(value)) sum += HashKeyed(Of(value), 1);
    }
    return sum;
  }

  template <class Enum, class Value>
  uint64_t Of(const EnumArray<Enum, Value>& array) const {
    return ByKey<Enum>(array, kCountOf<Enum>);
  }

  template <class Value>
  uint64_t Of(const std::vector<Value>& list) const {
    return InOrder(list);
  }
  template <class Value>
  uint64_t Of(const Pool<Value>& list) const {
    return InOrder(list);
  }

  // The numbers of terrain, scenery and glyphs never change, so they are as good as names.
  template <class Value>
  static uint64_t Of(const Grid<Value>& grid) {
    return XXH3_64bits(grid.cells.data(), sizeof grid.cells);
  }
  static uint64_t Of(const BitGrid& squares) {
    static_assert(sizeof squares == kRows * sizeof(BitRow));
    return XXH3_64bits(&squares, sizeof squares);
  }

  uint64_t Of(const std::shared_ptr<const Bones>& record) const {
    return Hasher(content_, record->texts).Of(*record);
  }

  static uint64_t Of(const std::shared_ptr<const Archive>& archive) {
    uint64_t sum = 0;
    if (archive == nullptr) return sum;
    for (const auto& departed : *archive) sum += departed->hash;
    return sum;
  }

 private:
  template <class Key, class Array>
  uint64_t ByKey(const Array& array, size_t size) const {
    uint64_t sum = 0;
    for (size_t index = 0; index < size; ++index) {
      const auto key = static_cast<Key>(index);
      const auto& value = array[key];
      if (value != std::remove_cvref_t<decltype(value)>{}) sum += HashKeyed(Of(key), Of(value));
    }
    return sum;
  }

  template <class Kind, class Value>
  uint64_t ByKind(const KindArray<Kind, Value>& array) const {
    return ByKey<Kind>(array, array.values.size());
  }

  template <class List>
  uint64_t InOrder(const List& list) const {
    uint64_t chain = 0;
    for (const auto& entry : list) chain = HashKeyed(chain, Of(entry));
    return chain;
  }

  const Content& content_;
  const Texts& texts_;
  HashMemos* memos_;
};

enum class Bookkeeping : uint8_t { kCounts, kIgnored };

uint64_t HashRest(const Hasher& hasher, const Game& game, EnumSet<Option> options,
                  Bookkeeping bookkeeping) {
  uint64_t hash = hasher.Except(game, &Game::hero, &Game::level, &Game::dice, &Game::steps,
                                &Game::forced, &Game::departed);
  hash = HashKeyed(hash, Hasher::Of(options));
  hash = HashKeyed(hash, Hasher::Of(game.departed));
  for (const ForcedRoll& forced : game.forced) {
    const bool whole = bookkeeping == Bookkeeping::kCounts;
    hash += HashKeyed(0, whole ? hasher.Of(forced) : hasher.Except(forced, &ForcedRoll::next));
  }
  if (bookkeeping == Bookkeeping::kIgnored) return hash;
  return HashKeyed(HashKeyed(hash, hasher.Of(game.dice)), game.steps);
}

SubsystemHashes HashParts(const Hasher& hasher, const Game& game, EnumSet<Option> options,
                          Bookkeeping bookkeeping) {
  return {.hero = hasher.Except(game.hero, &Hero::pack),
          .map = hasher.Except(game.level, &Level::monsters, &Level::items),
          .monsters = hasher.Of(game.level.monsters),
          .items = HashKeyed(hasher.Of(game.hero.pack, &HashMemos::pack),
                             hasher.Of(game.level.items, &HashMemos::items)),
          .rest = HashRest(hasher, game, options, bookkeeping)};
}

SubsystemHashes HashParts(const Game& game, Bookkeeping bookkeeping) {
  return HashParts({game.content(), game.texts}, game, game.ruleset->altered_options, bookkeeping);
}

}  // namespace

uint64_t SubsystemHashes::Whole() const {
  const std::array parts{hero, map, monsters, items, rest};
  return XXH3_64bits(parts.data(), sizeof parts);
}

SubsystemHashes HashSubsystems(const Game& game) { return HashParts(game, Bookkeeping::kCounts); }
SubsystemHashes HashSubsystems(const Game& game, EnumSet<Option> options, HashMemos& memos) {
  return HashParts({game.content(), game.texts, &memos}, game, options, Bookkeeping::kCounts);
}

uint64_t HashGame(const Game& game) { return HashSubsystems(game).Whole(); }
uint64_t HashSituation(const Game& game) { return HashParts(game, Bookkeeping::kIgnored).Whole(); }

uint64_t HashLevel(const Game& game, const Level& level) {
  return Hasher(game.content(), game.texts).Of(level);
}

}  // namespace yendor
