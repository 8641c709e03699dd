#include <concepts>

#include "audit/general.h"
#include "base/text.h"

namespace yendor::audit::general {
namespace {

template <class List>
constexpr bool kIsFeatureList =
    std::same_as<List, std::vector<Room>> || std::same_as<List, std::vector<Trap>> ||
    std::same_as<List, std::vector<Exit>>;

// Walks the field lists until a value is outside its type's domain.
class DomainWalk {
 public:
  DomainWalk(const Scope& scope, const Kept& kept) : scope_(scope), kept_(kept) {}

  template <HasFields Type>
  Finding Run(const Type& value) {
    if (Fits(value)) return std::nullopt;
    return Violation{kRange, Type::kTypeName + path_ + " is out of range"};
  }

 private:
  template <HasFields Type>
  bool Fits(const Type& value) {
    const char* misfit = nullptr;
    Type::ForEachField([&](const char* name, auto member) {
      if (misfit == nullptr && !FitsField(value.*member)) misfit = name;
    });
    if (misfit != nullptr) path_.insert(0, std::string(".") + misfit);
    return misfit == nullptr;
  }

  template <class Value>
  bool FitsField(const Value& value) {
    if constexpr (std::same_as<Value, Level>) {
      return true;
    } else if constexpr (std::same_as<Value, Layout>) {
      return kept_.layout || Fits(value);
    } else if constexpr (std::same_as<Value, Pool<Item>>) {
      return (kept_.pack && kept_.items) || Fits(value);
    } else if constexpr (kIsFeatureList<Value>) {
      return kept_.features || Fits(value);
    } else {
      return Fits(value);
    }
  }

  // Any two of these can be added without overflow.
  static bool Fits(int32_t number) { return number >= -kLargestStat && number <= kLargestStat; }
  template <std::integral Number>
  static bool Fits(Number /*number*/) {
    return true;
  }
  template <NamedEnum Enum>
  static bool Fits(Enum value) {
    return IndexOf(value) < kCountOf<Enum>;
  }
  static bool Fits(Point at) { return at.on_map() || at == kNowhere; }
  static bool Fits(const ForcedResult& result) { return Fits(result.forcing); }  // It is clamped.
  bool Fits(MonsterId id) const { return IndexOf(id) <= scope_.last_monster; }
  bool Fits(ItemId id) const { return IndexOf(id) <= scope_.last_item; }
  bool Fits(Species species) const { return IndexOf(species) < scope_.content.species.size(); }
  bool Fits(ItemKind kind) const { return IndexOf(kind) < scope_.content.items.size(); }
  bool Fits(Role role) const { return IndexOf(role) < scope_.content.roles.size(); }

  bool Fits(TextId id) const {
    if (id == TextId::kNone) return true;
    return IndexOf(id) <= scope_.texts.size() && scope_.texts[id].size() <= kLongestText &&
           IsValidUtf8(scope_.texts[id]);
  }

  template <class Enum, class Value>
  bool Fits(const EnumArray<Enum, Value>& array) {
    for (size_t index = 0; index < kCountOf<Enum>; ++index) {
      if (!Fits(array[static_cast<Enum>(index)])) return false;
    }
    return true;
  }
  template <class Kind, class Value>
  bool Fits(const KindArray<Kind, Value>& array) {
    if (kept_.lore) return true;
    const Content& content = scope_.content;
    const size_t kinds =
        std::same_as<Kind, Species> ? content.species.size() : content.items.size();
    return array.values.size() == kinds && AllFit(array.values);
  }
  template <class Value>
  bool Fits(const std::vector<Value>& list) {
    return AllFit(list);
  }
  template <class Value>
  bool Fits(const Pool<Value>& list) {
    return AllFit(list);
  }
  template <class List>
  bool AllFit(const List& list) {
    return std::all_of(list.begin(), list.end(),
                       [this](const auto& entry) { return this->Fits(entry); });
  }

  template <class Enum>
  static bool Fits(EnumSet<Enum> /*set*/) {
    return true;
  }
  template <class Value>
  static bool Fits(const Grid<Value>& /*grid*/) {
    return true;
  }
  static bool Fits(const BitGrid& /*squares*/) { return true; }
  template <class Value>
  static bool Fits(const std::shared_ptr<Value>& /*shared*/) {
    return true;
  }

  const Scope& scope_;
  const Kept& kept_;
  std::string path_;
};

}  // namespace

Finding GameDomains(const Game& game, const Kept& kept) {
  return DomainWalk(Scope::Of(game), kept).Run(game);
}

Finding LevelDomains(const Scope& scope, const Level& level, const Kept& kept) {
  return DomainWalk(scope, kept).Run(level);
}

}  // namespace yendor::audit::general
