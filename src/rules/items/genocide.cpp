// Genocide.
#include <optional>

#include "rules/combat/harm.h"
#include "rules/items/effects.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/items/words.h"
#include "rules/reactions.h"
#include "world/creatures.h"
#include "world/table.h"

namespace yendor::items {
namespace {

constexpr int kFewestSummoned = 4;
constexpr int kMostSummoned = 6;

bool CanDieOut(const Game& game, Species species) {
  const SpeciesType& type = game.content()[species];
  return !type.Is(Trait::kUnique) && !type.Is(Trait::kDemon) && !type.Is(Trait::kNoGenocide) &&
         !game.species_lore[species].genocided;
}

// False if the species is immune, or gone already.
bool EndSpecies(Turn& turn, Species species) {
  if (!CanDieOut(turn.game(), species)) return false;
  turn.game().species_lore[species].genocided = true;
  turn.Emit(kGenocide, kDiesOut, {.word = turn.content()[species].title.c_str()});
  return true;
}

bool EndClass(Turn& turn, char symbol) {
  bool any = false;
  for (size_t index = 1; index < turn.content().species.size(); ++index) {
    const auto species = static_cast<Species>(index);
    if (turn.content()[species].symbol == symbol) any = EndSpecies(turn, species) || any;
  }
  return any;
}

bool SummonSpecies(Turn& turn, Species species) {
  if (!CanDieOut(turn.game(), species)) return false;
  turn.Emit(kGenocide, kSummons);
  for (int left = turn.Range(kSummoned, kFewestSummoned, kMostSummoned); left > 0; --left) {
    Spawn(turn, kGenocide, {.species = species, .near = turn.hero().at});
  }
  return true;
}

// False if the scroll has no hold on what was named.
bool WorkGenocide(Turn& turn, Buc scroll, std::string_view text) {
  const std::optional<Species> species = SpeciesNamed(turn.content(), text);
  if (scroll == Buc::kBlessed) {
    return EndClass(turn, species ? turn.content()[*species].symbol : SymbolIn(text).value_or(' '));
  }
  if (!species) return false;
  return scroll == Buc::kCursed ? SummonSpecies(turn, *species) : EndSpecies(turn, *species);
}

}  // namespace

Rejection CheckGenocide(const Game& game, std::string_view text) {
  if (Declines(text) || SpeciesNamed(game.content(), text) || SymbolIn(text)) return nullptr;
  return R"(no such monster; name a species, a class by its symbol, or "nothing")";
}

void AnswerGenocide(Turn& turn, const Question& question, std::string_view text) {
  if (Declines(text)) {
    turn.Emit(kGenocide, world::kNothingHappens);
    return;
  }
  const SpeciesLore& humans = turn.game().species_lore[Species::kHuman];
  const bool humans_lived = !humans.genocided;
  if (!WorkGenocide(turn, question.buc, text)) {
    turn.Emit(kGenocide, kImmune, {.actor = turn.hero()});
    turn.Ask(question);
    return;
  }
  RemoveGenocided(turn);
  if (humans_lived && humans.genocided && !turn.over()) {
    combat::KillHero(turn, kGenocide, {.fate = Fate::kGenocided});
  }
}

// They go by alignment, since the order in which they were made would tell of the Astral altars.
void RemoveGenocided(Turn& turn) {
  for (const Alignment alignment : AllOf<Alignment>()) {
    for (Monster& monster : turn.level().monsters) {
      if (monster.alignment != alignment || !turn.game().species_lore[monster.species].genocided)
        continue;
      const Who by = reactions::HasOwnReckoning(turn.game(), monster) ? turn.hero() : Who{};
      combat::KillMonster(turn, kGenocide, monster, by, Fate::kGenocided);
    }
  }
}

}  // namespace yendor::items
