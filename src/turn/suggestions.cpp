// The part of prompts.h that proposes answers.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "turn/prompts.h"

namespace yendor {
namespace {

using Answers = std::vector<std::string>;

Answers Numbers(std::vector<int> numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  Answers answers;
  for (const int number : numbers) answers.push_back(absl::StrCat(number));
  return answers;
}

// The bottom of each tier of temple.give, and the whole purse.
Answers Offers(const Hero& hero) {
  std::vector<int> offers{0, 1, 200 * hero.level, 400 * hero.level, 600 * hero.level, hero.gold};
  for (int& offer : offers) offer = std::min(offer, hero.gold);
  return Numbers(offers);
}

Answers Letters(const Hero& hero) {
  Answers answers;
  for (const Item& item : hero.pack) {
    if (item.letter != 0) answers.emplace_back(1, static_cast<char>(item.letter));
  }
  answers.emplace_back("-");
  return answers;
}

// Staying put, each stair and altar that the hero remembers, and the first and last known ground.
Answers Landmarks(const Game& game) {
  constexpr size_t kMostLandmarks = 8;
  std::vector<Point> squares{game.hero.at};
  Point first_ground;
  Point last_ground;
  kWholeMap.ForEach([&](Point at) {
    const Scenery scenery = game.level.memory.scenery[at];
    if (scenery >= kFirstTrapScenery || at == game.hero.at) return;
    const auto terrain = static_cast<Terrain>(scenery);
    if (terrain == Terrain::kFloor || terrain == Terrain::kCorridor) {
      (first_ground.on_map() ? last_ground : first_ground) = at;
    } else if (terrain == Terrain::kUpStair || terrain == Terrain::kDownStair ||
               terrain == Terrain::kAltar) {
      if (squares.size() < kMostLandmarks) squares.push_back(at);
    }
  });
  squares.insert(squares.end(), {first_ground, last_ground});
  Answers answers;
  for (const Point at : squares) {
    if (at.on_map()) answers.push_back(absl::StrCat(at.x, " ", at.y));
  }
  return answers;
}

}  // namespace

std::vector<std::string> SuggestedAnswers(const Game& game) {
  switch (game.schedule.question.topic) {
    case Topic::kGuardName:
      return {game.texts[game.hero.name], "Croesus", "Nobody", ""};
    case Topic::kDonation:
      return Offers(game.hero);
    case Topic::kConfirmAttack:
    case Topic::kMinorHint:
    case Topic::kMajorHint:
      return {"no", "yes"};
    case Topic::kBribe:
      return Numbers({0, std::min(game.schedule.question.amount, game.hero.gold)});
    case Topic::kTeleportWhere:
      return Landmarks(game);
    case Topic::kLevelTeleportWhere:
      return Numbers({1, std::max(game.depth() - 1, 1), game.depth() + 1, game.hero.deepest, 99});
    case Topic::kWish:
      return {"gray dragon scale mail", "amulet of life saving", "wand of digging", "nothing"};
    case Topic::kGenocide:
      return {"master lich", "soldier ant", "cockatrice", "nothing"};
    case Topic::kIdentifyWhat:
    case Topic::kChargeWhat:
      return Letters(game.hero);
    case Topic::kScryWhat:
      return {"^", "$", "@", ">"};
    case Topic::kNone:
    case Topic::kBones:
      break;
  }
  return {};
}

}  // namespace yendor
