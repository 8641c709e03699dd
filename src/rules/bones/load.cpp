// Makes a record into a level of this game.
#include <map>

#include "content/collection.h"
#include "rules/astral/astral.h"
#include "rules/bones/bones.h"
#include "rules/bones/eligibility.h"
#include "rules/bones/table.h"
#include "world/creatures.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/sight.h"
#include "worldgen/generate.h"

namespace yendor::bones {
namespace {

// From a record's numbers to this game's. What the record no longer holds becomes nothing.
struct Renumbering {
  std::map<uint32_t, uint32_t> monsters;
  std::map<uint32_t, uint32_t> items;

  MonsterId Of(MonsterId id) { return MonsterId{monsters[IndexOf(id)]}; }
  ItemId Of(ItemId id) { return ItemId{items[IndexOf(id)]}; }
  Referent Of(const Referent& thing) {
    return {thing.hero, Of(thing.monster), Of(thing.item), thing.square};
  }
};

// False if this game has no such piece.
bool Resume(Game& game, const Bones& record, Renumbering& numbers, PlacedPiece& placed) {
  const auto rename = [&](TextId& text) { text = InternContentText(game, record.texts[text]); };
  rename(placed.name);
  rename(placed.god);
  for (PlacedRegion& region : placed.regions) rename(region.name);
  for (Variable& variable : placed.variables) rename(variable.name);
  std::erase_if(placed.signals, [&](Signal& signal) {
    rename(signal.name);
    signal.due = std::min(signal.due + game.turn, kLargestStat);
    Occasion& occasion = signal.occasion;
    occasion.actor = numbers.Of(occasion.actor);
    occasion.target = numbers.Of(occasion.target);
    occasion.item = numbers.Of(occasion.item);
    return signal.name == TextId::kNone && signal.trigger == 0;
  });
  placed.sightings.clear();
  return RefitPlacedPiece(game, placed) && placed.found.piece != game.ruleset->scenario.get();
}

void ResumePieces(Game& game, const Bones& record, Renumbering& numbers) {
  Level& level = game.level;
  std::array<uint8_t, 256> places{};
  std::vector<PlacedPiece> recorded = std::exchange(level.pieces, {});
  for (size_t index = 0; index < recorded.size(); ++index) {
    if (!Resume(game, record, numbers, recorded[index])) continue;
    level.pieces.push_back(std::move(recorded[index]));
    places[index + 1] = static_cast<uint8_t>(level.pieces.size());
  }
  const auto retag = [&](auto& bearer) {
    bearer.piece = places[bearer.piece];
    bearer.tag =
        bearer.piece != 0 ? InternContentText(game, record.texts[bearer.tag]) : TextId::kNone;
  };
  for (Monster& monster : level.monsters) {
    retag(monster);
    monster.quarry = numbers.Of(monster.quarry);
  }
  for (Item& item : level.items) retag(item);
}

void AdoptEngravingsAndAltars(Game& game, const Bones& record) {
  for (Engraving& engraving : game.level.engravings) {
    engraving.text = InternContentText(game, record.texts[engraving.text]);
  }
  for (Altar& altar : game.level.altars) {
    const God* god =
        altar.god != TextId::kNone ? FindGod(game.content(), record.texts[altar.god]) : nullptr;
    altar.god = god != nullptr ? InternContentText(game, god->name) : TextId::kNone;
  }
}

// Gives everything on the level this game's ids, texts, clock and home. Returns the killer's new
// id.
MonsterId Naturalize(Game& game, const Bones& record) {
  const auto text_of = [&](TextId old) { return game.texts.Intern(record.texts[old]); };
  Renumbering numbers;
  auto& [monster_ids, item_ids] = numbers;
  for (Monster& monster : game.level.monsters) {
    monster_ids[IndexOf(monster.id)] = ++game.monsters_made;
    monster.id = MonsterId{game.monsters_made};
    monster.name = text_of(monster.name);
    if (monster.ministry.altar != kNowhere) monster.ministry.home = game.level.id;
  }

  for (Item& item : game.level.items) {
    item_ids[IndexOf(item.id)] = ++game.items_made;
    item.id = ItemId{game.items_made};
    item.name = text_of(item.name);
    if (item.kind == ItemKind::kCorpse) item.died_on += game.turn;
  }
  for (Item& item : game.level.items) {
    if (item.place.holder == Holder::kMonster) item.place.id = monster_ids[item.place.id];
    if (item.place.holder == Holder::kContainer) item.place.id = item_ids[item.place.id];
  }
  for (Shop& shop : game.level.shops) shop.keeper = numbers.Of(shop.keeper);
  ResumePieces(game, record, numbers);
  AdoptEngravingsAndAltars(game, record);
  return numbers.Of(record.killer);
}

// What is left out was never in this game, so the world reports nothing of its going.
Turn::Generating Quietly(Turn& turn) { return {turn, Stream{}}; }

void LeaveOut(Turn& turn, Monster& monster) {
  turn.Emit(kLoadMonsters, kMonsterLeftOut,
            {.from = monster.at, .word = turn.TypeOf(monster).title.c_str()});
  const Turn::Generating quietly = Quietly(turn);
  RemoveMonster(turn, kLoadMonsters, monster);
}

void LeaveOut(Turn& turn, const Rule& rule, Item& item) {
  turn.Emit(rule, kItemLeftOut, {.item = &item});
  const Turn::Generating quietly = Quietly(turn);
  EraseItem(turn, rule, item);
}

void Admit(Turn& turn, Monster& monster, bool is_killer) {
  Game& game = turn.game();
  SpeciesLore& lore = game.species_lore[monster.species];
  if (!CanBeBorn(game, monster.species) || IsExtinct(game, monster.species)) {
    const bool spared = (is_killer || monster.duplicate) && !turn.nethack(Option::kBonesKiller);
    if (lore.genocided || !spared) {
      LeaveOut(turn, monster);
      return;
    }
    monster.duplicate = true;
    turn.Emit(kKiller, kKillerStays,
              {.to = monster.at, .word = turn.TypeOf(monster).title.c_str()});
  }
  if (!monster.duplicate && turn.TypeOf(monster).Is(Trait::kUnique)) lore.born = 1;
  monster.attitude = RollAttitude(turn, monster.species);
}

void MakePlain(Turn& turn, const Rule& rule, Item& artifact) {
  const ItemKind base = turn.TypeOf(artifact).base;
  if (base == ItemKind::kNone) {
    LeaveOut(turn, rule, artifact);
    return;
  }
  turn.Emit(rule, kArtifactFades, {.item = &artifact});
  artifact.kind = base;
  artifact.name = TextId::kNone;
}

void AdmitArtifact(Turn& turn, Item& artifact) {
  ItemLore& lore = turn.game().item_lore[artifact.kind];
  const bool is_own = artifact.kind == turn.content()[turn.hero().role].artifact;
  if (is_own && !turn.nethack(Option::kOwnArtifact)) {
    LeaveOut(turn, kLoadQuest, artifact);
  } else if (is_own || lore.generated) {
    MakePlain(turn, is_own ? kLoadQuest : kLoadArtifact, artifact);
  } else {
    lore.generated = true;
    turn.Emit(kLoadArtifact, kArtifactCounts, {.item = &artifact});
  }
}

void AdmitRiderCorpse(Turn& turn, Item& corpse) {
  if (CanBeBorn(turn.game(), corpse.species)) {
    turn.game().species_lore[corpse.species] = {.born = 1, .slain = true};
    // The record may come from a game whose Riders could rot.
    corpse.inert = corpse.inert && turn.nethack(Option::kRiderRot);
  } else {
    LeaveOut(turn, kLoadMonsters, corpse);
  }
}

}  // namespace

void Load(Turn& turn, LevelId id, const Bones& record) {
  Game& game = turn.game();
  game.level = record.level;
  game.level.id = id;
  game.level.special = game.layout.SpecialAt(id);
  game.level.from_bones = true;
  const MonsterId killer = Naturalize(game, record);
  RebuildCaches(game);
  turn.Emit(kLoad, kLoaded);
  ReportKey(turn, record.key);
  turn.Emit(kLoadDeletes, kClaimed);

  for (Monster& monster : game.level.monsters) Admit(turn, monster, monster.id == killer);
  if (!record.level.monsters.empty()) {
    turn.Emit(kLoadMonsters, kMonstersAdmitted,
              {.amount = static_cast<int>(game.level.monsters.size())});
  }
  for (Item& item : game.level.items) {
    if (astral::IsRiderCorpse(game, item)) AdmitRiderCorpse(turn, item);
    if (turn.TypeOf(item).Is(ItemTrait::kArtifact)) AdmitArtifact(turn, item);
  }
  worldgen::KeepPromises(turn);
  turn.Emit(kRebase, kRebased);
}

void ForgetLevel(Turn& turn) {
  Game& game = turn.game();
  for (const Monster& monster : game.level.monsters) {
    if (turn.TypeOf(monster).Is(Trait::kUnique)) game.species_lore[monster.species].born = 0;
  }
  for (const Item& item : game.level.items) {
    game.item_lore[item.kind].generated = false;
    if (astral::IsRiderCorpse(game, item)) game.species_lore[item.species] = {};
  }
}

}  // namespace yendor::bones
