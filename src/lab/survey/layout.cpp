#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

// Rule place.unique: the special levels of one branch, taken in the order in which they are drawn.
class Draws {
 public:
  explicit Draws(const Specimen& specimen) : specimen_(specimen) {}

  void Next(Claim claim, Special special, Span span) {
    specimen_.ledger.Uniform(claim, NumberOf(special), span, taken_);
    Take(special);
  }
  void Take(Special special) { taken_ |= uint64_t{1} << NumberOf(special); }
  uint64_t taken() const { return taken_; }

 private:
  int NumberOf(Special special) const { return specimen_.game.layout.specials[special].number; }

  const Specimen& specimen_;
  uint64_t taken_ = 0;
};

bool IsAt(const Layout& layout, Special special, Branch branch, int number) {
  return layout.specials[special].branch == branch && layout.specials[special].number == number;
}

void MeasureMainDungeon(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Layout& layout = game.layout;
  const auto upper = [&](Span guide, Span nethack) {
    return specimen.expected.Either(Option::kUpperDepths, guide, nethack);
  };
  const int length = layout.branches[Branch::kMain].length;
  ledger.Uniform({"dungeon.main.length", "levels"}, length,
                 expected.Either<Span>(Option::kMainLength, {25, 30}, {25, 29}));
  ledger.Always({"dungeon.main.length", "the Castle is last"},
                IsAt(layout, Special::kCastle, Branch::kMain, length));

  Draws draws(specimen);
  draws.Next({"dungeon.oracle.depth", "depth"}, Special::kOracle, upper({5, 10}, {5, 9}));
  const bool has_bigroom = layout.specials[Special::kBigroom].exists();
  ledger.Chance({"dungeon.bigroom.depth", "a game has it"}, has_bigroom,
                expected.Either(Option::kBigroomChance, 0.15, 0.40));
  if (has_bigroom) {
    draws.Next({"dungeon.bigroom.depth", "depth"}, Special::kBigroom, upper({10, 13}, {10, 12}));
  }
  draws.Next({"dungeon.rogue.depth", "depth"}, Special::kRogue, upper({15, 19}, {15, 18}));
  const int medusa = layout.specials[Special::kMedusa].number;
  ledger.Uniform({"dungeon.medusa.depth", "levels above the Castle"}, length - medusa,
                 upper({1, 5}, {1, 4}));

  const BranchPlan& mines = layout.branches[Branch::kMines];
  ledger.Uniform({"dungeon.mines.entry", "depth"}, mines.entrance.number, upper({2, 5}, {2, 4}));
  ledger.Always({"dungeon.mines.entry", "the Mines start one deeper"},
                mines.first_depth == mines.entrance.number + 1);
  const int portal = layout.branches[Branch::kQuest].entrance.number;
  ledger.Uniform({"dungeon.quest.portal", "levels below the Oracle"},
                 portal - layout.specials[Special::kOracle].number, upper({6, 8}, {6, 7}));
}

void MeasureSideBranches(const Specimen& specimen) {
  const Layout& layout = specimen.game.layout;
  Ledger& ledger = specimen.ledger;
  const auto either = [&](Span guide, Span nethack) {
    return specimen.expected.Either(Option::kBranchLengths, guide, nethack);
  };
  const int mines = layout.branches[Branch::kMines].length;
  ledger.Uniform({"dungeon.mines.length", "levels"}, mines, either({8, 10}, {8, 9}));
  ledger.Uniform({"dungeon.mines.length", "the town's level"},
                 layout.specials[Special::kMinetown].number, either({3, 5}, {3, 4}));
  ledger.Always({"dungeon.mines.length", "Mines' End is last"},
                IsAt(layout, Special::kMinesend, Branch::kMines, mines));

  const int quest = layout.branches[Branch::kQuest].length;
  ledger.Uniform({"dungeon.quest.length", "levels"}, quest, either({5, 7}, {5, 6}));
  ledger.Always({"dungeon.quest.length", "home first, locate third and goal last"},
                IsAt(layout, Special::kQuestHome, Branch::kQuest, 1) &&
                    IsAt(layout, Special::kQuestLocate, Branch::kQuest, 3) &&
                    IsAt(layout, Special::kQuestGoal, Branch::kQuest, quest));

  int plane = 0;
  for (const Special special :
       {Special::kEarth, Special::kAir, Special::kFire, Special::kWater, Special::kAstral}) {
    ++plane;
    ledger.Always({"dungeon.planes.order", "each Plane is in its place"},
                  IsAt(layout, special, Branch::kPlanes, plane));
  }
}

void MeasureFakes(const Specimen& specimen, uint64_t taken) {
  const Layout& layout = specimen.game.layout;
  const int sanctum = layout.specials[Special::kSanctum].number;
  uint64_t heights_taken = 0;
  for (int height = 2; height <= 5; ++height) {
    heights_taken |= ((taken >> (sanctum - height)) & 1U) << height;
  }
  const int portal = sanctum - layout.specials[Special::kFakePortal].number;
  const int amulet = sanctum - layout.specials[Special::kFakeAmulet].number;
  specimen.ledger.Uniform({"place.fake", "the portal's, above the Sanctum"}, portal, {2, 5},
                          heights_taken);
  specimen.ledger.Uniform({"place.fake", "the other, above the Sanctum"}, amulet, {2, 5},
                          heights_taken | uint64_t{1} << portal);
  specimen.ledger.Chance({"dungeon.fake.depth", "the upper has the portal"}, portal > amulet, 0.5);
}

void MeasureGehennomLayout(const Specimen& specimen) {
  const Layout& layout = specimen.game.layout;
  Ledger& ledger = specimen.ledger;
  const auto either = [&](Span guide, Span nethack) {
    return specimen.expected.Either(Option::kGehennomLayout, guide, nethack);
  };
  const auto is_at = [&](Special special, int number) {
    return IsAt(layout, special, Branch::kGehennom, number);
  };
  const BranchPlan& gehennom = layout.branches[Branch::kGehennom];
  const int length = gehennom.length;
  ledger.Uniform({"dungeon.gehennom.length", "levels"}, length, either({25, 30}, {20, 24}));
  ledger.Always({"dungeon.gehennom.length", "the Valley, square and Sanctum are in place"},
                gehennom.first_depth == layout.branches[Branch::kMain].length + 1 &&
                    is_at(Special::kValley, 1) && is_at(Special::kInvocation, length - 1) &&
                    is_at(Special::kSanctum, length));

  Draws draws(specimen);
  draws.Next({"dungeon.asmodeus.depth", "level"}, Special::kAsmodeus, either({2, 8}, {2, 7}));
  draws.Next({"dungeon.juiblex.depth", "level"}, Special::kJuiblex, either({6, 10}, {4, 7}));
  draws.Next({"dungeon.baalzebub.depth", "level"}, Special::kBaalzebub, either({9, 13}, {6, 9}));
  const Span tops = either({15, 21}, {11, 16});
  draws.Next({"dungeon.wizard.depth", "the top's level"}, Special::kWizardTop,
             {tops.low, std::min(tops.high, length - 6)});
  const int top = layout.specials[Special::kWizardTop].number;
  ledger.Always({"place.wizard", "the top is 6 or more above the Sanctum"}, top <= length - 6);
  ledger.Always({"dungeon.wizard.depth", "three levels in a row"},
                is_at(Special::kWizardMiddle, top + 1) && is_at(Special::kWizardBottom, top + 2));
  draws.Take(Special::kWizardMiddle);
  draws.Take(Special::kWizardBottom);
  draws.Next({"dungeon.orcus.depth", "level"}, Special::kOrcus, either({15, 20}, {10, 15}));
  MeasureFakes(specimen, draws.taken());

  // Rule place.order: no draw above bends this one.
  const int ladder = layout.branches[Branch::kVlad].entrance.number;
  const Span ladders = either({13, 18}, {9, 13});
  ledger.Uniform({"dungeon.vlad.entry", "level"}, ladder, ladders);
  ledger.Chance({"place.order", "the tower comes before Vlad's ladder"}, top < ladder,
                1.0 * (ladders.high - top) / (ladders.high - ladders.low + 1));
}

void MeasureCollisions(const Specimen& specimen) {
  const Layout& layout = specimen.game.layout;
  for (const Special special : AllOf<Special>()) {
    const LevelId level = layout.specials[special];
    if (special == Special::kNone) continue;
    if (!level.exists() && (special == Special::kBigroom || special == Special::kLudios ||
                            special == Special::kHideout))
      continue;
    const auto is_there = [&](Special other) { return layout.specials[other] == level; };
    specimen.ledger.Always({"place.unique", "a special level has a level to itself"},
                           layout.Has(level) && CountIf(AllOf<Special>(), is_there) == 1);
  }
}

}  // namespace

void MeasureLayout(const Specimen& specimen) {
  MeasureMainDungeon(specimen);
  MeasureSideBranches(specimen);
  MeasureGehennomLayout(specimen);
  MeasureCollisions(specimen);
}

}  // namespace yendor::lab::survey
