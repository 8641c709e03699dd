#include "view/names.h"

#include "absl/strings/ascii.h"
#include "view/english.h"
#include "world/item_lookup.h"
#include "world/trade.h"

namespace yendor::view {
namespace {

// An item reduced to what the viewer can tell, so that naming it cannot leak the rest.
struct Seeming {
  const ItemType* type = nullptr;  // Its own if it is recognized, or else its look's.
  bool recognized = false;
  Species species = Species::kNone;
  int count = 1;

  const std::string& noun() const { return recognized ? type->title : AppearanceOf(*type); }
};

// Only identifying a tin tells what is in it.
Seeming SeemingOf(const Game& game, const Thing& thing, bool identified) {
  const bool recognized = thing.recognized || identified;
  return {
      .type =
          &game.content()[recognized && thing.kind != ItemKind::kNone ? thing.kind : thing.look],
      .recognized = recognized,
      .species = thing.kind == ItemKind::kTin && !identified ? Species::kNone : thing.species,
      .count = thing.count};
}

Seeming SeemingOf(const Game& game, const Item& item, Viewpoint viewpoint) {
  const Thing thing{.count = item.count,
                    .kind = item.kind,
                    .look = LookOf(game, item),
                    .species = item.species,
                    .recognized = IsRecognized(game, item)};
  return SeemingOf(game, thing, item.known || viewpoint == Viewpoint::kAllSeeing);
}

bool IsOfUnique(const Game& game, const Seeming& item) {
  return game.content()[item.species].Is(Trait::kUnique);
}

void AppendNoun(std::string& out, const Game& game, const Seeming& item) {
  const Content& content = game.content();
  if (item.species == Species::kNone) {
    out += item.noun();
  } else if (item.type == &content[ItemKind::kCorpse] && !IsOfUnique(game, item)) {
    out.append(content[item.species].title).append(" ").append(item.noun());
  } else if (item.type == &content[ItemKind::kTin]) {
    out.append(item.noun()).append(" of ").append(content[item.species].title).append(" meat");
  } else {
    out.append(item.noun()).append(" of ");
    AppendMonsterName(out, game, item.species, TextId::kNone, Article::kIndefinite);
  }
}

bool IsOneOfAKind(const Seeming& item) {
  const bool is_famous = item.type->Is(ItemTrait::kRelic) || item.type->Is(ItemTrait::kArtifact);
  return is_famous && !item.noun().empty() && absl::ascii_isupper(item.noun().front());
}

// Appends the noun after the adjectives that start at `start`, and puts its determiner before them.
void FinishPhrase(std::string& out, size_t start, const Game& game, const Seeming& item) {
  const size_t noun_start = out.size();
  AppendNoun(out, game, item);
  if (item.count > 1) {
    Pluralize(out, noun_start);
    out.insert(start, std::to_string(item.count) + " ");
  } else if (IsOneOfAKind(item)) {
    // "the Orb of Fate", but plain "Excalibur".
    if (out.find(' ', start) != std::string::npos) out.insert(start, "the ");
  } else if (item.type == &game.content()[ItemKind::kCorpse] && IsOfUnique(game, item)) {
    out.insert(start, "the ");
  } else {
    PrefixIndefiniteArticle(out, start);
  }
}

void AppendAdjectives(std::string& out, const Game& game, const Item& item, bool sees_all) {
  if ((item.buc_known || sees_all) && item.kind != ItemKind::kGold) {
    out.append(NameOf(item.buc)).append(" ");
  }
  if (item.diluted) out += "diluted ";
  if (item.locked && sees_all) out += "locked ";
  const ItemClass item_class = game.TypeOf(item).item_class;
  const bool takes_enchantment =
      item_class == ItemClass::kWeapon || item_class == ItemClass::kArmor || item.enchantment != 0;
  if ((item.known || sees_all) && takes_enchantment) {
    if (item.enchantment >= 0) out += '+';
    AppendNumber(out, item.enchantment);
    out += ' ';
  }
}

void AppendTally(std::string& out, int number, const char* noun) {
  out += " (";
  AppendNumber(out, number);
  out.append(" ").append(noun).append(number == 1 ? ")" : "s)");
}

void AppendRemarks(std::string& out, const Game& game, const Item& item, bool sees_all) {
  const ItemType& type = game.TypeOf(item);
  if (item.name != TextId::kNone) {
    out += " named ";
    AppendUserText(out, game.texts[item.name]);
  }
  if ((item.known || sees_all) && type.most_charges > 0) AppendTally(out, item.charges, "charge");
  if (item.kind == ItemKind::kCandelabrum) AppendTally(out, item.candles, "candle");
  if (item.lit) out += " (lit)";
  const bool is_held = item.SlotAs(type) == Slot::kWeapon;
  if (item.worn) out += is_held ? " (wielded)" : " (worn)";
  if (IsUnpaid(game, item)) {
    out += IsCarried(game, item.place) ? " (unpaid, " : " (for sale, ";
    AppendNumber(out, PriceTagOf(game, item));
    out += " gold)";
  }
}

const char* PhraseFor(Fate fate) {
  switch (fate) {
    case Fate::kBurned:
      return "burned to death";
    case Fate::kStoned:
      return "turned to stone";
    case Fate::kStarved:
      return "starved to death";
    case Fate::kChoked:
      return "choked to death";
    case Fate::kSickened:
      return "fatally sickened";
    case Fate::kGenocided:
      return "wiped out by genocide";
    default:
      return NameOf(fate);
  }
}

}  // namespace

void AppendMonsterName(std::string& out, const Game& game, Species species, TextId name,
                       Article article) {
  const SpeciesType& type = game.content()[species];
  const size_t start = out.size();
  if (name != TextId::kNone) {
    AppendUserText(out, game.texts[name]);
    out.append(species == Species::kGhost ? "'s " : " the ").append(type.title);
    return;
  }
  out += type.title;
  if (type.Is(Trait::kProperName)) return;
  if (article == Article::kDefinite || type.Is(Trait::kUnique)) {
    out.insert(start, "the ");
  } else {
    PrefixIndefiniteArticle(out, start);
  }
}

void AppendPartyName(std::string& out, const Game& game, const Party& party, Viewpoint viewpoint,
                     Article article) {
  if (party.is_hero) {
    out += "you";
  } else if (party.present() && (party.sensed || viewpoint == Viewpoint::kAllSeeing)) {
    AppendMonsterName(out, game, party.species, party.name, article);
  } else {
    out += "something";
  }
}

void AppendThingName(std::string& out, const Game& game, const Thing& thing, Viewpoint viewpoint) {
  if (thing.kind == ItemKind::kNone && thing.look == ItemKind::kNone) {
    out += "something";
    return;
  }
  FinishPhrase(out, out.size(), game, SeemingOf(game, thing, viewpoint == Viewpoint::kAllSeeing));
}

void AppendItemName(std::string& out, const Game& game, const Item& item, Viewpoint viewpoint) {
  const bool sees_all = viewpoint == Viewpoint::kAllSeeing;
  const size_t start = out.size();
  AppendAdjectives(out, game, item, sees_all);
  FinishPhrase(out, start, game, SeemingOf(game, item, viewpoint));
  AppendRemarks(out, game, item, sees_all);
}

void AppendItemNoun(std::string& out, const Game& game, const Item& item, Viewpoint viewpoint) {
  AppendNoun(out, game, SeemingOf(game, item, viewpoint));
}

std::string CauseOfDeath(const Game& game) {
  if (game.status != GameStatus::kDied) return "";
  const Cause& death = game.death;
  std::string words = PhraseFor(death.fate);
  if (death.species == Species::kNone) return words;
  const Monster* killer = game.level.FindMonster(death.killer);
  words += " by ";
  AppendMonsterName(words, game, death.species, killer != nullptr ? killer->name : TextId::kNone,
                    Article::kIndefinite);
  return words;
}

}  // namespace yendor::view
