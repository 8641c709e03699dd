#include "audit/audit.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "audit/general.h"
#include "state/hash.h"

namespace yendor {
namespace audit::general {
namespace {

struct Family {
  const char* audit;
  Fault (*state)(const Game&);
  Fault (*step)(const Change&);
};

constexpr std::array<Family, 7> kFamilies{{{"audit.vault", VaultState, VaultStep},
                                           {"audit.temple", TempleState, TempleStep},
                                           {"audit.astral", AstralState, AstralStep},
                                           {"audit.invocation", InvocationState, InvocationStep},
                                           {"audit.shop", ShopState, ShopStep},
                                           {"audit.quest", QuestState, QuestStep},
                                           {kBones, nullptr, BonesStep}}};

Finding Found(const char* audit, Fault fault) {
  return fault == nullptr ? std::nullopt : Finding({audit, fault});
}

Finding WholeLevel(const Scope& scope, const Level& level, const Kept& kept) {
  YD_AUDIT(LevelDomains(scope, level, kept));
  YD_AUDIT(LevelMap(scope.content, level, kept));
  YD_AUDIT(LevelMonsters(scope, level, kept));
  YD_AUDIT(LevelPieces(level));
  if (!(kept.items && kept.roster && kept.terrain)) YD_AUDIT(LevelItems(scope.content, level));
  YD_AUDIT(Found("audit.temple", PriestsOfLevel(level)));
  YD_AUDIT(Found("audit.astral", RidersOfLevel(scope.content, level)));
  YD_AUDIT(Found("audit.invocation", RelicsOfLevel(level)));
  return Found("audit.shop", ShopsOfLevel(scope.content, level));
}

Finding DepartedLevels(const Game& game, const Game* sound) {
  if (game.departed == nullptr ||
      (sound != nullptr && game.departed == sound->departed && game.level.id == sound->level.id)) {
    return std::nullopt;
  }
  LevelId previous;
  for (const auto& departed : *game.departed) {
    if (departed == nullptr) return Violation{kReference, "a departed level is missing"};
    const Level& level = departed->level;
    if (std::tie(level.id.branch, level.id.number) <= std::tie(previous.branch, previous.number) ||
        level.id == game.level.id) {
      return Violation{kPlace, "a level is kept twice, or out of order"};
    }
    previous = level.id;
    if (sound != nullptr && FindDeparted(*sound, level.id) == departed.get()) continue;
    YD_AUDIT(WholeLevel(Scope::Of(game), level, {}));
    YD_AUDIT(LevelInGame(game, level));
    YD_AUDIT(PiecesInGame(game, level));
    if (departed->hash != HashLevel(game, level)) {
      return Violation{kSave, "a departed level's hash is stale"};
    }
  }
  return std::nullopt;
}

// `sound` is null, or an earlier state that has passed; what `game` has kept of it is not checked
// again.
Finding WholeState(const Game& game, const Game* sound, const Kept& kept) {
  YD_AUDIT(GameDomains(game, kept));
  if (!kept.layout) YD_AUDIT(GameLayout(game.layout));
  YD_AUDIT(WholeLevel(Scope::Of(game), game.level, kept));
  YD_AUDIT(LevelInGame(game, game.level));
  YD_AUDIT(PiecesInGame(game, game.level));
  YD_AUDIT(GamePatron(game));
  YD_AUDIT(DepartedLevels(game, sound));
  const bool keeps_members = sound != nullptr && kept.roster && game.departed == sound->departed &&
                             game.realm.piece.variables == sound->realm.piece.variables;
  YD_AUDIT(GameRealm(game, keeps_members));
  if (!kept.pack) YD_AUDIT(PackItems(game));
  YD_AUDIT(GameHero(game));
  YD_AUDIT(GameProgress(game));
  if (!kept.lore) YD_AUDIT(GameLooks(game));
  if (sound == nullptr || game.departed != sound->departed ||
      !(kept.lore && kept.pack && kept.items && kept.roster)) {
    YD_AUDIT(GameCensus(game));
  }
  if (game.bones != nullptr) YD_AUDIT(AuditBones(game.content(), *game.bones));
  for (const Family& family : kFamilies) {
    if (family.state != nullptr) YD_AUDIT(Found(family.audit, family.state(game)));
  }
  return std::nullopt;
}

Finding WholeRecord(const Content& content, const Bones& record) {
  // Hosts name files after the key.
  if (!Within(std::ssize(record.key), 1, kLongestText) ||
      record.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    return Violation{kBones, "the key is not a short name in a-z, 0-9, _ and -"};
  }
  YD_AUDIT(WholeLevel({content, record.texts}, record.level, {}));
  return Found(kBones, BonesRecord(content, record));
}

Finding WholeStep(const Change& change) {
  const Kept kept(change.before, change.after);
  YD_AUDIT(WholeState(change.after, &change.before, kept));
  YD_AUDIT(StepCaches(change, kept));
  YD_AUDIT(StepProgress(change));
  YD_AUDIT(StepEvents(change));
  YD_AUDIT(StepTotals(change, kept));
  YD_AUDIT(StepTerrain(change, kept));
  YD_AUDIT(StepCreatures(change));
  YD_AUDIT(StepRoutes(change, kept));
  for (const Family& family : kFamilies) YD_AUDIT(Found(family.audit, family.step(change)));
  return std::nullopt;
}

}  // namespace
}  // namespace audit::general

std::optional<Violation> AuditState(const Game& game) {
  return audit::general::WholeState(game, nullptr, {});
}

std::optional<Violation> AuditBones(const Content& content, const Bones& record) {
  return audit::general::WholeRecord(content, record);
}

std::optional<Violation> AuditStep(const Game& before, const EventLog& log, const Game& after) {
  return audit::general::WholeStep({before, log, after});
}

}  // namespace yendor
